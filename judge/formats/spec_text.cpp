#include "judge/formats/spec_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/formats/yaml.hpp"

namespace judge {
namespace {

using yaml::in_quotes;

std::string exactly(Duration time) {
    return format_number(to_seconds(time), 6) + "s";
}

std::string exactly(Bytes size) {
    const std::uint64_t unit = megabytes(1).count;
    return size.count % unit == 0 ? fmt::format("{}MB", size.count / unit) : fmt::format("{}B", size.count);
}

std::string as_list(std::vector<std::string> items) {
    std::ranges::transform(items, items.begin(), in_quotes);
    return "[" + join(items, ", ") + "]";
}

std::string language_entry(const std::string& language, const LanguageRules& rules) {
    std::string text = fmt::format("  {}:\n    time: {}\n", in_quotes(language),
                                   rules.time ? exactly(*rules.time) : fmt::format("{}x", rules.time_factor));
    text += rules.memory ? fmt::format("    memory: {}\n", exactly(*rules.memory)) : "";
    text += rules.allowance ? fmt::format("    allowance: {}\n", exactly(*rules.allowance)) : "";
    return text + (rules.flags ? fmt::format("    flags: {}\n", as_list(*rules.flags)) : "");
}

std::string checker_entries(const Comparison& comparison, const ProgramPaths& places) {
    std::string text = comparison.convention == Convention::testlib ? "convention: testlib\n" : "";
    text += comparison.most_passes > 1 ? fmt::format("passes: {}\n", comparison.most_passes) : "";
    text += places.interactor.empty() ? "" : fmt::format("interactor: {}\n", in_quotes(places.interactor));
    if (!places.checker.empty()) {
        return text + fmt::format("checker: {{program: {}, args: {}{}}}\n", in_quotes(places.checker),
                                  as_list(comparison.arguments),
                                  comparison.points_are_absolute ? ", points: absolute" : "");
    }
    switch (comparison.kind) {
        case Comparison::Kind::program: return places.interactor.empty() ? "checker: withheld\n" : text;
        case Comparison::Kind::floats: return fmt::format("checker: {{float: {}}}\n", comparison.tolerance);
        case Comparison::Kind::icpc:
            return fmt::format("checker: {{icpc: {}}}\n", as_list(comparison.arguments));
        default: return fmt::format("checker: {}\n", comparison.name());
    }
}

std::string marking_entries(const Problem& problem) {
    constexpr std::array reveal_words = {"none", "first", "all"};
    std::string text =
        fmt::format("reveal: {}\ngroups:\n", reveal_words[static_cast<std::size_t>(problem.reveal)]);
    for (const Group& group : problem.groups) {
        std::vector<std::string> needs;
        needs.reserve(group.needs.size());
        for (const std::size_t needed : group.needs) {
            needs.push_back(problem.groups[needed].name);
        }
        text +=
            fmt::format("  {}: {{points: {}, scoring: {}, needs: {}}}\n", in_quotes(group.name), group.points,
                        group.scoring == Scoring::per_test ? "per-test" : "all-or-nothing", as_list(needs));
    }
    return text;
}

}  // namespace

std::string spec_text(const Problem& problem, const ProgramPaths& places) {
    const Limits& limits = problem.limits;
    std::string text = fmt::format("format: 1\nname: {}\n", in_quotes(problem.name));
    text += problem.credit.empty() ? "" : fmt::format("credit: {}\n", in_quotes(problem.credit));
    text += fmt::format(
        "limits: {{time: {}, {}memory: {}, output: {}, source: {}}}\n{}", exactly(limits.time),
        limits.wall ? fmt::format("wall: {}, ", exactly(*limits.wall)) : "", exactly(limits.memory),
        exactly(limits.output), exactly(limits.source), checker_entries(problem.comparison, places));
    text += problem.samples_only ? "samples_only: true\n" : marking_entries(problem);
    text += problem.ignored.empty() ? "" : fmt::format("ignore: {}\n", as_list(names_of(problem.ignored)));
    text += problem.allowed_languages.empty()
                ? ""
                : fmt::format("allowed_languages: {}\n", as_list(problem.allowed_languages));
    text += problem.languages.empty() ? "" : "languages:\n";
    for (const auto& [language, rules] : problem.languages) {
        text += language_entry(language, rules);
    }
    std::string hints;
    for (const Test& test : problem.tests) {
        hints +=
            !test.hint.empty() ? fmt::format("  {}: {}\n", in_quotes(test.name), in_quotes(test.hint)) : "";
    }
    return text + (hints.empty() ? "" : "hints:\n" + hints);
}

}  // namespace judge
