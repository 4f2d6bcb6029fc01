#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <span>

#include "judge/base/words.hpp"
#include "judge/report/page/parts.hpp"

namespace judge {
namespace {

std::string percentage(std::size_t part, std::size_t whole) {
    return fmt::format("{}%", whole == 0 ? 0 : 100 * part / whole);
}

void add_bar(Element table, std::string_view label, std::size_t part, std::size_t whole,
             std::string_view value) {
    Element row = table.add("tr");
    row.put("th", label, {{"scope", "row"}});
    row.add("td", {{"class", "track"}}).add("div", {{"style", "width:" + percentage(part, whole)}});
    row.put("td", value, {{"class", "number"}});
}

}  // namespace

void add_spread(Element parent, const Gradebook& book) {
    constexpr std::size_t bands = 10;
    const double most = book.assignment.max_score();
    std::array<std::size_t, bands + 1> counts{};
    for (const Student& student : book.students) {
        if (student.score && most > 0) {
            ++counts[std::min(
                bands, static_cast<std::size_t>((to_hundredths(*student.score) / most * bands) + 1e-9))];
        }
    }
    const Element table =
        add_section(parent, "Distribution of grades", "spread").add("table", {{"class", "bars"}});
    for (std::size_t band = counts.size(); band-- > 0;) {
        const auto edge = [&](std::size_t at) {
            return format_number(most * static_cast<double>(at) / bands);
        };
        add_bar(table, band == bands ? edge(band) : fmt::format("{} to <{}", edge(band), edge(band + 1)),
                counts[band], std::ranges::max(counts), std::to_string(counts[band]));
    }
}

void add_pass_rates(Element parent, std::size_t task, const ClassReport& report) {
    constexpr std::size_t most_in_sight = 10;
    const TaskInsights& insights = report.insights[task];
    const std::vector<Test>& tests = report.book.assignment.tasks[task].problem.tests;
    Element section =
        add_section(parent, for_task("Pass rate per test", task, report.book), fmt::format("tests-{}", task));
    std::vector<std::size_t> order(tests.size());
    std::iota(order.begin(), order.end(), 0);
    const auto add_table = [&](Element holder, std::size_t count) {
        const Element table = holder.add("table", {{"class", "bars"}});
        for (const std::size_t test : std::span(order).first(count)) {
            add_bar(table,
                    fmt::format("{}. {}", test + 1,
                                tests[test].title.empty() ? tests[test].name : tests[test].title),
                    insights.passed[test], insights.ran, percentage(insights.passed[test], insights.ran));
        }
    };
    const std::string basis =
        fmt::format("of the {} whose program compiles", counted(insights.ran, "student"));
    if (tests.size() <= most_in_sight) {
        add_table(section, tests.size());
        section.put("p", "As a percentage " + basis + ".", {{"class", "quiet"}});
        return;
    }
    const Element hardest = section.add("div");
    Element all = section.add("details");
    all.put("summary", fmt::format("The hardest tests are shown above, as a percentage {}. Show all {} tests",
                                   basis, tests.size()));
    add_table(all, tests.size());
    std::ranges::stable_sort(order, {}, [&](std::size_t test) { return insights.passed[test]; });
    add_table(hardest, most_in_sight);
}

}  // namespace judge
