#include "judge/submission/notebook.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/pattern.hpp"
#include "judge/base/words.hpp"
#include "judge/submission/file_roles.hpp"

namespace judge {
namespace {

/// IPython's own commands are no Python. Each becomes a `pass`, since it may be all that a block holds.
std::string as_python(const std::string& cell) {
    static const Pattern command(R"(\A\s*(%[%a-z]|![a-z./]|[\w.]+\?\??\s*\z))");
    const bool is_other_language =
        cell.starts_with("%%") && !cell.starts_with("%%time") && !cell.starts_with("%%capture");
    std::string code;
    for (const std::string& line : split(cell.substr(0, cell.find_last_not_of(" \t\r\n") + 1), '\n')) {
        const std::size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
        if (is_other_language) {
            code += "# " + line + "\n";
        } else {
            code += command.is_in(line) ? line.substr(0, indent) + "pass  # " + line.substr(indent) + "\n"
                                        : line + "\n";
        }
    }
    return code;
}

std::string code_cells_of(const CollectedFile& file) try {
    const auto document = nlohmann::json::parse(decode_text(file.contents).utf8);
    const std::string language = document.value("/metadata/kernelspec/language"_json_pointer, "python");
    if (!lowercase(language).starts_with("python")) {
        throw ValueError(fmt::format("{} is a notebook in {}; only Python notebooks can be judged",
                                     file.name.native(), language));
    }
    std::string code;
    for (const nlohmann::json& cell : document.at("cells")) {
        if (cell.at("cell_type") == "code") {
            const nlohmann::json& source = cell.at("source");
            // With the two empty lines that a linter wants between definitions.
            code += code.empty() || code.ends_with("\n\n\n") ? "" : "\n\n";
            code += as_python(source.is_array() ? join(source.get<std::vector<std::string>>(), "")
                                                : source.get<std::string>());
        }
    }
    if (trim(code).empty()) {
        throw ValueError(
            fmt::format("the notebook {} has no code; save it, and try again", file.name.native()));
    }
    return code.substr(0, code.find_last_not_of('\n') + 2);
} catch (const nlohmann::json::exception&) {
    throw ValueError(
        fmt::format("the notebook {} is damaged, or larger than 16 MB; clear its outputs in Jupyter, save "
                    "it, and try again",
                    file.name.native()));
}

}  // namespace

bool is_notebook_name(const fs::path& name) {
    return lowercase(without_txt(name).extension().native()) == ".ipynb";
}

void convert_notebooks(CollectedFiles& collected, const LanguageTable& table, const SubmissionRules& rules) {
    const std::string& wanted_name = rules.preferred_name;
    const auto any_file = [&](bool of_notebooks, bool only_wanted) {
        return std::ranges::any_of(collected.files, [&](const CollectedFile& file) {
            const fs::path name = without_txt(file.name);
            return (of_notebooks ? is_notebook_name(name) : table.of_file(name) != nullptr) &&
                   (!only_wanted || is_called(name, wanted_name));
        });
    };
    const bool takes_wanted = any_file(true, true) && !any_file(false, !rules.module.empty());
    const bool takes_all = !takes_wanted && !any_file(false, false);
    for (CollectedFile& file : collected.files) {
        if (is_notebook_name(file.name) &&
            (takes_all || (takes_wanted && is_called(without_txt(file.name), wanted_name)))) {
            file.contents = code_cells_of(file);
            file.size = {file.contents.size()};
            const fs::path script = without_txt(file.name).replace_extension(".py");
            collected.notes.push_back(fmt::format("the code cells of {} were joined, and judged as {}",
                                                  file.name.native(), script.filename().native()));
            file.name = script;
        }
    }
}

}  // namespace judge
