#include "judge/submission/data_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "judge/base/encoding.hpp"
#include "judge/base/words.hpp"
#include "judge/languages/tokens.hpp"
#include "judge/submission/not_source.hpp"
#include "judge/submission/source_text.hpp"
#include "judge/submission/working_copy.hpp"

namespace judge {
namespace {

// With their second names. The program needs room in its working folder too.
constexpr Bytes most_data = megabytes(40);
constexpr std::size_t most_data_files = 500;

/// The string literals in `code` that end in this file's name, in any letter case.
std::set<std::string> paths_to(const fs::path& file, std::string_view code, std::string_view lowered) {
    constexpr std::string_view quotes = "\"'`";
    const std::string name = lowercase(file.filename().native());
    std::set<std::string> paths;
    for (std::size_t at = lowered.find(name); at != std::string::npos; at = lowered.find(name, at + 1)) {
        const std::size_t end = at + name.size();
        const std::size_t start = code.substr(0, at).find_last_of("\"'`\n") + 1;
        if (start > 0 && end < code.size() && contains(quotes, code.substr(end, 1)) &&
            code[start - 1] == code[end] && (at == start || code[at - 1] == '/' || code[at - 1] == '\\')) {
            paths.insert(replace_all(std::string(code.substr(start, end - start)), "\\\\", "\\"));
        }
    }
    return paths;
}

/// All of a program's text, to look for the names of files in.
class Code {
public:
    template <typename File>
    explicit Code(const std::vector<File>& files) {
        for (const File& file : files) {
            text_ += file.contents + "\n";
        }
        lowered_ = lowercase(text_);
    }

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] std::set<std::string> paths(const fs::path& file) const {
        return paths_to(file, text_, lowered_);
    }

private:
    std::string text_;
    std::string lowered_;
};

/// On Windows, a program that reads a text file never sees the CR.
std::string as_read_on_windows(const CollectedFile& file) {
    const bool is_text =
        is_one_of(lowercase(file.name.extension().native()), ".txt .csv .tsv .dat .cfg .conf .ini") &&
        !is_binary(file.contents);
    return is_text ? replace_all(file.contents, "\r\n", "\n") : file.contents;
}

class DataPlacer {
public:
    explicit DataPlacer(Program& program) : program_(program) {
        for (const ProgramFile& file : program.files) {
            claim(file.name);
        }
    }

    /// Does nothing if the name is taken, or is not one that a folder can hold.
    bool add(const fs::path& name, ProgramFile file) {
        const bool is_inside = name.is_relative() && std::ranges::none_of(name, [](const std::string& part) {
                                   return part.empty() || part.starts_with('.') || part.size() > NAME_MAX;
                               });
        if (!is_inside || size_ + Bytes{file.contents.size()} > most_data ||
            program_.data_files.size() == most_data_files || !claim(name)) {
            return false;
        }
        size_.count += file.contents.size();
        file.name = name;
        program_.data_files.push_back(std::move(file));
        return true;
    }

private:
    bool claim(const fs::path& name) {
        const auto clashes = [&](const fs::path& other) { return paths_clash(name, other); };
        return std::ranges::none_of(names_, clashes) && names_.insert(name).second;
    }

    Program& program_;
    std::set<fs::path> names_;
    Bytes size_;
};

Doubt left_out_doubt(const fs::path& name) {
    return {.kind = Doubt::Kind::left_out_file,
            .cause = fmt::format("the program refers to {}, which was left out", decode_name(name.native()))};
}

/// Windows takes any letter case and backslashes, and an IDE may start the program in another folder.
void add_as_typed(const ProgramFile& file, const Code& code, DataPlacer& placer, Doubts& doubts) {
    const std::set<std::string> paths = code.paths(file.name);
    for (const std::string& typed : paths) {
        const fs::path path = fs::path(typed).lexically_normal();
        placer.add(path.relative_path(), file);
        const bool is_resource = ("/" + file.name).ends_with(typed);
        const bool may_start_at_source = contains(code.text(), "include_") ||
                                         contains(code.text(), "__file") || contains(code.text(), "__dir") ||
                                         contains(code.text(), "import.meta");
        if ((*path.begin() == ".." && !may_start_at_source) || (path.is_absolute() && !is_resource)) {
            doubts.insert({.kind = Doubt::Kind::left_out_file,
                           .cause = fmt::format("the program looks for {} outside its working folder",
                                                path.filename().native())});
        }
    }
    if (!paths.empty() && !is_binary(file.contents) && decode_text(file.contents).is_guess) {
        doubts.insert(
            {.kind = Doubt::Kind::guessed_encoding,
             .cause = fmt::format("{} is not saved as UTF-8, which is what programs read here", file.name)});
    }
}

/// "-DSIZE=5", or "SIZE=5" in one of CMake's commands for definitions.
std::set<std::string> macros_set_by(const std::string& build_file) {
    std::set<std::string> macros;
    for (std::string line : split(build_file, '\n')) {
        const bool lists_macros = contains(line, "_definitions(");
        std::ranges::replace_if(
            line, [](char c) { return !is_letter(c) && !is_digit(c) && c != '_' && c != '-'; }, ' ');
        for (const std::string& word : split_words(line)) {
            if (word.starts_with("-D") && word.size() > 2) {
                macros.insert(word.substr(2));
            } else if (lists_macros && word.size() > 2 && word != lowercase(word)) {
                macros.insert(word);
            }
        }
    }
    return macros;
}

}  // namespace

