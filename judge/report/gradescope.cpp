#include "judge/report/gradescope.hpp"

#include <fmt/format.h>

#include "judge/base/words.hpp"
#include "judge/feedback/explain.hpp"
#include "judge/formats/test_folder.hpp"
#include "judge/report/json_parts.hpp"
#include "judge/report/student_feedback.hpp"

namespace judge {
namespace {

constexpr const char* needs_teacher = "Needs the teacher";

std::string results_text(Status status, double score, const std::string& output, const Json& tests) {
    const Json results = {{"score", points(score)},
                          {"output", output},
                          {"output_format", "text"},
                          {"test_output_format", "text"},
                          {"test_name_format", "text"},
                          {"stdout_visibility", "hidden"},
                          {"extra_data", {{"status", name_of(status)}}},
                          {"tests", tests}};
    return results.dump(2, ' ', true, Json::error_handler_t::replace) + "\n";
}

Json test_entry(const std::string& name, bool has_passed, const std::string& output, const char* visibility) {
    return {{"name", name},
            {"status", has_passed ? "passed" : "failed"},
            {"output", output},
            {"visibility", visibility}};
}

/// It does not tell the score, which is secret until it is published.
std::string preface(const Reservations& reservations) {
    std::string text =
        reservations.reasons.empty()
            ? ""
            : fmt::format("Your teacher must look at this result, so its score is not a grade yet: {}.\n\n",
                          join(reservations.reasons, "; and "));
    for (const std::string& note : reservations.notes) {
        text += fmt::format("Note: {}.\n\n", note);
    }
    return text;
}

}  // namespace

std::string render_gradescope(const Judgement& judgement, const Problem& problem, Reservations reservations) {
    if (!judgement.score) {
        return render_gradescope_failure(Status::error, "", judgement.message);
    }
    if (*judgement.score <= 0 && !judgement.doubts.empty()) {
        reservations.reasons.push_back(judgement.doubts.begin()->cause);
    }
    const bool compiled = judgement.verdict != Verdict::compile_error;
    Json tests = Json::array();
    // Until the grades are published, a student sees a judgement of the public tests alone.
    Problem open_part;
    Judgement open = judgement;
    open.tests.clear();
    open.verdict = compiled ? Verdict::accepted : judgement.verdict;
    for (std::size_t index = 0; index < judgement.tests.size() && compiled; ++index) {
        const TestResult& test = judgement.tests[index];
        const std::string verdict(words_for(test.verdict()).name);
        const std::string title =
            test.title.empty() || test.name.ends_with(test.title) ? "" : ": " + test.title;
        if (is_public(problem.tests[index]) && test.verdict() != Verdict::skipped) {
            open_part.tests.push_back(problem.tests[index]);
            open.tests.push_back(test);
            open.verdict = open.verdict == Verdict::accepted ? test.verdict() : open.verdict;
            tests.push_back(test_entry(test.name + title, test.share() == 1, verdict, "visible"));
        } else {
            tests.push_back(
                test_entry(fmt::format("Test {}{}", index + 1, test.title.empty() ? "" : ": " + test.title),
                           test.share() == 1, verdict, "hidden"));
        }
    }
    const bool is_final = reservations.reasons.empty();
    const double score = std::max(0.0, *judgement.score);
    std::string output = preface(reservations);
    if (compiled) {
        tests.push_back(test_entry("All tests", judgement.verdict == Verdict::accepted,
                                   render_view(view_for_student(judgement, problem)), "after_published"));
        output += open.tests.empty()
                      ? ""
                      : "On the samples:\n" + render_view(view_for_student(open, open_part)) + "\n";
        output += "Your grade comes from secret tests. You will see it when it is published.\n";
    } else {
        output += render_view(view_for_student(open, open_part));
    }
    if (!is_final) {
        tests.push_back(test_entry(needs_teacher, false, join(reservations.reasons, "\n"), "hidden"));
    }
    return results_text(is_final ? Status::graded : Status::needs_review, score, output, tests);
}

std::string render_gradescope(const std::vector<GradescopePart>& parts) {
    Status status = Status::graded;
    double score = 0;
    std::string output;
    Json tests = Json::array();
    for (const GradescopePart& part : parts) {
        output += fmt::format("{}{}\n\n", output.empty() ? "" : "\n", part.name);
        if (part.results.empty()) {
            output += "Nothing was submitted for this problem.\n";
            continue;
        }
        const Json results = Json::parse(part.results);
        score += part.scale * results.at("score").get<double>();
        output += fmt::format("{}\n", trim(results.at("output").get<std::string>()));
        for (const Status worse : {Status::needs_review, Status::error}) {
            status = status != Status::error && results.at("extra_data").at("status") == name_of(worse)
                         ? worse
                         : status;
        }
        for (Json test : results.at("tests")) {
            test["name"] = part.name + ": " + test.at("name").get<std::string>();
            tests.push_back(std::move(test));
        }
    }
    return results_text(status, score, output, tests);
}

std::string render_gradescope_failure(Status status, const std::string& for_student,
                                      const std::string& for_staff) {
    const std::string output =
        status == Status::error
            ? "The autograder failed, so this 0 is not a grade. This is not your fault. Tell your teacher."
            : fmt::format("Your submission could not be judged, so this 0 is not a grade: {}.", for_student);
    return results_text(status, 0, output,
                        Json::array({test_entry(needs_teacher, false, for_staff, "hidden")}));
}

}  // namespace judge
