#include "judge/harness/harness.hpp"

#include <map>

namespace judge {

std::string Harness::add_built_in(const std::string& name, const std::string& heading) {
    static const std::map<std::string_view, std::string_view> files = {
#include "judge/harness/files.inc"
    };
    add_file(".judge/" + name, heading + std::string(files.at(name)));
    return program.files.back().name;
}

void Harness::add_file(const std::string& name, std::string contents) {
    for (std::vector<ProgramFile>* files : {&program.files, &program.data_files}) {
        std::erase_if(*files, [&](const ProgramFile& file) { return paths_clash(file.name, name); });
    }
    program.files.push_back(
        {.name = name, .contents = std::move(contents), .own_name = name, .is_from_problem = true});
}

std::string package_line(const std::string& package) {
    return package.empty() ? "" : "package " + package + "; ";
}

}  // namespace judge
