#include "judge/grading/doubts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "judge/base/words.hpp"
#include "judge/languages/compile_errors.hpp"

namespace judge {
namespace {

using Kind = Doubt::Kind;
using sandbox::Refusal;

constexpr std::string_view windows_functions =
    "scanf_s sscanf_s fscanf_s printf_s sprintf_s gets_s strcpy_s strncpy_s strcat_s strtok_s fopen_s "
    "freopen_s itoa _itoa strrev _strrev strupr strlwr stricmp _stricmp strcmpi getch _getch __int64";

/// A machine may well have these, but each needs a flag for the linker.
constexpr std::string_view library_headers =
    "omp.h curses.h ncurses.h gmp.h gmpxx.h sqlite3.h zlib.h cs50.h execution openssl/ readline/ boost/ fmt/ "
    "SDL2/ GL/";

bool says_any(std::string_view text, std::initializer_list<std::string_view> phrases) {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return contains(text, phrase); });
}

bool mentions(const Program& program, std::string_view text) {
    return std::ranges::any_of(program.files, [&](const ProgramFile& file) {
        return !file.is_not_compiled && contains(file.contents, text);
    });
}

/// What the star of `pattern` stands for in `line`. Nothing if the pattern is not there.
std::optional<std::string> match(const std::string& pattern, const std::string& line) {
    const std::size_t star = std::min(pattern.find('*'), pattern.size());
    const std::string after = pattern.substr(std::min(star + 1, pattern.size()));
    const std::size_t found = line.find(pattern.substr(0, star));
    if (found == std::string::npos || line.find(after, found + star) == std::string::npos) {
        return std::nullopt;
    }
    const std::string rest = star == pattern.size() ? "" : line.substr(found + star);
    return after.empty() ? rest : rest.substr(0, rest.find(after));
}

void add_what_the_machine_lacks(const Program& program, const Language& language, const std::string& errors,
                                Doubts& doubts) {
    constexpr std::size_t longest_name = 60;
    for (const std::string& line : split(errors, '\n')) {
        for (const std::string& pattern : language.missing_library) {
            const std::optional<std::string> name = match(pattern, line);
            // A name from anywhere but the source could quote a secret test.
            const bool is_named = name && !name->empty() && name->size() <= longest_name &&
                                  std::ranges::any_of(program.files, [&](const ProgramFile& file) {
                                      return contains(file.contents, *name);
                                  });
            // A Python file that imports itself does so by the name that we took from it.
            if (name && *name + "-main.py" != fs::path(program.main_file).filename()) {
                doubts.insert({.kind = Kind::missing_library,
                               .cause = fmt::format("the program needs {}, which is not installed here",
                                                    is_named ? "'" + *name + "'" : "a library or a locale")});
                return;
            }
        }
    }
    const auto is_about_version = [&](const std::string& line) {
        return std::ranges::any_of(language.other_version, [&](const std::string& pattern) {
            return match(pattern, line).has_value();
        });
    };
    if (std::ranges::any_of(split(errors, '\n'), is_about_version)) {
        doubts.insert(
            {.kind = Kind::language_standard,
             .cause = fmt::format("the program may be written for another version of {} than the one here",
                                  language.name.substr(0, language.name.find(' ')))});
    }
}

/// Every source of a C program is linked, though the student's own build may leave some out.
void add_stray_sources(const Program& program, const Language& language, const std::string& error,
                       Doubts& doubts) {
    const auto is_compiled = [&](const ProgramFile& file) {
        return language.is_source(file.name) && !file.is_not_compiled && !file.is_from_problem;
    };
    if (language.naming != Naming::c || std::ranges::count_if(program.files, is_compiled) < 2) {
        return;
    }
    if (contains(error, "multiple definition")) {
        doubts.insert({.kind = Kind::chosen_files,
                       .cause = "all sources were linked together, and two of them define the same name"});
        return;
    }
    for (const ProgramFile& file : program.files) {
        const fs::path name = fs::path(file.own_name).filename();
        if (is_compiled(file) && file.name != program.main_file && contains(error, name.native() + ":") &&
            !mentions(program, name.stem().native() + ".h")) {
            doubts.insert({.kind = Kind::chosen_files,
                           .cause = fmt::format("{} was compiled too, but may not be part of the program",
                                                file.own_name)});
        }
    }
}

Doubt void_main_doubt() {
    return {.kind = Kind::language_standard,
            .cause = "the program has 'void main', which some compilers allow, but not the one here"};
}

Doubt refusal_doubt(Refusal refusal) {
    constexpr std::array forbidden = {"starting other processes",
                                      "using the network",
                                      "starting other processes, or memory to share with them",
                                      "mapping more shared memory, in all, than its memory limit",
                                      "using files outside the working folder",
                                      "real file locks",
                                      "a system call or a file that the program tried to use"};
    return {
        .kind = Kind::refused_call,
        .cause = fmt::format("this problem does not allow {}", forbidden[static_cast<std::size_t>(refusal)])};
}

/// A flag such as -std=c++17 takes the place of the one with the same name.
std::vector<std::string> with_flags(std::vector<std::string> flags, const std::vector<std::string>& more) {
    const auto name_of = [](const std::string& flag) { return flag.substr(0, flag.find('=')); };
    std::erase_if(
        flags, [&](const std::string& flag) { return std::ranges::count(more, name_of(flag), name_of) > 0; });
    flags.insert(flags.end(), more.begin(), more.end());
    return flags;
}

}  // namespace

