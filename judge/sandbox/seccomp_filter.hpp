// Seccomp filters: written with libseccomp once, then cheap to install in each child.
#pragma once

#include <linux/filter.h>

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <vector>

namespace judge::sandbox {

enum class Architecture : std::uint8_t { native, x86_64, arm64 };

using Filter = std::vector<sock_filter>;

/// A test of one of a call's arguments.
struct Condition {
    enum class Kind : std::uint8_t { masked_equal, below, at_least };

    unsigned argument = 0;
    Kind kind = Kind::masked_equal;
    std::uint64_t mask = 0;
    std::uint64_t value = 0;
};

constexpr Condition bits_are(unsigned argument, std::uint64_t mask, std::uint64_t value) {
    return {.argument = argument, .mask = mask, .value = value};
}

/// The kernel reads only the lower half of an int argument, so the filter must too.
constexpr Condition int_is(unsigned argument, long value) {
    return bits_are(argument, 0xFFFFFFFF, static_cast<std::uint32_t>(value));
}

/// Actions are the kernel's SECCOMP_RET_ values. A call made in another architecture's way gets ENOSYS.
class FilterWriter {
public:
    explicit FilterWriter(std::uint32_t default_action, Architecture architecture = Architecture::native);

    /// A call that libseccomp does not know keeps the default action.
    void add(std::uint32_t action, const char* call, std::initializer_list<Condition> conditions = {});

    [[nodiscard]] Filter finish() const;

private:
    std::unique_ptr<void, void (*)(void*)> context_;
};

/// Returns as seccomp(2) does.
int install(const Filter& filter, unsigned flags = 0);

bool kernel_takes_filters();

/// Whether a filter can have calls held up for a listener. It cannot beneath another filter that does.
bool kernel_holds_up_calls();

/// In this machine's numbering.
std::string name_of_call(int number);

}  // namespace judge::sandbox
