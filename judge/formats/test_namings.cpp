#include "judge/formats/test_namings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "judge/base/words.hpp"
#include "judge/formats/test_folder.hpp"

namespace judge {
namespace {

/// Words that give a file its role, and where in its path they do so.
struct RoleWords {
    enum class Role : std::uint8_t { input, answer };

    Role role = Role::input;
    std::string_view as_extension;  ///< 1.inp, or sum.in.1
    std::string_view in_name;       ///< At either end: input1.txt, I.1, 1_in.txt
    std::string_view as_folder;
};

/// Of two answers to one test, the earlier row's counts: a .out may be what some program printed.
constexpr std::array<RoleWords, 3> role_words = {{
    {RoleWords::Role::input, "in inp input stdin", "in inp input stdin i", "in input inputs"},
    {RoleWords::Role::answer, "ans answer a sol ok exp expected", "ans answer expected",
     "ans answers expected"},
    {RoleWords::Role::answer, "out output stdout res", "out output stdout o", "out output outputs"},
}};

struct RoleFile {
    fs::path path;
    std::string name;                  ///< Of its test.
    const RoleWords* words = nullptr;  ///< Null if its path has none.
};

constexpr std::string_view name_separators = "._- ";

/// Takes one of the words off either end of `name`, with what separates it from the rest.
bool take_affix(std::string& name, std::string_view words) {
    const auto start = std::ranges::find_if_not(name, is_letter);
    if (is_one_of(lowercase(std::string(name.begin(), start)), words)) {
        name.erase(0, name.find_first_not_of(name_separators, start - name.begin()));
        return true;
    }
    // A number may follow the word: sum_input_1.
    const auto end = std::find_if(name.rbegin(), name.rend(), is_letter);
    const auto begin = std::find_if_not(end, name.rend(), is_letter);
    const std::string word = lowercase(std::string(begin.base(), end.base()));
    if (word.size() < 2 || !is_one_of(word, words)) {
        return false;
    }
    const auto before =
        std::find_if(begin, name.rend(), [](char c) { return !contains(name_separators, {&c, 1}); });
    name.erase(before.base(), end.base());
    return true;
}

bool has_letter_extension(const fs::path& name) {
    const std::string extension = name.extension();
    return extension.size() > 1 && is_letter(extension[1]);
}

/// Nothing for a file of another kind, such as a source or a statement.
std::optional<RoleFile> with_role(const fs::path& file, const fs::path& folder) {
    const fs::path leaf =
        is_one_of(lowercase(file.extension().native()), ".txt .dat") ? file.stem() : file.filename();
    const std::string number = has_letter_extension(leaf) ? "" : leaf.extension();
    const fs::path unnumbered = number.empty() ? leaf : leaf.stem();
    const auto row_where = [](const auto& fits) {
        const auto* row = std::ranges::find_if(role_words, fits);
        return row == role_words.end() ? nullptr : row;
    };

    std::string name = leaf;
    const RoleWords* words = nullptr;
    if (has_letter_extension(unnumbered)) {
        const std::string extension = lowercase(unnumbered.extension().native().substr(1));
        words = row_where([&](const RoleWords& row) { return is_one_of(extension, row.as_extension); });
    }
    if (words != nullptr) {
        name = unnumbered.stem().native() + number;
        // input1.in goes with output1.out.
        if (std::string bare = name; row_where([&](const RoleWords& row) {
                                         return row.role == words->role && take_affix(bare, row.in_name);
                                     }) != nullptr &&
                                     !bare.empty() && is_digit(bare.front())) {
            name = bare;
        }
    } else if (has_letter_extension(leaf)) {
        return std::nullopt;
    } else {
        words = row_where([&](const RoleWords& row) { return take_affix(name, row.in_name); });
        // expected_output.txt
        if (words == &role_words[1]) {
            take_affix(name, "output");
        }
    }

    fs::path place;
    for (const fs::path& part : file.lexically_relative(folder).parent_path()) {
        const RoleWords* row = row_where(
            [&](const RoleWords& other) { return is_one_of(lowercase(part.native()), other.as_folder); });
        place = row == nullptr ? place / part : place;
        words = words == nullptr ? row : words;
    }
    // 7/input.txt is the test 7.
    const bool is_its_folder = name.empty() && !place.empty() && !is_sample(place.native() + "/");
    return RoleFile{
        .path = file, .name = is_its_folder ? place : place / (name.empty() ? "test" : name), .words = words};
}

std::string without_digits(std::string name) {
    std::erase_if(name, is_digit);
    return name;
}

/// The files that could belong to one test.
struct Candidates {
    std::vector<RoleFile> inputs;
    std::vector<RoleFile> answers;
    std::vector<RoleFile> without_role;
};

/// By the test's name, in lower case.
std::map<std::string, Candidates> sort_by_test(const std::vector<fs::path>& files, const fs::path& folder) {
    std::map<std::string, Candidates> tests;
    for (const fs::path& path : files) {
        if (const std::optional<RoleFile> file = with_role(path, folder)) {
            Candidates& test = tests[lowercase(file->name)];
            if (file->words == nullptr) {
                test.without_role.push_back(*file);
            } else {
                (file->words->role == RoleWords::Role::input ? test.inputs : test.answers).push_back(*file);
            }
        }
    }
    // 01 is an input if there is a 01.a, and then so is 02.
    std::set<std::string> bare_inputs;
    for (const auto& [name, test] : tests) {
        if (test.inputs.empty() && !test.answers.empty() && !test.without_role.empty()) {
            bare_inputs.insert(without_digits(name));
        }
    }
    for (auto& [name, test] : tests) {
        if (test.inputs.empty() && bare_inputs.contains(without_digits(name))) {
            test.inputs = test.without_role;
        }
        std::ranges::stable_sort(test.answers, {}, &RoleFile::words);
    }
    return tests;
}

/// What is left over from trying a program.
bool is_scratch_file(const fs::path& file, const std::string& test) {
    return file.filename() == "a.out" || test == "test";
}

}  // namespace

NamedTests pair_by_role_words(const std::vector<fs::path>& files, const fs::path& folder) {
    NamedTests found;
    for (const auto& [name, test] : sort_by_test(files, folder)) {
        for (const std::vector<RoleFile>& rivals : {test.inputs, test.answers}) {
            if (rivals.size() > 1 && (rivals[0].words == rivals[1].words)) {
                found.faults.push_back(
                    {.file = rivals[1].path,
                     .message =
                         fmt::format("this file and {} have the same role in one test; remove one of the two",
                                     rivals[0].path.lexically_relative(folder).native())});
            }
        }
        const fs::path input = test.inputs.empty() ? fs::path() : test.inputs.front().path;
        const fs::path answer = test.answers.empty() ? fs::path() : test.answers.front().path;
        if (!input.empty() && (!answer.empty() || !is_scratch_file(input, name))) {
            found.tests.push_back({.name = test.inputs.front().name, .input = input, .answer = answer});
        } else if (!answer.empty() && !is_scratch_file(answer, name)) {
            found.faults.push_back(
                {.file = answer,
                 .message =
                     "this answer has no input; add one that is named like the other inputs, or remove it"});
        }
    }
    return found;
}

}  // namespace judge
