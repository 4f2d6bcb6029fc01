#pragma once

#include <string>
#include <tuple>
#include <vector>

#include "judge/base/paths.hpp"
#include "judge/base/units.hpp"

namespace judge {

struct ProgramFile {
    std::string name;  ///< Relative, and safe as a command's argument.
    std::string contents;

    static auto fields(auto& self) { return std::tie(self.name, self.contents); }
};

/// A working copy of someone's source, ready to compile.
struct Program {
    fs::path origin;
    std::string language;
    Bytes size;                      ///< As handed in.
    std::vector<ProgramFile> files;  ///< None if `size` is over the limit that it was read with.
    std::string main_file;
    std::string main_class;
    std::vector<std::string> notes;  ///< What was mended on the way.
};

}  // namespace judge
