#include "judge/formats/cases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "judge/base/pattern.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/groups.hpp"
#include "judge/formats/yaml_values.hpp"

namespace judge {
namespace {

using yaml::Node;
using Subject = ExpectedResult::Subject;
using Match = ExpectedResult::Match;

/// The sandbox keeps no more than this of the start of stderr.
constexpr Bytes longest_expected_errors = kilobytes(16);

/// The key that chooses a kind of stimulus, and the other keys that make sense with it.
struct StimulusKeys {
    Stimulus::Kind kind;
    std::string_view key;
    std::string_view others;
};

constexpr std::string_view keys_of_every_case = "test title points hint";
constexpr std::array stimulus_keys = {
    StimulusKeys{Stimulus::Kind::call, "call", "setup returns raises input files stdout stderr exit writes"},
    StimulusKeys{Stimulus::Kind::unit_test, "unit_test", ""},
    StimulusKeys{Stimulus::Kind::linter, "lint", "files"}, StimulusKeys{Stimulus::Kind::source, "banned", ""},
    StimulusKeys{Stimulus::Kind::program, "", "input args files stdout stderr exit writes"}};

std::string parse_test_name(const std::string& text) {
    const std::string name(trim(text));
    if (!stays_inside(name) || contains(name, "//")) {
        throw ValueError(fmt::format("a test cannot be called '{}'; write a name such as sample/1", text));
    }
    return name;
}

std::string filled_text(const Node& node) {
    if (trim(node.text()).empty()) {
        throw ValueError("this is empty; fill it in, or remove the key");
    }
    return node.text();
}

/// An open bracket would spoil the calls that are compiled after this one. Comments and regular expressions
/// differ too much between the languages, so code that may have one is taken as it is.
std::string with_closed_brackets(std::string_view code) {
    int depth = 0;
    char quote = 0;
    for (std::size_t at = 0; at < code.size() && depth >= 0; ++at) {
        const std::string_view c = code.substr(at, 1);
        if (quote != 0) {
            quote = code[at] == quote ? '\0' : quote;
            at += c == "\\" ? 1 : 0;
        } else if (contains("#/", c)) {
            return std::string(code);
        } else {
            quote = contains("\"'`", c) ? code[at] : '\0';
            depth += (contains("([{", c) ? 1 : 0) - (contains(")]}", c) ? 1 : 0);
        }
    }
    if (depth != 0 && quote == 0) {
        throw ValueError(
            "the brackets in this do not match; close each one, and put quotes around the whole");
    }
    return std::string(code);
}

ExpectedResult expected_status(const Node& node) {
    const std::string& text = node.text();
    if (lowercase(replace_all(text, "-", "")) == "nonzero") {
        return {.subject = Subject::exit_status, .match = Match::any};
    }
    if (text.empty() || text.size() > 3 || !std::ranges::all_of(text, is_digit) || std::stoi(text) > 255) {
        throw ValueError(fmt::format("'{}' is not an exit status; give 0 to 255, or nonzero", text));
    }
    return {.subject = Subject::exit_status, .text = std::to_string(std::stoi(text))};
}

ExpectedResult expected_exception(const Node& node) {
    static const Pattern name(R"(\A[\pL_$][\pL\pN_$]*((\.|::)[\pL_$][\pL\pN_$]*)*\z)");
    std::vector<std::string> names;
    for (const Node& entry : node.kind == Node::Kind::map ? node.children : std::vector{node}) {
        for (const Node& item : entry.items()) {
            if (!name.is_in(item.text())) {
                throw ValueError(fmt::format(
                    "'{}' is not the name of an exception; write one such as ValueError", item.text()));
            }
            if (node.kind == Node::Kind::map && !is_one_of(entry.key, "python pypy java cpp javascript")) {
                throw ValueError(fmt::format(
                    "'{}' is not a language with exceptions; write {{python: ValueError}}", entry.key));
            }
            names.push_back((node.kind == Node::Kind::map ? entry.key + "=" : "") + item.text());
        }
    }
    if (names.empty()) {
        throw ValueError("this is empty; name an exception");
    }
    return {.subject = Subject::exception, .text = join(names, " ")};
}

class CaseReader {
public:
    CaseReader(Test& test, yaml::Document& document, NamedFiles& files)
        : test_(test), stimulus_(test.stimulus), document_(document), files_(files) {}

