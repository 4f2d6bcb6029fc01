// Seeds: tests/fuzz/seeds/layouts-*.txt tests/lms/layouts_test.cpp
// Words: judge/lms/layouts/*.cpp judge/lms/names.cpp
#include <algorithm>

#include "judge/base/archive.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/words.hpp"
#include "judge/lms/download.hpp"
#include "judge/lms/names.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace judge::fuzz {
namespace {

/// Each line before the first file names a file too.
std::vector<ArchiveEntry> entries_of(std::string_view input) {
    std::map<std::string, std::string> files = files_in(input);
    for (const std::string& name : split(files.extract("").mapped(), '\n')) {
        files.emplace(name, "print(1)\n");
    }
    std::vector<ArchiveEntry> entries;
    for (const auto& [name, contents] : files) {
        // Our own writer takes no other names.
        const bool is_plain_text = decode_text(name).encoding.empty() && !contains(name, {"\0", 1});
        if (is_plain_text && !name.empty() && !name.ends_with('/')) {
            entries.push_back({.name = name, .contents = contents});
        }
    }
    return entries;
}

void try_names(const Submission& submission) {
    const std::string file = as_file_name(submission.label);
    require(!file.empty() && file != "." && file != ".." && !contains(file, "/"),
            "a label gives one part of a path");
    require(
        agreement_of(submission.name, submission.label) == agreement_of(submission.label, submission.name),
        "names agree in either order");
    require(std::ranges::count(fs::path(submission.feedback_name), fs::path("..")) == 0,
            "feedback stays in its zip");
}

void try_layout(const Download& download, std::optional<Platform> layout) {
    const ClassSubmissions submitted = read_download(download, layout);
    std::set<std::size_t> accounted;
    for (const Submission& submission : submitted.submissions) {
        try_names(submission);
        for (const Attempt& attempt : submission.attempts) {
            std::ranges::transform(attempt.files, std::inserter(accounted, accounted.end()),
                                   &SubmittedFile::entry);
        }
    }
    for (const auto& [entry, reason] : submitted.ignored) {
        accounted.insert(entry);
    }
    require(accounted.size() == download.files.entries().size(), "each file is someone's, or is ignored");
}

}  // namespace

void try_input(std::string_view input) {
    static const LanguageTable languages;
    may_refuse<InputError>([&] {
        const ClassFiles files(put("class.zip", make_zip(entries_of(input))), {});
        const Download download{
            .files = files, .languages = languages, .known_ids = {"101", "ada"}, .file_names = {"poker"}};
        may_refuse<InputError>([&] { try_layout(download, std::nullopt); });
        for (std::size_t platform = 0; platform < platform_names.size(); ++platform) {
            may_refuse<InputError>([&] { try_layout(download, static_cast<Platform>(platform)); });
        }
    });
}

}  // namespace judge::fuzz
