#pragma once

#include <string>
#include <string_view>

namespace judge {

/// Each is empty where the source has none.
struct JavaNames {
    std::string public_type;  ///< After which javac wants the file named.
    std::string main_class;   ///< As `java` takes it: "package.Outer$Inner".
};

/// Reads tokens, so that comments and literals cannot mislead it. Takes any text.
JavaNames find_java_names(std::string_view source);

}  // namespace judge
