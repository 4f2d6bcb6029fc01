#include "judge/formats/zipped_problem.hpp"

#include <fmt/format.h>

#include <map>

#include "judge/base/archive.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/files.hpp"
#include "judge/base/interrupt.hpp"

namespace judge {
namespace {

constexpr Bytes largest_problem = gigabytes(8);
constexpr Bytes largest_file_in_problem = gigabytes(1);

/// They come after all files and folders, so that nothing is written through one.
std::vector<std::string> make_links(const std::map<fs::path, std::string>& links, const fs::path& root) {
    for (const auto& [name, target] : links) {
        fs::create_directories((root / name).parent_path());
    }
    for (const auto& [name, target] : links) {
        fs::create_symlink(target, root / name);
    }
    std::vector<std::string> broken;
    for (const auto& [name, target] : links) {
        std::error_code error;
        if (const fs::path end = fs::canonical(root / name, error);
            error || !is_within(end, real_path(root))) {
            fs::remove(root / name);
            fs::create_symlink("/dev/null/nowhere", root / name);
            broken.push_back(name);
        }
    }
    return broken;
}

}  // namespace

UnpackedProblem unpack_problem(const fs::path& zip) try {
    require_readable_file(zip);
    TemporaryFolder folder(scratch_location());
    const Descriptor file = open_file(zip);
    ArchiveStream stream(file, "download it again");
    std::map<fs::path, std::string> links;
    Bytes total;
    while (const std::optional<ArchiveStream::Header> header = stream.next()) {
        throw_if_interrupted();
        total = total + header->size + kilobytes(16);
        if (header->is_encrypted || total > largest_problem || header->size > largest_file_in_problem) {
            throw ValueError(
                fmt::format("this zip is encrypted, unpacks to over {}, or has a file over {}; unzip it, and "
                            "give the folder instead",
                            format_bytes(largest_problem), format_bytes(largest_file_in_problem)));
        }
        if (header->name && !header->link.empty()) {
            links[*header->name] = header->link;
        } else if (header->name && header->kind == ArchiveStream::Kind::file) {
            fs::create_directories((folder.path() / *header->name).parent_path());
            open_file(folder.path() / *header->name, O_WRONLY | O_CREAT | O_TRUNC)
                .write(stream.contents(*header));
        } else if (header->kind != ArchiveStream::Kind::folder) {
            throw ValueError(
                fmt::format("{} is not a file, or is outside the package; remove it", header->given_name));
        }
    }
    std::vector<std::string> broken = make_links(links, folder.path());
    return {.folder = std::move(folder), .broken_links = std::move(broken)};
} catch (const ValueError& error) {
    throw InputError(zip, error.what());
} catch (const fs::filesystem_error& error) {
    if (error.code() != std::errc::file_exists && error.code() != std::errc::not_a_directory) {
        throw;
    }
    throw InputError(zip, "two of its entries have the same name; zip it again");
}

}  // namespace judge
