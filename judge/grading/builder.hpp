#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/grading/once_per_path.hpp"
#include "judge/grading/precompiled_cache.hpp"
#include "judge/grading/program_cache.hpp"
#include "judge/languages/commands.hpp"
#include "judge/model/problem.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

/// A program that is ready to run.
struct Executable {
    Toolchain toolchain;
    Program program;
    std::vector<std::string> flags;
    Allowance for_compiler;
    std::vector<fs::path> hidden;
    TemporaryFolder folder;
    fs::path precompiled;  ///< For running it; may be empty.

    [[nodiscard]] BuildPlan plan() const;
    [[nodiscard]] sandbox::Command command(const RunLimits& limits) const;

    /// What it wrote on stderr, with its files called as their author knows them.
    [[nodiscard]] std::string in_own_names(const std::string& errors) const;
};

struct Build {
    std::optional<Executable> executable;
    std::string error_text;  ///< Why there is none: the program's own fault.
    bool compiler_was_stopped = false;
    std::string all_words;  ///< Of the compiler, with those before its first error.
};

/// Compiles programs in the sandbox, through the cache. Can be used from many threads at once.
class Builder {
public:
    Builder(std::shared_ptr<sandbox::Sandbox> sandbox, LanguageTable languages, ProgramCache cache)
        : sandbox_(std::move(sandbox)),
          languages_(std::move(languages)),
          cache_(std::move(cache)),
          precompiled_(*sandbox_, cache_.folder()) {}

    /// A builder with the same sandbox and cache that has not looked at any toolchain yet.
    [[nodiscard]] std::shared_ptr<Builder> renewed() const {
        return std::make_shared<Builder>(sandbox_, languages_, cache_);
    }

    /// Neither the compiler nor the program will see `secrets`. Throws HostError if the toolchain is missing
    /// or broken.
    Build build(const Program& program, const LanguageRules& rules, std::vector<fs::path> secrets,
                bool uses_cache = true);

    /// Only asks the compiler, and keeps nothing.
    bool compiles(const Program& program, const LanguageRules& rules, std::vector<fs::path> secrets);

    /// The same program with more flags, and with shared libraries; nothing if it does not compile that way.
    std::optional<Executable> rebuild_with(const Executable& executable,
                                           const std::vector<std::string>& flags);

    /// Compiles a program of our own with the compiler of `like`. Returns a folder that lasts as long as this
    /// does. Throws HostError.
    fs::path build_once(const Program& ours, const Executable& like);

    /// Throws HostError unless the language's self-test passes with the flags, memory and libraries of
    /// `rules`. A broken toolchain fails in the same ways as a wrong program, so call this before blaming
    /// one.
    void require_working(const Language& language, const LanguageRules& rules = {},
                         const std::vector<fs::path>& secrets = {});

    Toolchain toolchain_for(const Language& language, const CourseTools& tools = {});

    [[nodiscard]] sandbox::Sandbox& sandbox() const { return *sandbox_; }
    [[nodiscard]] const LanguageTable& languages() const { return languages_; }
    [[nodiscard]] const ProgramCache& cache() const { return cache_; }
    [[nodiscard]] bool cache_is_unwritable() const { return cache_is_unwritable_; }

private:
    Executable prepare(const Program& program, const LanguageRules& rules, std::vector<fs::path> secrets);

    void run_self_test(const Language& language, const LanguageRules& rules,
                       const std::vector<fs::path>& secrets);

    /// Returns the failed build, if it fails.
    std::optional<Build> compile(const Executable& executable, const ProgramCache& cache);

    std::shared_ptr<sandbox::Sandbox> sandbox_;
    LanguageTable languages_;
    ProgramCache cache_;
    PrecompiledCache precompiled_;
    std::atomic<bool> cache_is_unwritable_ = false;
    std::mutex mutex_;
    std::map<std::string, Toolchain> toolchains_;
    std::set<std::string> self_tested_;
    OncePerPath<Executable> our_programs_;
};

}  // namespace judge
