#include "judge/submission/working_copy.hpp"

#include <sys/stat.h>

#include "judge/base/descriptor.hpp"
#include "judge/base/errors.hpp"

namespace judge {

void write_program_files(const std::vector<ProgramFile>& files, const fs::path& folder) {
    constexpr mode_t open_to_all = 0755;
    for (const ProgramFile& file : files) {
        fs::path parent = folder;
        for (const fs::path& part : fs::path(file.name).parent_path()) {
            parent /= part;
            fs::create_directory(parent);
            checked(::chmod(parent.c_str(), open_to_all), "set the permissions of", parent.native());
        }
        if (fs::path(file.name).filename() == empty_folder_mark && file.contents.empty()) {
            continue;
        }
        const Descriptor copy = open_file(folder / file.name, O_WRONLY | O_CREAT | O_EXCL);
        copy.write(file.contents);
        checked(::fchmod(copy.get(), open_to_all), "set the permissions of", file.name);
    }
}

}  // namespace judge
