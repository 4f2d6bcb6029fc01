#include "judge/harness/framework.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/languages/toolchain.hpp"

namespace judge {

Framework framework_of(const ProgramFile& tests) {
    const std::string extension = lowercase(fs::path(tests.name).extension().native());
    if (extension == ".java") {
        return java_framework(tests);
    }
    return is_one_of(extension, ".cpp .cc .cxx") ? cpp_framework(tests) : python_framework(tests);
}

void require_installed(const Framework& framework) {
    if (!std::ranges::all_of(framework.needs, [](const fs::path& file) { return fs::exists(file); })) {
        throw_not_installed(framework);
    }
}

void throw_not_installed(const Framework& framework) {
    throw MissingToolchain(
        fmt::format("this problem's tests need {0}, which is not installed here; install the package {1} (on "
                    "Debian or Ubuntu: "
                    "sudo apt install {1})",
                    framework.name, framework.package));
}

}  // namespace judge
