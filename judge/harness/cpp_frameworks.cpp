// GoogleTest and Catch2 come compiled, with a main of their own, and write a report that says all we need.
#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>

#include "judge/base/words.hpp"
#include "judge/harness/framework.hpp"
#include "judge/submission/includes.hpp"
#include "judge/submission/module.hpp"

namespace judge {
namespace {

std::string include_line(const std::string& name) {
    return fmt::format("#pragma once\n#include \"{}\"\n", name);
}

/// The tests include the module by the problem's name for it. The student may have called it something else,
/// or have no header at all.
void supply_included_files(Harness& harness, const ProgramFile& tests) {
    std::vector<ProgramFile>& files = harness.program.files;
    const fs::path module = harness.program.module_file;
    const auto source = [&] { return std::ranges::find(files, module.native(), &ProgramFile::name); };
    for (const fs::path typed : included_paths(tests)) {
        const auto has_its_name = [&](const ProgramFile& file) {
            return fs::path(file.name).filename() == typed.filename();
        };
        if (typed.stem() != module.stem() || source() == files.end()) {
            continue;
        }
        if (std::ranges::any_of(files, has_its_name)) {
            source()->is_not_compiled |= typed.filename() == module.filename();
            continue;
        }
        const std::vector<std::string> headers = included_names(*source());
        const auto header = std::ranges::find_if(files, [&](const ProgramFile& file) {
            return !file.is_from_problem &&
                   std::ranges::count(headers, fs::path(file.name).filename().native()) > 0;
        });
        source()->is_not_compiled |= header == files.end();
        harness.add_file(typed.filename(),
                         include_line(header == files.end() ? module.native() : header->name));
        files.back().is_not_compiled = true;
    }
}

/// Wherever the teacher keeps the module or a copy of Catch2, here all files lie side by side.
std::string with_local_includes(const ProgramFile& tests, const Program& program) {
    std::string code = tests.contents;
    for (const fs::path typed : included_paths(tests)) {
        const std::string quoted = '"' + typed.native() + '"';
        if (typed.filename() == "catch.hpp") {
            code = replace_all(code, quoted, "<catch2/catch.hpp>");
        } else if (typed.stem() == fs::path(program.module_file).stem()) {
            code = replace_all(code, quoted, '"' + typed.filename().native() + '"');
        }
    }
    // It would compile all of Catch2 again for each student.
    return replace_all(code, "#define CATCH_CONFIG_MAIN", "");
}

std::function<void(Harness&, const ProgramFile&)> linking_with(const std::string& libraries) {
    return [libraries](Harness& harness, const ProgramFile& tests) {
        set_main_aside(harness.program);
        supply_included_files(harness, tests);
        harness.add_file(tests.name, with_local_includes(tests, harness.program));
        harness.rules.tools.link_words = split_words(libraries + " -Wno-error=return-type");
        Allowance& allowance = harness.rules.for_compiler;
        allowance = {.time = std::max<Duration>(allowance.time, std::chrono::seconds(60)),
                     .memory = std::max(allowance.memory, gigabytes(2))};
    };
}

Value number_value(const std::string& digits) {
    return {.kind = Value::Kind::number, .text = digits};
}

/// Nothing, if the report was cut short.
pugi::xpath_node_set load_and_select(pugi::xml_document& report, std::string_view xml, const char* query) {
    return report.load_buffer(xml.data(), xml.size()) ? report.select_nodes(query) : pugi::xpath_node_set();
}

std::vector<Record> read_googletest(std::string_view xml) {
    pugi::xml_document report;
    std::vector<Record> records;
    for (const pugi::xpath_node& found : load_and_select(report, xml, "//testcase")) {
        const pugi::xml_node test = found.node();
        Record& record = records.emplace_back(Record{
            .kind = std::string_view(test.attribute("result").value()) == "completed" ? Record::Kind::passed
                                                                                      : Record::Kind::skipped,
            .name =
                fmt::format("{}.{}", test.attribute("classname").value(), test.attribute("name").value())});
        if (const pugi::xml_node failure = test.child("failure"); !failure.empty()) {
            // Its first line is the place.
            const std::string text = failure.attribute("message").value();
            const std::string place = text.substr(0, text.find('\n'));
            record.kind = Record::Kind::failed;
            record.message = trim(text.substr(place.size()));
            record.value = number_value(contains(place, ":") ? place.substr(place.rfind(':') + 1)
                                                             : test.attribute("line").value());
        }
    }
    return records;
}

std::vector<Record> read_catch2(std::string_view xml) {
    pugi::xml_document report;
    std::vector<Record> records;
    for (const pugi::xpath_node& found : load_and_select(report, xml, "//TestCase")) {
        const pugi::xml_node test = found.node();
        Record& record = records.emplace_back(
            Record{.kind = Record::Kind::passed, .name = test.attribute("name").value()});
        // A fatal signal is reported too, but is better explained as the crash that it is.
        if (!test.select_node(".//FatalErrorCondition").node().empty()) {
            record.kind = Record::Kind::started;
        } else if (!test.child("OverallResult").attribute("success").as_bool()) {
            const pugi::xml_node failure =
                test.select_node(".//Expression[@success='false'] | .//Exception | .//Failure").node();
            const pugi::xml_node thrown = test.select_node(".//Exception").node();
            record.kind = Record::Kind::failed;
            record.value = number_value(failure.attribute("line").value());
            record.message = trim(failure.child_value());
            if (!thrown.empty()) {
                record.message = fmt::format("An exception was thrown: {}", trim(thrown.child_value()));
            } else if (!failure.child("Original").empty()) {
                record.message =
                    fmt::format("{}({})\nwith these values:\n{}", failure.attribute("type").value(),
                                trim(failure.child_value("Original")), trim(failure.child_value("Expanded")));
            }
        }
    }
    return records;
}

Framework googletest(const ProgramFile& tests) {
    const bool has_mocks = contains(tests.contents, "gmock/");
    const auto arguments = [](const Program&, const ProgramFile&, const std::vector<std::string>& names) {
        return std::vector<std::string>{fmt::format("--gtest_output=xml:{}", records_file), "--gtest_brief=1",
                                        "--gtest_filter=" + (names.empty() ? "*" : join(names, ":"))};
    };
    return {.name = "GoogleTest",
            .package = has_mocks ? "libgmock-dev" : "libgtest-dev",
            .needs = {has_mocks ? "/usr/include/gmock/gmock.h" : "/usr/include/gtest/gtest.h"},
            .runs_many_at_once = false,
            .add_to = linking_with(has_mocks ? "-lgmock_main -lgmock -lgtest" : "-lgtest_main -lgtest"),
            .arguments = arguments,
            .read = read_googletest};
}

Framework catch2() {
    const auto arguments = [](const Program&, const ProgramFile&, const std::vector<std::string>& names) {
        std::vector<std::string> words = {"--reporter", "xml", "--out", records_file};
        for (const std::string& name : names) {
            // The blank keeps a name from being read as an option.
            std::string& pattern = words.emplace_back(" ");
            for (const char c : name) {
                pattern += contains("\\,[]*~\"", {&c, 1}) ? std::string{'\\', c} : std::string{c};
            }
        }
        return words;
    };
    return {.name = "Catch2 (version 2)",
            .package = "catch2",
            .needs = {"/usr/include/catch2/catch.hpp"},
            .runs_many_at_once = false,
            .add_to = linking_with("-lCatch2WithMain"),
            .arguments = arguments,
            .read = read_catch2};
}

}  // namespace

Framework cpp_framework(const ProgramFile& tests) {
    return contains(tests.contents, "gtest") || contains(tests.contents, "gmock/") ? googletest(tests)
                                                                                   : catch2();
}

}  // namespace judge
