// Reads the tests in a package's data/ folder.
#pragma once

#include "judge/formats/package/group_settings.hpp"
#include "judge/formats/package/metadata.hpp"

namespace judge::package {

/// A test, or a folder with its settings.
struct DataNode {
    std::string name;
    std::optional<std::size_t> test;
    GroupSettings settings;
    std::vector<DataNode> parts;
};

/// Adds the tests to `problem`, and returns their tree. Throws InputError.
DataNode read_test_data(Problem& problem);

/// The cases that are meant for the validators, and the samples' own outputs.
std::vector<ValidatorTest> read_validator_tests(const DataNode& data, const Metadata& metadata,
                                                Problem& problem);

}  // namespace judge::package
