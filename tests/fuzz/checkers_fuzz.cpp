// Seeds: tests/checkers/*_test.cpp
// Words: judge/checkers/*.cpp
#include <algorithm>

#include "judge/base/byte_reader.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/words.hpp"
#include "judge/checkers/compare.hpp"
#include "judge/checkers/near_miss.hpp"
#include "judge/checkers/testlib.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace judge::fuzz {
namespace {

using Kind = Comparison::Kind;

std::vector<std::string> plain_lines(const std::string& text) {
    std::vector<std::string> lines = split(text, '\n');
    for (std::string& line : lines) {
        line.erase(line.find_last_not_of(" \t\r") + 1);
    }
    while (!lines.empty() && lines.back().empty()) {
        lines.pop_back();
    }
    return lines;
}

/// Holds the streaming checkers against their definitions.
void try_pair(const std::string& answer, const std::string& output) {
    const Descriptor answer_file = memory_file(answer);
    const Descriptor output_file = memory_file(output);
    const auto accepts = [&](const Comparison& comparison) {
        const std::optional<Difference> difference = compare(comparison, answer_file, output_file);
        require(!difference || (difference->in_answer.value_or(0) <= answer.size() &&
                                difference->in_output.value_or(0) <= output.size()),
                "a difference lies in the files");
        return !difference;
    };
    require(accepts({.kind = Kind::exact}) == (answer == output), "exact wants the same bytes");
    const bool as_icpc = accepts({.kind = Kind::icpc, .arguments = {"float_tolerance", "0.01"}});
    const bool as_strict_icpc = accepts({.kind = Kind::icpc, .arguments = {"space_change_sensitive"}});
    require(as_icpc || !as_strict_icpc, "a kinder comparison accepts no less");
    const bool as_floats = accepts({.kind = Kind::floats, .tolerance = 0.01});
    const bool as_tokens = accepts({.kind = Kind::tokens});
    require(as_floats || !as_tokens, "float accepts all that tokens does");
    const bool as_lines = accepts({.kind = Kind::lines});
    const bool as_unordered = accepts({.kind = Kind::unordered});
    if (!answer.starts_with(utf8_bom)) {
        require(as_tokens == (split_words(answer) == split_words(output)), "tokens wants the same words");
        require(as_lines == (plain_lines(answer) == plain_lines(output)), "lines wants the same lines");
        require(as_unordered == std::ranges::is_permutation(plain_lines(answer), plain_lines(output)),
                "unordered wants the same lines in any order");
    }
}

}  // namespace

/// A '|' parts the answer from the output.
void try_input(std::string_view input) {
    const std::size_t cut = std::min(input.find('|'), input.size() / 2);
    const std::string answer(input.substr(0, cut));
    const std::string output(input.substr(std::min(cut + 1, input.size())));
    try_pair(answer, output);
    if (input.ends_with('>')) {
        // So that the answer straddles two reads.
        const std::string padding(ByteReader::buffer_size - std::min<std::size_t>(cut / 2, 64), 'x');
        try_pair(padding + answer, padding + output.substr(0, output.size() - 1));
    }
    near_miss_in_form({}, answer, output);
    near_miss_in_length({}, answer, output);
    for (const int status : {0, 1, 7, 50}) {
        may_refuse<ValueError>([&] { read_testlib_answer(status, input, 1); });
    }
}

}  // namespace judge::fuzz
