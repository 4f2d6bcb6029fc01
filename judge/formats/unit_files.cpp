#include "judge/formats/unit_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/base/pattern.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/test_folder.hpp"

namespace judge {
namespace {

using yaml::Node;

std::vector<std::string> languages_of_unit_file(const fs::path& file) {
    const std::string extension = lowercase(file.extension().native());
    if (is_one_of(extension, ".py .txt .rst .md")) {
        return {"python", "pypy"};
    }
    if (extension == ".java") {
        return {"java"};
    }
    if (is_one_of(extension, ".cpp .cc .cxx")) {
        return {"cpp"};
    }
    throw ValueError(
        fmt::format("{} is not a Python, Java or C++ file; list other files under 'provide'", file.native()));
}

void add_unit_file(const Node& path, const std::string& group, Problem& problem, NamedFiles& files) {
    if (fs::is_directory(files.existing_path(path))) {
        throw ValueError(fmt::format("{} is a folder; list each file of tests", path.text()));
    }
    ProgramFile file = files.files_in(path).front();
    const std::vector<std::string> languages = languages_of_unit_file(file.name);
    if (std::ranges::count(problem.unit_files, file.name, &ProgramFile::name) > 0) {
        throw ValueError(fmt::format("two files of tests are called {}; rename one", file.name));
    }
    std::vector<std::string>& allowed = problem.allowed_languages;
    allowed = allowed.empty() ? languages : allowed;
    std::erase_if(allowed, [&](const std::string& id) { return std::ranges::count(languages, id) == 0; });
    if (allowed.empty()) {
        throw ValueError(
            fmt::format("{} is for {}, which the rest of this spec does not allow; use one language",
                        file.name, languages.front()));
    }
    file.contents = with_unix_newlines(decode_text(file.contents, problem.encoding).utf8);
    problem.tests.push_back({.name = group + "/" + file.name,
                             .stimulus = {.kind = Stimulus::Kind::unit_file, .unit_file = file.name},
                             .expected = {{.subject = ExpectedResult::Subject::assertions}},
                             .written_in = files.existing_path(path)});
    problem.unit_files.push_back(std::move(file));
}

/// A case names it as NAME, or as FILE::NAME if there are several files.
void find_file_of(Stimulus& stimulus, const std::vector<ProgramFile>& files) {
    const auto named = std::ranges::find_if(
        files, [&](const ProgramFile& file) { return stimulus.unit_test.starts_with(file.name + "::"); });
    if (named != files.end()) {
        stimulus.unit_test.erase(0, named->name.size() + 2);
    } else if (files.size() != 1) {
        throw ValueError(files.empty() ? "name the file of this test in 'unit_tests'"
                                       : "there are several files of tests; write FILE::NAME");
    }
    stimulus.unit_file = (named == files.end() ? files.front() : *named).name;
}

std::string without_test_affix(std::string stem) {
    for (const std::string_view affix : {"_tests", "_test", "Tests", "Test", "_unittest"}) {
        stem.resize(stem.size() - (stem.ends_with(affix) ? affix.size() : 0));
    }
    for (const std::string_view affix : {"test_", "Test"}) {
        stem.erase(0, stem.starts_with(affix) ? affix.size() : 0);
    }
    return stem;
}

}  // namespace

void add_unit_files(const Node& node, Problem& problem, yaml::Document& spec, NamedFiles& files) {
    const auto add_group = [&](const Node& paths, const std::string& group) {
        spec.read_items({.kind = Node::Kind::list, .children = paths.items()},
                        [&](const Node& path) { add_unit_file(path, group, problem, files); });
    };
    if (node.kind == Node::Kind::map) {
        spec.read_entries(node, [&](const Node& entry) { add_group(entry, parse_file_name(entry.key)); });
    } else if (node.line > 0) {
        add_group(node, "secret");
    }
    for (Test& test : problem.tests) {
        try {
            if (test.stimulus.kind == Stimulus::Kind::unit_test) {
                find_file_of(test.stimulus, problem.unit_files);
            }
        } catch (const ValueError& error) {
            spec.complain({.file = test.written_in,
                           .line = test.line,
                           .message = fmt::format("unit_test: {}", error.what())});
        }
    }
    // Without a reference a file cannot be listed, so only the tests that cases name are used.
    std::erase_if(problem.tests, [&, cases = problem.tests](const Test& test) {
        if (test.stimulus.kind != Stimulus::Kind::unit_file || !problem.reference.empty()) {
            return false;
        }
        const auto uses_it = [&](const Test& other) {
            return other.stimulus.unit_file == test.stimulus.unit_file;
        };
        if (std::ranges::count_if(cases, uses_it) == 1) {
            spec.complain(
                node.line,
                fmt::format("unit_tests: the tests are listed by running them on the reference, and there is "
                            "none; add reference/{}/solution.*",
                            problem.id));
        }
        return true;
    });
    std::ranges::stable_partition(problem.tests, is_sample, &Test::name);
}

std::string likely_module(const Problem& problem) {
    std::string id = replace_all(problem.id, "-", "_");
    for (const ProgramFile& file : problem.unit_files) {
        for (const std::string& name :
             {without_test_affix(fs::path(file.name).stem()), id, problem.reference.stem().native()}) {
            static const Pattern word(R"(\A\w+\z)");
            // In Java, a name that is used; else one that is imported or included.
            const std::string use =
                file.name.ends_with(".java") ? R"(\b{}\b)" : R"((import|from|include)\b.*\b{}\b)";
            if (word.is_in(name) && Pattern(replace_all(use, "{}", name)).is_in(file.contents)) {
                return name;
            }
        }
    }
    return id;
}

}  // namespace judge
