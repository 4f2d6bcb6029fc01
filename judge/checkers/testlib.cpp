#include "judge/checkers/testlib.hpp"

#include "judge/base/words.hpp"
#include "judge/checkers/feedback_folder.hpp"

namespace judge {

std::optional<TestlibAnswer> read_testlib_answer(int status, std::string_view errors, double whole) {
    constexpr int with_points = 7;
    constexpr std::string_view partly = "partially correct (";
    // Its verdict comes after anything that it logs, and may run over several lines.
    std::size_t start = std::string::npos;
    for (const std::string opening :
         {"ok ", "wrong answer ", "wrong output format ", "FAIL ", "points ", "partially correct ("}) {
        start = std::min(start, ("\n" + std::string(errors)).find("\n" + opening));
    }
    const std::string said(trim(errors.substr(start == std::string::npos ? 0 : start, kilobytes(4).count)));
    TestlibAnswer answer{.is_accepted = true};
    answer.remarks.for_staff = said;

    // The status of a partial score is that score, so the words come first.
    if (said.starts_with(partly)) {
        answer.remarks.share =
            share_in(said.substr(partly.size(), said.find(')') - partly.size()), "stderr", 100);
    } else if (const std::vector<std::string> words = split_words(said);
               status == with_points && words.size() > 1 && words[0] == "points") {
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
