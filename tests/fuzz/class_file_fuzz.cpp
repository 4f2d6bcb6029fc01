// What a compiler, or a program that took it over, left as a Java class. It needs no seeds.
#include "judge/languages/warm_java.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace judge::fuzz {

void try_input(std::string_view input) {
    const std::string bytes = "\xCA\xFE\xBA\xBE" + std::string(5, '\0') + std::string(input);
    may_refuse<ValueError>([&] {
        const ClassFile file = read_class_file(bytes);
        require(bytes.find(file.name) != std::string::npos, "a class's name is in its file");
        reason_for_fresh_jvm({}, {file});
    });
}

}  // namespace judge::fuzz
