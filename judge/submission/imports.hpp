// How a program's files refer to each other, as far as their text shows.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "judge/model/program.hpp"

namespace judge {

/// For C and C++. A main inside #if is usually there to try the file out, and does not count.
bool defines_main(const ProgramFile& file);

/// For Python, JavaScript, Rust and their like. `name` is a file's stem or a folder's name.
bool imports(std::string_view source, const std::string& name);

/// How an import writes `name`, in whatever letter case. Empty if there is nothing to learn.
std::string spelling_in_import(std::string_view source, const std::string& name);

/// For each file, by index, those that it uses directly.
using Uses = std::vector<std::set<std::size_t>>;

Uses uses_by_import(const std::vector<ProgramFile>& files);
Uses uses_by_java_type(const std::vector<ProgramFile>& files);

/// `start`, and all that it uses directly or not.
std::set<std::size_t> reached_from(std::size_t start, const Uses& uses);

}  // namespace judge
