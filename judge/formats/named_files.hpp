#pragma once

#include "judge/formats/yaml.hpp"
#include "judge/model/problem.hpp"

namespace judge {

/// Reads the paths, texts and files that a YAML document names. Everything throws ValueError.
class NamedFiles {
public:
    /// Each file that is read is added to the problem's `named_files`.
    NamedFiles(yaml::Document& document, Problem& problem);

    [[nodiscard]] fs::path path_in(const yaml::Node& node) const;
    [[nodiscard]] fs::path existing_path(const yaml::Node& node) const;

    /// A text, or {file: PATH}, which is read as a test file is.
    std::string text_in(const yaml::Node& node);

    /// Paths, whose files and folders keep their own names, or a map from names to a text or {file: PATH}.
    std::vector<ProgramFile> files_in(const yaml::Node& node);

private:
    fs::path named_path(const yaml::Node& node);

    yaml::Document& document_;
    Problem& problem_;
    fs::path folder_;
};

/// The name of a file in the working folder.
std::string parse_file_name(const std::string& text);

}  // namespace judge
