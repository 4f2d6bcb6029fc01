#include "judge/submission/collect_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "judge/base/archive.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/files.hpp"
#include "judge/base/words.hpp"
#include "judge/submission/imports.hpp"
#include "judge/submission/notebook.hpp"

namespace judge {
namespace {

constexpr int deepest_archive = 4;
constexpr std::string_view in_environment = "a virtual environment";
constexpr Bytes most_data_read = megabytes(16);

std::string extension_of(const fs::path& name) {
    return lowercase(name.extension().native());
}

Descriptor from_contents(const CollectedFile& archive) {
    return memory_file(archive.contents);
}

class FileCollector {
public:
    FileCollector(const LanguageTable& table, Bytes largest_source)
        : table_(table), largest_source_(largest_source) {}

    /// Links are passed over: one could lead to the reference solution.
    void add_folder(const fs::path& root, const fs::path& folder) {
        std::error_code error;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
            pass_over_if_junk(entry.path().lexically_relative(root));
        }
        for (const fs::path& entry : visible_entries(folder)) {
            const fs::path name = entry.lexically_relative(root);
            if (++entries_ > ArchiveReader::most_entries ||
                std::cmp_greater(std::distance(name.begin(), name.end()), ArchiveReader::deepest_folder)) {
                throw ValueError(
                    fmt::format("this folder has more than {} files or {} levels of folders; give the folder "
                                "that contains only the program",
                                ArchiveReader::most_entries, ArchiveReader::deepest_folder));
            }
            const fs::file_status status = fs::symlink_status(entry);
            if (fs::is_directory(status) && !is_junk(name)) {
                result_.folders.push_back(name);
                add_folder(root, entry);
            } else if (fs::is_regular_file(status) && !is_junk(name)) {
                const Bytes size{fs::file_size(entry)};
                add_offered({.name = name, .size = size, .read = [&] {
                                 return is_code(name) ? read_input_file(entry, size)
                                                      : try_read_file(entry).value_or("");
                             }});
            }
        }
    }

    /// An archive is read only if it comes to that.
    void add_offered(const OfferedFile& file) {
        CollectedFile& added =
            result_.files.emplace_back(CollectedFile{.name = file.name, .size = file.size});
        try {
            added.contents =
                !is_archive_name(file.name) && is_wanted(file.name, file.size) ? file.read() : "";
        } catch (const ValueError&) {
            if (is_code(file.name)) {
                throw;
            }
        }
    }

    bool pass_over_if_junk(const fs::path& name) {
        if (is_junk(name) && !is_junk(name.parent_path())) {
            result_.left_out.push_back(name);
            if (name.has_parent_path()) {
                result_.folders.push_back(name.parent_path());  // It may hold only a .gitkeep.
            }
        }
        return is_junk(name);
    }

    void add_archive(const Descriptor& file, const fs::path& place) {
        const auto wanted = [&](const std::string& name, Bytes size) {
            return !is_junk(name) && is_wanted(name, size);
        };
        for (ArchiveEntry& entry : reader_.read(file, wanted)) {
            if (!pass_over_if_junk(entry.name)) {
                result_.files.push_back(
                    {.name = place / entry.name, .size = entry.size, .contents = std::move(entry.contents)});
            }
        }
        for (const std::string& folder : reader_.folders()) {
            if (!is_junk(folder)) {
                result_.folders.push_back(place / folder);
            }
        }
    }

    [[nodiscard]] const std::vector<fs::path>& left_out() const { return result_.left_out; }

    using Opener = std::function<Descriptor(const CollectedFile&)>;

