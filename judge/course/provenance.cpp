#include "judge/course/provenance.hpp"

#include <fmt/format.h>

#include "judge/base/words.hpp"

namespace judge {
namespace {

using Workers = std::set<std::string>;

std::string some_workers(const Workers& workers) {
    return some_of({workers.begin(), workers.end()});
}

}  // namespace

void record_provenance(const std::vector<StudentWork>& works, JudgedClass& judged) {
    std::map<std::string, std::map<std::string, Workers>> by_language_and_version;
    std::map<std::string, Workers> by_isolation;
    for (const StudentWork& work : works) {
        if (const Provenance& place = work.judged_on; !place.isolation.empty()) {
            by_language_and_version[work.language][place.toolchain].insert(place.worker);
            by_isolation[place.isolation].insert(place.worker);
            judged.workers.insert(place.worker);
        }
    }
    judged.workers.erase("");

    for (const auto& [language, by_version] : by_language_and_version) {
        std::vector<std::string> versions;
        std::vector<std::string> uses;
        for (const auto& [version, workers] : by_version) {
            versions.push_back(version);
            uses.push_back(fmt::format("{} on {}", version, some_workers(workers)));
        }
        judged.toolchains[language] = join(versions, "; ");
        if (versions.size() > 1) {
            judged.grading_warnings.push_back(
                fmt::format("{} programs were judged with different toolchains ({}); give the workers the "
                            "same one, and grade again",
                            language, join(uses, "; ")));
        }
    }
    for (const sandbox::Isolation level : sandbox::strongest_first) {
        if (const std::string name(name_of(level)); by_isolation.contains(name)) {
            judged.isolation = name;
        }
    }
    if (judged.isolation == "limits" && !judged.workers.empty()) {
        judged.grading_warnings.push_back(
            fmt::format("programs ran without isolation on {}, where they could read the answers; "
                        "to rule that out, grade again with --isolation namespaces",
                        some_workers(by_isolation.at("limits"))));
    }
}

}  // namespace judge
