#include "judge/formats/zipped_problem.hpp"

#include "judge/base/archive.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/files.hpp"

namespace judge {

TemporaryFolder unpack_problem(const fs::path& zip) try {
    require_readable_file(zip);
    TemporaryFolder folder(scratch_location());
    for (const ArchiveEntry& entry :
         ArchiveReader().read(open_file(zip), [](const std::string&, Bytes) { return true; })) {
        fs::create_directories((folder.path() / entry.name).parent_path());
        open_file(folder.path() / entry.name, O_WRONLY | O_CREAT | O_TRUNC).write(entry.contents);
    }
    return folder;
} catch (const ValueError& error) {
    throw InputError(zip, error.what());
}

}  // namespace judge
