#include "judge/base/own_program.hpp"

#include <link.h>
#include <sys/auxv.h>

#include <span>

namespace judge {
namespace {

constexpr const char* running_file = "/proc/self/exe";

/// The kernel then knows of no loader, since it took that for the program.
bool was_started_by_loader() {
    return ::getauxval(AT_BASE) == 0 && !own_libraries().loader.empty();
}

}  // namespace

fs::path own_program() {
    return real_path(was_started_by_loader() ? program_invocation_name : running_file);
}

std::vector<std::string> own_command() {
    if (!was_started_by_loader()) {
        return {running_file};
    }
    return {running_file, "--library-path", real_path(running_file).parent_path(), own_program()};
}

std::string own_build_id() {
    std::string notes;  // The linker puts a hash of the program among them.
    const auto read_notes = [](dl_phdr_info* object, std::size_t, void* found) {
        for (const ElfW(Phdr) & part : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers.
            const auto* start = reinterpret_cast<const char*>(object->dlpi_addr + part.p_vaddr);
            static_cast<std::string*>(found)->append(start, part.p_type == PT_NOTE ? part.p_memsz : 0);
        }
        return 1;  // The first object is the program itself.
    };
    ::dl_iterate_phdr(read_notes, &notes);
    return notes;
}

Libraries own_libraries() {
    Libraries libraries;
    const auto note = [](dl_phdr_info* object, std::size_t, void* found) {
        if (const fs::path file = object->dlpi_name; file.has_parent_path()) {
            Libraries& list = *static_cast<Libraries*>(found);
            (file.filename().native().starts_with("ld-") ? list.loader : list.shared.emplace_back()) = file;
        }
        return 0;
    };
    ::dl_iterate_phdr(note, &libraries);
    return libraries;
}

}  // namespace judge
