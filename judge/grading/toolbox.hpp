#pragma once

#include <exception>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "judge/grading/question.hpp"
#include "judge/grading/tool.hpp"
#include "judge/model/judgement.hpp"

namespace judge {

/// A problem's own programs, each built once, when it is first wanted. A program that does not compile, or
/// that fails, is a ProblemError. Can be used from many threads at once.
class Toolbox {
public:
    Toolbox(Builder& builder, const Problem& problem) : builder_(builder), problem_(problem) {}

    [[nodiscard]] Builder& builder() const { return builder_; }
    [[nodiscard]] const Problem& problem() const { return problem_; }

    /// These two throw InputError if the problem has no such program.
    const Tool& reference();
    const Tool& generator();

    /// Builds the checkers and the interactor now, so that their faults come before any test's.
    void build_checkers();

    /// Throws MissingToolchain if its language is not there.
    const Tool& built(const fs::path& source);

    /// What a validator says against `input`; nothing if it is legal, or if there is no validator.
    std::optional<std::string> objection_to(const Descriptor& input, const std::string& name,
                                            const Setting& setting = {});
    std::optional<std::string> objection_of(const fs::path& validator, const Descriptor& input,
                                            const std::string& name, const Setting& setting);

    /// What the reference prints. For a dialogue it is empty, since the reference cannot run by itself.
    Descriptor answer_to(const Descriptor& input, const std::string& occasion);

    /// The test's files, with the reference's output for an answer that it lacks.
    Question open_test(const Test& test, double points);

    /// Holds an output against the answer, in the problem's way.
    Ruling check(const Question& question, const Descriptor& output);

private:
    struct Built {
        std::unique_ptr<Tool> tool;
        std::exception_ptr failure;
    };

    const Tool& needed(const fs::path& source, std::string_view usual_name);

    Builder& builder_;
    const Problem& problem_;
    std::mutex mutex_;
    std::map<fs::path, Built> tools_;
};

/// Throws ProblemError for a file that no program could pass.
Descriptor open_test_file(const fs::path& path);

}  // namespace judge
