#include "judge/formats/checker_spec.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/model/token_rules.hpp"

namespace judge {
namespace {

double parse_tolerance(const std::string& text) {
    const double tolerance = parse_number(text);
    if (tolerance <= 0 || tolerance >= 1) {
        throw ValueError(
            fmt::format("'{}' is out of range; give a tolerance between 0 and 1, such as 1e-6", text));
    }
    return tolerance;
}

}  // namespace

void read_checker(const yaml::Node& checker, Comparison& comparison, yaml::Document& spec,
                  const std::function<fs::path(const yaml::Node&)>& path_in) {
    using yaml::Node;
    if (checker.kind != Node::Kind::map) {
        comparison.kind = static_cast<Comparison::Kind>(
            checker.choice({Comparison::names.begin(), Comparison::names.end()}));
        if (comparison.kind == Comparison::Kind::floats) {
            throw ValueError("'float' needs a tolerance; write {float: 1e-6}");
        }
        if (comparison.kind == Comparison::Kind::program) {
            throw ValueError("'program' needs a path; write {program: PATH}");
        }
        return;
    }
    const auto has = [&](std::string_view key) {
        return std::ranges::count(checker.children, key, &Node::key);
    };
    comparison.kind = has("program") > 0 ? Comparison::Kind::program : Comparison::Kind::floats;
    const auto read_flags = [&](const Node& node) {
        comparison.kind = Comparison::Kind::icpc;
        comparison.arguments = node.words();
        [[maybe_unused]] const TokenRules rules(comparison.arguments);
    };
    spec.read_keys(
        checker,
        {{"float", [&](const Node& node) { comparison.tolerance = parse_tolerance(node.text()); }},
         {"integers",
          [&](const Node& node) { comparison.exact_integers = node.choice({"tolerant", "exact"}) == 1; }},
         {"icpc", read_flags},
         {"program", [&](const Node& node) { comparison.program = path_in(node); }},
         {"args", [&](const Node& node) { comparison.arguments = node.words(); }},
         {"points", [&](const Node& node) {
              comparison.points_are_absolute = node.choice({"share", "absolute"}) == 1;
          }}});
    if (checker.children.empty() || has("float") + has("icpc") + has("program") > 1 ||
        (has("args") + has("points") > 0 && has("program") == 0) || has("integers") > has("float")) {
        throw ValueError(
            "write either {float: 1e-6} with any 'integers', {icpc: FLAGS}, or {program: PATH} with any "
            "'args'");
    }
}

std::string fault_in_interaction(const Problem& problem) {
    const Comparison& comparison = problem.comparison;
    if (!comparison.has_interaction()) {
        return "";
    }
    if (comparison.kind != Comparison::Kind::program) {
        return comparison.interactor.empty()
                   ? "passes: only a checker program or an interactor can ask for another pass; add one"
                   : "the interactor decides what is right; remove 'checker'";
    }
    if (comparison.convention == Convention::testlib && comparison.most_passes > 1) {
        return "passes: testlib has no way to ask for another pass; remove 'passes' or 'convention'";
    }
    if (comparison.convention == Convention::icpc && comparison.programs().size() > 1) {
        return "the interactor decides what is right; remove the checker, or add 'convention: testlib'";
    }
    return problem.ignored.empty()
               ? ""
               : "ignore: an interactive or multi-pass problem cannot ignore mistakes; remove this";
}

}  // namespace judge
