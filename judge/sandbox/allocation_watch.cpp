#include "judge/sandbox/allocation_watch.hpp"

#include <elf.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>

#include "judge/base/errors.hpp"
#include "judge/sandbox/seccomp_filter.hpp"

namespace judge::sandbox {
namespace {

// No machine that can run a judge refuses less.
constexpr Bytes very_large = gigabytes(1);

/// Asks the kernel for the same. It takes two steps, so that the watch does not hold up its own keeper.
bool is_refused(Bytes size) {
    void* area = ::mmap(nullptr, size.count, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (area == MAP_FAILED) {
        return true;
    }
    const bool refused = ::mprotect(area, size.count, PROT_READ | PROT_WRITE) != 0;
    ::munmap(area, size.count);
    return refused;
}

/// What lies past the end of the file reads as zeros.
template <typename Record>
Record record_at(const Descriptor& file, std::uint64_t offset) {
    Record record{};
    file.read_at(offset, sizeof record).copy(reinterpret_cast<char*>(&record), sizeof record);
    return record;
}

}  // namespace

AllocationWatch::AllocationWatch() {
    FilterWriter filter(SECCOMP_RET_ALLOW);
    filter.add(SECCOMP_RET_USER_NOTIF, "mmap",
               {{.argument = 1, .kind = Condition::Kind::at_least, .value = very_large.count},
                bits_are(2, PROT_WRITE, PROT_WRITE),
                bits_are(3, MAP_ANONYMOUS | MAP_NORESERVE, MAP_ANONYMOUS)});
    listener_ = Descriptor(install(filter.finish(), SECCOMP_FILTER_FLAG_NEW_LISTENER));
}

Bytes AllocationWatch::pass_request() const {
    seccomp_notif request{};
    if (::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_RECV, &request) != 0) {
        return {};  // The program was ended meanwhile.
    }
    const Bytes size{request.data.args[1]};
    seccomp_notif_resp response{.id = request.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
    ::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_SEND, &response);
    return is_refused(size) ? size : Bytes();
}

Bytes refused_static_data(const fs::path& executable) {
    const Descriptor file = open_file(executable);
    const auto header = record_at<Elf64_Ehdr>(file, 0);
    if (file.read_at(0, SELFMAG) != ELFMAG || header.e_ident[EI_CLASS] != ELFCLASS64) {
        return {};
    }
    Bytes total;
    for (std::uint64_t i = 0; i < header.e_phnum; ++i) {
        const auto segment = record_at<Elf64_Phdr>(file, header.e_phoff + i * header.e_phentsize);
        total.count += segment.p_type == PT_LOAD ? segment.p_memsz : 0;
    }
    return total >= very_large && is_refused(total) ? total : Bytes();
}

}  // namespace judge::sandbox
