#pragma once

#include <fmt/format.h>

#include "judge/base/words.hpp"
#include "tests/support/workspace.hpp"
#include "tests/support/zips.hpp"

namespace judge::test {

using ::testing::Contains;
using ::testing::Key;
using Lines = std::vector<std::string>;

/// A workspace with the problem "p", to double a number. Its four secret tests are worth 25 points each.
class WithClass : public ::testing::Test {
protected:
    void SetUp() override {
        here.write_problem("", {{"sample/1", {"7\n", "14\n"}},
                                {"secret/alpha", {"1111\n", "2222\n"}},
                                {"secret/beta", {"1234\n", "2468\n"}},
                                {"secret/gamma", {"3131\n", "6262\n"}},
                                {"secret/omega", {"4343\n", "8686\n"}}});
    }

    /// `body` has the input as `n`.
    static std::string in_c(const std::string& body) {
        return "#include <stdio.h>\nint main(void) {\n    int n; scanf(\"%d\", &n);\n    " + body + "\n}\n";
    }
    static std::string printing(const std::string& value) {
        return in_c(R"(printf("%d\n", )" + value + ");");
    }

    /// Writes class.zip, and grades it.
    [[nodiscard]] Outcome grade(const Files& files, const Lines& flags = {}) const {
        here.write("class.zip", zip_of(files));
        return grade_again(flags);
    }

    [[nodiscard]] Outcome grade_again(Lines flags = {}) const {
        flags.insert(flags.begin(), {"grade", problem, "class.zip", "--out", "out", "--format", "json"});
        return here.judge(flags);
    }

    /// The filled copy is at out/upload/sheet.csv.
    [[nodiscard]] Outcome grade_with(const std::string& sheet, const Files& files, Lines flags = {}) const {
        here.write("sheet.csv", sheet);
        flags.insert(flags.end(), {"--sheet", "sheet.csv"});
        return grade(files, flags);
    }

    [[nodiscard]] std::string filled_sheet() const { return here.read("out/upload/sheet.csv"); }

    /// "4711 graded 50", or else what went wrong.
    static Lines grades(const Outcome& result) {
        return result.out.empty() ? Lines{result.err} : result.each("/students", {"id", "status", "score"});
    }

    /// Refused, and with nothing written.
    void expect_refusal(const Outcome& result, const std::string& words) const {
        EXPECT_EQ(std::tuple(result.status, result.out), std::tuple(2, "")) << words;
        EXPECT_THAT(result.err, HasSubstr(words));
        EXPECT_FALSE(fs::exists(here / "out")) << words;
    }

    static std::string moodle(const std::string& name_and_id, const std::string& file = "a.c") {
        return name_and_id + "_assignsubmission_file/" + file;
    }

    /// Each row is an id, a name, a mark, and the time of the submission.
    static std::string moodle_sheet(std::vector<Lines> rows) {
        std::string sheet =
            "\xEF\xBB\xBFIdentifier,\"Full name\",Status,Grade,\"Maximum Grade\",\"Last modified "
            "(submission)\",\"Last modified (grade)\",\"Feedback comments\"\r\n";
        for (Lines& row : rows) {
            row.resize(4);
            sheet += fmt::format("\"Participant {}\",\"{}\",Submitted,{},10.00,\"{}\",-,\"Well, yes\"\r\n",
                                 row[0], row[1], row[2], row[3].empty() ? "-" : row[3]);
        }
        return sheet;
    }

    const std::string right = printing("n + n");
    const std::string half_right = printing("n < 3000 ? n + n : n + 1");
    const std::string wrong = printing("n");
    std::string problem = "p";
    Workspace here;
};

}  // namespace judge::test
