#pragma once

#include <exception>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "judge/grading/problem_program.hpp"
#include "judge/grading/test_data.hpp"
#include "judge/model/judgement.hpp"

namespace judge {

/// A problem's own programs, each built once, when it is first wanted. A program that does not compile, or
/// that fails, is a ProblemError. Can be used from many threads at once.
class ProblemPrograms {
public:
    ProblemPrograms(Builder& builder, const Problem& problem) : builder_(builder), problem_(problem) {}

    [[nodiscard]] Builder& builder() const { return builder_; }
    [[nodiscard]] const Problem& problem() const { return problem_; }

    /// These two throw InputError if the problem has no such program.
    const ProblemProgram& reference();
    const ProblemProgram& generator();

    /// Builds the checkers and the interactor now, so that their faults come before any test's.
    void build_checkers();

    /// Throws MissingToolchain if its language is not there.
    const ProblemProgram& built(const fs::path& source);

    /// What a validator says against `input`; nothing if it is legal, or if there is no validator.
    std::optional<std::string> validate_input(const Descriptor& input, const std::string& name,
                                              const TestOptions& options = {});
    std::optional<std::string> run_validator(const fs::path& validator, const Descriptor& input,
                                             const std::string& name, const TestOptions& options);

    /// What the reference prints. For an interaction it is empty, since the reference cannot run by itself.
    Descriptor answer_to(const Descriptor& input, const std::string& occasion);

    /// The test's files, with the reference's output for an answer that it lacks.
    TestData open_test(const Test& test, double points);

    /// Holds an output against the answer, in the problem's way.
    CheckResult check(const TestData& data, const Descriptor& output);

private:
    struct Built {
        std::unique_ptr<ProblemProgram> tool;
        std::exception_ptr failure;
    };

    const ProblemProgram& needed(const fs::path& source, std::string_view usual_name);

    Builder& builder_;
    const Problem& problem_;
    std::mutex mutex_;
    std::map<fs::path, Built> programs_;
};

/// Throws ProblemError for a file that no program could pass.
Descriptor open_test_file(const fs::path& path);

}  // namespace judge
