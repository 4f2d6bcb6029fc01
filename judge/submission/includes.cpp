#include "judge/submission/includes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/languages/tokens.hpp"

namespace judge {
namespace {

std::string with_slashes(const std::string& typed) {
    return replace_all(replace_all(typed, "\\\\", "/"), "\\", "/");
}

/// The file that this path most likely means. Nothing if none has its name.
std::optional<std::size_t> included_file(const std::vector<ProgramFile>& files, const ProgramFile& user,
                                         const std::string& typed) {
    const fs::path path = with_slashes(typed);
    const fs::path beside = (fs::path(user.name).parent_path() / path).lexically_normal();
    const auto likeness = [&](const ProgramFile& file) {
        return std::tuple(
            lowercase(fs::path(file.name).filename().native()) == lowercase(path.filename().native()),
            file.name == beside, ("/" + file.name).ends_with("/" + path.native()),
            lowercase(file.name) == lowercase(beside.native()));
    };
    const auto best = std::ranges::max_element(files, {}, likeness);
    return std::get<0>(likeness(*best)) ? std::optional<std::size_t>(best - files.begin()) : std::nullopt;
}

}  // namespace

std::vector<std::string> included_paths(const ProgramFile& file) {
    std::vector<std::string> paths;
    for (const std::string& line : split(without_comments(file.contents, Syntax::braces), '\n')) {
        if (trim(line).starts_with('#') && contains(line, "include")) {
            if (const std::vector<std::string> parts = split(line, '"'); parts.size() > 1) {
                paths.push_back(parts[1]);
            }
        }
    }
    return paths;
}

std::vector<std::string> included_names(const ProgramFile& file) {
    std::vector<std::string> names = included_paths(file);
    for (std::string& name : names) {
        name = fs::path(with_slashes(name)).filename();
    }
    return names;
}

Uses uses_by_include(const std::vector<ProgramFile>& files) {
    Uses uses(files.size());
    for (std::size_t user = 0; user < files.size(); ++user) {
        for (const std::string& typed : included_paths(files[user])) {
            if (const std::optional<std::size_t> used = included_file(files, files[user], typed)) {
                uses[user].insert(*used);
            }
        }
    }
    return uses;
}

void resolve_includes(Program& program) {
    const std::vector<ProgramFile> files = program.files;
    for (const ProgramFile& user : files) {
        for (const std::string& typed : included_paths(user)) {
            const std::optional<std::size_t> used = included_file(files, user, typed);
            if (!used || files[*used].name == program.main_file) {
                continue;
            }
            ProgramFile copy = files[*used];
            copy.is_not_compiled = program.files[*used].is_not_compiled = true;
            const fs::path name = (fs::path(user.name).parent_path() / typed).lexically_normal();
            const bool is_found = ("/" + copy.name).ends_with("/" + typed);
            const auto clashes = [&](const ProgramFile& other) { return paths_clash(name, other.name); };
            if (!is_found && name.is_relative() && *name.begin() != ".." && *name.begin() != ".judge" &&
                std::ranges::none_of(program.files, clashes)) {
                program.notes.push_back(fmt::format("{} was used as {}", copy.own_name, typed));
                copy.name = name;
                program.files.push_back(std::move(copy));
            }
        }
    }
}

}  // namespace judge