    /// `open` is for the archives that were added without their contents.
    CollectedFiles finish(const Opener& open, Unpack unpack = Unpack::if_no_source) {
        const auto wants_more = [&] {
            return unpack == Unpack::always || !has_source([](const fs::path&) { return true; });
        };
        for (int depth = 1; wants_more() && open_archives(depth == 1 ? open : from_contents); ++depth) {
            if (depth == deepest_archive) {
                throw ValueError(fmt::format(
                    "archives are nested more than {} levels deep here; zip only the source files",
                    deepest_archive));
            }
        }
        leave_out_environments();
        if (has_source(std::not_fn(is_in_build_folder))) {
            leave_out("found in a build folder",
                      [&, needed = wanted_in_build_folders(unpack)](const fs::path& name) {
                          return is_in_build_folder(name) && is_source(name) && !needed.contains(name);
                      });
        }
        leave_out("because there are source files outside the archive", is_archive_name);
        if (const std::vector<std::string>& names = reader_.passed_over(); !names.empty()) {
            result_.notes.push_back(
                fmt::format("left out {}{}: a link, or a path that points outside the archive", names.front(),
                            names.size() > 1 ? fmt::format(" and {} more", names.size() - 1) : ""));
        }
        return std::move(result_);
    }

private:
    [[nodiscard]] bool is_source(const fs::path& name) const {
        return table_.of_file(without_txt(name)) != nullptr;
    }

    [[nodiscard]] bool is_code(const fs::path& name) const {
        const auto takes = [&](const Language& language) { return language.is_companion(without_txt(name)); };
        return is_source(name) || std::ranges::any_of(table_.all(), takes);
    }

    bool is_wanted(const fs::path& name, Bytes size) {
        if (is_archive_name(name) || is_code(name)) {
            return is_archive_name(name) || size <= largest_source_;
        }
        // A build's large files must not use up the room.
        const Bytes most = is_in_build_folder(name) ? kilobytes(64) : most_data_read;
        const bool fits = size <= most && data_read_ + size <= most_data_read;
        data_read_.count += fits ? size.count : 0;
        return fits;
    }

    [[nodiscard]] bool has_source(const std::function<bool(const fs::path&)>& counts) const {
        return std::ranges::any_of(result_.files, [&](const CollectedFile& file) {
            const Language* language = table_.of_file(without_txt(file.name));
            return language != nullptr && !language->yields && counts(file.name);
        });
    }

    /// Those that have no copy outside, and that the other sources use or that may be for another problem.
    /// Cargo and Ruby keep programs in bin/.
    [[nodiscard]] std::set<fs::path> wanted_in_build_folders(Unpack unpack) const {
        std::string outside;
        std::set<fs::path> names;
        for (const CollectedFile& file : result_.files) {
            if (!is_in_build_folder(file.name)) {
                outside += file.contents + "\n";
                names.insert(file.name.filename());
            }
        }
        std::set<fs::path> used;
        for (const CollectedFile& file : result_.files) {
            const fs::path name = file.name.filename();
            if (is_source(name) && !names.contains(name) &&
                (unpack == Unpack::always || file.name.parent_path().filename() == "bin" ||
                 imports(outside, name.stem()) || contains(outside, name.native() + '"'))) {
                used.insert(file.name);
            }
        }
        return used;
    }

    void leave_out_environments() {
        std::vector<fs::path> folders;
        for (const CollectedFile& file : result_.files) {
            if (file.name.filename() == "pyvenv.cfg") {
                folders.push_back(file.name.parent_path());
            }
        }
        for (const fs::path& folder : folders) {
            leave_out(in_environment, [&](const fs::path& name) {
                return name.parent_path() != folder && is_within(name, folder);
            });
        }
    }

    bool open_archives(const Opener& open) {
        bool opened = false;
        for (CollectedFile& file : std::exchange(result_.files, {})) {
            if (!is_archive_name(file.name)) {
                result_.files.push_back(std::move(file));
                continue;
            }
            try {
                add_archive(open(file), file.name);
            } catch (const ValueError& error) {
                throw ValueError(fmt::format("in {}: {}", file.name.native(), error.what()));
            }
            result_.notes.push_back(note_of_unpacking(file.name));
            opened = true;
        }
        return opened;
    }