    void read(const Node& map) {
        test_.line = map.line;
        document_.read_keys(map, keys());
        choose_stimulus(map);
        refuse_both(map, "returns", "raises");
        if (map.has("input") && !test_.input.empty()) {
            refuse(map, "input", fmt::format("{} is this test's input", test_.input.filename().native()));
        }
        if (map.has("stdout") && !test_.answer.empty()) {
            refuse(map, "stdout", fmt::format("{} is this test's answer", test_.answer.filename().native()));
        }
        if (stimulus_.kind == Stimulus::Kind::unit_test) {
            test_.expected = {{.subject = Subject::assertions}};
            test_.title = test_.title.empty() ? stimulus_.unit_test.substr(0, stimulus_.unit_test.find('['))
                                              : test_.title;
        }
        if (stimulus_.only_reads_source()) {
            test_.is_public = true;  // All that it shows is the student's own.
        }
        std::ranges::stable_sort(test_.expected, {}, &ExpectedResult::subject);
    }

private:
    yaml::Keys keys() {
        const auto read_writes = [&](const Node& map) {
            if (map.children.empty() || map.kind != Node::Kind::map) {
                throw ValueError("give each file with its text, such as {out.txt: \"42\"}");
            }
            document_.read_entries(map, [&](const Node& entry) {
                expect_text(entry, {.subject = Subject::file, .file = parse_file_name(entry.key)});
            });
        };
        return {{"test", [&](const Node& node) { test_.name = parse_test_name(node.text()); }},
                {"title", [&](const Node& node) { test_.title = join(split_words(node.text()), " "); }},
                {"points", [&](const Node& node) { test_.points = parse_points(node.text()); }},
                {"hint", [&](const Node& node) { test_.hint = trim(node.text()); }},
                {"input", [&](const Node& node) { read_input(node); }},
                {"args", [&](const Node& node) { read_arguments(node); }},
                {"files", [&](const Node& node) { stimulus_.files = files_.files_in(node); }},
                {"setup",
                 [&](const Node& node) { stimulus_.call.setup = with_closed_brackets(trim(node.text())); }},
                {"call", [&](const Node& node) { read_call(node); }},
                {"unit_test", [&](const Node& node) { stimulus_.unit_test = filled_text(node); }},
                {"lint", [&](const Node& node) { read_linter(node); }},
                {"banned", [&](const Node& node) { stimulus_.banned = read_banned(node, document_); }},
                {"stdout", [&](const Node& node) { expect_text(node, {.subject = Subject::output}); }},
                {"stderr", [&](const Node& node) { expect_text(node, {.subject = Subject::errors}); }},
                {"writes", read_writes},
                {"exit", [&](const Node& node) { test_.expected.push_back(expected_status(node)); }},
                {"raises", [&](const Node& node) { test_.expected.push_back(expected_exception(node)); }},
                {"returns", [&](const Node& node) {
                     test_.expected.push_back({.subject = Subject::value, .value = value_in(node)});
                 }}};
    }

    void read_input(const Node& node) {
        std::string& input = stimulus_.input = files_.text_in(node);
        // As it would be typed. A file stays as it is.
        input += node.kind == Node::Kind::scalar && !input.empty() && !input.ends_with('\n') ? "\n" : "";
    }

    void read_arguments(const Node& node) {
        if (node.kind == Node::Kind::scalar && node.scalar.find_first_of("\"'") != std::string::npos) {
            throw ValueError("quotes do not join words here; write a list, such as [-n, \"two words\"]");
        }
        test_.options.arguments = node.words();
        for (const std::string& argument : test_.options.arguments) {
            if (argument.find_first_of(std::string_view("\0\1", 2)) != std::string::npos ||
                argument.size() > kilobytes(64).count) {
                throw ValueError("an argument must be text of at most 64 KB; give this one in a file");
            }
        }
    }

    void read_call(const Node& node) {
        std::string_view text = trim(node.text());
        text = trim(text.substr(0, text.find_last_not_of(';') + 1));
        stimulus_.call.expression =
            filled_text({.kind = Node::Kind::scalar, .scalar = with_closed_brackets(text)});
    }