void keep_only_data(std::vector<CollectedFile>& files, const std::vector<CollectedFile>& sources,
                    std::vector<fs::path>& left_out) {
    const Code code(sources);
    std::erase_if(files, [&](const CollectedFile& file) {
        const bool is_unwanted =
            file.contents.size() != file.size.count || is_compiled(file) ||
            ((is_document(file) || is_in_build_folder(file.name)) && code.paths(file.name).empty());
        if (is_unwanted) {
            left_out.push_back(file.name);
        }
        return is_unwanted;
    });
}

void add_named_folders(std::vector<CollectedFile>& files, const std::vector<CollectedFile>& sources,
                       const std::vector<fs::path>& folders) {
    const Code code(sources);
    for (const fs::path& folder : folders) {
        const auto is_inside = [&](const CollectedFile& file) { return is_within(file.name, folder); };
        const auto is_named_after = [&](const char* mark) {
            return contains(code.text(), mark + folder.filename().native());
        };
        if (std::ranges::any_of(std::array{"\"", "'", "/"}, is_named_after) &&
            std::ranges::none_of(files, is_inside) && std::ranges::none_of(sources, is_inside)) {
            files.push_back({.name = folder / empty_folder_mark});
        }
    }
}

void add_data_files(Program& program, const std::vector<CollectedFile>& files) {
    std::vector<ProgramFile> data;
    data.reserve(files.size());
    for (const CollectedFile& file : files) {
        data.push_back(
            {.name = safe_name(file.name), .contents = as_read_on_windows(file), .own_name = file.name});
    }
    remove_copy_numbers(data);

    const Code code(program.files);
    DataPlacer placer(program);
    for (const ProgramFile& file : data) {
        if (!placer.add(file.name, file) && !code.paths(file.name).empty()) {
            program.doubts.insert(left_out_doubt(file.own_name));
        }
    }
    // Some IDEs start a program in its own folder, and Java finds resources from the top of its packages.
    for (const ProgramFile& file : data) {
        const fs::path name = file.name;
        for (fs::path folder = name.parent_path(); !folder.empty(); folder = folder.parent_path()) {
            if (is_within(program.main_file, folder) || folder.filename() == "resources") {
                placer.add(name.lexically_relative(folder), file);
            }
        }
    }
    for (const ProgramFile& file : data) {
        add_as_typed(file, code, placer, program.doubts);
    }
}

void doubt_left_out_files(Program& program, const Language& language, const std::vector<fs::path>& left_out) {
    if (left_out.empty()) {
        return;
    }
    std::vector<ProgramFile> used;
    std::set<std::string> names;
    std::set<std::string> stems;
    for (const ProgramFile& file : program.files) {
        stems.insert(fs::path(file.own_name).stem());
        if (!file.is_not_compiled) {
            used.push_back({.contents = without_comments(file.contents, language.syntax())});
            for (const Token& token : tokenize(file.contents, language.syntax())) {
                names.emplace(token.text);
            }
        }
    }
    const Code code(used);
    for (const fs::path& name : left_out) {
        const bool is_needed = language.is_source(name) && !stems.contains(name.stem()) &&
                               names.contains(name.stem()) && name.stem() != "main";
        const bool has_twin = std::ranges::any_of(program.data_files, [&](const ProgramFile& file) {
            return fs::path(file.name).filename() == name.filename();
        });
        if (is_needed || (!has_twin && !code.paths(name).empty())) {
            program.doubts.insert(left_out_doubt(name));
        } else if (language.is_source(name) && is_in_build_folder(name) && !is_junk(name) &&
                   !stems.contains(name.stem())) {
            program.doubts.insert({.kind = Doubt::Kind::left_out_file,
                                   .cause = fmt::format("{} was left out, because it is in a build folder",
                                                        decode_name(name.native()))});
        }
    }
}

void doubt_build_files(Program& program) {
    const Code code(program.files);
    for (const ProgramFile& file : program.data_files) {
        const fs::path name = lowercase(file.name);
        if (!is_one_of(name.filename().native(), "makefile cmakelists.txt") && name.extension() != ".cbp") {
            continue;
        }
        for (const std::string& macro : macros_set_by(file.contents)) {
            if (contains(code.text(), macro) && !is_one_of(macro, "DEBUG NDEBUG LOCAL _GNU_SOURCE")) {
                program.doubts.insert(
                    {.kind = Doubt::Kind::left_out_file,
                     .cause = fmt::format("{} defines {}, but is not used to build the program",
                                          file.own_name, macro)});
            }
        }
    }
}

}  // namespace judge
