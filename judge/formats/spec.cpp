#include "judge/formats/spec.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/base/files.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/case_files.hpp"
#include "judge/formats/checker_spec.hpp"
#include "judge/formats/course_spec.hpp"
#include "judge/formats/foreign_settings.hpp"
#include "judge/formats/groups.hpp"
#include "judge/formats/hints.hpp"
#include "judge/formats/named_files.hpp"
#include "judge/formats/recipes.hpp"
#include "judge/formats/test_folder.hpp"
#include "judge/formats/yaml.hpp"

namespace judge {
namespace {

using yaml::Node;

constexpr int spec_format = 1;

double parse_factor(std::string_view text) {
    const double factor = parse_number(text.substr(0, text.size() - 1));
    if (factor < 0.1 || factor > 100) {
        throw ValueError(fmt::format("'{}' is out of range; give 0.1x to 100x", text));
    }
    return factor;
}

class SpecReader {
public:
    SpecReader(const fs::path& file, const KnownLanguages& languages)
        : spec_(yaml::Document::load(file)),
          folder_(real_path(fs::absolute(file).parent_path())),
          languages_(languages),
          files_(spec_, problem_),
          course_(spec_, files_, problem_) {
        problem_.id = problem_.name = file.stem();
        problem_.origin = folder_ / file.filename();
    }

    Problem read(Tests tests) {
        if (std::ranges::count(spec_.root().children, "problems", &Node::key) > 0) {
            throw InputError(problem_.origin,
                             "this is an assignment; give it to 'judge grade', or name one of its problems");
        }
        spec_.require_format(spec_format);
        Node stress;
        yaml::Keys keys = {
            {"format", [](const Node&) {}},
            {"name", [&](const Node& node) { problem_.name = trim(node.text()); }},
            {"credit", [&](const Node& node) { problem_.credit = trim(node.text()); }},
            {"statement", [&](const Node& node) { problem_.statement = files_.existing_path(node); }},
            {"limits", [&](const Node& node) { read_limits(node); }},
            {"languages", [&](const Node& node) { read_languages(node); }},
            {"checker",
             [&](const Node& node) {
                 names_checker_ = true;
                 read_checker(node, problem_.comparison, spec_,
                              std::bind_front(&NamedFiles::existing_path, &files_));
             }},
            {"interactor",
             [&](const Node& node) { problem_.comparison.interactor = files_.existing_path(node); }},
            {"passes",
             [&](const Node& node) { problem_.comparison.most_passes = parse_count(node.text(), 1000); }},
            {"convention",
             [&](const Node& node) {
                 problem_.comparison.convention = static_cast<Convention>(node.choice({"icpc", "testlib"}));
             }},
            {"ignore", [&](const Node& node) { read_ignored(node); }},
            {"encoding", [&](const Node& node) { problem_.encoding = parse_encoding(node.text()); }},
            {"allowed_languages", [&](const Node& node) { read_allowed_languages(node); }},
            {"hints", [&](const Node& node) { hints_ = node; }},
            {"reveal",
             [&](const Node& node) {
                 problem_.reveal = static_cast<Reveal>(node.choice({"none", "first", "all"}));
             }},
            {"samples_only",
             [&](const Node& node) { problem_.samples_only = node.choice({"false", "true"}) == 1; }},
            {"reference", [&](const Node& node) { problem_.reference = files_.existing_path(node); }},
            {"generator", [&](const Node& node) { problem_.generator = files_.existing_path(node); }},
            {"validator", [&](const Node& node) { validator_ = files_.existing_path(node); }},
            {"tests", [&](const Node& node) { read_tests_folder(node); }},
            {"groups", [&](const Node& node) { groups_ = node; }},
            {"generate", [&](const Node& node) { read_recipes(node, problem_, spec_); }},
            {"stress", [&](const Node& node) { stress = node; }}};
        std::ranges::move(course_.keys(), std::back_inserter(keys));
        spec_.read_keys(spec_.root(), keys);
        read_stress_plan(stress, problem_.stress, spec_);
        fill_in_usual_places();
        if (problem_.ignored.contains(MinorFault::letter_case) && !problem_.comparison.is_built_in()) {
            spec_.complain(
                ignore_line_,
                "ignore: the checker program decides whether letter case counts; remove 'letter-case'");
        }
        problem_.warnings = unread_settings(problem_.tests_folder, problem_.origin);
        if (tests == Tests::needed) {
            attach_tests();
        } else {
            course_.add_tests();
        }
        if (spec_.has_guessed_encoding()) {
            problem_.warnings.push_back({.file = problem_.origin,
                                         .message = "this is not saved as UTF-8, so its encoding was "
                                                    "guessed; save it as UTF-8, or add 'encoding'"});
        }
        spec_.finish();
        return std::move(problem_);
    }

private:
    void read_tests_folder(const Node& node) {
        problem_.tests_folder = files_.path_in(node);
        tests_line_ = node.line;
    }

