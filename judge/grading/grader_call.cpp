#include "judge/grading/grader_call.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

/// The format knows only these.
constexpr std::array<std::pair<std::string_view, Verdict>, 6> grader_codes = {
    {{"AC", Verdict::accepted},
     {"WA", Verdict::wrong_answer},
     {"TLE", Verdict::time_limit},
     {"RTE", Verdict::runtime_error},
     {"MLE", Verdict::memory_limit},
     {"OLE", Verdict::output_limit}}};

}  // namespace

GroupScore ask_grader(const ProblemPrograms& programs, const ScoreTree& group,
                      const std::vector<GroupScore>& parts) {
    using Code = decltype(grader_codes)::value_type;
    std::string input;
    for (const GroupScore& part : parts) {
        const Verdict verdict = part.verdict == Verdict::memory_limit ? Verdict::runtime_error : part.verdict;
        const auto* code = std::ranges::find(grader_codes, verdict, &Code::second);
        input += fmt::format("{} {}\n", code == grader_codes.end() ? "WA" : code->first, part.score);
    }
    const std::string printed = programs.built(group.grader)
                                    .output(group.grader_arguments, memory_file(input), "on " + group.name)
                                    .read_at(0, kilobytes(1).count);
    const std::vector<std::string> words = split_words(printed);
    if (words.size() == 2) {
        const auto* code = std::ranges::find(grader_codes, words[0], &Code::first);
        GroupScore grade;
        const char* end = words[1].data() + words[1].size();
        if (code != grader_codes.end() && std::from_chars(words[1].data(), end, grade.score).ptr == end &&
            std::isfinite(grade.score)) {
            grade.verdict = code->second;
            return grade;
        }
    }
    throw ProblemError(
        group.grader,
        fmt::format("{} failed on {}: it should print a verdict and a score, such as 'AC 10'\n{}",
                    display_path(group.grader), group.name, printed));
}

}  // namespace judge
