#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "judge/base/units.hpp"

namespace judge {

struct Allowance {
    Duration time{};
    Bytes memory;
};

/// A problem's limits, for each test.
struct Limits {
    Duration time = std::chrono::seconds(2);  ///< CPU time over all threads.
    std::optional<Duration> wall;
    Bytes memory = megabytes(256);
    Bytes output = megabytes(8);
    Bytes source = kilobytes(256);
    std::size_t processes = 1;  ///< At any one time.
    Allowance for_compilers;    ///< These two can only raise the usual limits.
    Allowance for_problem_programs;
};

/// What a course builds and runs its programs with. What is empty is as the language table says.
struct CourseTools {
    std::string compiler;                 ///< A name on PATH.
    std::vector<std::string> libraries;   ///< To link with; in Python, those that must be installed.
    std::string make_target;              ///< The program that a Makefile builds.
    std::string environment;              ///< The folder of a Python virtual environment.
    std::vector<std::string> class_path;  ///< Installed jars by absolute path, provided ones by name.
    std::optional<std::size_t> seed;
    std::vector<std::string> link_words;  ///< What a test harness adds to the compile command.
};

/// What a problem changes for one language.
struct LanguageRules {
    std::optional<Duration> time;
    double time_factor = 1;
    std::optional<Bytes> memory;
    std::optional<Bytes> allowance;
    std::optional<std::vector<std::string>> flags;
    Allowance for_compiler;
    CourseTools tools;
};

/// The limits that one program really runs under.
struct RunLimits {
    Duration time{};
    Duration wall{};
    Bytes memory;
    Bytes allowance;  ///< On top of `memory`, for a managed runtime itself.
    Bytes output;
    Bytes source;
    std::size_t processes = 1;
};

RunLimits resolve(const Limits& limits, const LanguageRules& rules = {}, Bytes usual_allowance = {});

// These throw ValueError, also for amounts that no problem can mean.
Duration parse_time_limit(std::string_view text);
Bytes parse_memory_limit(std::string_view text);
Bytes parse_allowance(std::string_view text);
Bytes parse_output_limit(std::string_view text);
Bytes parse_source_limit(std::string_view text);

constexpr Bytes largest_source_limit = megabytes(64);

}  // namespace judge
