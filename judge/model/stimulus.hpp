#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "judge/model/program.hpp"

namespace judge {

/// An expression in the submission's language, and the statements that come before it.
struct Call {
    std::string setup;
    std::string expression;

    friend auto operator<=>(const Call&, const Call&) = default;
};

/// What a problem does not allow in a source.
struct Banned {
    std::vector<std::string> words;  ///< Keywords, names and operators, such as "for" or "Arrays.sort".
    std::vector<std::string> imports;
};

/// What a test does with a submission.
struct Stimulus {
    /// A `unit_file` stands for all tests in that file, until Engine::prepare has listed them.
    enum class Kind : std::uint8_t { program, call, unit_test, unit_file, linter, source, last = source };

    Kind kind = Kind::program;
    std::string input;               ///< Unless the test has an input file.
    std::vector<ProgramFile> files;  ///< For the working folder.
    Call call;
    std::string unit_file;
    std::string unit_test;            ///< As its framework calls it.
    std::vector<std::string> linter;  ///< A command, to be followed by the submission's sources.
    Banned banned;

    /// Whether it uses the submission's functions, and does not start it as a program.
    [[nodiscard]] bool uses_module() const {
        return kind == Kind::call || kind == Kind::unit_test || kind == Kind::unit_file;
    }

    [[nodiscard]] bool only_reads_source() const { return kind == Kind::linter || kind == Kind::source; }
};

}  // namespace judge
