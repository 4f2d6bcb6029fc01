#include "judge/formats/public_spec.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/formats/test_folder.hpp"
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

std::string checker_entry(const Comparison& comparison, const std::string& program) {
    if (comparison.kind == Comparison::Kind::program) {
        return program.empty() ? "withheld"
                               : fmt::format("{{program: {}, args: {}}}", in_quotes(program),
                                             as_list(comparison.arguments));
    }
    return comparison.kind == Comparison::Kind::floats ? fmt::format("{{float: {}}}", comparison.tolerance)
                                                       : std::string(comparison.name());
}

}  // namespace

std::string public_spec(const Problem& problem, const std::string& checker) {
    const Limits& limits = problem.limits;
    std::string text = fmt::format("format: 1\nname: {}\n", in_quotes(problem.name));
    text += problem.credit.empty() ? "" : fmt::format("credit: {}\n", in_quotes(problem.credit));
    text += fmt::format(
        "samples_only: true\nlimits: {{time: {}, {}memory: {}, output: {}, source: {}}}\nchecker: {}\n",
        exactly(limits.time), limits.wall ? fmt::format("wall: {}, ", exactly(*limits.wall)) : "",
        exactly(limits.memory), exactly(limits.output), exactly(limits.source),
        checker_entry(problem.comparison, checker));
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
        hints += is_sample(test.name) && !test.hint.empty()
                     ? fmt::format("  {}: {}\n", in_quotes(test.name), in_quotes(test.hint))
                     : "";
    }
    return text + (hints.empty() ? "" : "hints:\n" + hints);
}

}  // namespace judge
