// The one place that picks the language table, the problems, the sandbox, the cache and the queue.
#pragma once

#include <cstdint>
#include <memory>

#include "judge/cli/options.hpp"
#include "judge/cluster/broker.hpp"
#include "judge/formats/catalogue.hpp"
#include "judge/grading/engine.hpp"

namespace judge::cli {

struct Loader {
    LanguageTable languages{users_language_table()};
    Catalogue catalogue{fs::current_path(), installed_problems(), languages.known()};

    /// The problem that the command line names, with the limits and the encoding that it gives.
    [[nodiscard]] Problem load_with_flags(const Options& options) const;

    /// The submission that it names.
    [[nodiscard]] Program load_submission(const Options& options, const Problem& problem) const;
};

/// A limit on the command line is the one that holds, whatever the spec gives a language.
void apply_flags(Problem& problem, const Options& options);

void print_loading_warnings(const Problem& problem);

/// Also prints those warnings. Throws InputError or HostError.
PreparedProblem prepare(const Engine& engine, const Problem& problem, const Options& options);

enum class CodeOwner : std::uint8_t { user, others };

/// The level that was asked for, or else the strongest. Where that is `limits`, it warns, or for other
/// people's code refuses unless asked. Throws HostError.
std::unique_ptr<sandbox::Sandbox> open_sandbox(const Options& options, CodeOwner owner);

/// The second is for a caller that has opened the sandbox itself. Both throw InputError or HostError.
Engine open_engine(const Options& options, const LanguageTable& languages, CodeOwner owner = CodeOwner::user);
Engine open_engine(const Options& options, const LanguageTable& languages,
                   std::unique_ptr<sandbox::Sandbox> sandbox);

/// Warns first if what it sends could be overheard. Throws InputError or HostError.
std::unique_ptr<cluster::Broker> open_queue(const Options& options);

void warn_if_cache_is_unwritable(const Engine& engine);

}  // namespace judge::cli
