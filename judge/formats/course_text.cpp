#include "judge/formats/course_text.hpp"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <map>

#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/yaml_writer.hpp"

namespace judge {
namespace {

std::string provided_place(const std::string& problem_id, const std::string& name) {
    return fmt::format("../files/{}/provided/{}", problem_id, name);
}

void write_value(YAML::Emitter& out, const Value& value) {
    using enum Value::Kind;
    if (value.kind == list || value.kind == set || value.kind == map) {
        for (std::size_t key = 0; value.kind == map && key < value.items.size(); key += 2) {
            if (value.items[key].kind >= list) {
                throw InputError(
                    "the reference returns a map with lists or tuples as its keys, which a pack cannot hold; "
                    "check a part of it");
            }
        }
        if (value.kind == set) {
            out << YAML::SecondaryTag("set");
        }
        out << YAML::Flow << (value.kind == map ? YAML::BeginMap : YAML::BeginSeq);
        std::ranges::for_each(value.items, [&](const Value& item) { write_value(out, item); });
        out << (value.kind == map ? YAML::EndMap : YAML::EndSeq);
    } else if (value.kind == text) {
        out << YAML::DoubleQuoted << value.text;
    } else if (value.kind == none) {
        out << "None";
    } else if (const std::string word = lowercase(value.text); value.kind == number && contains(word, "n")) {
        out << (contains(word, "nan") ? ".nan" : word.substr(0, word.find('i')) + ".inf");
    } else {
        out << value.text;
    }
}

void write_banned(YAML::Emitter& out, const Banned& banned) {
    if (!banned.words.empty() || !banned.imports.empty()) {
        out << "banned" << YAML::Flow << YAML::BeginMap;
        write_unless_empty(out, "words", banned.words);
        write_unless_empty(out, "imports", banned.imports);
        out << YAML::EndMap;
    }
}

void write_exceptions(YAML::Emitter& out, const std::string& names) {
    std::map<std::string, std::vector<std::string>> by_language;
    for (const std::string& name : split_words(names)) {
        const std::vector<std::string> parts = split(name, '=');
        by_language[parts.size() > 1 ? parts.front() : ""].push_back(parts.back());
    }
    out << "raises" << YAML::Flow;
    by_language.contains("") ? out << by_language[""] : out << by_language;
}

class CourseWriter {
public:
    CourseWriter(YAML::Emitter& out, const Problem& problem, std::vector<ProgramFile>& files)
        : out_(out), problem_(problem), files_(files) {}

    void write() {
        write_unless_empty(out_, "module", problem_.module);
        write_unless_empty(out_, "main", problem_.main);
        write_unless_empty(out_, "input_file", problem_.input_file);
        write_unless_empty(out_, "output_file", problem_.output_file);
        write_banned(out_, problem_.banned);
        if (problem_.limits.processes > 1) {
            out_ << "processes" << problem_.limits.processes;
        }
        if (problem_.checks_memory) {
            out_ << "memory_check" << true;
        }
        if (problem_.seed) {
            out_ << "seed" << *problem_.seed;
        }
        write_provided();
        write_starter();
        std::vector<std::string> unit_files;
        unit_files.reserve(problem_.unit_files.size());
        for (const ProgramFile& file : problem_.unit_files) {
            unit_files.push_back(
                add_file(fmt::format("../files/{}/unit/{}", problem_.id, file.name), file.contents));
        }
        write_unless_empty(out_, "unit_tests", unit_files);
        if (!std::ranges::all_of(problem_.tests, &Test::is_plain)) {
            out_ << "cases" << YAML::BeginSeq;
            for (const Test& test : problem_.tests) {
                write_case(test);
            }
            out_ << YAML::EndSeq;
        }
    }

private:
    std::string add_file(const std::string& name, const std::string& contents) {
        files_.push_back({.name = name, .contents = contents});
        return name;
    }

    /// A language's own files are jars, which its class path names.
    void write_provided() {
        for (const auto& [language, provided] : problem_.included) {
            std::map<std::string, std::map<std::string, std::string>> places;
            for (const ProgramFile& file : provided) {
                places[file.name]["file"] = add_file(provided_place(problem_.id, file.name), file.contents);
            }
            if (language.empty()) {
                out_ << "provide" << YAML::DoubleQuoted << places;
            }
        }
    }

    void write_starter() {
        std::map<std::string, std::map<std::string, std::string>> places;
        for (const ProgramFile& file : problem_.starter) {
            places[file.name]["file"] =
                add_file(fmt::format("../files/{}/starter/{}", problem_.id, file.name), file.contents);
        }
        if (!places.empty()) {
            out_ << "starter" << YAML::DoubleQuoted << places;
        }
    }

