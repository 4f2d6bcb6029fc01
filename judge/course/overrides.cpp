#include "judge/course/overrides.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/yaml.hpp"

namespace judge {
namespace {

using yaml::Node;

constexpr int overrides_format = 1;

void read_override(const Node& entry, yaml::Document& document, const Assignment& assignment,
                   Overrides& overrides) {
    if (entry.kind == Node::Kind::scalar) {
        throw ValueError(
            fmt::format("the value needs a key, as in '{}: {{score: {}}}'", entry.key, entry.scalar));
    }
    const std::string id = decode_name(entry.key);
    Override& own = overrides.of_student[id] = {.line = entry.line};
    const auto take = [&](const std::string& key, const Node& node) {
        for (const std::string& warning : apply_mark(key, {.text = node.text()}, assignment, own)) {
            overrides.warnings.push_back(
                describe({.file = overrides.file, .line = node.line, .message = warning}));
        }
        overrides.written[id][key] = {.text = std::string(trim(node.text())), .line = node.line};
    };
    const yaml::Reader read_mark = [&](const Node& node) { take(node.key, node); };
    const yaml::Reader read_part = [&](const Node& node) {
        const std::string& name = assignment.part_called(decode_name(node.key)).name;
        if (node.kind != Node::Kind::empty) {
            take(mark_key::manual + name, node);
        }
    };
    yaml::Keys problems;
    for (const Task& task : assignment.tasks) {
        problems.emplace_back(task.problem.id,
                              [&](const Node& node) { take(mark_key::problem + node.key, node); });
    }
    document.read_keys(entry, {{mark_key::score, read_mark},
                               {"problems", [&](const Node& node) { document.read_keys(node, problems); }},
                               {"manual", [&](const Node& node) { document.read_entries(node, read_part); }},
                               {mark_key::adjust, read_mark},
                               {mark_key::comment, read_mark},
                               {mark_key::extension, read_mark}});
}

}  // namespace

Overrides read_overrides(const fs::path& file, const Assignment& assignment) {
    yaml::Document document = yaml::Document::load(file);
    document.require_format(overrides_format);
    Overrides overrides{.file = file};
    const auto read_student = [&](const Node& entry) {
        read_override(entry, document, assignment, overrides);
    };
    const auto read_accepted = [&](const Node& list) {
        for (const std::size_t kind : list.choices({Doubt::names.begin(), Doubt::names.end()})) {
            overrides.accepted_doubts.insert(static_cast<Doubt::Kind>(kind));
        }
    };
    document.read_keys(document.root(),
                       {{"format", [](const Node&) {}},
                        {"accept_doubts", read_accepted},
                        {"students", [&](const Node& node) { document.read_entries(node, read_student); }}});
    document.finish();
    return overrides;
}

std::vector<std::string> check_students(const Overrides& overrides,
                                        const std::function<bool(const std::string&)>& exists) {
    std::vector<std::string> warnings;
    std::vector<Diagnostic> faults;
    for (const auto& [id, own] : overrides.of_student) {
        if (exists(id)) {
            continue;
        }
        const bool has_marks = !own.manual.empty() || own.adjust != 0;
        const Diagnostic fault{.file = overrides.file,
                               .line = own.line,
                               .message = fmt::format("nobody has the id '{}'{}; take the id from grades.csv",
                                                      id, has_marks ? "" : ", so this override is not used")};
        if (has_marks) {
            faults.push_back(fault);
        } else {
            warnings.push_back(describe(fault));
        }
    }
    if (!faults.empty()) {
        throw InputError(faults);
    }
    return warnings;
}

std::string blank_overrides(const Assignment& assignment) {
    const Task& task = assignment.tasks.front();
    return fmt::format(
        R"(# Your own grades, comments and extensions, by the id in grades.csv. Grade again to apply them.
# A score is out of the assignment's points, now {}, whatever the sheet's maximum is.
# This file is yours: judge reads it every time, and never changes it.
format: 1
# accept_doubts: [missing-library]
students:
#  4711: {{score: {}, comment: "The file was damaged, so I graded it by hand."}}
#  4712: {{problems: {{{}: {}}}}}
#  4713: {{{}adjust: -1}}
{})",
        format_number(assignment.max_score()), format_number(assignment.max_score() * 0.8),
        yaml::in_quotes(task.problem.id), format_number(task.points / 2),
        assignment.manual.empty()
            ? ""
            : fmt::format("manual: {{{}: {}}}, ", yaml::in_quotes(assignment.manual.front().name),
                          format_number(assignment.manual.front().points)),
        assignment.late.deadline ? "#  4714: {extension: 2 days}\n" : "");
}

}  // namespace judge
