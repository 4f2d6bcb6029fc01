#include "judge/grading/evidence.hpp"

#include <algorithm>

#include "judge/base/sha256.hpp"
#include "judge/base/words.hpp"
#include "judge/grading/working_folder.hpp"

namespace judge {
namespace {

constexpr std::size_t kept_of_long_text = kilobytes(2).count;
constexpr std::size_t most_files_shown = 3;

Excerpt excerpt_at(const Descriptor& file, std::optional<std::uint64_t> offset) {
    return offset ? excerpt_around(file, *offset) : excerpt_of_start(file);
}

/// As a student would start the program.
std::vector<std::string> words_to_start(const Problem& problem, const Executable& submission) {
    const Program& program = submission.program;
    const Language& language = submission.toolchain.language;
    if (!program.main_class.empty()) {
        return {"java", program.main_class};
    }
    const auto main = std::ranges::find(program.files, program.main_file, &ProgramFile::name);
    if (main != program.files.end() && contains(join(language.run, " "), "{main}")) {
        return {fs::path(language.tool).filename(), fs::path(main->own_name).filename()};
    }
    return {"./" + problem.id};
}

/// All lines of a short text, since a setup is of no use in part.
Excerpt whole_excerpt(const std::string& text, std::uint64_t first_number) {
    constexpr std::size_t most_lines = 30;
    Excerpt excerpt;
    for (const std::string& line : split(text, '\n')) {
        if (excerpt.continues = excerpt.lines.size() == most_lines; !excerpt.continues) {
            ExcerptLine& added =
                excerpt.lines.emplace_back(excerpt_of_start(memory_file(line + "\n")).lines.at(0));
            added.number = first_number++;
        }
    }
    return excerpt;
}

}  // namespace

Evidence collect_evidence(const TestData& data, const Descriptor& output,
                          const std::optional<Difference>& difference) {
    return collect_evidence(data, data.answer, output, difference);
}

Evidence collect_evidence(const TestData& data, const Descriptor& expected, const Descriptor& actual,
                          const std::optional<Difference>& difference) {
    Evidence evidence{.input = excerpt_of_start(data.input),
                      .difference = difference ? std::optional(difference->kind) : std::nullopt,
                      .has_expected = expected.is_open(),
                      .has_actual = actual.is_open()};
    if (actual.is_open()) {
        evidence.actual = excerpt_at(actual, difference.value_or(Difference()).in_output);
        evidence.output_digest = digest_of_output(actual);
    }
    if (expected.is_open()) {
        evidence.expected = excerpt_at(expected, difference.value_or(Difference()).in_answer);
        widen_marks(evidence.expected, evidence.actual);
    }
    return evidence;
}

Given given_by(const TestData& data, const Problem& problem, const Executable& submission, int line) {
    const Stimulus& stimulus = data.stimulus;
    Given given{.kind = stimulus.kind,
                .unit_file = stimulus.unit_file,
                .input_file = stimulus.uses_module() ? "" : problem.input_file};
    const std::vector<std::string>& arguments = data.options.arguments;
    const auto has_arguments = [](const Test& test) { return !test.options.arguments.empty(); };
    // That there are no arguments can be the point of a test.
    if (stimulus.kind == Stimulus::Kind::program &&
        (!arguments.empty() || std::ranges::any_of(problem.tests, has_arguments))) {
        given.command_line = words_to_start(problem, submission);
        for (const std::string& argument : arguments) {
            given.command_line.push_back(abridged(argument));
        }
    }
    const std::string call = std::string(trim(stimulus.call.setup + "\n" + stimulus.call.expression));
    given.call = whole_excerpt(call, 1);
    if (const auto file = std::ranges::find(problem.unit_files, stimulus.unit_file, &ProgramFile::name);
        file != problem.unit_files.end()) {
        const std::vector<std::string> lines = split(file->contents, '\n');
        if (line > 0 && line <= std::ssize(lines)) {
            given.call = whole_excerpt(std::string(trim(lines[static_cast<std::size_t>(line - 1)])),
                                       static_cast<std::uint64_t>(line));
        }
    }
    const std::vector<ProgramFile> files = files_of_test(data);
    for (const ProgramFile& file : files) {
        const bool is_named = contains(join(arguments, " ") + call, file.name);
        if ((is_named || files.size() <= most_files_shown) && given.files.size() < most_files_shown) {
            given.files.emplace_back(file.name, excerpt_of_start(memory_file(file.contents)));
        }
    }
    return given;
}

std::string digest_of_output(const Descriptor& output) {
    const std::string start = output.read_at(0, std::min(output.size(), kilobytes(64)).count);
    return sha256_hex(join(split_words(start), " ")).substr(0, 16);
}

std::string abridged(const std::string& text) {
    if (text.size() <= kept_of_long_text) {
        return text;
    }
    const std::size_t half = kept_of_long_text / 2;
    const std::size_t start_ends = std::min(text.rfind('\n', half), half);
    const std::size_t line_break = text.find('\n', text.size() - half);
    const std::size_t end_starts = line_break < text.size() - 1 ? line_break + 1 : text.size() - half;
    return text.substr(0, start_ends) + "\n[...]\n" + text.substr(end_starts);
}

}  // namespace judge
