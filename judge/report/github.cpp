#include "judge/report/github.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/printable.hpp"
#include "judge/base/temporary_folder.hpp"
#include "judge/base/words.hpp"
#include "judge/report/verification_text.hpp"

namespace judge {
namespace {

// GitHub drops what is over these limits, and says nothing.
constexpr std::size_t most_annotations_of_a_level = 10;
constexpr std::size_t longest_summary = kilobytes(900).count;

std::string as_data(std::string_view text) {
    return replace_all(replace_all(printable_lines(text), "%", "%25"), "\n", "%0A");
}

std::string as_property(std::string_view text) {
    return replace_all(replace_all(as_data(text), ":", "%3A"), ",", "%2C");
}

std::string annotation(const std::string& problem, const Finding& finding, const fs::path& repository) {
    const fs::path file =
        is_within(finding.file, repository) ? finding.file.lexically_relative(repository) : finding.file;
    return fmt::format("::{} file={},line={},title={}::{}\n", name_of(finding.severity),
                       as_property(file.native()), std::max(finding.line, 1),
                       as_property(fmt::format("{} ({})", problem, name_of(finding.check))),
                       as_data(trim(finding.message + "\n" + finding.details.substr(0, kilobytes(2).count))));
}

/// As a code span, in which GitHub makes no links, mentions or markup.
std::string as_markdown(std::string_view text) {
    const std::string shown = printable(text);
    std::string fence = "`";
    while (shown.find(fence) != std::string::npos) {
        fence += '`';
    }
    return fmt::format("{0} {1} {0}", fence, shown);
}

}  // namespace

std::string render_annotations(const std::vector<Verification>& verifications, const fs::path& repository) {
    std::string text;
    for (const std::string_view level : {"error", "warning"}) {
        std::vector<std::string> lines;
        for (const Verification& verification : verifications) {
            for (const Finding& finding : verification.findings) {
                if (name_of(finding.severity) == level) {
                    lines.push_back(annotation(verification.problem, finding, repository));
                }
            }
        }
        if (const std::size_t total = lines.size(); total > most_annotations_of_a_level) {
            lines.resize(most_annotations_of_a_level - 1);
            lines.push_back(
                fmt::format("::{0}::{1} more {0}s are in the step summary\n", level, total - lines.size()));
        }
        text += join(lines, "");
    }
    return text;
}

std::string render_step_summary(const std::vector<Verification>& verifications) {
    std::string text = "## judge verify\n\n" + render_summary(verifications, Terminal());
    for (const Verification& verification : verifications) {
        text += fmt::format("\n### {}: {}, {}\n\n", as_markdown(verification.problem),
                            counted(verification.tests, "test"), describe_outcome(verification));
        for (const Finding& finding : verification.findings) {
            if (text.size() > longest_summary) {
                return text + "\nThe rest does not fit here; see the step's log.\n";
            }
            text += fmt::format("- **{}** {}\n", name_of(finding.severity),
                                as_markdown(describe(finding).substr(0, kilobytes(2).count)));
        }
    }
    return text;
}

std::string without_commands(const std::string& text) {
    return fmt::format("::stop-commands::{0}\n{1}::{0}::\n", random_name(), text);
}

}  // namespace judge
