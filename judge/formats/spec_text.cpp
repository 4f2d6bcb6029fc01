#include "judge/formats/spec_text.hpp"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <array>
#include <map>

#include "judge/formats/course_text.hpp"
#include "judge/formats/yaml_writer.hpp"

namespace judge {
namespace {

using YAML::BeginMap;
using YAML::DoubleQuoted;
using YAML::EndMap;
using YAML::Flow;

std::string exactly(Duration time) {
    return format_number(to_seconds(time), 6) + "s";
}

std::string exactly(Bytes size) {
    const std::uint64_t unit = megabytes(1).count;
    return size.count % unit == 0 ? fmt::format("{}MB", size.count / unit) : fmt::format("{}B", size.count);
}

void write_if_set(YAML::Emitter& out, const char* key, const auto& quantity) {
    if (quantity) {
        out << key << exactly(*quantity);
    }
}

void write_languages(YAML::Emitter& out, const Problem& problem) {
    out << "languages" << BeginMap;
    for (const auto& [language, rules] : problem.languages) {
        out << DoubleQuoted << language << BeginMap;
        out << "time" << (rules.time ? exactly(*rules.time) : fmt::format("{}x", rules.time_factor));
        write_if_set(out, "memory", rules.memory);
        write_if_set(out, "allowance", rules.allowance);
        if (rules.flags) {
            out << "flags" << Flow << DoubleQuoted << *rules.flags;
        }
        write_tools(out, rules.tools, problem.id);
        out << EndMap;
    }
    out << EndMap;
}

void write_checker_programs(YAML::Emitter& out, const Comparison& comparison, const ProgramPaths& places) {
    if (comparison.convention == Convention::testlib) {
        out << "convention" << "testlib";
    }
    if (comparison.most_passes > 1) {
        out << "passes" << comparison.most_passes;
    }
    write_unless_empty(out, "interactor", places.interactor);
    if (!places.checker.empty()) {
        out << "checker" << Flow << BeginMap << "program" << DoubleQuoted << places.checker;
        write_unless_empty(out, "args", comparison.arguments);
        if (comparison.points_are_absolute) {
            out << "points" << "absolute";
        }
        out << EndMap;
    }
}

void write_checker(YAML::Emitter& out, const Comparison& comparison, const ProgramPaths& places) {
    using enum Comparison::Kind;
    if (!places.checker.empty() || (comparison.kind == program && !places.interactor.empty())) {
        write_checker_programs(out, comparison, places);
    } else if (comparison.kind == floats) {
        out << "checker" << Flow << BeginMap << "float" << fmt::to_string(comparison.tolerance);
        if (comparison.exact_integers) {
            out << "integers" << (*comparison.exact_integers ? "exact" : "tolerant");
        }
        out << EndMap;
    } else if (comparison.kind == icpc) {
        out << "checker" << Flow << BeginMap << "icpc" << DoubleQuoted << comparison.arguments << EndMap;
    } else {
        out << "checker" << (comparison.kind == program ? "withheld" : std::string(comparison.name()));
    }
}

void write_scoring(YAML::Emitter& out, const Problem& problem) {
    constexpr std::array reveal_words = {"none", "first", "all"};
    out << "reveal" << reveal_words[static_cast<std::size_t>(problem.reveal)] << "groups" << BeginMap;
    for (const Group& group : problem.groups) {
        out << DoubleQuoted << group.name << Flow << BeginMap << "points" << fmt::to_string(group.points);
        out << "scoring" << (group.scoring == Scoring::per_test ? "per-test" : "all-or-nothing");
        out << "needs" << YAML::BeginSeq;
        for (const std::size_t needed : group.needs) {
            out << DoubleQuoted << problem.groups[needed].name;
        }
        out << YAML::EndSeq << EndMap;
    }
    out << EndMap;
}

}  // namespace

std::string spec_text(const Problem& problem, const ProgramPaths& places, std::vector<ProgramFile>& files) {
    const Limits& limits = problem.limits;
    YAML::Emitter out;
    out << BeginMap << "format" << 1 << "name" << DoubleQuoted << problem.name;
    write_unless_empty(out, "credit", problem.credit);
    out << "limits" << Flow << BeginMap << "time" << exactly(limits.time);
    write_if_set(out, "wall", limits.wall);
    out << "memory" << exactly(limits.memory) << "output" << exactly(limits.output);
    out << "source" << exactly(limits.source) << EndMap;
    write_checker(out, problem.comparison, places);
    if (problem.samples_only) {
        out << "samples_only" << true;
    } else {
        write_scoring(out, problem);
    }
    write_unless_empty(out, "encoding", problem.encoding);
    write_unless_empty(out, "ignore", names_of(problem.ignored));
    write_unless_empty(out, "allowed_languages", problem.allowed_languages);
    if (!problem.languages.empty()) {
        write_languages(out, problem);
    }
    write_course(out, problem, files);
    std::map<std::string, std::string> hints;
    for (const Test& test : problem.tests) {
        if (!test.hint.empty()) {
            hints[test.name] = test.hint;
        }
    }
    if (!hints.empty()) {
        out << "hints" << DoubleQuoted << hints;
    }
    out << EndMap;
    return std::string(out.c_str()) + "\n";
}

}  // namespace judge
