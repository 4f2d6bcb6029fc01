#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// A field or a method, named as the JVM names it: "java/lang/System", "exit", "(I)V".
struct JavaMember {
    std::string owner;
    std::string name;
    std::string type;
};

/// What a compiled Java class says of itself in its constant pool.
struct ClassFile {
    std::string name;
    std::vector<JavaMember> uses;
    std::vector<std::string> texts;  ///< Its strings, and every name in it.
};

/// Takes any bytes. Throws ValueError if they are not a class.
ClassFile read_class_file(std::string_view bytes);

}  // namespace judge
