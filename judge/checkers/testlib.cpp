#include "judge/checkers/testlib.hpp"

#include "judge/base/words.hpp"
#include "judge/checkers/feedback_folder.hpp"

namespace judge {

std::optional<TestlibAnswer> read_testlib_answer(int status, std::string_view errors, double whole) {
    constexpr int with_points = 7;
    constexpr std::string_view partly = "partially correct (";
    // Its own verdict comes last, after anything that it logs.
    const std::vector<std::string> lines = split(trim(errors), '\n');
    const std::string said = lines.empty() ? "" : lines.back().substr(0, kilobytes(4).count);
    TestlibAnswer answer{.is_accepted = true};
    answer.remarks.for_staff = said;

    // The status of a partial score is that score, so the words come first.
    if (said.starts_with(partly)) {
        answer.remarks.share =
            share_in(said.substr(partly.size(), said.find(')') - partly.size()), "stderr", 100);
    } else if (const std::vector<std::string> words = split_words(said);
               status == with_points && words.size() > 1) {
        answer.remarks.share = whole > 0 ? share_in(words[1], "stderr", whole) : 1;
    } else if (status == 1 || status == 2 || status == 4 || status == 8) {
        answer.is_accepted = false;
    } else if (status != 0) {
        return std::nullopt;
    }
    answer.is_accepted &= answer.remarks.share > 0;
    return answer;
}

}  // namespace judge
