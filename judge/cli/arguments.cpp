#include "judge/cli/arguments.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cmath>
#include <map>

#include "judge/base/version.hpp"
#include "judge/base/words.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/console.hpp"
#include "judge/grading/job_pool.hpp"
#include "judge/model/limits.hpp"

namespace judge::cli {
namespace {

constexpr const char* problem_help =
    "An id from 'judge list', a spec file, or a folder of NAME.in and NAME.ans files";

constexpr const char* main_footer = R"(Examples:
  judge list                      see the problems
  judge show poker                read one
  judge run poker my_poker.py     judge your program

'judge COMMAND --help' says more about a command.

Exit status: 0 accepted; 1 rejected; 2 bad usage or input; 3 the judge itself failed.)";

std::size_t choose(const std::string& word, const std::vector<std::string>& choices) {
    const auto chosen = std::ranges::find(choices, lowercase(word));
    if (chosen == choices.end()) {
        throw ValueError(fmt::format("'{}' is not known here; {}", word, suggest(word, choices)));
    }
    return static_cast<std::size_t>(chosen - choices.begin());
}

std::size_t parse_jobs(const std::string& text) {
    constexpr std::size_t most_jobs = 256;
    const double jobs = parse_number(text);
    if (jobs < 1 || jobs > most_jobs || jobs != std::floor(jobs)) {
        throw ValueError(fmt::format("'{}' is not a whole number from 1 to {}", text, most_jobs));
    }
    return static_cast<std::size_t>(jobs);
}

/// Adds the flags that several commands share to one of them.
class Flags {
public:
    Flags(CLI::App& command, Options& options) : command_(command), options_(options) {}

    Flags& positional(const std::string& name, std::string& value, const std::string& help) {
        command_.add_option(name, value, help)->type_name("")->required();
        return *this;
    }

    Flags& format(const std::vector<std::string>& choices) {
        return value("--format", join(choices, "|"), "How to print the result (default: text)",
                     [&format = options_.format, choices](const std::string& word) {
                         format = static_cast<Format>(choose(word, choices));
                     });
    }

    Flags& limits() {
        value("--time", "TIME", "CPU time per test, such as 1.5s (default: the problem's)",
              [&time = options_.time](const std::string& text) { time = parse_time_limit(text); });
        return value(
            "--memory", "SIZE", "Memory per test, such as 256MB (default: the problem's)",
            [&memory = options_.memory](const std::string& text) { memory = parse_memory_limit(text); });
    }

    Flags& language() {
        return value("--language", "ID", "The program's language (default: by its extension)",
                     [&language = options_.language](const std::string& id) { language = id; });
    }

    Flags& sandbox() {
        value("-j,--jobs", "N", "Programs to run at once (default: one per processor)",
              [&jobs = options_.jobs](const std::string& text) { jobs = parse_jobs(text); });
        return value(
            "--isolation", "LEVEL", "Exactly namespaces, landlock or limits (default: the strongest)",
            [&isolation = options_.isolation](const std::string& word) {
                isolation = sandbox::strongest_first[choose(word, {"namespaces", "landlock", "limits"})];
            });
    }

    Flags& cache() {
        command_.add_flag("--no-cache", options_.no_cache, "Neither read nor write compiled programs");
        return *this;
    }

private:
    Flags& value(const std::string& names, const std::string& shown_as, const std::string& help,
                 const std::function<void(const std::string&)>& take) {
        const auto take_or_explain = [take, flag = names.substr(names.find("--"))](const std::string& text) {
            try {
                take(text);
            } catch (const ValueError& error) {
                throw InputError(fmt::format("{}: {}", flag, error.what()));
            }
        };
        command_.add_option_function<std::string>(names, take_or_explain, help)
            ->type_name(shown_as)
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
        return *this;
    }

