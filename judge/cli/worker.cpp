#include "judge/cluster/worker.hpp"

#include <unistd.h>

#include <array>
#include <climits>
#include <csignal>

#include "judge/base/interrupt.hpp"
#include "judge/base/words.hpp"
#include "judge/cli/backends.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/console.hpp"

namespace judge::cli {
namespace {

std::string host_name() {
    std::array<char, HOST_NAME_MAX + 1> name{};
    checked(::gethostname(name.data(), HOST_NAME_MAX), "read this machine's name");
    return name.data();
}

}  // namespace

ExitStatus worker(const Options& options) {
    const LanguageTable languages(users_language_table());
    cluster::WorkerSettings settings{.name = options.worker_name.empty() ? host_name() : options.worker_name,
                                     .jobs = options.jobs,
                                     .secrets = options.queue.secrets()};
    for (const std::string& id : split_words(replace_all(options.language, ",", " "))) {
        const Language& language = languages.named(id);
        find_toolchain(language);  // It was asked for by name, so its absence is an error.
        settings.languages.push_back(language.id);
    }
    const Engine engine = open_engine(options, languages, CodeOwner::others);
    const auto broker = open_queue(options);
    take_as_request_to_stop({SIGTERM});
    cluster::work(*broker, engine, settings, {.info = print_remark, .warn = print_warning});
    return ExitStatus::fine;
}

}  // namespace judge::cli
