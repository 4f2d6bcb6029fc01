#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// Each is empty where the source has none.
struct JavaNames {
    std::string public_type;                ///< javac requires the file to have this name.
    std::vector<std::string> main_classes;  ///< As `java` takes them: "package.Outer$Inner".
    std::vector<std::string> types;         ///< Those at the top level.
    std::string package;
    bool has_modern_main = false;  ///< And no other: it is not public and static, or takes no arguments.
};

/// Reads tokens, so that comments and literals cannot mislead it. Takes any text.
JavaNames find_java_names(std::string_view source);

}  // namespace judge