    void read_limits(const Node& map) {
        Limits& limits = problem_.limits;
        spec_.read_keys(
            map, {{"time", [&](const Node& node) { limits.time = parse_time_limit(node.text()); }},
                  {"wall", [&](const Node& node) { limits.wall = parse_time_limit(node.text()); }},
                  {"memory", [&](const Node& node) { limits.memory = parse_memory_limit(node.text()); }},
                  {"output", [&](const Node& node) { limits.output = parse_output_limit(node.text()); }},
                  {"source", [&](const Node& node) { limits.source = parse_source_limit(node.text()); }}});
        if (limits.wall && *limits.wall < limits.time) {
            throw ValueError("'wall' is shorter than 'time', so no program could use its time; raise it");
        }
    }

    void read_languages(const Node& map) {
        spec_.read_entries(map, [&](const Node& entry) {
            if (std::ranges::count(languages_.ids, entry.key) == 0) {
                throw ValueError("this language is not known; " + suggest(entry.key, languages_.ids));
            }
            LanguageRules& rules = problem_.languages[entry.key];
            const auto read_time = [&](const Node& node) {
                if (lowercase(node.text()).ends_with('x')) {
                    rules.time_factor = parse_factor(node.text());
                } else {
                    rules.time = parse_time_limit(node.text());
                }
            };
            yaml::Keys keys = {
                {"time", read_time},
                {"memory", [&](const Node& node) { rules.memory = parse_memory_limit(node.text()); }},
                {"allowance", [&](const Node& node) { rules.allowance = parse_allowance(node.text()); }},
                {"flags", [&](const Node& node) { rules.flags = node.words(); }}};
            std::ranges::move(course_.keys_of_language(entry.key), std::back_inserter(keys));
            spec_.read_keys(entry, keys);
        });
    }

    void read_ignored(const Node& list) {
        for (const std::size_t minor_fault :
             list.choices({minor_fault_names.begin(), minor_fault_names.end()})) {
            problem_.ignored.insert(static_cast<MinorFault>(minor_fault));
        }
        ignore_line_ = list.line;
    }

    void read_allowed_languages(const Node& list) {
        for (const std::size_t language : list.choices(languages_.ids)) {
            problem_.allowed_languages.push_back(languages_.ids[language]);
        }
        if (problem_.allowed_languages.empty()) {
            throw ValueError("this list allows no language; add some, or remove the key");
        }
    }

    /// The one file called `role`.* in `folder`, or empty.
    fs::path find_program(const fs::path& folder, const std::string& role) {
        std::error_code error;
        std::vector<fs::path> found =
            fs::is_directory(folder, error) ? visible_entries(folder) : std::vector<fs::path>();
        std::erase_if(found, [&](const fs::path& file) {
            return lowercase(file.stem().native()) != role ||
                   std::ranges::count(languages_.extensions, lowercase(file.extension().native())) == 0;
        });
        if (found.size() > 1) {
            spec_.complain(0,
                           fmt::format("both {} and {} could be the {}; remove one, or name one in the spec",
                                       display_path(found[0]), found[1].filename().native(), role));
        }
        return found.empty() ? fs::path() : found.front();
    }

