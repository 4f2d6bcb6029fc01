#include "judge/grading/without_data.hpp"

#include <algorithm>
#include <array>

#include "judge/base/words.hpp"

namespace judge {
namespace {

bool may_use_files(const ProgramFile& file) {
    return std::ranges::any_of(
        std::array{"open", "file", "fstream", "dir", "assign"},
        [text = lowercase(file.contents)](const char* word) { return contains(text, word); });
}

bool failed_alike(const TestResult& left, const TestResult& right) {
    return left.cause == right.cause && left.crash.line == right.crash.line && left.evidence &&
           right.evidence && left.evidence->output_digest == right.evidence->output_digest;
}

}  // namespace

Judgement better_without_data(Judgement judgement, const PreparedProblem& prepared, const Program& program,
                              const JudgingOptions& options, const JudgeAsItIs& judge) {
    const TestResult* failure = judgement.deciding_test();
    if (failure == nullptr || !judgement.score || program.data_files.empty() ||
        std::ranges::none_of(program.files, may_use_files)) {
        return judgement;
    }
    Program bare = program;
    bare.data_files.clear();
    bare.notes.emplace_back(
        "the program was judged without its own data files, because it does better that way");

    const Problem one_test =
        prepared.problem().keeping([&](const Test& test) { return test.name == failure->name; });
    const Judgement trial = judge(prepared.adjusted(one_test), bare, {.stop = options.stop});
    if (!trial.score || trial.verdict == Verdict::compile_error ||
        failed_alike(trial.tests.front(), *failure)) {
        return judgement;
    }
    JudgingOptions afresh = options;
    afresh.known.clear();
    afresh.on_run = nullptr;
    Judgement other = judge(prepared, bare, afresh);
    const bool is_better = other.verdict == Verdict::accepted ||
                           (other.score > judgement.score && !prepared.problem().lower_is_better);
    return is_better ? std::move(other) : std::move(judgement);
}

}  // namespace judge
