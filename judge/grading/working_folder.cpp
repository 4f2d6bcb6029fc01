#include "judge/grading/working_folder.hpp"

#include <algorithm>

#include "judge/submission/read_problem_program.hpp"
#include "judge/submission/working_copy.hpp"

namespace judge {

WorkingFolder::WorkingFolder(const sandbox::Sandbox& sandbox, const Program& program,
                             const fs::path& tests_files) {
    std::vector<ProgramFile> files;
    for (CollectedFile& file :
         tests_files.empty() ? std::vector<CollectedFile>() : files_of_program(tests_files)) {
        files.push_back({.name = file.name, .contents = std::move(file.contents)});
    }
    for (const ProgramFile& file : program.files) {
        if (file.is_from_problem && file.is_not_compiled &&
            std::ranges::count(files, file.name, &ProgramFile::name) == 0) {
            files.push_back(file);
        }
    }
    if (!files.empty()) {
        write_program_files(files, folder_.emplace(sandbox.make_folder()).path());
    }
}

}  // namespace judge
