#pragma once

#include <exception>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "judge/grading/tool.hpp"
#include "judge/model/judgement.hpp"

namespace judge {

/// One test, wherever its contents came from.
struct Question {
    std::string name;  ///< As it reads after "on": a test's name, or a phrase.
    Descriptor input;
    Descriptor answer;  ///< If it is not open, any output will do.
    double points = 0;
};

struct Ruling {
    bool is_accepted = false;
    bool is_unsure = false;  ///< It differs from the answer, and the checker that could tell is withheld.
    std::optional<Difference> difference;  ///< Only from a built-in comparison.
    Remarks remarks;
};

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

    /// These two are null if the problem has no such program.
    const Tool* validator();
    const Tool* checker();

    /// What the validator says against `input`; nothing if it is legal, or if there is no validator.
    std::optional<std::string> objection_to(const Descriptor& input, const std::string& name);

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
    const Tool& built(const fs::path& source);

    Builder& builder_;
    const Problem& problem_;
    std::mutex mutex_;
    std::map<fs::path, Built> tools_;
};

/// Throws ProblemError for a file that no program could pass.
Descriptor open_test_file(const fs::path& path);

}  // namespace judge
