#include <pty.h>
#include <unistd.h>

#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"
#include "judge/checkers/compare.hpp"
#include "judge/grading/test_runner.hpp"
#include "judge/report/excerpt_text.hpp"
#include "tests/support/properties.hpp"
#include "tests/support/workspace.hpp"

namespace judge::test {
namespace {

class TextReport : public ::testing::Test {
protected:
    void SetUp() override {
        here.write_problem("", {{"sample/1", {"3\n", "one\ntwo words\n"}}});
        here.write("a.py", "print('one\\ntwo Words')");
    }

    [[nodiscard]] std::string on_a_terminal() const {
        int screen = -1;
        int line = -1;
        checked(::openpty(&screen, &line, nullptr, nullptr, nullptr), "open a terminal");
        const Descriptor owner(screen);
        Running judge = here.start({"run", "p", "a.py"}, Descriptor(line).get());
        std::string shown;
        for (char c = 0; ::read(screen, &c, 1) == 1;) {
            shown += c;
        }
        EXPECT_EQ(judge.finish().status, 1);
        return shown;
    }

    Workspace here;
};

TEST_F(TextReport, ShowsTheFirstFailureWithItsDifferenceMarked) {
    const Outcome result = here.judge({"run", "p", "a.py"});
    EXPECT_THAT(result.out, HasSubstr("Wrong answer (WA): score 0/100\n"));
    EXPECT_THAT(result.out, ::testing::EndsWith(R"(
First failure: sample/1 (WA)
The output is right except for upper and lower case. Use capital letters exactly as the statement does. Line 2 differs: expected 'words' but found 'Words'.

Input
  1 | 3

Expected output
  1 | one
  2 | two words
          ^

Your output
  1 | one
  2 | two Words
          ^

To repeat this test
  bin/judge run p a.py --test sample/1
)"));
    EXPECT_THAT(result.err, Not(HasSubstr("Testing")));
}

TEST_F(TextReport, ATerminalGetsProgressAndColourUnlessNoColorIsSet) {
    EXPECT_THAT(on_a_terminal(),
                ::testing::AllOf(HasSubstr("1/1 (1 failed)"), HasSubstr("\x1B[1;31mWrong answer (WA)")));
    here.environment["NO_COLOR"] = "1";
    EXPECT_THAT(on_a_terminal(), ::testing::AllOf(HasSubstr("Wrong answer (WA)"), Not(HasSubstr("\x1B[0m"))));
}

TEST_F(TextReport, AProgramsControlSequencesStayText) {
    here.write("a.py", "import sys\nprint('\\x1b[2J')\nsys.exit('\\x1b]0;title\\x07\\n::error::forged')");
    const std::string shown = here.judge({"run", "p", "a.py"}).out;
    EXPECT_THAT(shown,
                ::testing::AllOf(HasSubstr("<ESC>[2J"), HasSubstr("| ::error::"), Not(HasSubstr("\x1B"))));
}

TEST(Excerpts, AnyBytesFitTheWidthWithTheMarkInView) {
    EXPECT_TRUE(holds([] {
        const std::string text =
            text_of({"a", " ", "\n", "\t", "扑", "\xFF", "\x1B", std::string(150, 'b')}) + "!" +
            text_of({"c", "\n", "\r", "é", "\x80", std::string(150, 'd')});
        const Terminal terminal{.width = *rc::gen::inRange<std::size_t>(30, 200)};
        const std::vector<std::string> lines =
            split(render_excerpt(excerpt_around(memory_file(text), text.find('!')), terminal), '\n');
        std::map<std::string, std::size_t> columns;
        for (const std::string& line : lines) {
            std::size_t column = 0;
            for (const Glyph& glyph : glyphs_of(line)) {
                columns.emplace(glyph.text, std::exchange(column, column + glyph.width));
            }
            RC_ASSERT(printable(line) == line);
            RC_ASSERT(column <= terminal.width);
        }
        RC_ASSERT(columns.at("!") == columns.at("^"));
    }));
}

/// The expected and the actual output as they are drawn; nothing if they count as the same.
std::optional<std::pair<std::string, std::string>> drawn(const std::string& answer, const std::string& output,
                                                         const Comparison& comparison = {},
                                                         const Terminal& terminal = {}) {
    const TestData data{.input = memory_file(), .answer = memory_file(answer)};
    const std::optional<Difference> difference = compare(comparison, data.answer, memory_file(output));
    if (!difference) {
        return std::nullopt;
    }
    const Evidence evidence = collect_evidence(data, memory_file(output), difference);
    return std::pair(render_excerpt(evidence.expected, terminal), render_excerpt(evidence.actual, terminal));
}

TEST(Excerpts, MarkAllThatDiffersAndDrawWhatCannotBeSeen) {
    for (const auto& [output, shown] : std::map<std::string, std::string>{
             {"a dog sat\n", "  1 | a dog sat\n        ^^^\n"},
             {"a c\u0430t sat\n", "  1 | a c\u0430<U+0430>t sat\n         ^^^^^^^^^\n"},
             {"a\tcat sat\n", "  1 | a<TAB>cat sat\n       ^^^^^\n"},
             {"a\u00a0cat sat\n", "  1 | a<U+00A0>cat sat\n       ^^^^^^^^\n"},
             {"a  cat sat\n", "  1 | a ·cat sat\n        ^\n"},
             {"a cat", "  1 | a cat<end>\n           ^^^^^\n"}}) {
        EXPECT_EQ(drawn("a cat sat\n", output).value_or(std::pair("", "")).second, shown);
    }
}

TEST(Excerpts, AnyTwoOutputsThatDifferAreShownDifferently) {
    EXPECT_TRUE(holds([] {
        const std::vector<std::string> pieces = {"a",
                                                 "1",
                                                 " ",
                                                 "·",
                                                 "\n",
                                                 "\r",
                                                 "\t",
                                                 "<TAB>",
                                                 "<end>",
                                                 "<",
                                                 "\xFF",
                                                 "<0xFF>",
                                                 "é",
                                                 "\u0301",
                                                 "扑",
                                                 "\x1B",
                                                 std::string(1, '\0'),
                                                 std::string(90, 'b')};
        const std::string start = text_of(pieces);
        const std::string end = *rc::gen::arbitrary<bool>() ? text_of(pieces) : "";
        const auto middle = [&] { return *rc::gen::arbitrary<bool>() ? *rc::gen::elementOf(pieces) : ""; };
        using Kind = Comparison::Kind;
        const Comparison comparison{
            .kind = *rc::gen::element(Kind::lines, Kind::exact, Kind::tokens, Kind::floats, Kind::unordered),
            .tolerance = 0.5};
        const Terminal terminal{.width = *rc::gen::inRange<std::size_t>(1, 120)};
        if (const auto shown = drawn(start + middle() + end, start + middle() + end, comparison, terminal)) {
            RC_ASSERT(shown->first != shown->second);
            RC_ASSERT(printable_lines(shown->second) == shown->second);
        }
    }));
}

}  // namespace
}  // namespace judge::test
