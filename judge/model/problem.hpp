#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "judge/base/errors.hpp"
#include "judge/base/paths.hpp"
#include "judge/base/temporary_folder.hpp"
#include "judge/model/comparison.hpp"
#include "judge/model/limits.hpp"
#include "judge/model/program.hpp"
#include "judge/model/score_tree.hpp"
#include "judge/model/verify_rules.hpp"

namespace judge {

enum class Scoring : std::uint8_t { per_test, all_or_nothing, last = all_or_nothing };

struct Group {
    std::string name;
    std::vector<std::size_t> tests;  ///< Indices into the problem's tests, in order. Never empty.
    double points = 0;
    Scoring scoring = Scoring::per_test;
    std::vector<std::size_t> needs;  ///< Groups that must pass whole before this one runs. No cycles.
    bool has_stated_points = false;
    std::map<std::size_t, double> points_of_tests;  ///< By index. Empty if all are worth the same.
};

/// How `judge generate` makes one test's input.
struct Recipe {
    std::string test;
    std::optional<std::string> literal;
    std::vector<std::string> arguments;  ///< For the generator, if there is no literal.
};

/// Where `judge stress` gets its inputs. Each member holds arguments for the generator.
struct StressPlan {
    std::optional<std::vector<std::string>> all;   ///< With these it lists every valid input.
    std::vector<std::vector<std::string>> seeded;  ///< Each is followed by a seed.
};

/// Which secret tests a graded student sees whole, if they fail them.
enum class Reveal : std::uint8_t { none, first, all, last = all };

/// The same whatever format it was read from. Paths are absolute, and empty for what the problem lacks.
struct Problem {
    std::string id;
    std::string name;
    std::string credit;
    fs::path origin;  ///< The spec or folder that it was read from.
    fs::path statement;

    Limits limits;
    std::string time_source;          ///< Where the time limit is from, if that could be several places.
    bool lacks_time_limit = false;    ///< Until it is inferred from the examples.
    std::optional<std::size_t> seed;  ///< For the submission's random numbers.
    bool starts_fresh = false;        ///< No runtime is started once for many tests.
    std::map<std::string, LanguageRules> languages;
    std::vector<std::string> allowed_languages;  ///< None means all.
    Comparison comparison;
    MinorFaults ignored;
    Reveal reveal = Reveal::none;
    std::string encoding;  ///< Of the files that are not Unicode. If it is empty, each one's is guessed.
    bool keeps_test_bytes = false;  ///< Else the tests are text, and are read as UTF-8 with LF.

    fs::path reference;
    fs::path generator;
    std::vector<fs::path> validators;
    bool validators_may_exit_with_zero = true;    ///< To accept an input. Else only 42 accepts.
    bool validators_need_test_arguments = false;  ///< So they cannot check an input that is not a test.
    bool uses_icpc_extensions = false;            ///< To tell the languages of its programs, where .C is C++.
    fs::path programs_folder;                     ///< Holds accepted/, wrong_answer/ and their kin.
    std::vector<Recipe> recipes;
    StressPlan stress;

    fs::path tests_folder;
    std::vector<Test> tests;  ///< In test order. Each is in exactly one group.
    std::vector<Group> groups;
    std::optional<ScoreTree> score_tree;  ///< If given, it decides verdict and score in place of the groups.
    bool lower_is_better = false;
    bool samples_only = false;  ///< The tests that give the score are not here.

    std::map<std::string, std::vector<ProgramFile>>
        included;                ///< Added to submissions, by language; "" is for all.
    bool has_own_build = false;  ///< Its spec adds files, tools or calls. They apply to the reference too.
    std::string module;          ///< The name that a submission's file or class is loaded as.
    std::string main;            ///< The provided file that starts the program.
    std::vector<ProgramFile> starter;  ///< The code that students begin with.
    std::vector<ProgramFile> unit_files;
    std::string input_file;  ///< In the working folder, in place of stdin.
    std::string output_file;
    bool checks_memory = false;
    Banned banned;
    std::vector<fs::path>
        named_files;  ///< Those that the spec's texts and files, or a package's links, lead to.
    std::set<fs::path> ignored_links;  ///< A package's links that must not be followed.
    std::map<std::string, std::string>
        constants;  ///< From "{{name}}" to what replaces it in its own programs.
    VerifyRules verify;
    bool is_packed_by_copying =
        false;  ///< `origin` is an ICPC package already, so `pack` does not convert it.
    std::vector<Diagnostic> warnings;
    std::vector<Diagnostic> unsupported;  ///< Parts that are neither run nor checked.

    fs::path archive;
    std::shared_ptr<const TemporaryFolder> unpacked;  ///< Holds its files, if it came in a zip.
    std::vector<fs::path> other_secrets;              ///< Such as the folder with a class's results.

    [[nodiscard]] LanguageRules rules_for(const std::string& language) const;

    [[nodiscard]] Comparison comparison_for(const TestOptions& options) const;

    [[nodiscard]] bool has_tests_of(Stimulus::Kind kind) const;

    /// Whether submissions are only called, and need not be programs.
    [[nodiscard]] bool is_library() const {
        return !module.empty() && !has_tests_of(Stimulus::Kind::program);
    }

    [[nodiscard]] std::string with_constants(std::string text) const;

    /// A message, with paths into the unpacked zip as paths into the zip itself.
    [[nodiscard]] std::string in_users_paths(const std::string& text) const;

    /// The same problem, run on after a failure wherever that changes no score.
    [[nodiscard]] Problem without_early_stops() const;

    /// Whether `path` is one of `ignored_links`, by any name.
    [[nodiscard]] bool ignores(const fs::path& path) const {
        return !ignored_links.empty() &&
               ignored_links.contains(real_path(path.parent_path()) / path.filename());
    }

    /// The files and folders that no submission may see.
    [[nodiscard]] std::vector<fs::path> secrets() const;

    /// The same problem with fewer tests. A group that loses all of its tests goes too, and so does a score
    /// tree that loses any.
    [[nodiscard]] Problem keeping(const std::function<bool(const Test&)>& is_wanted) const;
};

}  // namespace judge
