#include "judge/formats/package/language_codes.hpp"

#include <array>

#include "judge/base/words.hpp"

namespace judge {
namespace {

/// Each code, and then its extensions.
constexpr std::array<std::string_view, 32> codes_and_extensions = {"cpp .cc .cpp .cxx .c++ .C",
                                                                   "python3 .py .py3",
                                                                   "python2 .py2",
                                                                   "kotlin .kt",
                                                                   "rust .rs",
                                                                   "csharp .cs",
                                                                   "fsharp .fs",
                                                                   "javascript .js",
                                                                   "typescript .ts",
                                                                   "haskell .hs",
                                                                   "ocaml .ml",
                                                                   "ruby .rb",
                                                                   "bash .sh",
                                                                   "pascal .pas",
                                                                   "lisp .lisp .cl",
                                                                   "prolog .pl",
                                                                   "perl .pm",
                                                                   "objectivec .m",
                                                                   "ada .adb .ads",
                                                                   "algol68 .a68",
                                                                   "cobol .cob",
                                                                   "crystal .cr",
                                                                   "elixir .ex",
                                                                   "erlang .erl",
                                                                   "forth .fth .4th .forth .frt",
                                                                   "fortran .f90",
                                                                   "gerbil .ss",
                                                                   "julia .jl",
                                                                   "racket .rkt",
                                                                   "smalltalk .st",
                                                                   "visualbasic .vb",
                                                                   "checktestdata .ctd"};
constexpr std::string_view codes_that_are_extensions =
    "c java go php scala apl d dart lua nim odin swift zig viva";

}  // namespace

std::string language_code_of(const fs::path& file, std::string_view contents) {
    const std::string extension = file.extension();
    if (extension.empty()) {
        return "";
    }
    if (extension == ".py" && contents.starts_with("#!") &&
        contains(contents.substr(0, contents.find('\n')), "python2")) {
        return "python2";
    }
    for (const std::string_view line : codes_and_extensions) {
        if (is_one_of(extension, line)) {
            return std::string(line.substr(0, line.find(' ')));
        }
    }
    return is_one_of(extension.substr(1), codes_that_are_extensions) ? extension.substr(1) : "";
}

std::string language_id_for(const std::string& code) {
    return code == "python3" ? "python" : code;
}

bool is_validator_language(std::string_view code) {
    return code == "checktestdata" || code == "viva";
}

}  // namespace judge
