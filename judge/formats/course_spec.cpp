#include "judge/formats/course_spec.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "judge/base/pattern.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/cases.hpp"
#include "judge/formats/test_folder.hpp"
#include "judge/formats/unit_files.hpp"

namespace judge {
namespace {

using yaml::Node;

constexpr std::size_t most_processes = 256;
constexpr std::size_t largest_fixed_seed = 2'000'000'000;
constexpr std::string_view languages_with_calls = "c cpp python pypy java javascript";

/// It becomes a word of a command, so it must not look like an option.
std::string parse_plain_name(const std::string& text, std::string_view example) {
    static const Pattern plain(R"(\A\w[\w.+-]*\z)");
    if (!plain.is_in(text)) {
        throw ValueError(fmt::format("'{}' is not a plain name; write one such as {}", text, example));
    }
    return text;
}

/// Python's dots and a file's extension are both usual.
std::string parse_module(const std::string& text) {
    static const Pattern name(R"(\A[\pL\pN_][\pL\pN_-]*(/[\pL\pN_-]+)*\z)");
    const bool has_extension =
        is_one_of(fs::path(text).extension().native(), ".py .ipynb .java .c .cpp .h .hpp .js");
    std::string module =
        replace_all(has_extension ? fs::path(text).replace_extension().native() : text, ".", "/");
    if (!name.is_in(module)) {
        throw ValueError(
            fmt::format("'{}' is not the name of a file or a class; write one such as grains", text));
    }
    return module;
}

}  // namespace

yaml::Keys CourseSpec::keys() {
    const auto read_provided = [&](const Node& node) {
        std::ranges::move(files_.files_in(node), std::back_inserter(problem_.included[""]));
    };
    const auto read_seed = [&](const Node& node) {
        problem_.seed = node.text() == "0" ? 0 : parse_count(node.text(), largest_fixed_seed);
    };
    return {{"cases", [&](const Node& node) { cases_ = node; }},
            {"unit_tests", [&](const Node& node) { unit_tests_ = node; }},
            {"module", [&](const Node& node) { problem_.module = parse_module(node.text()); }},
            {"provide", read_provided},
            {"starter", [&](const Node& node) { problem_.starter = files_.files_in(node); }},
            {"main", [&](const Node& node) { problem_.main = parse_file_name(node.text()); }},
            {"input_file", [&](const Node& node) { problem_.input_file = parse_file_name(node.text()); }},
            {"output_file", [&](const Node& node) { problem_.output_file = parse_file_name(node.text()); }},
            {"processes",
             [&](const Node& node) { problem_.limits.processes = parse_count(node.text(), most_processes); }},
            {"memory_check",
             [&](const Node& node) { problem_.checks_memory = node.choice({"false", "true"}) == 1; }},
            {"banned", [&](const Node& node) { problem_.banned = read_banned(node, spec_); }},
            {"seed", read_seed}};
}

yaml::Keys CourseSpec::keys_of_language(const std::string& language) {
    CourseTools& tools = problem_.languages[language].tools;
    const auto only_for = [this, language](std::string_view ids, const yaml::Reader& reader) {
        return [=, this](const Node& node) {
            if (!is_one_of(language, ids)) {
                throw ValueError(
                    fmt::format("this key is only for {}; remove it here", join(split_words(ids), " and ")));
            }
            problem_.has_own_build = true;
            reader(node);
        };
    };
    const auto read_libraries = [&tools](const Node& list) {
        for (const std::string& name : list.words()) {
            tools.libraries.push_back(
                parse_plain_name(name.starts_with("-l") ? name.substr(2) : name, "cs50 or numpy"));
        }
    };
    return {{"compiler", only_for("c cpp",
                                  [&tools](const Node& node) {
                                      tools.compiler = parse_plain_name(node.text(), "clang");
                                  })},
            {"libraries", only_for("c cpp python pypy", read_libraries)},
            {"make", only_for("c cpp",
                              [&tools](const Node& node) {
                                  tools.make_target = parse_plain_name(node.text(), "speller");
                              })},
            {"environment",
             only_for("python pypy",
                      [this, &tools](const Node& node) { tools.environment = files_.path_in(node); })},
            {"class_path",
             only_for("java", [this, language](const Node& list) { read_class_path(list, language); })}};
}

void CourseSpec::read_class_path(const Node& list, const std::string& language) {
    std::vector<std::string>& class_path = problem_.languages[language].tools.class_path;
    for (const Node& item : list.items()) {
        if (fs::path(item.text()).extension() != ".jar" || contains(item.text(), ":")) {
            throw ValueError(fmt::format("'{}' is not a .jar file; list each jar by itself", item.text()));
        }
        if (fs::path(item.text()).is_absolute()) {
            class_path.push_back(item.text());
            continue;
        }
        for (ProgramFile& jar : files_.files_in(item)) {
            class_path.push_back(jar.name);
            problem_.included[language].push_back(std::move(jar));
        }
    }
}

void CourseSpec::add_tests() {
    add_cases();
    add_unit_files(unit_tests_, problem_, spec_, files_);
    const bool uses_module = std::ranges::any_of(problem_.tests, &Stimulus::uses_module, &Test::stimulus);
    if (uses_module && problem_.module.empty()) {
        problem_.module = likely_module(problem_);
    }
    if (uses_module && problem_.allowed_languages.empty()) {
        problem_.allowed_languages = split_words(languages_with_calls);
    }
    problem_.has_own_build |= !problem_.module.empty() || !problem_.included.empty() ||
                              problem_.seed.has_value() || problem_.has_tests_of(Stimulus::Kind::linter);
    check_tests();
}

void CourseSpec::add_cases() {
    std::vector<Test>& tests = problem_.tests;
    spec_.read_items(cases_, [&](const Node& item) {
        if (item.kind == Node::Kind::empty) {
            throw ValueError("one of these is empty; fill it in, or remove its '-'");
        }
        read_case(item, tests.emplace_back(Test{.written_in = problem_.origin}), spec_, files_);
    });
    std::set<std::string> names;
    for (const Test& test : tests) {
        if (!test.name.empty() && !names.insert(test.name).second) {
            complain_of(test,
                        fmt::format("test: another test is called {} too; rename one of the two", test.name));
        }
    }
    // N is the case's place in the list, so that a teacher can find it.
    std::size_t number = 0;
    for (Test& test : tests) {
        number += test.written_in == problem_.origin ? 1 : 0;
        for (std::size_t free = number; test.name.empty(); ++free) {
            const std::string name = fmt::format("secret/{}", free);
            test.name = names.insert(name).second ? name : "";
        }
    }
    std::ranges::stable_partition(tests, is_sample, &Test::name);
}

void CourseSpec::check_tests() {
    for (const Test& test : problem_.tests) {
        const bool has_more = test.stimulus.kind != Stimulus::Kind::program || !test.expected.empty();
        if (problem_.comparison.has_interaction() && has_more) {
            complain_of(test,
                        "in an interactive or multi-pass problem, a case can only give input, args and "
                        "files; remove the rest");
        } else if (!test.is_plain() && test.follows_reference() && problem_.reference.empty() &&
                   !problem_.comparison.has_interaction()) {
            complain_of(test, fmt::format("this case names no result, and there is no reference to give one; "
                                          "add '{}', or a reference solution",
                                          test.stimulus.kind == Stimulus::Kind::call ? "returns" : "stdout"));
        }
    }
    const auto complain = [&](const std::string& key, const std::string& message) {
        if (const auto entry = std::ranges::find(spec_.root().children, key, &Node::key);
            entry != spec_.root().children.end()) {
            spec_.complain(entry->line, key + ": " + message);
        }
    };
    const auto provided = problem_.included.find("");
    if (provided == problem_.included.end() ||
        std::ranges::count(provided->second, problem_.main, &ProgramFile::name) == 0) {
        complain("main", "no provided file has this name; list it under 'provide'");
    }
    for (const char* key : {"input_file", "output_file", "memory_check"}) {
        if (problem_.comparison.has_interaction()) {
            complain(key, "an interactive or multi-pass problem cannot have this; remove it");
        }
    }
    const bool uses_make = std::ranges::any_of(
        problem_.languages, [](const auto& entry) { return !entry.second.tools.make_target.empty(); });
    if (uses_make && std::ranges::any_of(problem_.tests, &Stimulus::uses_module, &Test::stimulus)) {
        complain("languages",
                 "calls and unit tests are not built with a Makefile; remove 'make', and give its 'flags' "
                 "and 'libraries'");
    }
}

void CourseSpec::complain_of(const Test& test, const std::string& message) {
    spec_.complain({.file = test.written_in == problem_.origin ? spec_.file() : test.written_in,
                    .line = test.line,
                    .message = message});
}

}  // namespace judge
