#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "judge/base/paths.hpp"
#include "judge/base/units.hpp"
#include "judge/formats/spec.hpp"
#include "judge/languages/tokens.hpp"
#include "judge/model/program.hpp"

namespace judge {

/// Which language's rules decide the file that starts a program, and that file's name.
enum class Naming : std::uint8_t { free, java, c, python };

/// Which of our own launchers can start its runtime once for many tests.
enum class WarmStart : std::uint8_t { none, python, java };

/// Files that are made once, and only speed a language up, such as a precompiled header.
struct Precompiled {
    std::vector<std::string> make;
    std::string for_sources_starting;
    std::vector<std::string> compile_flags;
    std::vector<std::string> run_flags;
};

/// Another version of a language, and the flags that choose it.
struct Standard {
    std::string name;
    std::vector<std::string> flags;
};

/// One row of the language table. docs/languages.md describes each member as a key.
struct Language {
    std::string id;
    std::string name;
    std::vector<std::string> extensions;
    std::vector<std::string> companions;
    Naming naming = Naming::free;
    std::vector<std::string> main_marks;
    bool yields = false;
    bool needs_lf = false;

    std::string tool;
    std::string package;
    std::vector<std::string> version = {"--version"};
    std::vector<std::string> locate;
    std::string locate_after;
    std::vector<std::string> reads;

    std::vector<std::string> flags;
    std::vector<std::string> link_flags;
    std::vector<std::string> crash_flags;
    std::vector<Standard> other_standards;
    std::vector<std::string> compile;
    std::vector<std::string> run;
    std::vector<std::string> environment;
    std::vector<ProgramFile> files;
    Precompiled precompiled;
    WarmStart warm_start = WarmStart::none;
    Bytes allowance;
    Duration compile_time{};
    bool starts_processes = false;
    std::vector<std::string> out_of_memory;
    std::vector<std::string> out_of_input;
    std::vector<std::string> missing_library;
    std::vector<std::string> other_version;
    std::string self_test;

    [[nodiscard]] Syntax syntax() const { return naming == Naming::python ? Syntax::python : Syntax::braces; }

    /// A hash of all in this row that can change a score. Where a machine keeps the tool is not part of it.
    [[nodiscard]] std::string definition() const;

    /// Letter case does not count.
    [[nodiscard]] bool is_source(const fs::path& file) const;
    [[nodiscard]] bool is_companion(const fs::path& file) const;
};

/// The language of a problem's program that brings its own `build` and `run` scripts.
constexpr const char* scripted_language = "scripts";

class LanguageTable {
public:
    /// The built-in table, changed and extended by `users_table` if that file exists. Throws InputError.
    explicit LanguageTable(const fs::path& users_table = {});

    [[nodiscard]] const std::vector<Language>& all() const { return languages_; }
    [[nodiscard]] KnownLanguages known() const;

    /// By id, or else by name or extension. Throws InputError, naming the nearest.
    [[nodiscard]] const Language& named(const std::string& id) const;

    /// Null if no language has this file's extension. Of several, the one added last.
    [[nodiscard]] const Language* of_file(const fs::path& file) const;

private:
    std::vector<Language> languages_;
    std::vector<Language> for_tools_;  ///< Known only by id, and never a submission's.
};

/// Where the user keeps their own table.
fs::path users_language_table();

}  // namespace judge
