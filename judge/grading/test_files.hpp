// A test's files, as a program is given them.
#pragma once

#include "judge/grading/test_data.hpp"

namespace judge {

/// As it was saved: the test's file, or the text that its case holds.
Descriptor open_input(const Test& test);

/// For messages: the file's path, or the name of the case.
std::string place_of_input(const Test& test);

/// The input, and the answer if it has a file. They come as UTF-8 with LF, however they were saved, unless
/// the problem asks for exact bytes. Where the problem names no code page, `likely_encoding` is taken before
/// the detector is asked. Throws ProblemError for a file that no program could pass.
TestData read_test_files(const Test& test, const Problem& problem, const std::string& likely_encoding = "");

}  // namespace judge
