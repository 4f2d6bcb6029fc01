#pragma once

#include "judge/formats/named_files.hpp"

namespace judge {

/// Reads what a spec says of cases, unit tests, and the files and tools that a course brings.
class CourseSpec {
public:
    CourseSpec(yaml::Document& spec, NamedFiles& files, Problem& problem)
        : spec_(spec), files_(files), problem_(problem) {}

    yaml::Keys keys();

    /// Those under `languages`.
    yaml::Keys keys_of_language(const std::string& language);

    /// Adds the spec's own tests to those from the tests' folder. Call it after all keys have been read.
    void add_tests();

private:
    void read_class_path(const yaml::Node& list, const std::string& language);
    void add_cases();
    void check_tests();
    void complain_of(const Test& test, const std::string& message);

    yaml::Document& spec_;
    NamedFiles& files_;
    Problem& problem_;
    yaml::Node cases_;
    yaml::Node unit_tests_;
};

}  // namespace judge
