#include "judge/cli/arguments.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <map>

#include "judge/base/version.hpp"
#include "judge/base/words.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/console.hpp"
#include "judge/cli/flags.hpp"
#include "judge/grading/job_pool.hpp"

namespace judge::cli {
namespace {

constexpr const char* main_footer = R"(Examples:
  judge list                      see the problems
  judge show poker                read one
  judge run poker my_poker.py     judge your program
  judge grade poker class.zip --out week3
                                  grade a class
  judge new week-1                start a problem of your own

'judge COMMAND --help' says more about a command.

Exit status: 0 accepted or sound; 1 rejected or unsound; 2 bad usage or input; 3 the judge itself failed.)";

/// packaging/manual reads this layout.
class HelpLayout : public CLI::Formatter {
public:
    HelpLayout() {
        label("SUBCOMMAND", "COMMAND");
        column_width(26);
    }

    /// Which flag needs which is said when it matters, in the error.
    std::string make_option_opts(const CLI::Option* option) const override {
        const std::string text = Formatter::make_option_opts(option);
        return text.substr(0, text.find(" Needs:"));
    }
};

class CommandLine {
public:
    CommandLine() {
        app_.set_version_flag("--version", fmt::format("judge {}", version));
        app_.formatter(std::make_shared<HelpLayout>());
        app_.require_subcommand(0, 1)->allow_extras()->group("Commands");

        add("run", run, "Judge one program, and explain its first failure",
            "judge run poker my_poker.py\n"
            "  judge run poker Main.java --samples --watch\n"
            "  judge run poker.zip my_poker.py --input mine.txt\n"
            "  judge run my-tests/ solution.cpp --format json")
            .problem()
            .submission()
            .choice_of_tests()
            .toggle("--watch", options_.watch, "Judge again on every save, the last failure first")
            .format({"text", "json", "junit"})
            .limits()
            .language()
            .sandbox()
            .cache()
            .toggle("--no-skip", options_.no_skip,
                    "Go on after a group's three timeouts, or a package's first failure");

        add("stress", stress, "Find a small input on which a program differs from the reference",
            "judge stress poker my_poker.py\n  judge stress week-1 attempt.cpp --budget 60s --save")
            .problem()
            .submission()
            .budget("the search")
            .toggle("--save", options_.save,
                    "Keep the input that is found as a test, and list it in the spec")
            .save_in()
            .format({"text", "json", "junit"})
            .limits()
            .language()
            .sandbox()
            .cache();

        add("grade", grade, "Judge a class: marks, feedback and a report",
            "judge grade poker submissions.zip --sheet worksheet.csv --out week3\n"
            "  judge grade week3.yaml hand-ins/ --out week3 --audit")
            .positional("PROBLEM", options_.problem, "A problem, as for 'judge run', or an assignment file")
            .class_and_out()
            .sheet()
            .toggle("--export-sources", options_.export_sources, "Also write DIR/sources, for JPlag or Dolos")
            .toggle("--audit", options_.audit, "Also look for inputs that accepted programs fail")
            .budget("each program's audit")
            .format({"text", "json"})
            .limits()
            .language("The language of all programs (default: by their extensions)")
            .sandbox()
            .cache()
            .queue("Have the workers on this NATS server do the judging")
            .queue_wait();

        add("worker", worker, "Lend this machine to 'judge grade --queue'",
            "judge worker --queue nats://host:4222\n"
            "  judge worker --queue tls://host:4222 --queue-ca ca.pem --queue-credentials lab.creds")
            .queue("The NATS server to take work from")
            .require("--queue")
            .worker_name()
            .language("Take only these, such as c,cpp (default: all that are installed)")
            .sandbox()
            .cache();

        add("list", list, "List the problems", "judge list\n  judge list --format json")
            .format({"text", "json"});

        add("show", show, "Print a problem's statement and rules",
            "judge show poker\n  judge show mates-nl | less")
            .problem()
            .format({"text", "json"});

        add("new", start, "Start a small working problem, in this course or a new one",
            "judge new week-1\n  judge new week-2 --language java --ci github --judge-url "
            "https://example.org/judge.tar.gz")
            .positional("ID", options_.problem, "The problem's id, such as week-1")
            .language("The language of its programs (default: python)")
            .workflow()
            .format({"text", "json"})
            .sandbox()
            .cache();

        add("generate", generate, "Write the test cases that a spec lists",
            "judge generate\n  judge generate poker mates-en")
            .problems()
            .format({"text", "json"})
            .sandbox()
            .cache();

        add("verify", verify, "Prove that problems, their tests and their solutions are sound",
            "judge verify\n  judge verify poker --format junit\n  judge verify week-1 --mutants --save")
            .problems()
            .toggle("--mutants", options_.mutants,
                    "Also list the small changes to the reference that the tests miss")
            .toggle("--save", options_.save, "Add a test for each of those, and list it in the spec")
            .budget("each mutant's search")
            .format({"text", "json", "junit"})
            .sandbox()
            .cache();

        add("pack", pack, "Make a zip of a problem: for students, for Gradescope, or as an ICPC package",
            "judge pack poker --for students --out poker.zip\n  judge pack poker --for icpc --out poker.zip")
            .problem()
            .audience_and_out()
            .toggle("--with-checker", options_.with_checker, "Also hand out the checker program's source")
            .format({"text", "json"})
            .sandbox()
            .cache();

        add("autograde", autograde, "Judge one hand-in, and print Gradescope's results.json",
            "judge autograde poker submission/ >results/results.json")
            .problem()
            .submission()
            .sandbox()
            .cache();

        add("doctor", doctor, "Try the languages and isolation levels, and say how to mend the rest",
            "judge doctor\n  judge doctor --isolation landlock")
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
        if (!arguments.empty() && arguments.front() == "help") {
            arguments.erase(arguments.begin());
            if (!arguments.empty() && !arguments.front().starts_with('-') &&
                std::ranges::count(names_, arguments.front()) == 0) {
                refuse_command(arguments.front());
            }
            arguments.emplace_back("--help");
        }
        std::ranges::reverse(arguments);  // As CLI11 takes them.
        try {
            app_.parse(arguments);
        } catch (const CLI::CallForHelp&) {
            return print(help());
        } catch (const CLI::CallForVersion& answer) {
            return print(fmt::format("{}\n", answer.what()));
        } catch (const CLI::ParseError& error) {
            refuse_extras();
            throw InputError(fmt::format("{}; {}", cluster::with_login_hidden(error.what()), see_help()));
        }
        refuse_extras();
        if (chosen_ == nullptr) {
            throw InputError("name a command, as in 'judge run poker my_poker.py'; " + see_help());
        }
        return [command = chosen_, options = options_] { return command(options); };
    }

private:
    using Command = ExitStatus (*)(const Options&);

    Flags add(const std::string& name, Command command, const std::string& summary,
              const std::string& examples) {
        names_.push_back(name);
        examples_[name] = examples;
        return {*app_.add_subcommand(name, summary)->callback([this, command] { chosen_ = command; }),
                options_};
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

    [[noreturn]] void refuse_command(const std::string& word) const {
        throw InputError(fmt::format("there is no command called '{}'; {}", cluster::with_login_hidden(word),
                                     suggest(word, names_)));
    }

    /// CLI11 would refuse them too, but without naming the nearest.
    void refuse_extras() const {
        std::vector<std::string> extras = app_.remaining(true);
        std::erase(extras, "--");
        if (extras.empty()) {
            return;
        }
        const std::string word = cluster::with_login_hidden(extras.front());
        const auto commands = app_.get_subcommands();
        if (commands.empty()) {
            refuse_command(word);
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
