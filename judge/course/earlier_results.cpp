#include "judge/course/earlier_results.hpp"

#include <fmt/format.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "judge/base/errors.hpp"
#include "judge/base/files.hpp"

namespace judge {
namespace {

using Json = nlohmann::ordered_json;

Verdict verdict_called(const std::string& code) {
    for (auto verdict = Verdict::accepted; verdict != Verdict::judge_error;
         verdict = static_cast<Verdict>(static_cast<int>(verdict) + 1)) {
        if (words_for(verdict).code == code) {
            return verdict;
        }
    }
    return Verdict::judge_error;
}

std::map<std::string, EarnedScore> earned_by(const Json& student) {
    std::map<std::string, EarnedScore> earned;
    for (const Json& run : student.at("runs")) {
        for (const Json& outcome : student.at("problems")) {
            if (outcome.at("problem") == run.at("problem") && run.at("score").is_number() &&
                outcome.at("status") == "graded") {
                const double most = run.at("max_score");
                earned[run.at("problem")] = {
                    .verdict = verdict_called(run.at("verdict")),
                    .share = most > 0 ? std::clamp(run.at("score").get<double>() / most, 0.0, 1.0) : 0,
                    .late_penalty = outcome.at("late_penalty"),
                    .digest = outcome.at("program_sha256"),
                    .run = run.dump(-1, ' ', true),
                    .feedback = outcome.at("feedback")};
            }
        }
    }
    return earned;
}

void require_known_format(const fs::path& file, const Json& format) {
    if (format != grading_format) {
        throw InputError(file, fmt::format("this judge reads grading folders of format {}, not {}; upgrade "
                                           "judge, or choose another --out",
                                           grading_format, format.dump()));
    }
}

}  // namespace

EarlierResults read_earlier_results(const fs::path& file, const std::set<std::string>& in_full) try {
    if (std::error_code error; !fs::exists(file, error)) {
        return {};
    }
    require_readable_file(file);
    EarlierResults earlier;
    std::string section;
    // A student at a time, since the whole can be hundreds of megabytes.
    const auto take = [&](int depth, Json::parse_event_t event, const Json& value) {
        if (depth == 1 && event == Json::parse_event_t::key) {
            section = value;
            return section != "entries";
        }
        if (depth == 1 && event == Json::parse_event_t::value && section == "format") {
            require_known_format(file, value);
        } else if (depth == 2 && event == Json::parse_event_t::object_end && section == "students") {
            EarlierStudent& student = earlier.students[value.at("id")];
            student.name = value.at("name");
            student.status = value.at("status");
            student.score =
                value.at("score").is_null() ? std::nullopt : std::optional<double>(value.at("score"));
            student.earned = in_full.contains(value.at("id")) ? earned_by(value) : student.earned;
            return false;
        }
        return depth != 3 || event != Json::parse_event_t::key || value != "runs" || !in_full.empty();
    };
    std::ifstream stream(file);
    const Json rest = Json::parse(stream, take);
    require_known_format(file, rest.at("format"));
    for (const Json& problem : rest.at("problems")) {
        earlier.problems.push_back(problem.at("id"));
    }
    earlier.overrides = rest.at("overrides").is_null() ? "" : rest.at("overrides").get<std::string>();
    earlier.sheet = rest.at("sheet").is_null() ? "" : rest.at("sheet").at("file").get<std::string>();
    earlier.filled_comments = !rest.at("sheet").is_null() && rest.at("sheet").value("comments", false);
    earlier.map = rest.value("map", Json()).is_null() ? "" : rest.at("map").get<std::string>();
    return earlier;
} catch (const Json::exception&) {
    throw InputError(file,
                     "this is damaged, or is not from 'judge grade'; put it back as it was, move it away, or "
                     "choose another --out");
}

}  // namespace judge
