#pragma once

#include <vector>

#include "judge/model/problem.hpp"

namespace judge {

/// Without hidden files and archive junk. Throws InputError.
std::vector<fs::path> files_beneath(const fs::path& folder);

enum class Answers : std::uint8_t { required, optional };

struct FolderTests {
    std::vector<Test> tests;      ///< In test order.
    bool has_usual_names = true;  ///< NAME.in, with NAME.ans or NAME.out.
    std::vector<Diagnostic> warnings;
};

/// The tests with the usual names, or if those are not complete, the tests as other judges name them. Only
/// one with a usual name can lack a required answer. Throws InputError for an answer without an input, which
/// would otherwise be a test that is silently lost. A NAME.yaml is found, but not yet read: see
/// case_files.hpp.
FolderTests read_tests(const fs::path& folder, Answers answers);

bool is_sample(std::string_view test_name);

/// Whether students may see it.
bool is_public(const Test& test);

}  // namespace judge
