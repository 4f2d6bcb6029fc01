#include "judge/sandbox/seccomp_filter.hpp"

#include <fmt/format.h>
#include <linux/seccomp.h>
#include <seccomp.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>

#include "judge/base/descriptor.hpp"
#include "judge/base/errors.hpp"

namespace judge::sandbox {
namespace {

void require(int result, std::string_view step) {
    if (result < 0) {
        throw HostError(
            fmt::format("cannot write the system call filter ({}): {}", step, errno_text(-result)));
    }
}

}  // namespace

FilterWriter::FilterWriter(std::uint32_t default_action, Architecture architecture)
    : context_(nullptr, seccomp_release) {
    // Asking the kernel what it supports is left to install(), so that any filter can be written anywhere.
    constexpr unsigned api_with_notifications = 5;
    require(seccomp_api_set(api_with_notifications), "version");
    context_.reset(seccomp_init(default_action));
    require(context_ ? 0 : -ENOMEM, "start");
    const std::array<std::uint32_t, 3> tokens = {seccomp_arch_native(), SCMP_ARCH_X86_64, SCMP_ARCH_AARCH64};
    const std::uint32_t wanted = tokens[static_cast<std::size_t>(architecture)];
    if (wanted != seccomp_arch_native()) {
        require(seccomp_arch_add(context_.get(), wanted), "architecture");
        require(seccomp_arch_remove(context_.get(), SCMP_ARCH_NATIVE), "architecture");
    }
    require(seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_ERRNO(ENOSYS)),
            "architecture");
    constexpr unsigned as_binary_tree = 2;
    require(seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_OPTIMIZE, as_binary_tree), "layout");
}

void FilterWriter::add(std::uint32_t action, const char* call, std::initializer_list<Condition> conditions) {
    const int number = seccomp_syscall_resolve_name(call);
    if (number == __NR_SCMP_ERROR) {
        return;
    }
    std::vector<scmp_arg_cmp> tests;
    for (const Condition& condition : conditions) {
        const bool masked = condition.kind == Condition::Kind::masked_equal;
        constexpr std::array comparisons = {SCMP_CMP_MASKED_EQ, SCMP_CMP_LT, SCMP_CMP_GE};
        tests.push_back({.arg = condition.argument,
                         .op = comparisons[static_cast<std::size_t>(condition.kind)],
                         .datum_a = masked ? condition.mask : condition.value,
                         .datum_b = masked ? condition.value : 0});
    }
    require(seccomp_rule_add_array(context_.get(), action, number, static_cast<unsigned>(tests.size()),
                                   tests.data()),
            call);
}

Filter FilterWriter::finish() const {
    const Descriptor file = memory_file();
    require(seccomp_export_bpf(context_.get(), file.get()), "export");
    const std::string bytes = file.read_all();
    Filter filter(bytes.size() / sizeof(sock_filter));
    std::memcpy(filter.data(), bytes.data(), filter.size() * sizeof(sock_filter));
    return filter;
}

int install(const Filter& filter, unsigned flags) {
    const sock_fprog program{.len = static_cast<unsigned short>(filter.size()),
                             .filter = const_cast<sock_filter*>(filter.data())};
    // Before Linux 5.16 a filter also slows every store against speculation, unless asked not to.
    return static_cast<int>(
        ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags | SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program));
}

bool kernel_takes_filters() {
    return ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, nullptr) < 0 && errno == EFAULT;
}

bool kernel_holds_up_calls() {
    const Filter allow_all = {{.code = BPF_RET | BPF_K, .k = SECCOMP_RET_ALLOW}};
    return Descriptor(install(allow_all, SECCOMP_FILTER_FLAG_NEW_LISTENER)).is_open();
}

std::string name_of_call(int number) {
    const std::unique_ptr<char, void (*)(void*)> name(
        seccomp_syscall_resolve_num_arch(SCMP_ARCH_NATIVE, number), std::free);
    return name ? name.get() : "";
}

}  // namespace judge::sandbox
