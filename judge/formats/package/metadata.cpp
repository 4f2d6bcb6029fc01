#include "judge/formats/package/metadata.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/base/files.hpp"
#include "judge/base/words.hpp"
#include "judge/formats/package/files.hpp"
#include "judge/formats/package/language_codes.hpp"

namespace judge::package {
namespace {

using yaml::Node;

std::string in_english(const Node& name) {
    const auto english = std::ranges::find(name.children, "en", &Node::key);
    if (name.children.empty()) {
        return name.scalar;
    }
    return (english == name.children.end() ? name.children.front() : *english).text();
}

/// The names in a person, a source, or a list or a map of them.
std::string names_in(const Node& node) {
    const auto own = std::ranges::find_if(
        node.children, [](const Node& child) { return is_one_of(child.key, "name authors"); });
    if (node.kind == Node::Kind::map) {
        return own == node.children.end() ? "" : names_in(*own);
    }
    std::vector<std::string> names;
    std::ranges::transform(node.children, std::back_inserter(names), names_in);
    return names.empty() ? node.scalar : join(names, ", ");
}

double parse_multiplier(const Node& node) {
    const double factor = parse_number(node.text());
    if (factor < 1 || factor > 1000) {
        throw ValueError(fmt::format("'{}' is out of range; give 1 to 1000", node.text()));
    }
    return factor;
}

class MetadataReader {
public:
    explicit MetadataReader(Problem& problem)
        : problem_(problem), file_(open_settings(problem.origin / "problem.yaml", problem)) {
        problem_.limits = {.memory = megabytes(2048),
                           .source = kilobytes(128),
                           .for_compilers = {.time = std::chrono::seconds(60), .memory = megabytes(2048)},
                           .for_problem_programs = {.time = std::chrono::seconds(60)}};
        problem_.lacks_time_limit = true;
    }

    Metadata read() {
        read_version();
        std::vector<std::string> credits;
        const auto add_credit = [&](const Node& node) { credits.push_back(names_in(node)); };
        file_.read_keys(
            file_.root(),
            ignoring(
                "problem_format_version uuid version source_url license rights_owner keywords embargo_until "
                "allow_file_writing",
                {{"type",
                  [&](const Node& node) {
                      read_kind(node, "pass-fail scoring interactive multi-pass submit-answer");
                  }},
                 {"validation",
                  [&](const Node& node) { read_kind(node, "default custom interactive score multi-pass"); }},
                 {"name",
                  [&](const Node& node) {
                      problem_.name = in_english(node).empty() ? problem_.name : in_english(node);
                  }},
                 {"author", add_credit},
                 {"credits", add_credit},
                 {"source", add_credit},
                 {"validator_flags",
                  [&](const Node& node) { problem_.comparison.arguments = words_if_any(node); }},
                 {"grading", [&](const Node& node) { read_grading(node); }},
                 {"scoring", [&](const Node& node) { read_grading(node); }},
                 {"languages", [&](const Node& node) { read_languages(node); }},
                 {"constants", [&](const Node& node) { read_constants(node); }},
                 {"limits", [&](const Node& node) { read_limits(node); }}}));
        file_.finish();
        std::erase(credits, "");
        problem_.credit = join(credits, "; ");
        problem_.comparison.most_passes = is_multi_pass_ ? passes_ : 1;
        read_domjudge_files();
        return metadata_;
    }

private:
    void read_version() {
        const auto version = std::ranges::find(file_.root().children, "problem_format_version", &Node::key);
        metadata_.is_legacy =
            version == file_.root().children.end() || is_one_of(version->scalar, "legacy legacy-icpc");
        if (metadata_.is_legacy) {
            metadata_.margins = {.below = 5, .above = 2, .are_binding = false};
        } else if (!is_one_of(version->scalar, "2023-07-draft 2023-07 2025-09 2025-09-draft")) {
            file_.complain(version->line, fmt::format("this judge reads the versions legacy, 2023-07-draft "
                                                      "and 2025-09, not '{}'; upgrade judge",
                                                      version->scalar));
            file_.finish();
        }
    }

    void read_kind(const Node& node, std::string_view known) {
        const std::vector<std::string> words = split_words(known);
        for (const std::size_t index : node.choices(words)) {
            const std::string& word = words[index];
            metadata_.is_scored |= word == "scoring";
            metadata_.is_interactive |= word == "interactive";
            metadata_.has_custom_validator |= is_one_of(word, "custom interactive multi-pass");
            metadata_.validator_scores |= word == "score";
            is_multi_pass_ |= word == "multi-pass";
            if (word == "submit-answer") {
                throw ValueError(
                    "not checked: this judge runs programs, and does not support 'submit-answer' problems");
            }
        }
    }

    void read_grading(const Node& map) {
        file_.read_keys(map, ignoring("show_test_data_groups", {{"objective", [&](const Node& node) {
                                                                     problem_.lower_is_better =
                                                                         node.choice({"max", "min"}) == 1;
                                                                 }}}));
    }

