// A spec's `unit_tests`.
#pragma once

#include "judge/formats/named_files.hpp"

namespace judge {

/// Adds each file, and a test that stands for all tests in it. Call it after the cases have been read, since
/// they can name unit tests. Faults go to `spec`.
void add_unit_files(const yaml::Node& node, Problem& problem, yaml::Document& spec, NamedFiles& files);

/// For a spec that names no module: the name that its unit tests seem to use, or else the problem's id.
std::string likely_module(const Problem& problem);

}  // namespace judge
