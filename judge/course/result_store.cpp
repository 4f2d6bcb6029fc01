#include "judge/course/result_store.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include "judge/base/checksum.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/files.hpp"
#include "judge/base/own_program.hpp"
#include "judge/base/serial.hpp"
#include "judge/base/sha256.hpp"
#include "judge/model/scoring.hpp"
#include "judge/submission/read_problem_program.hpp"

namespace judge {
namespace {

std::string digest_of(const fs::path& path) {
    if (path.empty()) {
        return "";
    }
    require_readable_file(path);
    return sha256_hex(open_file(path));
}

/// That of the file itself, if there is only one.
std::string digest_of(const std::vector<fs::path>& programs, const Problem& problem) {
    std::vector<std::string> parts;
    for (const fs::path& program : programs) {
        for (const CollectedFile& file :
             program.empty() ? std::vector<CollectedFile>() : files_of_program(program)) {
            parts.insert(parts.end(), {file.name, sha256_hex(problem.with_constants(file.contents))});
        }
    }
    if (parts.size() > 2 || (!parts.empty() && fs::is_directory(programs.front()))) {
        return sha256_hex(serialise(parts));
    }
    return parts.empty() ? "" : parts.back();
}

std::map<fs::path, std::string> stamps_of(const Problem& problem) {
    std::vector<fs::path> files;
    std::vector<fs::path> programs = problem.comparison.programs();
    programs.push_back(problem.reference);
    for (const Test& test : problem.tests) {
        files.insert(files.end(), {test.input, test.answer});
        programs.push_back(test.options.files);
    }
    std::erase(programs, fs::path());
    for (const fs::path& program : programs) {
        for (const CollectedFile& file : files_of_program(program)) {
            files.push_back((fs::is_directory(program) ? program : program.parent_path()) / file.name);
        }
    }
    std::map<fs::path, std::string> stamps;
    for (const fs::path& file : files) {
        stamps.emplace(file, stamp_of(file));
    }
    return stamps;
}

}  // namespace

std::string stamp_of(const fs::path& file) {
    struct stat status{};
    ::stat(file.c_str(), &status);
    return serialise(
        std::tuple(status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec));
}

Fingerprint fingerprint_of(const Problem& problem) {
    Fingerprint print{.stamps = stamps_of(problem)};
    print.reference = digest_of({problem.reference}, problem);
    print.checker = digest_of(problem.comparison.programs(), problem);
    std::vector<double> points(problem.tests.size());
    for (const Group& group : problem.groups) {
        for (const std::size_t test : group.tests) {
            // Only a checker program is told what a test is worth.
            points[test] = print.checker.empty() ? 0 : points_of_test(group, test);
        }
    }
    std::string answers;
    for (std::size_t index = 0; index < problem.tests.size(); ++index) {
        const Test& test = problem.tests[index];
        print.tests.push_back(
            {.input = test.input.empty() ? sha256_hex(serialise(test.stimulus)) : digest_of(test.input),
             .answer = digest_of(test.answer)});
        const Fingerprint::OfTest& own = print.tests.back();
        const std::string answer =
            test.follows_reference() ? print.reference + own.input : own.answer + serialise(test.expected);
        const TestOptions& options = test.options;
        print.test_keys.push_back(sha256_hex(
            fmt::format("{} {} {} {}", own.input, answer, points[index], digest_of({options.files}, {})) +
            serialise(options.arguments) + serialise(options.checker_arguments) +
            serialise(options.score_files) + serialise(test.stimulus)));
        answers += answer;
    }
    const Comparison& comparison = problem.comparison;
    // What counts as a prompt depends on every answer.
    print.rules = sha256_hex(serialise(std::vector{
        problem.id, std::string(comparison.name()), serialise(comparison.tolerance),
        serialise(comparison.exact_integers), problem.encoding, serialise(problem.keeps_test_bytes),
        serialise(comparison.arguments), print.checker, serialise(problem.ignored),
        serialise(comparison.most_passes), serialise(comparison.convention),
        serialise(comparison.points_are_absolute), serialise(comparison.interactor.empty()),
        problem.ignored.contains(MinorFault::prompts) ? answers : "",
        serialise(std::tie(problem.module, problem.main, problem.unit_files, problem.input_file,
                           problem.output_file, problem.checks_memory, problem.banned)),
        problem.has_own_build ? serialise(std::tuple(problem.included, problem.is_library())) : ""}));
    return print;
}

ResultStore::ResultStore(fs::path folder) : folder_(std::move(folder)), build_(own_build_id()) {}

std::string ResultStore::key_for(const std::vector<std::string>& conditions) const {
    return sha256_hex(build_ + serialise(conditions));
}

std::optional<ResultStore::Record> ResultStore::load(const std::string& key) const {
    const std::string bytes = try_read_file(folder_ / key).value_or("");
    const std::optional<std::string_view> body = without_checksum(key, bytes);
    return body ? std::optional(deserialise<Record>(*body)) : std::nullopt;
}

void ResultStore::save(const std::string& key, const Record& record) const {
    write_file_atomically(folder_ / key, with_checksum(key, serialise(record)));
}

void ResultStore::keep_only(const std::set<std::string>& keys) const {
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, error)) {
        if (!keys.contains(entry.path().filename())) {
            fs::remove(entry, error);
        }
    }
}

KnownResults still_true(const ResultStore::Record& record, const Problem& problem,
                        const Fingerprint& fingerprint) {
    std::map<std::string_view, const TestResult*> by_key;
    for (std::size_t index = 0; index < record.test_keys.size() && record.judgement.score; ++index) {
        const TestResult& result = record.judgement.tests[index];
        if (result.verdict() != Verdict::skipped && result.verdict() != Verdict::time_limit &&
            !lacks_library(result.doubts) &&
            // Calls are compiled together, so this one may have failed because of another.
            result.diagnosis != Diagnosis::missing_function) {
            by_key[record.test_keys[index]] = &result;
        }
    }
    KnownResults known;
    for (std::size_t index = 0; index < problem.tests.size(); ++index) {
        if (const auto found = by_key.find(fingerprint.test_keys[index]); found != by_key.end()) {
            TestResult& result = known[index] = *found->second;
            result.name = problem.tests[index].name;
            result.hint = result.share() < 1 ? problem.tests[index].hint : "";
        }
    }
    return known;
}

}  // namespace judge
