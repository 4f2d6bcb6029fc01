#include "judge/course/own_code.hpp"

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/base/serial.hpp"
#include "judge/base/sha256.hpp"

namespace judge {
namespace {

std::string code_in(const ProgramFile& file, Syntax syntax) {
    const std::string source = with_unix_newlines(decode_text(file.contents).utf8);
    const std::vector<Token> tokens = tokenize(source, syntax);
    const auto is_boundary = [&](std::size_t index) {
        return index >= tokens.size() || tokens[index].kind == Token::Kind::statement_end;
    };
    std::string code;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const bool is_docstring = tokens[index].kind == Token::Kind::quoted &&
                                  (index == 0 || is_boundary(index - 1)) && is_boundary(index + 1);
        if (!is_boundary(index) && !is_docstring) {
            code.append(tokens[index].text).push_back('\n');
        }
    }
    return code;
}

}  // namespace

std::vector<ProgramFile> template_of(const Problem& problem) {
    std::vector<ProgramFile> files = problem.starter;
    for (const auto& [language, provided] : problem.included) {
        std::ranges::copy_if(provided, std::back_inserter(files),
                             [](const ProgramFile& file) { return !is_binary(file.contents); });
    }
    return files;
}

std::string digest_of_own_code(const Program& program, const Problem& problem, Syntax syntax) {
    std::set<std::string> extensions;
    std::multiset<std::string> codes;
    for (const ProgramFile& file : program.files) {
        if (!file.is_from_problem) {
            extensions.insert(fs::path(file.name).extension());
            codes.insert(code_in(file, syntax));
        }
    }
    for (const ProgramFile& file : template_of(problem)) {
        if (extensions.contains(fs::path(file.name).extension())) {
            codes.erase(code_in(file, syntax));
        }
    }
    codes.erase("");
    return codes.empty() ? "" : sha256_hex(serialise(codes));
}

}  // namespace judge