    CLI::App& command_;
    Options& options_;
};

class CommandLine {
public:
    CommandLine() {
        app_.set_version_flag("--version", fmt::format("judge {}", version));
        app_.get_formatter()->label("SUBCOMMAND", "COMMAND");
        app_.get_formatter()->column_width(26);
        app_.require_subcommand(0, 1)->allow_extras()->group("Commands");

        CLI::App& running = add("run", run, "Judge one program, and explain its first failure",
                                "judge run poker my_poker.py\n"
                                "  judge run poker Main.java --time 2s\n"
                                "  judge run my-tests/ solution.cpp --format json");
        Flags(running, options_)
            .positional("PROBLEM", options_.problem, problem_help)
            .positional("SUBMISSION", options_.submission, "A source file, or a folder of them")
            .format({"text", "json", "junit"})
            .limits()
            .language()
            .sandbox()
            .cache();
        running.add_flag("--no-skip", options_.no_skip,
                         "Go on with a group whose first three tests time out");

        Flags(add("list", list, "List the problems", "judge list\n  judge list --format json"), options_)
            .format({"text", "json"});

        Flags(add("show", show, "Print a problem's statement and rules",
                  "judge show poker\n  judge show mates-nl | less"),
              options_)
            .positional("PROBLEM", options_.problem, problem_help)
            .format({"text", "json"});

        CLI::App& generating = add("generate", generate, "Write the test cases that a spec lists",
                                   "judge generate\n  judge generate poker mates-en");
        generating.add_option("PROBLEM", options_.problems, "Ids or spec files (default: the whole course)")
            ->type_name("");
        Flags(generating, options_).format({"text", "json"}).sandbox().cache();

        Flags(add("doctor", doctor, "Try the languages and isolation levels, and say how to mend the rest",
                  "judge doctor\n  judge doctor --isolation landlock"),
              options_)
            .format({"text", "json"})
            .sandbox();
    }

    std::function<ExitStatus()> parse(std::vector<std::string> arguments) {
        const auto print = [](std::string text) {
            return [text = std::move(text)] {
                print_result(text);
                return ExitStatus::fine;
            };
        };
        std::ranges::reverse(arguments);  // As CLI11 takes them.
        try {
            app_.parse(arguments);
        } catch (const CLI::CallForHelp&) {
            return print(help());
        } catch (const CLI::CallForVersion& answer) {
            return print(fmt::format("{}\n", answer.what()));
        } catch (const CLI::ParseError& error) {
            refuse_extras();
            throw InputError(fmt::format("{}; {}", error.what(), see_help()));
        }
        refuse_extras();
        if (chosen_ == nullptr) {
            throw InputError("name a command, as in 'judge run poker my_poker.py'; " + see_help());
        }
        return [command = chosen_, options = options_] { return command(options); };
    }

private:
    using Command = ExitStatus (*)(const Options&);

    CLI::App& add(const std::string& name, Command command, const std::string& summary,
                  const std::string& examples) {
        names_.push_back(name);
        examples_[name] = examples;
        return *app_.add_subcommand(name, summary)

                    ->callback([this, command] { chosen_ = command; });
    }

    /// Later versions of CLI11 would reflow the examples if they were its footer.
    [[nodiscard]] std::string help() const {
        const auto commands = app_.get_subcommands();
        return fmt::format(
            "{}\n\n{}\n", trim(app_.help()),
            commands.empty() ? main_footer : "Examples:\n  " + examples_.at(commands.front()->get_name()));
    }

    [[nodiscard]] std::string see_help() const {
        const auto commands = app_.get_subcommands();
        return fmt::format("see 'judge {}--help'",
                           commands.empty() ? "" : commands.front()->get_name() + " ");
    }

    /// CLI11 would refuse them too, but without naming the nearest.
    void refuse_extras() const {
        std::vector<std::string> extras = app_.remaining(true);
        std::erase(extras, "--");
        if (extras.empty()) {
            return;
        }
        const std::string& word = extras.front();
        const auto commands = app_.get_subcommands();
        if (commands.empty()) {
            throw InputError(fmt::format("there is no command called '{}'; {}", word, suggest(word, names_)));
        }
        if (!word.starts_with('-')) {
            throw InputError(
                fmt::format("'{}' is one argument too many; put quotes around a name with spaces, or {}",
                            word, see_help()));
        }
        if (!app_.remaining().empty()) {
            throw InputError(fmt::format("put '{}' after the command; {}", word, see_help()));
        }
        std::vector<std::string> flags;
        for (const CLI::Option* option : commands.front()->get_options()) {
            std::ranges::transform(option->get_lnames(), std::back_inserter(flags),
                                   [](const std::string& name) { return "--" + name; });
        }
        throw InputError(fmt::format("'judge {}' has no flag '{}'; {}", commands.front()->get_name(), word,
                                     suggest(word, flags)));
    }

    CLI::App app_{"Compiles a program, runs it on test cases in a sandbox, and judges its output.", "judge"};
    Options options_{.jobs = available_jobs()};
    std::vector<std::string> names_;
    std::map<std::string, std::string> examples_;
    Command chosen_ = nullptr;
};

}  // namespace

std::function<ExitStatus()> parse_arguments(const std::vector<std::string>& arguments) {
    return CommandLine().parse(arguments);
}

}  // namespace judge::cli
