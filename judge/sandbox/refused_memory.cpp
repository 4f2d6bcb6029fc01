#include "judge/sandbox/refused_memory.hpp"

#include <elf.h>
#include <sys/mman.h>

namespace judge::sandbox {
namespace {

/// What lies past the end of the file reads as zeros.
template <typename Record>
Record record_at(const Descriptor& file, std::uint64_t offset) {
    Record record{};
    file.read_at(offset, sizeof record).copy(reinterpret_cast<char*>(&record), sizeof record);
    return record;
}

}  // namespace

bool kernel_refuses(Bytes size) {
    void* area = ::mmap(nullptr, size.count, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return area == MAP_FAILED || ::munmap(area, size.count) != 0;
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
    return total >= very_large_request && kernel_refuses(total) ? total : Bytes();
}

}  // namespace judge::sandbox
