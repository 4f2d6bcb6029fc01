// What a source file is for, as far as its name and its text show.
#pragma once

#include <string>

#include "judge/languages/language.hpp"

namespace judge {

/// Whether the file's stem is `name`, whatever its letter case and punctuation.
bool is_called(const fs::path& file, const std::string& name);

/// Whether this code itself reads standard input.
bool reads_input(std::string_view code);

/// Whether the name has the word "test" in it. "shortest" does not.
bool has_test_name(const fs::path& file);

/// A file in a folder of tests, a test for a framework, or a build tool's script.
bool is_surely_tooling(const ProgramFile& file);

/// What an IDE puts in a new project.
bool is_hello_world(const ProgramFile& file);

/// Going by its name or its folder's.
bool is_old_version(const fs::path& file);

/// Whether it asks for its own file's name or folder.
bool may_ask_where_it_is(const ProgramFile& file);

/// Whether running the file would do more than define things.
bool can_start(const ProgramFile& file, const Language& language);

}  // namespace judge
