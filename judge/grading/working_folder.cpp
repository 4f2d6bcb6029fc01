#include "judge/grading/working_folder.hpp"

#include <algorithm>

#include "judge/submission/file_roles.hpp"
#include "judge/submission/read_problem_program.hpp"
#include "judge/submission/working_copy.hpp"

namespace judge {
namespace {

std::vector<ProgramFile> files_in(const fs::path& folder) {
    std::vector<ProgramFile> files;
    for (CollectedFile& file : folder.empty() ? std::vector<CollectedFile>() : files_of_program(folder)) {
        files.push_back({.name = file.name, .contents = std::move(file.contents)});
    }
    return files;
}

}  // namespace

std::vector<ProgramFile> files_of_test(const TestData& data) {
    std::vector<ProgramFile> files = data.stimulus.files;
    std::ranges::move(files_in(data.options.files), std::back_inserter(files));
    return files;
}

WorkingFolder::WorkingFolder(const sandbox::Sandbox& sandbox, const fs::path& tests_files) {
    write(sandbox, files_in(tests_files));
}

WorkingFolder::WorkingFolder(const sandbox::Sandbox& sandbox, const Executable& submission,
                             const std::vector<ProgramFile>& tests_files) {
    const Program& program = submission.program;
    const auto is_harness = [](const ProgramFile& file) { return file.name.starts_with(".judge/"); };
    const auto asks_its_place = [&](const ProgramFile& file) {
        return !is_harness(file) && may_ask_where_it_is(file);
    };
    const bool is_script =
        std::ranges::count(submission.toolchain.language.run, "{folder}/{main}") > 0 &&
        (std::ranges::count_if(program.files, std::not_fn(is_harness)) > 1 || !program.data_files.empty() ||
         std::ranges::any_of(program.files, asks_its_place));
    std::vector<ProgramFile> files;
    const auto add = [&](const ProgramFile& file) {
        const bool is_free = std::ranges::none_of(
            files, [&](const ProgramFile& other) { return paths_clash(file.name, other.name); });
        if (is_free) {
            files.push_back(file);
        }
        return is_free;
    };
    std::ranges::for_each(tests_files, add);
    bool is_whole = is_script;
    for (const ProgramFile& file : program.files) {
        if (file.is_from_problem && file.is_not_compiled) {
            add(file);
        } else if (is_script) {
            is_whole = add(file) && is_whole;
        }
    }
    std::ranges::for_each(program.data_files, add);
    if (is_whole) {
        script_ = std::string(sandbox::working_folder) + program.main_file;
        compiled_script_ = submission.folder.path() / program.main_file;
    }
    write(sandbox, files);
}

void WorkingFolder::apply_to(sandbox::Command& command) const {
    command.copy_in = folder_ ? folder_->path() : fs::path();
    if (!script_.empty()) {
        std::ranges::replace(command.arguments, compiled_script_, script_);
    }
}

void WorkingFolder::write(const sandbox::Sandbox& sandbox, const std::vector<ProgramFile>& files) {
    if (!files.empty()) {
        write_program_files(files, folder_.emplace(sandbox.make_folder()).path());
    }
}

}  // namespace judge
