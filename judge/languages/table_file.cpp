#include "judge/languages/table_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "judge/base/words.hpp"
#include "judge/languages/commands.hpp"
#include "judge/model/limits.hpp"

namespace judge {
namespace {

using yaml::Node;

constexpr int table_format = 1;

yaml::Reader text_into(std::string& member) {
    return [&member](const Node& node) { member = node.text(); };
}

yaml::Reader words_into(std::vector<std::string>& member) {
    return [&member](const Node& node) { member = node.words(); };
}

yaml::Reader extensions_into(std::vector<std::string>& member) {
    return [&member](const Node& node) {
        member = node.words();
        for (std::string& extension : member) {
            extension = (extension.starts_with('.') ? "" : ".") + lowercase(extension);
        }
    };
}

yaml::Reader command_into(std::vector<std::string>& member) {
    return [&member](const Node& node) {
        if (node.kind == Node::Kind::map) {
            throw ValueError("put quotes around a command that starts with a brace");
        }
        member = node.words();
        if (!member.empty() && !member.front().starts_with('{') && !member.front().starts_with('/')) {
            throw ValueError("a command starts with {tool}, {bin}/NAME, {folder}/NAME or an absolute path");
        }
        check_placeholders(member);
    };
}

/// These come without being listed, so that a user's own `files` cannot leave them out.
void add_files_in_use(Language& language) {
    std::string text = join(language.compile, " ") + join(language.run, " ");
    for (const ProgramFile& file : language.files) {
        text += file.contents;
    }
    for (const char* name : {"rust.sh", "go.sh", "judge_extras.py", "judge_warm.py"}) {
        if (ProgramFile file = built_in_file(name);
            contains(text, std::string("/") + name) &&
            std::ranges::count(language.files, file.name, &ProgramFile::name) == 0) {
            language.files.push_back(std::move(file));
        }
    }
}

/// Our launchers know the commands of the built-in table, and no others.
void forget_warm_start_if_changed(const Node& entry, Language& language) {
    if (entry.has("run") || entry.has("files")) {
        language.warm_start = WarmStart::none;
    }
}

void read_precompiled(yaml::Document& file, const Node& map, Precompiled& precompiled) {
    precompiled = {};
    file.read_keys(map, {{"make", command_into(precompiled.make)},
                         {"for_sources_starting", text_into(precompiled.for_sources_starting)},
                         {"compile_flags", words_into(precompiled.compile_flags)},
                         {"run_flags", words_into(precompiled.run_flags)}});
}

void read_language(yaml::Document& file, const Node& entry, Language& language) {
    const auto read_files = [&](const Node& map) {
        language.files.clear();
        if (map.kind == Node::Kind::list) {
            std::ranges::transform(map.words(), std::back_inserter(language.files), built_in_file);
            return;
        }
        file.read_entries(map, [&](const Node& node) {
            if (node.key.empty() || node.key.find('/') != std::string::npos) {
                throw ValueError("a file name cannot be empty or contain '/'");
            }
            language.files.push_back({.name = ".judge/" + node.key, .contents = node.text()});
        });
    };
    const auto read_standards = [&](const Node& map) {
        language.other_standards.clear();
        file.read_entries(map, [&](const Node& node) {
            language.other_standards.push_back({.name = node.key, .flags = node.words()});
        });
    };
    const auto read_naming = [&](const Node& node) {
        language.naming = static_cast<Naming>(node.choice({"free", "java", "c", "python"}));
    };
    file.read_keys(
        entry,
        {{"name", text_into(language.name)},
         {"extensions", extensions_into(language.extensions)},
         {"companions", extensions_into(language.companions)},
         {"naming", read_naming},
         {"main_marks", words_into(language.main_marks)},
         {"other_standards", read_standards},
         {"tool", text_into(language.tool)},
         {"package", text_into(language.package)},
         {"version", words_into(language.version)},
         {"locate", words_into(language.locate)},
         {"locate_after", text_into(language.locate_after)},
         {"reads", words_into(language.reads)},
         {"flags", words_into(language.flags)},
         {"link_flags", words_into(language.link_flags)},
         {"crash_flags", words_into(language.crash_flags)},
         {"compile", command_into(language.compile)},
         {"run", command_into(language.run)},
         {"files", read_files},
         {"kit", [&](const Node& node) { read_precompiled(file, node, language.precompiled); }},
         {"environment",
          [&](const Node& node) {
              language.environment = node.words();
              check_placeholders(language.environment);
          }},
         {"allowance", [&](const Node& node) { language.allowance = parse_allowance(node.text()); }},
         {"compile_time", [&](const Node& node) { language.compile_time = parse_time_limit(node.text()); }},
         {"processes",
          [&](const Node& node) { language.starts_processes = node.choice({"one", "many"}) == 1; }},
         {"needs_lf", [&](const Node& node) { language.needs_lf = node.choice({"false", "true"}) == 1; }},
         {"yields", [&](const Node& node) { language.yields = node.choice({"false", "true"}) == 1; }},
         {"out_of_memory", words_into(language.out_of_memory)},
         {"out_of_input", words_into(language.out_of_input)},
         {"missing_library", words_into(language.missing_library)},
         {"other_version", words_into(language.other_version)},
         {"self_test", text_into(language.self_test)}});
    add_files_in_use(language);
    forget_warm_start_if_changed(entry, language);
    if (language.extensions.empty() || language.tool.empty() || language.run.empty()) {
        throw ValueError("a language needs at least 'extensions', 'tool' and 'run'");
    }
}

}  // namespace

ProgramFile built_in_file(const std::string& name) {
    static const std::map<std::string_view, std::string_view> files = {
#include "judge/languages/files.inc"
    };
    if (!files.contains(name)) {
        throw ValueError(fmt::format("no built-in file is called '{0}'; write '{0}: CONTENTS'", name));
    }
    return {.name = ".judge/" + name, .contents = std::string(files.at(name))};
}

void apply_table(yaml::Document file, std::vector<Language>& languages) {
    const auto read_entry = [&](const Node& entry) {
        auto language = std::ranges::find(languages, entry.key, &Language::id);
        if (language == languages.end()) {
            language = languages.insert(language, {.id = entry.key, .name = entry.key});
        }
        read_language(file, entry, *language);
    };
    file.require_format(table_format);
    file.read_keys(file.root(), {{"format", [](const Node&) {}}, {"languages", [&](const Node& map) {
                                                                      file.read_entries(map, read_entry);
                                                                  }}});
    file.finish();
}

}  // namespace judge
