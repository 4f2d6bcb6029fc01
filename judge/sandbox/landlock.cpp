#include "judge/sandbox/landlock.hpp"

#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <charconv>

#include "judge/base/descriptor.hpp"
#include "judge/base/errors.hpp"

namespace judge::sandbox {
namespace {

// The kernel's interface is spelt out, as the headers that we build with may be older than the kernel we
// meet.
constexpr long create_ruleset = 444;
constexpr long add_rule = 445;
constexpr long restrict_self = 446;
constexpr int ask_version = 1;
constexpr int rule_path_beneath = 1;

constexpr std::uint64_t execute = 1U << 0U;
constexpr std::uint64_t write_file = 1U << 1U;
constexpr std::uint64_t read_file = 1U << 2U;
constexpr std::uint64_t read_folder = 1U << 3U;
constexpr std::uint64_t all_of_abi_1 = (1U << 13U) - 1;
constexpr std::uint64_t move_between_folders = 1U << 13U;
constexpr std::uint64_t truncate_file = 1U << 14U;
constexpr std::uint64_t tcp_bind_and_connect = 3;
constexpr std::uint64_t abstract_sockets_and_signals = 3;

struct Ruleset {
    std::uint64_t files;
    std::uint64_t network;
    std::uint64_t scopes;
};

struct [[gnu::packed]] PathRule {
    std::uint64_t allowed;
    std::int32_t parent;
};

Ruleset all_that_is_governed_by(int abi) {
    return {.files = all_of_abi_1 | (abi >= 2 ? move_between_folders : 0) | (abi >= 3 ? truncate_file : 0),
            .network = abi >= 4 ? tcp_bind_and_connect : 0,
            .scopes = abi >= landlock_abi_with_signals ? abstract_sockets_and_signals : 0};
}

void grant(const Descriptor& ruleset, const fs::path& path, std::uint64_t access) {
    const Descriptor target(::open(path.c_str(), O_PATH | O_CLOEXEC));
    if (!target.is_open() && (errno == ENOENT || errno == EACCES)) {
        return;
    }
    struct stat status{};
    checked(::fstat(checked(target.get(), "open", path.native()), &status), "examine", path.native());
    const PathRule rule{.allowed = S_ISDIR(status.st_mode) ? access : access & ~read_folder,
                        .parent = target.get()};
    checked(::syscall(add_rule, ruleset.get(), rule_path_beneath, &rule, 0), "add a Landlock rule for",
            path.native());
}

void carve(const fs::path& folder, const std::vector<fs::path>& hidden, std::vector<fs::path>& allowed) {
    if (std::ranges::none_of(hidden, [&](const fs::path& secret) { return is_within(secret, folder); })) {
        allowed.push_back(folder);
    } else if (!std::ranges::binary_search(hidden, folder)) {
        for (const auto& entry :
             fs::directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
            // A rule would apply to the link's target, wherever that is.
            if (!entry.is_symlink()) {
                carve(entry.path(), hidden, allowed);
            }
        }
    }
}

}  // namespace

int landlock_abi() {
    const int offered = std::max(0, static_cast<int>(::syscall(create_ruleset, nullptr, 0, ask_version)));
    const std::string setting = environment_variable("JUDGE_LANDLOCK_ABI");
    int ceiling = offered;
    std::from_chars(setting.data(), setting.data() + setting.size(), ceiling);
    return std::clamp(ceiling, 0, offered);
}

std::vector<fs::path> paths_to_allow(const View& completed) {
    std::vector<fs::path> allowed;
    for (const fs::path& path : completed.readable) {
        carve(real_path(path), completed.hidden, allowed);
    }
    return allowed;
}

void restrict_files(int abi, const std::vector<fs::path>& readable, const fs::path& folder) {
    const Ruleset governed = all_that_is_governed_by(abi);
    const Descriptor ruleset(
        static_cast<int>(checked(::syscall(create_ruleset, &governed, sizeof governed, 0), "use Landlock")));
    for (const fs::path& path : readable) {
        grant(ruleset, path, execute | read_file | read_folder);
    }
    for (const char* path : {"/proc/self", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat"}) {
        grant(ruleset, path, read_file | read_folder);
    }
    grant(ruleset, "/dev/null", read_file | write_file);
    grant(ruleset, folder, governed.files);
    checked(::syscall(restrict_self, ruleset.get(), 0), "apply the Landlock rules");
}

}  // namespace judge::sandbox
