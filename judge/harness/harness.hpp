#pragma once

#include "judge/languages/language.hpp"
#include "judge/model/limits.hpp"

namespace judge {

/// A submission together with the code that calls it or tests it, ready to be built like any program.
struct Harness {
    Program program;
    LanguageRules rules;

    /// Adds one of the files in files/, after `heading`, and returns its name in the program.
    std::string add_built_in(const std::string& name, const std::string& heading = "");

    /// It takes the place of any file with that name.
    void add_file(const std::string& name, std::string contents);
};

/// The line that puts a Java file in `package`, with no line break. Empty for the default package.
std::string package_line(const std::string& package);

}  // namespace judge