    void fill_in_usual_places() {
        const fs::path course = folder_.parent_path();
        if (const fs::path statement = folder_ / (problem_.id + ".md");
            problem_.statement.empty() && fs::exists(statement)) {
            problem_.statement = statement;
        }
        if (problem_.tests_folder.empty()) {
            problem_.tests_folder = real_path(course / "testcases" / problem_.id);
        }
        const fs::path programs = real_path(course / "reference" / problem_.id);
        for (const auto& [program, role] : {std::pair{&problem_.reference, "solution"},
                                            {&problem_.generator, "generator"},
                                            {&validator_, "validator"}}) {
            if (program->empty()) {
                *program = find_program(programs, role);
            }
        }
        if (!validator_.empty()) {
            problem_.validators = {validator_};
        }
        const bool is_usual = fs::exists(programs) || problem_.reference.empty();
        problem_.programs_folder = is_usual ? programs : problem_.reference.parent_path();
        Comparison& comparison = problem_.comparison;
        if (!names_checker_) {
            comparison.program = find_program(programs, "checker");
        }
        if (comparison.interactor.empty()) {
            comparison.interactor = find_program(programs, "interactor");
        }
        if (!names_checker_ && !comparison.programs().empty()) {
            comparison.kind = Comparison::Kind::program;
        }
        if (const std::string fault = fault_in_interaction(problem_); !fault.empty()) {
            spec_.complain(0, fault);
        }
    }

    void attach_tests() {
        if (std::error_code error; fs::is_directory(problem_.tests_folder, error)) {
            const bool needs_answers = problem_.reference.empty() && !problem_.comparison.has_interaction();
            FolderTests found =
                read_tests(problem_.tests_folder, needs_answers ? Answers::required : Answers::optional);
            problem_.tests = std::move(found.tests);
            std::ranges::move(found.warnings, std::back_inserter(problem_.warnings));
            read_case_files(problem_);
        } else if (fs::exists(problem_.tests_folder, error)) {
            spec_.complain(tests_line_,
                           fmt::format("{} is not a folder; if it is a zip, unzip it and give the folder",
                                       display_path(problem_.tests_folder)));
            return;
        }
        course_.add_tests();
        if (problem_.tests.empty()) {
            spec_.complain(tests_line_,
                           fmt::format("there are no tests in {}; {}", display_path(problem_.tests_folder),
                                       problem_.recipes.empty()
                                           ? "add NAME.in and NAME.ans files there, or 'cases' to the spec"
                                           : "write them with 'judge generate'"));
            return;
        }
        problem_.groups = read_groups(problem_.tests, groups_, spec_);
        read_hints(hints_, problem_, spec_);
        const auto unanswered = std::ranges::find_if(
            problem_.tests, [](const Test& test) { return test.is_plain() && test.answer.empty(); });
        if (unanswered != problem_.tests.end() && problem_.reference.empty() &&
            !problem_.comparison.has_interaction()) {
            spec_.complain(tests_line_,
                           fmt::format("{} has no answer file, and there is no reference to make one; "
                                       "add {}.ans or a reference solution",
                                       display_path(unanswered->input), unanswered->input.stem().native()));
        }
    }

    yaml::Document spec_;
    fs::path folder_;
    const KnownLanguages& languages_;
    Problem problem_;
    NamedFiles files_;
    CourseSpec course_;
    Node groups_;
    Node hints_;
    int ignore_line_ = 0;
    int tests_line_ = 0;
    fs::path validator_;
    bool names_checker_ = false;
};

}  // namespace

Problem load_spec(const fs::path& file, const KnownLanguages& languages, Tests tests) {
    return SpecReader(file, languages).read(tests);
}

std::string read_statement(const Problem& problem) {
    return problem.statement.empty()
               ? ""
               : problem.with_constants(with_unix_newlines(
                     decode_text(read_input_file(problem.statement, megabytes(8)), problem.encoding).utf8));
}

}  // namespace judge
