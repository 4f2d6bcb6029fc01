#include "judge/grading/host_check.hpp"

#include <unistd.h>

#include <memory>

#include "judge/grading/builder.hpp"
#include "judge/grading/job_pool.hpp"

namespace judge {
namespace {

LanguageHealth check_language(const Language& language, Builder* builder) {
    LanguageHealth health{.id = language.id, .name = language.name};
    try {
        const Toolchain toolchain =
            builder != nullptr ? builder->toolchain_for(language) : find_toolchain(language);
        health.tool = toolchain.tool;
        health.version = version_of(toolchain);
        if (builder != nullptr && !language.self_test.empty()) {
            builder->require_working(language);
            health.state = LanguageHealth::State::works;
        }
    } catch (const std::runtime_error& error) {
        health.state = health.tool.empty() ? LanguageHealth::State::missing : LanguageHealth::State::broken;
        health.trouble = error.what();
    }
    return health;
}

bool could_write_in(fs::path folder) {
    std::error_code error;
    while (folder.has_relative_path() && !fs::exists(folder, error)) {
        folder = folder.parent_path();
    }
    return fs::is_directory(folder, error) && ::access(folder.c_str(), W_OK | X_OK) == 0;
}

}  // namespace

HostCheck check_host(const LanguageTable& languages, std::optional<sandbox::Isolation> wanted,
                     std::size_t jobs) {
    HostCheck host_check{.cache = cache_folder(), .cache_is_writable = could_write_in(cache_folder())};
    std::unique_ptr<sandbox::Sandbox> chosen;
    for (const sandbox::Isolation level : sandbox::strongest_first) {
        LevelHealth& health =
            host_check.levels.emplace_back(LevelHealth{.level = level, .guarantees = guarantees_of(level)});
        try {
            auto sandbox = std::make_unique<sandbox::Sandbox>(level);
            if (!chosen && level == wanted.value_or(level)) {
                chosen = std::move(sandbox);
                host_check.in_use = level;
            }
        } catch (const HostError& error) {
            health.trouble = error.what();
        }
    }

    const auto builder =
        chosen ? std::make_unique<Builder>(std::move(chosen), languages, ProgramCache()) : nullptr;
    host_check.languages.resize(languages.all().size());
    JobPool{.jobs = jobs}.for_each("", languages.all().size(), [&](std::size_t index) {
        host_check.languages[index] = check_language(languages.all()[index], builder.get());
    });
    return host_check;
}

}  // namespace judge
