// The one way to judge a program. Every command and the worker start here:
//
//     const Engine engine(sandbox::open_strongest(), LanguageTable(), ProgramCache());
//     const PreparedProblem problem = engine.prepare(load_package(folder, "id"));
//     const Judgement judgement = problem.judge(read_submission(path, engine.languages()));
//
// A program that uses the engine must also serve as its runner: see sandbox/runner.hpp.
#pragma once

#include <memory>

#include "judge/grading/job_pool.hpp"
#include "judge/grading/prepared_problem.hpp"

namespace judge {

/// What to do for a problem that gives no time limit.
enum class TimeLimitInference : std::uint8_t {
    cached,  ///< Time its example submissions once, so that every later run has the same limit.
    fresh,   ///< Time them again.
    none,    ///< For a caller that runs only the problem's own programs.
};

/// The sandbox, the toolchains and the cache. Copies share them, and many threads can use it at once.
class Engine {
public:
    Engine(std::shared_ptr<sandbox::Sandbox> sandbox, LanguageTable languages, ProgramCache cache)
        : builder_(std::make_shared<Builder>(std::move(sandbox), std::move(languages), std::move(cache))) {}

    /// The same engine, but it looks for each toolchain again. For a process that runs for weeks.
    [[nodiscard]] Engine renewed() const;

    /// Throws InputError or HostError if the unit tests cannot be listed, or a time limit is needed and
    /// cannot be inferred.
    [[nodiscard]] PreparedProblem prepare(Problem problem, const JobPool& pool = {},
                                          TimeLimitInference inference = TimeLimitInference::cached) const;

    [[nodiscard]] const LanguageTable& languages() const { return builder_->languages(); }
    [[nodiscard]] sandbox::Isolation isolation() const { return builder_->sandbox().level(); }
    [[nodiscard]] Builder& builder() const { return *builder_; }

private:
    std::shared_ptr<Builder> builder_;
};

}  // namespace judge