    void write_as_file(const std::string& contents) {
        const std::string name =
            add_file(fmt::format("../files/{}/{}", problem_.id, files_.size() + 1), contents);
        out_ << YAML::Flow << YAML::BeginMap << "file" << YAML::DoubleQuoted << name << YAML::EndMap;
    }

    /// In the spec itself, if it is a short text that reads back as it is.
    void write_contents(const std::string& contents) {
        if (contents.size() <= kilobytes(1).count && printable_lines(contents) == contents &&
            (contents.empty() || contents.ends_with('\n'))) {
            out_ << YAML::DoubleQuoted << contents;
        } else {
            write_as_file(contents);
        }
    }

    void write_case(const Test& test) {
        if (test.is_plain()) {
            return;
        }
        const Stimulus& stimulus = test.stimulus;
        out_ << YAML::BeginMap;
        write_unless_empty(out_, "test", test.name);
        write_unless_empty(out_, "title", test.title);
        if (test.points && !problem_.samples_only) {
            out_ << "points" << fmt::to_string(*test.points);
        }
        write_unless_empty(out_, "setup", stimulus.call.setup);
        write_unless_empty(out_, "call", stimulus.call.expression);
        write_unless_empty(out_, "unit_test",
                           stimulus.unit_test.empty() ? "" : stimulus.unit_file + "::" + stimulus.unit_test);
        write_unless_empty(out_, "lint", stimulus.linter);
        write_banned(out_, stimulus.banned);
        write_unless_empty(out_, "args", test.options.arguments);
        if (!stimulus.input.empty()) {
            out_ << "input";
            write_contents(stimulus.input);
        }
        if (!stimulus.files.empty()) {
            out_ << "files" << YAML::BeginMap;
            for (const ProgramFile& file : stimulus.files) {
                out_ << YAML::DoubleQuoted << file.name;
                write_contents(file.contents);
            }
            out_ << YAML::EndMap;
        }
        write_results(test.expected);
        out_ << YAML::EndMap;
    }

    void write_results(const std::vector<ExpectedResult>& results) {
        using enum ExpectedResult::Subject;
        std::map<std::string, std::vector<ExpectedResult>> streams;
        std::map<std::string, std::vector<ExpectedResult>> written;
        for (const ExpectedResult& expected : results) {
            if (expected.subject == value) {
                write_value(out_ << "returns", expected.value);
            } else if (expected.subject == exception) {
                write_exceptions(out_, expected.text);
            } else if (expected.subject == exit_status) {
                out_ << "exit" << (expected.text.empty() ? "nonzero" : expected.text);
            } else if (expected.subject == file) {
                written[expected.file].push_back(expected);
            } else if (expected.subject != assertions) {
                streams[expected.subject == output ? "stdout" : "stderr"].push_back(expected);
            }
        }
        write_texts(streams);
        if (!written.empty()) {
            out_ << "writes" << YAML::BeginMap;
            write_texts(written);
            out_ << YAML::EndMap;
        }
    }

    void write_texts(const std::map<std::string, std::vector<ExpectedResult>>& texts) {
        for (const auto& [key, results] : texts) {
            out_ << YAML::DoubleQuoted << key;
            if (results.front().match == ExpectedResult::Match::equals) {
                write_contents(results.front().text);
                continue;
            }
            std::map<std::string, std::vector<std::string>> parts;
            for (const ExpectedResult& expected : results) {
                parts[expected.match == ExpectedResult::Match::contains ? "contains" : "matches"].push_back(
                    expected.text);
            }
            out_ << YAML::Flow << YAML::DoubleQuoted << parts;
        }
    }

    YAML::Emitter& out_;
    const Problem& problem_;
    std::vector<ProgramFile>& files_;
};

}  // namespace

void write_course(YAML::Emitter& out, const Problem& problem, std::vector<ProgramFile>& files) {
    CourseWriter(out, problem, files).write();
}

void write_tools(YAML::Emitter& out, const CourseTools& tools, const std::string& problem_id) {
    std::vector<std::string> class_path = tools.class_path;
    for (std::string& jar : class_path) {
        jar = jar.starts_with('/') ? jar : provided_place(problem_id, jar);
    }
    write_unless_empty(out, "compiler", tools.compiler);
    write_unless_empty(out, "libraries", tools.libraries);
    write_unless_empty(out, "make", tools.make_target);
    write_unless_empty(out, "class_path", class_path);
}

}  // namespace judge
