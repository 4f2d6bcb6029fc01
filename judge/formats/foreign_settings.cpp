#include "judge/formats/foreign_settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "judge/base/words.hpp"
#include "judge/formats/test_folder.hpp"

namespace judge {
namespace {

struct ForeignSettings {
    std::string_view file;
    std::string_view judge;
    std::string_view
        tests;  ///< The folders beside the file that hold the tests, or the extension of their archive.
};

constexpr std::array<ForeignSettings, 9> foreign_settings = {{{"init.yml", "DMOJ", ".zip"},
                                                              {"config.yaml", "Hydro", ""},
                                                              {"problem.yaml", "Hydro", "testdata"},
                                                              {"problem.xml", "Polygon", "tests"},
                                                              {"task.yaml", "CMS", "input output"},
                                                              {"config.yml", "Luogu", ""},
                                                              {"data.yml", "SYZOJ", ""},
                                                              {"problem.conf", "UOJ", ""},
                                                              {"settings.cfg", "Themis", ""}}};

}  // namespace

std::vector<Diagnostic> unread_settings(const fs::path& tests, const fs::path& spec) {
    std::error_code error;
    const bool is_folder = fs::is_directory(tests, error);
    std::vector<fs::path> files = is_folder ? files_beneath(tests) : std::vector<fs::path>();
    for (const ForeignSettings& settings : foreign_settings) {
        const fs::path beside = tests.parent_path() / settings.file;
        if (is_one_of(lowercase((is_folder ? tests.filename() : tests.extension()).native()),
                      settings.tests) &&
            fs::exists(beside, error)) {
            files.insert(files.begin(), beside);
        }
    }
    std::vector<Diagnostic> warnings;
    for (const fs::path& file : files) {
        const auto* settings =
            std::ranges::find(foreign_settings, lowercase(file.filename().native()), &ForeignSettings::file);
        if (settings != foreign_settings.end() && file != spec) {
            warnings.push_back(
                {.file = file,
                 .message = fmt::format(
                     "this looks like a settings file for {}, and is not read, so any limits, checker or "
                     "points in it do not apply; put them in {}",
                     settings->judge, spec.empty() ? "a spec" : spec.filename().native())});
        }
    }
    return warnings;
}

std::vector<fs::path> foreign_test_folders(const fs::path& folder) {
    std::vector<fs::path> folders;
    for (const ForeignSettings& settings : foreign_settings) {
        for (const std::string& name : split_words(settings.tests)) {
            if (std::error_code error;
                fs::exists(folder / settings.file, error) && fs::is_directory(folder / name, error)) {
                folders.push_back(folder / name);
            }
        }
    }
    return folders.empty() ? std::vector{folder} : folders;
}

}  // namespace judge
