// Each fast path agrees with a plain way to do the same.
#include "judge/checkers/shortcuts.hpp"

#include <fmt/format.h>

#include <cmath>

#include "judge/base/byte_reader.hpp"
#include "judge/base/words.hpp"
#include "judge/checkers/compare.hpp"
#include "tests/support/properties.hpp"

namespace judge::test {
namespace {

/// So that what follows it straddles two reads.
std::string padding() {
    return std::string(*rc::gen::arbitrary<bool>() ? 0 : ByteReader::buffer_size - *rc::gen::inRange(0, 40),
                       ' ');
}

TEST(Shortcuts, SameBytesAndSameWords) {
    const std::vector<std::string> pieces = {
        "1",  "abcdefghij", "\x89", "\x08", "\x0E", std::string(1, '\0'), " ", "   ",
        "\n", "\t",         "\v",   "\f",   "\r\n"};
    EXPECT_TRUE(holds([&] {
        const std::string text = text_of(pieces);
        const std::string left = padding() + text;
        const std::string right = padding() + nearly(text, pieces);
        RC_ASSERT(have_same_bytes(memory_file(left), memory_file(right)) == (left == right));
        for (const Instructions instructions : {Instructions::vector, Instructions::portable}) {
            RC_ASSERT(have_same_words(memory_file(left), memory_file(right), instructions) ==
                      (split_words(left) == split_words(right)));
        }
    }));
}

bool are_plainly_close(const std::string& expected, const std::string& actual, double tolerance) {
    char* expected_end = nullptr;
    char* actual_end = nullptr;
    const double error =
        std::abs(std::strtod(expected.c_str(), &expected_end) - std::strtod(actual.c_str(), &actual_end));
    return expected == actual || (*expected_end == 0 && *actual_end == 0 && error <= tolerance);
}

TEST(Shortcuts, NumbersAreReadAsTheLibraryReadsThem) {
    const std::vector<std::string> pieces = {"0",  "1", "3", "9", "2500000", ".",
                                             "0.", "-", "+", " ", " 7.1",    "\n"};
    EXPECT_TRUE(holds([&] {
        const std::string answer = "1 " + text_of(pieces);
        const std::string output = "1.0 " + nearly(answer.substr(2), pieces);
        // With no tolerance, one bit of difference in reading would show.
        const double tolerance = *rc::gen::element(0.0, 0.01, 0.5);
        const bool is_right = std::ranges::equal(
            split_words(answer), split_words(output),
            [&](const auto& left, const auto& right) { return are_plainly_close(left, right, tolerance); });
        const Comparison comparison{.kind = Comparison::Kind::icpc,
                                    .arguments = {"float_absolute_tolerance", fmt::format("{}", tolerance)}};
        RC_ASSERT(!compare(comparison, memory_file(padding() + answer), memory_file(padding() + output)) ==
                  is_right);
    }));
}

}  // namespace
}  // namespace judge::test
