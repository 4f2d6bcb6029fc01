#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "judge/base/errors.hpp"
#include "judge/grading/builds.hpp"
#include "judge/grading/invocation.hpp"
#include "judge/grading/once_per_path.hpp"
#include "judge/grading/problem_program.hpp"
#include "judge/grading/test_data.hpp"
#include "judge/model/judgement.hpp"

namespace judge {

/// A problem's own programs, and the answers that its reference gives. Each is made when it is first needed,
/// and never changes after that. A program that does not compile, or that fails, is a ProblemError. Can be
/// used from many threads at once.
class ProblemPrograms {
public:
    ProblemPrograms(std::shared_ptr<Builder> builder, Problem problem)
        : builder_(std::move(builder)), problem_(std::move(problem)) {}

    [[nodiscard]] Builder& builder() const { return *builder_; }
    [[nodiscard]] const LanguageTable& languages() const { return builder_->languages(); }
    [[nodiscard]] const Problem& problem() const { return problem_; }

    /// These two throw InputError if the problem has no such program.
    const ProblemProgram& reference() const;
    const ProblemProgram& generator() const;

    /// Builds the reference now, as a program or for calls. Throws as reference() does.
    void build_reference() const;
    const Builds& reference_calls() const;

    /// These two run one of the reference's executables on a test, with generous limits. If the problem
    /// ignores prompts, the output has none.
    Invocation reference_invocation(const Executable& executable, const TestData& data,
                                    const std::vector<std::string>& arguments) const;
    Observation run_reference(const Executable& executable, const Invocation& invocation,
                              const TestData& data) const;

    /// Builds the checkers and the interactor now, so that their errors come before any test's.
    void build_checkers() const;

    /// Throws MissingToolchain if its language is not installed.
    const ProblemProgram& built(const fs::path& source) const;

    /// Why a validator rejects `input`; nothing if it is valid, or if there is no validator.
    std::optional<std::string> validate_input(const Descriptor& input, const std::string& name) const;
    std::optional<std::string> run_validator(const fs::path& validator, const Descriptor& input,
                                             const std::string& name, const TestOptions& options) const;

    /// Runs the reference. For an interaction the answer is empty, since the reference cannot run by itself.
    /// If the problem ignores prompts, the answer has none.
    Descriptor answer_to(const Descriptor& input, const std::string& occasion) const;

    /// An answer of the reference, without the text that only looks like its prompts.
    std::string without_likely_prompts(const Descriptor& answer, const Descriptor& input) const;

    /// The test's files. If it names no result, it gets the reference's. See
    /// read_test_files.
    TestData open_test(const Test& test, double points, const std::string& likely_encoding = "") const;

    /// Whether a short output is the answer to some test.
    bool is_some_answer(std::string_view output) const;

    /// Compares an output with the answer, in the problem's way.
    CheckResult check(const TestData& data, const Descriptor& output) const;

private:
    using Built = std::variant<ProblemProgram, ProblemError>;  ///< A compile error would only happen again.

    const fs::path& needed_source(const fs::path& source, std::string_view usual_name) const;

    std::shared_ptr<Builder> builder_;
    Problem problem_;
    mutable OncePerPath<Built> programs_;
    mutable OncePerPath<TemporaryFolder> answers_;  ///< By input. They are on disk, since they can be large.
    mutable OncePerPath<std::vector<ExpectedResult>> results_;  ///< By the name of a case.
    mutable OncePerPath<std::unique_ptr<const Builds>> reference_calls_;
    mutable OncePerPath<std::set<std::string>> short_answers_;
};

}  // namespace judge
