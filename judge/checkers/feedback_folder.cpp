#include "judge/checkers/feedback_folder.hpp"

#include <fmt/format.h>

#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

constexpr Bytes kept_of_a_file = kilobytes(4);

std::optional<std::string> start_of(const fs::path& file) {
    if (!fs::is_regular_file(file)) {
        return std::nullopt;
    }
    return std::string(trim(open_file(file).read_at(0, kept_of_a_file.count)));
}

double score_in(const std::string& text, std::string_view file) try {
    return parse_number(text);
} catch (const ValueError&) {
    throw ValueError(fmt::format("wrote '{:.40}' to {}, which is not a score", text, file));
}

double signed_score_in(const std::string& text) {
    return text.starts_with('-') ? -score_in(text.substr(1), "score.txt") : score_in(text, "score.txt");
}

}  // namespace

double share_in(const std::string& text, std::string_view file, double whole) {
    // A checker that prints six decimals may round a third upwards.
    constexpr double slack = 1e-6;
    const double score = score_in(text, file);
    if (score > whole + slack) {
        throw ValueError(
            fmt::format("wrote {} to {}, but the maximum is {}", text, file, format_number(whole, 6)));
    }
    return score > whole - slack ? 1 : score / whole;
}

CheckerFeedback read_feedback_folder(const fs::path& folder, bool is_accepted, double points,
                                     ScoreFiles score_files) {
    CheckerFeedback remarks{.for_student = start_of(folder / "teammessage.txt").value_or(""),
                            .for_staff = start_of(folder / "judgemessage.txt").value_or("")};
    const std::optional<std::string> score = start_of(folder / "score.txt");
    const std::optional<std::string> multiplier = start_of(folder / "score_multiplier.txt");
    if (score_files == ScoreFiles::ignored) {
        return remarks;
    }
    if ((score || multiplier) && score_files != ScoreFiles::optional &&
        (score_files == ScoreFiles::forbidden || !is_accepted)) {
        throw ValueError(is_accepted ? "gave a score to a pass-fail test"
                                     : "gave a score to an output that it rejected");
    }
    if (is_accepted &&
        (score_files == ScoreFiles::required || (score_files == ScoreFiles::outright && score))) {
        if (!score || multiplier) {
            throw ValueError("must write score.txt for an output that it accepts, and no multiplier");
        }
        remarks.outright_score = signed_score_in(*score);
        return remarks;
    }
    if (score && multiplier) {
        throw ValueError("wrote both score.txt and score_multiplier.txt; write one of them");
    }
    if (multiplier) {
        remarks.share = share_in(*multiplier, "score_multiplier.txt", 1);
    } else if (score && points > 0) {
        remarks.share = share_in(*score, "score.txt", points);
    } else {
        remarks.unplaced_points = score ? score_in(*score, "score.txt") : 0;
        return remarks;
    }
    if (!is_accepted && remarks.share > 0) {
        throw ValueError(fmt::format(
            "gave a score to an output that it rejected; exit with {} for a partial score", exit_accepted));
    }
    return remarks;
}

}  // namespace judge
