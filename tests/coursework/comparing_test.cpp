#include <gtest/gtest.h>

#include "judge/base/words.hpp"
#include "judge/checkers/contains.hpp"
#include "judge/checkers/values.hpp"
#include "judge/formats/yaml_parser.hpp"
#include "judge/formats/yaml_values.hpp"
#include "judge/harness/records.hpp"
#include "judge/submission/banned.hpp"

namespace judge::test {
namespace {

TEST(Contains, FindsWholeWordsAndNumbersInOrder) {
    for (const auto& [answer, output, is_in] :
         std::vector<std::tuple<std::string, std::string, bool>>{{"42\n", "The answer is 42.\n", true},
                                                                 {"42", "x=42,y=1", true},
                                                                 {"a  b", "say a\nb", true},
                                                                 {"3\n2\n", "Sum: 3\nProduct: 2\n", true},
                                                                 {"-4", "it is -4", true},
                                                                 {"4", "1-4", true},
                                                                 {"4", "答案是4。", true},
                                                                 {"", " \n", true},
                                                                 {"4", "42", false},
                                                                 {"4", "-4", false},
                                                                 {"4", "4.5", false},
                                                                 {"5", "4.5", false},
                                                                 {"VALID", "INVALID", false},
                                                                 {"caf", "café", false},
                                                                 {"3\n2\n", "2 3", false},
                                                                 {"1\n1\n", "1", false},
                                                                 {"1 2", "12", false},
                                                                 {"", "x", false}}) {
        EXPECT_EQ(!compare_contained(answer, output), is_in) << answer << " in " << output;
    }
}

TEST(Values, CompareByStructure) {
    const auto value = [](const std::string& text) {
        return value_in(yaml::parse("v.yaml", "v: " + text).children.at(0));
    };
    for (const auto& [expected, actual, tolerance, are_equal] :
         std::vector<std::tuple<std::string, std::string, double, bool>>{
             {"4", "4.0", 0, true},
             {"1e3", "1000", 0, true},
             {"0", "-0.0", 0, true},
             {".nan", ".nan", 0, true},
             {"None", "null", 0, true},
             {"0x10", "16", 0, true},
             {"yes", "'yes'", 0, true},
             {"0.3", "0.30000000000000004", 1e-9, true},
             {"[1, [2]]", "[1.0, [2]]", 0, true},
             {"{a: 1, 2: b}", "{2: b, a: 1}", 0, true},
             {"[1, 10, 9]", "!!set [9, 1, 10]", 0, true},
             {"0.3", "0.30000000000000004", 0, false},
             {"4", "'4'", 0, false},
             {"1", "true", 0, false},
             {"0", "null", 0, false},
             {"[1, 2]", "[2, 1]", 0, false},
             {"[]", "{}", 0, false},
             {"{1: a}", "{'1': a}", 0, false},
             {".inf", "1e300", 0.5, false},
             {"1", ".nan", 0.5, false},
             {"18446744073709551615", "1.8446744073709552e19", 0, false},
             {"100000000000000000000000000001", "100000000000000000000000000000", 0, false}}) {
        EXPECT_EQ(!compare_values(value(expected), value(actual), {.tolerance = tolerance}), are_equal)
            << expected << " and " << actual;
    }
}

TEST(Records, AreReadUpToTheFirstThatIsNotWhole) {
    const std::string whole = "s8:returneds0:s0:s0:l0:n1:4s3:a:\nm0:z0:b4:truee0:e0:";
    EXPECT_EQ(to_text(read_records(whole).at(0).value), R"([4, "a:\n", {null: true}])");
    for (std::size_t length = 0; length < whole.size(); ++length) {
        EXPECT_EQ(read_records(whole + whole.substr(0, length)).size(), 1) << length;
    }
    EXPECT_TRUE(read_records("s99999999999999999999999:x").empty());
    EXPECT_EQ(read_records("s8:returneds0:s0:s0:n2:4x").at(0).value.kind, Value::Kind::object);
    EXPECT_EQ(
        read_records("s8:returneds0:s0:s0:" + replace_all(std::string(100'000, 'l'), "l", "l0:")).at(0).kind,
        Record::Kind::too_large);
}

TEST(BannedUses, AreFoundInCodeAndNowhereElse) {
    const LanguageTable table;
    const Banned banned{.words = {"for", "Arrays.sort", "**"},
                        .imports = {"math", "string.h", "java.util.stream", "fs"}};
    for (const auto& [language, source, line] : std::vector<std::tuple<std::string, std::string, int>>{
             {"python", "x = 1\nprint(f'{[i for i in x]}')", 2},
             {"python", "x = 2 ** 3", 1},
             {"python", "\nfrom math import pi", 2},
             {"python", "import os as o, math", 1},
             {"python", "m = __import__('math')", 1},
             {"c", "/* a\nb */\n#include <string.h>", 3},
             {"c", "#include <math.h>", 1},
             {"c", "#define LOOP for", 1},
             {"java", "import java.util.stream.*;", 1},
             {"java", "Arrays . sort(a);", 1},
             {"javascript", "const f = require('node:fs');", 1},
             {"python", "form = 'for'  # for\nimport mathematics\nmath = 2 * 3", 0},
             {"python", "'''\nimport math\n'''", 0},
             {"c", "// #include <math.h>\n/*\n#include <string.h>\n*/", 0},
             {"java", "myArrays.sort(a); s = \"for\";", 0}}) {
        const auto use = find_banned(banned, {.files = {{.contents = source}}}, table.named(language));
        EXPECT_EQ(use ? use->line : 0, line) << source;
    }
}

}  // namespace
}  // namespace judge::test
