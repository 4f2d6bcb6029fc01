#include "judge/report/authoring_text.hpp"

#include <fmt/format.h>

#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"

namespace judge {

std::string render_text(const Generated& generated) {
    if (generated.tests == 0) {
        return printable(generated.problem) +
               ": its tests are in the spec, so there is nothing to generate\n";
    }
    const std::string changes =
        generated.files.written + generated.files.removed == 0
            ? "nothing changed"
            : fmt::format("{} written, {} removed", counted(generated.files.written, "file"),
                          generated.files.removed);
    return fmt::format("{}: {} in {} ({})\n", printable(generated.problem), counted(generated.tests, "test"),
                       printable(display_path(generated.folder)), changes);
}

std::string render_text(const NewProblem& problem) {
    std::string text = problem.was_there ? fmt::format("The problem {} already exists.{}\n", problem.id,
                                                       problem.files.empty() ? "" : " Added:")
                                         : fmt::format("Created the problem {}:\n", problem.id);
    for (const fs::path& file : problem.files) {
        text += fmt::format("  {}\n", printable(display_path(file)));
    }
    if (problem.was_there) {
        return text;
    }
    if (!problem.has_generated_tests) {
        return text + fmt::format("\nIt has {}. Edit these files, and then run:\n  judge verify {}\n",
                                  counted(problem.tests, "test"), problem.id);
    }
    return text +
           fmt::format(
               "  {}/ ({})\n\nEdit these files, and then run:\n  judge generate {}\n  judge verify {}\n",
               printable(display_path(problem.tests_folder)), counted(problem.tests, "test"), problem.id,
               problem.id);
}

std::string render_text(const Pack& pack) {
    std::string text = fmt::format("Wrote {}, with:\n", printable(display_path(pack.file)));
    constexpr std::size_t most_listed = 20;
    std::map<std::string, std::size_t> counts;
    for (const ArchiveEntry& entry : pack.entries) {
        const std::size_t slash =
            pack.entries.size() > most_listed ? entry.name.find('/') : std::string::npos;
        ++counts[entry.name.substr(0, slash == std::string::npos ? slash : slash + 1)];
    }
    for (const auto& [name, count] : counts) {
        text += fmt::format("  {}{}\n", printable(name),
                            name.ends_with('/') ? " (" + counted(count, "file") + ")" : "");
    }
    return text;
}

}  // namespace judge
