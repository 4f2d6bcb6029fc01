// Excel's .xlsx files. Debian has no library that reads them, so this takes the cells from the XML.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "judge/base/descriptor.hpp"

namespace judge {

/// The first visible sheet that holds anything.
struct Worksheet {
    static constexpr std::size_t most_cells = 2'000'000;

    std::string name;
    std::vector<std::string> others;               ///< The visible sheets after it that hold something.
    std::map<int, std::vector<std::string>> rows;  ///< By number. Formulas give their last result.
};

/// Dates come as "2026-10-04 23:51:00". Throws ValueError.
Worksheet read_workbook(const Descriptor& file);

}  // namespace judge