    void read_languages(const Node& list) {
        for (const std::string& code : list.scalar == "all" ? std::vector<std::string>() : list.words()) {
            problem_.allowed_languages.push_back(language_id_for(code));
            if (code == "python3") {
                problem_.allowed_languages.emplace_back("pypy");
            }
        }
    }

    void read_constants(const Node& map) {
        file_.read_entries(map, [&](const Node& constant) {
            const auto define = [&](const std::string& variant, const std::string& value) {
                problem_.constants["{{" + constant.key + "." + variant + "}}"] = value;
                if (variant == "value") {
                    problem_.constants["{{" + constant.key + "}}"] = value;
                }
            };
            if (constant.kind != Node::Kind::map) {
                define("value", constant.text());
            }
            for (const Node& variant : constant.children) {
                define(variant.key, variant.text());
            }
        });
    }

    void read_limits(const Node& map) {
        Limits& limits = problem_.limits;
        const auto below = [&](const Node& node) { metadata_.margins.below = parse_multiplier(node); };
        const auto above = [&](const Node& node) { metadata_.margins.above = parse_multiplier(node); };
        file_.read_keys(
            map,
            ignoring(
                "validation_output",
                {{"time_limit", [&](const Node& node) { offer_time_limit(node.text(), "problem.yaml"); }},
                 {"time_resolution",
                  [&](const Node& node) { metadata_.margins.step = parse_time_limit(node.text()); }},
                 {"time_multiplier", below},
                 {"time_safety_margin", above},
                 {"time_multipliers",
                  [&](const Node& node) {
                      file_.read_keys(node, {{"ac_to_time_limit", below}, {"time_limit_to_tle", above}});
                  }},
                 {"memory", [&](const Node& node) { limits.memory = parse_memory_limit(node.text()); }},
                 {"output",
                  [&](const Node& node) { limits.output = parse_output_limit(node.text() + "MB"); }},
                 {"code", [&](const Node& node) { limits.source = parse_source_limit(node.text() + "KB"); }},
                 {"compilation_time",
                  [&](const Node& node) { limits.for_compilers.time = parse_time_limit(node.text()); }},
                 {"compilation_memory",
                  [&](const Node& node) { limits.for_compilers.memory = parse_memory_limit(node.text()); }},
                 {"validation_time",
                  [&](const Node& node) {
                      limits.for_problem_programs.time = parse_time_limit(node.text());
                  }},
                 {"validation_memory",
                  [&](const Node& node) {
                      limits.for_problem_programs.memory = parse_memory_limit(node.text());
                  }},
                 {"validation_passes", [&](const Node& node) {
                      passes_ = std::max<std::size_t>(2, parse_count(node.text(), 1000));
                  }}}));
    }

    /// The first to be offered holds.
    void offer_time_limit(std::string_view text, const std::string& source) {
        const Duration time = parse_time_limit(text);
        if (std::exchange(problem_.lacks_time_limit, false)) {
            problem_.limits.time = time;
            problem_.time_source = source;
            metadata_.margins.are_binding &= source == "problem.yaml";
        } else if (time != problem_.limits.time) {
            problem_.warnings.push_back(
                {.file = problem_.origin / source,
                 .message = fmt::format(
                     "this file gives {}, but the limit of {} from {} is used; make them equal",
                     format_duration(time), format_duration(problem_.limits.time), problem_.time_source)});
        }
    }

    void read_domjudge_files() {
        read_lines("domjudge-problem.ini", [&](const std::string& line) {
            const std::string_view key = trim(std::string_view(line).substr(0, line.find('=')));
            std::string value(trim(line.substr(line.find('=') + 1)));
            if (value.size() > 1 && (value.front() == '"' || value.front() == '\'')) {
                value = value.substr(1, value.find(value.front(), 1) - 1);
            }
            if (key == "timelimit") {
                offer_time_limit(value, "domjudge-problem.ini");
            } else if (key == "name" && problem_.name == problem_.id && !value.empty()) {
                problem_.name = value;
            } else if (is_one_of(key, "special_run special_compare") && !value.empty() &&
                       !metadata_.has_custom_validator) {
                throw ValueError(
                    fmt::format("not checked: '{}' names a program on a DOMjudge server; export the problem "
                                "with its validator",
                                key));
            }
        });
        read_lines(".timelimit", [&](const std::string& line) { offer_time_limit(line, ".timelimit"); });
    }

    void read_lines(const std::string& name, const std::function<void(const std::string&)>& take) const {
        const fs::path file = problem_.origin / name;
        int number = 0;
        for (const std::string& line :
             split(fs::exists(file) ? decode_text(read_input_file(file, megabytes(1))).utf8 : "", '\n')) {
            try {
                if (++number; !trim(line).empty()) {
                    take(line);
                }
            } catch (const ValueError& error) {
                throw InputError({{.file = file, .line = number, .message = error.what()}});
            }
        }
    }

    Problem& problem_;
    yaml::Document file_;
    Metadata metadata_;
    bool is_multi_pass_ = false;
    std::size_t passes_ = 2;
};

}  // namespace

Metadata read_metadata(Problem& problem) {
    return MetadataReader(problem).read();
}

}  // namespace judge::package
