#include "judge/languages/language.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/errors.hpp"
#include "judge/base/serial.hpp"
#include "judge/base/sha256.hpp"
#include "judge/base/words.hpp"
#include "judge/languages/table_file.hpp"

namespace judge {
namespace {

bool has_extension(const fs::path& file, const std::vector<std::string>& extensions) {
    return std::ranges::find(extensions, lowercase(file.extension().native())) != extensions.end();
}

}  // namespace

std::string Language::definition() const {
    return sha256_hex(serialise(std::tie(flags, link_flags, compile, run, environment, files, allowance,
                                         compile_time, starts_processes, out_of_memory)));
}

bool Language::is_source(const fs::path& file) const {
    return has_extension(file, extensions);
}

bool Language::is_companion(const fs::path& file) const {
    return has_extension(file, companions);
}

LanguageTable::LanguageTable(const fs::path& users_table) {
    constexpr std::string_view built_in =
#include "judge/languages/languages.yaml.inc"
        ;
    apply_table(yaml::Document("the built-in language table", built_in), languages_);
    const auto tools = std::ranges::find(languages_, scripted_language, &Language::id);
    for_tools_.assign(tools, languages_.end());
    languages_.erase(tools, languages_.end());
    std::ranges::find(languages_, "python", &Language::id)->warm_start = WarmStart::python;
    std::ranges::find(languages_, "java", &Language::id)->warm_start = WarmStart::java;
    if (std::error_code error; fs::exists(users_table, error)) {
        apply_table(yaml::Document::load(users_table), languages_);
    }
}

KnownLanguages LanguageTable::known() const {
    KnownLanguages known;
    for (const Language& language : languages_) {
        known.ids.push_back(language.id);
        std::ranges::copy(language.extensions, std::back_inserter(known.extensions));
    }
    return known;
}

const Language& LanguageTable::named(const std::string& id) const {
    for (const std::vector<Language>* list : {&languages_, &for_tools_}) {
        if (const auto found = std::ranges::find(*list, id, &Language::id); found != list->end()) {
            return *found;
        }
    }
    const auto called = std::ranges::find_if(languages_, [&](const Language& language) {
        return lowercase(id) == language.id || lowercase(id) == lowercase(language.name);
    });
    const Language* found = called == languages_.end() ? of_file("program." + id) : &*called;
    if (found == nullptr) {
        throw InputError(fmt::format("there is no language called '{}'; {}", id, suggest(id, known().ids)));
    }
    return *found;
}

const Language* LanguageTable::of_file(const fs::path& file) const {
    const Language* last = nullptr;
    for (const Language& language : languages_) {
        last = language.is_source(file) ? &language : last;
    }
    return last;
}

fs::path users_language_table() {
    const fs::path folder = xdg_folder("XDG_CONFIG_HOME", ".config");
    return folder.empty() ? folder : folder / "languages.yaml";
}

}  // namespace judge
