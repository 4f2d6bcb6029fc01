#include "judge/formats/named_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/base/files.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/test_folder.hpp"

namespace judge {
namespace {

/// Half of what a working folder may hold.
constexpr Bytes most_in_named_files = megabytes(32);
constexpr std::size_t most_named_files = 1000;

std::string contents_of(const fs::path& file) try {
    return read_input_file(file, most_in_named_files);
} catch (const InputError& error) {
    throw ValueError(error.what());
}

void add_named(ProgramFile file, std::vector<ProgramFile>& files) {
    Bytes total{file.contents.size()};
    for (const ProgramFile& other : files) {
        total.count += other.contents.size();
        if (paths_clash(other.name, file.name)) {
            throw ValueError(fmt::format(
                "two files would be called {}; rename one, or write 'NAME: {{file: PATH}}'", file.name));
        }
    }
    if (total > most_in_named_files || files.size() >= most_named_files) {
        throw ValueError(fmt::format("this is more than {} or {} files; give fewer",
                                     format_bytes(most_in_named_files), most_named_files));
    }
    file.own_name = file.name;
    file.is_from_problem = true;
    files.push_back(std::move(file));
}

void add_file_or_folder(const fs::path& path, const fs::path& name, std::vector<ProgramFile>& files) {
    if (!fs::is_directory(path)) {
        add_named({.name = name, .contents = contents_of(path)}, files);
        return;
    }
    for (const fs::path& file : files_beneath(path)) {
        if (file.parent_path().filename() != "__pycache__") {
            add_named({.name = name / file.lexically_relative(path), .contents = contents_of(file)}, files);
        }
    }
}

const yaml::Node& path_of_file_form(const yaml::Node& node) {
    if (!node.has("file") || node.children.size() > 1) {
        throw ValueError("write a text or {file: PATH}; put quotes around a text that starts with a brace");
    }
    return node.children.front();
}

}  // namespace

NamedFiles::NamedFiles(yaml::Document& document, Problem& problem)
    : document_(document),
      problem_(problem),
      folder_(real_path(fs::absolute(document.file()).parent_path())) {}

fs::path NamedFiles::path_in(const yaml::Node& node) const {
    // A spec written on Windows.
    return real_path(folder_ / replace_all(node.text(), "\\", "/"));
}

fs::path NamedFiles::existing_path(const yaml::Node& node) const {
    fs::path path = path_in(node);
    if (std::error_code error; !fs::exists(path, error)) {
        throw ValueError(
            fmt::format("{} does not exist; paths are relative to the spec", display_path(path)));
    }
    return path;
}

fs::path NamedFiles::named_path(const yaml::Node& node) {
    return problem_.named_files.emplace_back(existing_path(node));
}

std::string NamedFiles::text_in(const yaml::Node& node) {
    if (node.kind != yaml::Node::Kind::map) {
        return node.text();
    }
    std::string bytes = contents_of(named_path(path_of_file_form(node)));
    if (problem_.comparison.kind == Comparison::Kind::exact || (is_binary(bytes) && !has_utf16_mark(bytes))) {
        return bytes;
    }
    return with_unix_newlines(decode_text(bytes, problem_.encoding).utf8);
}

std::vector<ProgramFile> NamedFiles::files_in(const yaml::Node& node) {
    std::vector<ProgramFile> files;
    if (node.kind != yaml::Node::Kind::map) {
        for (const yaml::Node& item : node.items()) {
            if (item.kind == yaml::Node::Kind::map) {
                for (ProgramFile& file : files_in(item)) {
                    add_named(std::move(file), files);
                }
                continue;
            }
            // A link keeps the name that was written, and not that of its target.
            const fs::path written = (folder_ / replace_all(item.text(), "\\", "/") / "").lexically_normal();
            add_file_or_folder(named_path(item), parse_file_name(written.parent_path().filename()), files);
        }
        return files;
    }
    document_.read_entries(node, [&](const yaml::Node& entry) {
        const std::string name = parse_file_name(entry.key);
        if (entry.kind == yaml::Node::Kind::map) {
            add_file_or_folder(named_path(path_of_file_form(entry)), name, files);
        } else {
            add_named({.name = name, .contents = entry.text()}, files);
        }
    });
    return files;
}

std::string parse_file_name(const std::string& text) {
    constexpr std::size_t longest = 240;
    const fs::path name = fs::path(replace_all(text, "\\", "/")).lexically_normal();
    if (!stays_inside(name)) {
        throw ValueError(
            fmt::format("'{}' is not a file inside the working folder; write a name such as data.txt", text));
    }
    if (name.native().size() > longest || name.native().starts_with(".judge") ||
        name.native().starts_with('-')) {
        throw ValueError(fmt::format("a file cannot be called '{}'; choose another name", text));
    }
    return name;
}

}  // namespace judge