    void leave_out(std::string_view where, const std::function<bool(const fs::path&)>& is_unwanted) {
        const auto first = std::ranges::find_if(result_.files, is_unwanted, &CollectedFile::name);
        if (first != result_.files.end()) {
            const std::string name = first->name;
            for (const CollectedFile& file : result_.files) {
                if (is_unwanted(file.name) && where != in_environment) {
                    result_.left_out.push_back(file.name);
                }
            }
            const std::size_t count = std::erase_if(
                result_.files, [&](const CollectedFile& file) { return is_unwanted(file.name); });
            result_.notes.push_back(fmt::format(
                "left out {}{}, {}", name, count > 1 ? fmt::format(" and {} more", count - 1) : "", where));
        }
    }

    const LanguageTable& table_;
    Bytes largest_source_;
    ArchiveReader reader_;
    std::size_t entries_ = 0;
    Bytes data_read_;
    CollectedFiles result_;
};

CollectedFiles gather_one(const fs::path& name, const Descriptor& file, const LanguageTable& table,
                          Bytes largest_source, Unpack unpack) {
    const bool is_misnamed = table.of_file(without_txt(name)) != nullptr || !name.has_extension();
    if (file.size() > Bytes() &&
        (is_archive_name(name) || (is_misnamed && starts_like_archive(file.read_at(0, 4))))) {
        FileCollector gatherer(table, largest_source);
        gatherer.add_archive(file, "");
        return gatherer.finish(from_contents, unpack);
    }
    // Most of a notebook is its pictures.
    const Bytes most = is_notebook_name(name) ? most_data_read : largest_source + kilobytes(4);
    return {.files = {{.name = name,
                       .size = file.size(),
                       .contents = file.read_at(0, std::min(file.size(), most).count)}},
            .is_lone_file = true};
}

}  // namespace

CollectedFiles collect_files(const fs::path& path, const LanguageTable& table, Bytes largest_source,
                             Unpack unpack) try {
    if (std::error_code error; fs::is_directory(path, error)) {
        FileCollector gatherer(table, largest_source);
        gatherer.add_folder(path, path);
        return gatherer.finish([&](const CollectedFile& archive) { return open_file(path / archive.name); },
                               unpack);
    }
    require_readable_file(path);
    return gather_one(path.filename(), open_file(path), table, largest_source, unpack);
} catch (const ValueError& error) {
    throw InputError(path, error.what());
}

CollectedFiles collect_files(std::vector<OfferedFile> files, const LanguageTable& table, Bytes largest_source,
                             Unpack unpack) {
    FileCollector gatherer(table, largest_source);
    std::erase_if(files, [&](const OfferedFile& file) { return gatherer.pass_over_if_junk(file.name); });
    if (files.size() == 1 && !files.front().name.has_parent_path()) {
        CollectedFiles one =
            gather_one(files.front().name, memory_file(files.front().read()), table, largest_source, unpack);
        std::ranges::copy(gatherer.left_out(), std::back_inserter(one.left_out));
        return one;
    }
    for (const OfferedFile& file : files) {
        gatherer.add_offered(file);
    }
    const auto open = [&](const CollectedFile& archive) {
        return memory_file(std::ranges::find(files, archive.name, &OfferedFile::name)->read());
    };
    return gatherer.finish(open, unpack);
}

bool is_in_build_folder(const fs::path& name) {
    return std::ranges::any_of(name.parent_path(), [](const std::string& part) {
        return is_one_of(lowercase(part), "build out target bin obj dist debug release x64");
    });
}

bool is_archive_name(const fs::path& name) {
    return is_one_of(extension_of(name), ".zip .tar .tgz .gz");
}

bool is_junk(const fs::path& name) {
    return std::ranges::any_of(name, [](const std::string& part) {
        return part.starts_with('.') || part.ends_with('~') || part.starts_with("cmake-build-") ||
               part.starts_with("tempCodeRunnerFile") ||
               is_one_of(part,
                         "__MACOSX __pycache__ node_modules site-packages venv CMakeFiles nbproject "
                         "Thumbs.db desktop.ini");
    });
}

fs::path without_txt(const fs::path& name) {
    return extension_of(name) == ".txt" && name.stem().has_extension() ? name.parent_path() / name.stem()
                                                                       : name;
}

}  // namespace judge
