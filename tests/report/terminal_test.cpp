#include <pty.h>
#include <unistd.h>

#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"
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
Line 2 differs: expected 'words' but found 'Words'.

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
                columns[glyph.text] = std::exchange(column, column + glyph.width);
            }
            RC_ASSERT(printable(line) == line);
            RC_ASSERT(column <= terminal.width);
        }
        RC_ASSERT(columns.at("!") == columns.at("^"));
    }));
}

}  // namespace
}  // namespace judge::test