    void read_linter(const Node& node) {
        stimulus_.linter = node.words();
        if (stimulus_.linter.empty() || contains(stimulus_.linter.front(), "/")) {
            throw ValueError(
                "give the linter's name and its options, such as 'flake8 --max-line-length=100'");
        }
    }

    void expect_text(const Node& node, ExpectedResult expected) {
        const auto add = [&](Match match, std::string text) {
            if (expected.subject == Subject::errors && text.size() > longest_expected_errors.count) {
                throw ValueError(fmt::format("this is longer than {}; check a part of it with 'contains'",
                                             format_bytes(longest_expected_errors)));
            }
            expected.match = match;
            expected.text = std::move(text);
            test_.expected.push_back(expected);
        };
        if (node.kind == Node::Kind::list) {
            throw ValueError("a text was expected; put quotes around one that starts with a bracket");
        }
        if (node.kind != Node::Kind::map || node.has("file") || node.children.empty()) {
            add(Match::equals, files_.text_in(node));
            return;
        }
        const auto add_each = [&](Match match, const Node& texts) {
            for (const Node& item : texts.children.empty() ? std::vector{texts} : texts.items()) {
                add(match, filled_text(item));
                if (match == Match::matches) {
                    [[maybe_unused]] const Pattern valid(item.text());
                }
            }
        };
        document_.read_keys(node, {{"contains", std::bind_front(add_each, Match::contains)},
                                   {"matches", std::bind_front(add_each, Match::matches)},
                                   {"file", [](const Node&) {}}});
    }

    void choose_stimulus(const Node& map) {
        const StimulusKeys& chosen = *std::ranges::find_if(
            stimulus_keys, [&](const StimulusKeys& kind) { return kind.key.empty() || map.has(kind.key); });
        stimulus_.kind = chosen.kind;
        for (const std::string& key : case_keys()) {
            if (map.has(key) && key != chosen.key && !is_one_of(key, chosen.others) &&
                !is_one_of(key, keys_of_every_case)) {
                refuse(map, key,
                       chosen.key.empty() ? "this needs a 'call'"
                                          : fmt::format("this case has '{}'", chosen.key));
            }
        }
    }

    void refuse_both(const Node& map, const std::string& one, const std::string& other) {
        if (map.has(one) && map.has(other)) {
            refuse(map, other, fmt::format("this case has '{}'", one));
        }
    }

    void refuse(const Node& map, const std::string& key, const std::string& reason) {
        const Node& entry = *std::ranges::find(map.children, key, &Node::key);
        document_.complain(entry.line, fmt::format("{0}: {1}; {2}", key, reason,
                                                   reason.ends_with("a 'call'")
                                                       ? "add one, or remove this key"
                                                       : "the two contradict each other, so remove one"));
    }

    Test& test_;
    Stimulus& stimulus_;
    yaml::Document& document_;
    NamedFiles& files_;
};

}  // namespace

void read_case(const Node& map, Test& test, yaml::Document& document, NamedFiles& files) {
    CaseReader(test, document, files).read(map);
}

std::vector<std::string> case_keys() {
    std::set<std::string> keys;
    for (const StimulusKeys& kind : stimulus_keys) {
        for (std::string& key :
             split_words(fmt::format("{} {} {}", keys_of_every_case, kind.key, kind.others))) {
            keys.insert(std::move(key));
        }
    }
    return {keys.begin(), keys.end()};
}

Banned read_banned(const Node& node, yaml::Document& document) {
    const auto words_in = [](const Node& list) {
        return list.kind == Node::Kind::list ? list.words() : split_words(replace_all(list.text(), ",", " "));
    };
    Banned banned;
    if (node.kind == Node::Kind::map) {
        document.read_keys(node, {{"words", [&](const Node& list) { banned.words = words_in(list); }},
                                  {"imports", [&](const Node& list) { banned.imports = words_in(list); }}});
    } else {
        banned.words = words_in(node);
    }
    if (banned.words.empty() && banned.imports.empty()) {
        throw ValueError("nothing is banned here; write a list such as [for, sorted], or {imports: [math]}");
    }
    return banned;
}

}  // namespace judge