Doubts doubts_about_compiling(const Program& program, const Language& language, const std::string& errors) {
    Doubts doubts;
    const std::string first = first_error_in(errors).text;
    add_what_the_machine_lacks(program, language, first, doubts);
    add_stray_sources(program, language, first, doubts);
    for (const std::string& header :
         split_words(contains(first, "undefined reference") ? library_headers : "")) {
        if (mentions(program, "<" + header)) {
            doubts.insert({.kind = Kind::missing_library,
                           .cause = fmt::format(
                               "the program needs the library of {}, which is not linked here", header)});
        }
    }
    if (contains(first, "main’ must return")) {
        doubts.insert(void_main_doubt());
    }
    const std::string line = first.substr(0, first.find('\n'));
    for (const std::string& name : split_words(windows_functions)) {
        if (language.naming == Naming::c &&
            says_any(line, {"`" + name + "'", "‘" + name + "’", "'" + name + "'"})) {
            doubts.insert({.kind = Kind::missing_library,
                           .cause = fmt::format("the program needs {}, which exists only on Windows", name)});
        }
    }
    return doubts;
}

Doubts doubts_about_standard(Builder& builder, const Program& program, const LanguageRules& rules,
                             const std::vector<fs::path>& secrets, const std::string& errors) {
    const Language& language = builder.languages().named(program.language);
    const std::vector<std::string> flags = rules.flags.value_or(language.flags);
    // The teacher's own standard is no guess of ours, and no standard forgives the commonest slips.
    const bool is_teachers_choice =
        rules.flags && says_any(join(flags, " "), {"-std=", "--edition", "-Werror"});
    if (is_teachers_choice ||
        says_any(first_error_in(errors).text, {"expected ‘;’", "expected ‘,’ or ‘;’", "expected ‘}’",
                                               "missing terminating", "stray ‘", "`main'"})) {
        return {};
    }
    for (const Standard& standard : language.other_standards) {
        LanguageRules other = rules;
        other.flags = with_flags(flags, standard.flags);
        if (builder.compiles(program, other, secrets)) {
            return {{.kind = Kind::language_standard,
                     .cause = fmt::format("the program compiles as {}, but not with the flags used here ({})",
                                          standard.name, join(flags, " "))}};
        }
    }
    return {};
}

Doubts doubts_about_run(const Program& program, const Language& language, const sandbox::Report& run,
                        sandbox::Isolation level, const std::function<bool()>& needs_processes) {
    const bool crashed = !run.succeeded() && run.ending >= sandbox::Ending::signalled;
    const bool blames_us =
        crashed && says_any(run.errors, {"Operation not permitted", "EPERM", "Function not implemented",
                                         "ENOSYS", "Permission denied", "EACCES", "AccessDenied",
                                         "Read-only file system", "EROFS"});
    Doubts doubts;
    for (const Refusal refusal : run.refusals) {
        // Java tries the network by itself, and many a program goes on well without its system("pause").
        const bool is_harmless =
            !blames_us && (refusal == Refusal::processes
                               ? !needs_processes()
                               : refusal == Refusal::network && contains(join(language.run, " "), "java "));
        if (!is_harmless) {
            doubts.insert(refusal_doubt(refusal));
        }
    }
    // Landlock refuses these without telling us, and a C program often fails without a word.
    const auto has = [&](const char* word) {
        return level == sandbox::Isolation::landlock && mentions(program, word);
    };
    if (has("sem_open") || has("shm_open") ||
        (blames_us && contains(run.errors, "multiprocessing") && doubts.empty())) {
        doubts.insert(refusal_doubt(Refusal::shared_memory));
    }
    if (has("\"/tmp/") || has("'/tmp/") || has("tmpnam")) {
        doubts.insert(refusal_doubt(Refusal::outside_folder));
    }
    if (blames_us && doubts.empty()) {
        doubts.insert(
            refusal_doubt(says_any(run.errors, {"Read-only", "EROFS", "Permission denied", "EACCES"})
                              ? Refusal::outside_folder
                              : Refusal::other));
    }
    // A harness goes on after an import has failed.
    if (crashed || program.is_library) {
        add_what_the_machine_lacks(program, language, run.errors, doubts);
    }
    if (language.naming == Naming::c && mentions(program, "%I64")) {
        doubts.insert({.kind = Kind::language_standard,
                       .cause = "the program uses %I64, which means %ll only on Windows"});
    }
    return doubts;
}

void settle_doubts(const Program& program, Judgement& judgement) {
    const bool failed =
        judgement.verdict != Verdict::accepted ||
        std::ranges::any_of(judgement.tests, [](const TestResult& test) { return test.share() < 1; });
    if (judgement.verdict == Verdict::judge_error || !failed) {
        judgement.doubts.clear();
        return;
    }
    const bool may_not_have_started =
        judgement.verdict == Verdict::compile_error || judgement.verdict == Verdict::runtime_error;
    std::ranges::copy_if(
        program.doubts, std::inserter(judgement.doubts, judgement.doubts.end()),
        [&](const Doubt& doubt) { return doubt.kind != Kind::language_standard || may_not_have_started; });
    for (const TestResult& test : judgement.tests) {
        judgement.doubts.insert(test.doubts.begin(), test.doubts.end());
        if (test.diagnosis == Diagnosis::no_output && mentions(program, "#ifdef ONLINE_JUDGE") &&
            mentions(program, "freopen")) {
            judgement.doubts.insert(
                {.kind = Kind::language_standard,
                 .cause = "ONLINE_JUDGE is defined here, which may make the program write to a file"});
        }
        if (test.crash.has_void_main && test.output_was_right && test.cause == Cause::exit_status) {
            judgement.doubts.insert(void_main_doubt());
        }
    }
}

}  // namespace judge
