#include "judge/grading/precompiled_cache.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "judge/base/errors.hpp"
#include "judge/base/files.hpp"
#include "judge/base/folder_tree.hpp"
#include "judge/base/interrupt.hpp"
#include "judge/base/serial.hpp"
#include "judge/base/sha256.hpp"
#include "judge/base/words.hpp"
#include "judge/grading/program_cache.hpp"
#include "judge/submission/working_copy.hpp"

namespace judge {
namespace {

constexpr const char* checksum_name = ".seal";

/// Only blanks and comments may come first: a macro or a pragma could change what the header means.
bool opens_with(std::string_view source, std::string opening) {
    for (source = trim(source); source.starts_with("//") || source.starts_with("/*"); source = trim(source)) {
        const std::string_view end = source.starts_with("//") ? "\n" : "*/";
        source.remove_prefix(std::min(source.find(end, 2), source.size() - end.size()) + end.size());
    }
    std::string line(source.substr(0, source.find('\n')));
    std::erase_if(line, is_whitespace);
    std::erase_if(opening, is_whitespace);
    return line.starts_with(opening);
}

bool is_wanted(const BuildPlan& plan) {
    const Language& language = plan.toolchain.language;
    const bool is_used = std::ranges::count(language.compile, "{kit_flags}") +
                             std::ranges::count(language.run, "{kit_flags}") >
                         0;
    return is_used && !language.precompiled.make.empty() &&
           std::ranges::all_of(plan.program.files, [&](const ProgramFile& file) {
               return !language.is_source(file.name) || file.is_not_compiled ||
                      opens_with(file.contents, language.precompiled.for_sources_starting);
           });
}

/// Hashing a hundred megabytes would cost much of the time saved, so precompiled files are known by size and
/// date.
std::string checksum_for(const fs::path& precompiled) {
    std::set<std::string> lines;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(precompiled)) {
        if (entry.is_regular_file() && entry.path().filename() != checksum_name) {
            lines.insert(fmt::format("{} {} {}", entry.path().lexically_relative(precompiled).native(),
                                     entry.file_size(), entry.last_write_time().time_since_epoch().count()));
        }
    }
    return join({lines.begin(), lines.end()}, "\n");
}

/// The cache is private, and may be cleared at any time.
void link_or_copy(const fs::path& precompiled, const fs::path& to) {
    std::error_code other_disk;
    fs::copy(precompiled, to, fs::copy_options::recursive | fs::copy_options::create_hard_links, other_disk);
    if (other_disk) {
        fs::copy(precompiled, to, fs::copy_options::recursive | fs::copy_options::skip_existing);
    }
}

}  // namespace

fs::path PrecompiledCache::precompiled_for(const BuildPlan& plan, const std::vector<fs::path>& hidden) {
    if (folder_.empty() || !is_wanted(plan)) {
        return {};
    }
    sandbox::Command command = plan.precompiled_command();
    const std::string key =
        sha256_hex(plan.toolchain.identity + serialise(command) + serialise(plan.toolchain.language.files));
    if (const std::scoped_lock lock(mutex_); !precompiled_.try_emplace(key).second) {
        const std::optional<TemporaryFolder>& known = precompiled_[key];
        return known ? known->path() : fs::path();
    }
    command.view.hidden = hidden;
    std::optional<TemporaryFolder> precompiled = fetch(plan, command, folder_ / key);
    const std::scoped_lock lock(mutex_);
    if (!precompiled) {
        precompiled_.erase(key);
        return {};
    }
    return precompiled_[key].emplace(std::move(*precompiled)).path();
}

std::optional<TemporaryFolder> PrecompiledCache::fetch(const BuildPlan& plan, const sandbox::Command& command,
                                                       const fs::path& place) try {
    if (!fs::exists(place) || try_read_file(place / checksum_name) != checksum_for(place)) {
        make_private_folder(folder_.parent_path());
        fs::create_directory(folder_);
        const fs::path requests = place.native() + ".requests";
        open_file(requests, O_WRONLY | O_CREAT | O_APPEND).write("+");
        if (fs::file_size(requests) % requests_before_making != 0 ||
            fs::file_size(requests) > 3 * requests_before_making) {
            return std::nullopt;
        }
        make(plan, command, place);
        fs::remove(requests);
    }
    fs::last_write_time(place, fs::file_time_type::clock::now());
    TemporaryFolder copy = sandbox_.make_folder();
    link_or_copy(place, copy.path());
    return copy;
} catch (const std::runtime_error&) {
    return std::nullopt;
} catch (const Cancelled&) {
    return std::nullopt;  // So that another job can make them. This job stops at its next wait.
}

void PrecompiledCache::make(const BuildPlan& plan, sandbox::Command command, const fs::path& place) {
    const TemporaryFolder sources = sandbox_.make_folder();
    write_program_files(plan.toolchain.language.files, sources.path());
    const TemporaryFolder draft(folder_, 0755);
    command.copy_in = sources.path();
    command.copy_out = draft.path();
    if (const sandbox::Run run = sandbox_.run(command, memory_file()); !run.succeeded()) {
        throw HostError(run.errors);
    }
    write_file_atomically(draft.path() / checksum_name, checksum_for(draft.path()));
    remove_tree(place);
    fs::rename(draft.path(), place);
}

}  // namespace judge
