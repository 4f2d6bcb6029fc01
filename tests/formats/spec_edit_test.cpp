#include "judge/formats/spec_edit.hpp"

#include <gmock/gmock.h>

#include "judge/base/words.hpp"
#include "judge/formats/yaml_parser.hpp"
#include "tests/support/properties.hpp"

namespace judge {
namespace {

TEST(SpecEdit, AddsTheItemAndChangesNothingElse) {
    // What is between the angle brackets is added, with @ for the item.
    for (const std::string layout :
         {"<generate:\n  - @\n>", "name: a # mine\n<generate:\n  - @\n>", "generate:\n<  - @\n>name: a\n",
          "generate:\n- {test: a}\n<- @\n>\n# On limits.\nlimits: {time: 1}\n",
          "generate:\n    - test: a\n      input: |\n        1\n        # 2\n<    - @\n># The end.\n",
          "generate:\n  - test: a\n    input: |+\n      1\n\n<  - @\n>",
          "generate:\n  -\n    test: a\n<  - @\n>", "generate: [<@>]\n",
          "generate: [<@, >{test: a},\n  {test: b}] # mine\nname: a\n", "{<generate: [@], >name: a}\n",
          "---\nname: a\n<generate:\n  - @\n>...\n", "  name: a\n<  generate:\n    - @\n>",
          "generate:\r\n  - {test: a}\r\n<  - @\r\n>"}) {
        const std::string before = layout.substr(0, layout.find('<')) + layout.substr(layout.find('>') + 1);
        const std::string after = replace_all(replace_all(replace_all(layout, "<", ""), ">", ""), "@",
                                              R"({test: new, input: "1\n"})");
        EXPECT_EQ(with_recipe("p.yaml", before, {.test = "new", .literal = "1\n"}), after);
    }
}

TEST(SpecEdit, ListsARunOfTheGeneratorByItsSeed) {
    EXPECT_EQ(with_recipe("p.yaml", "name: a", {.test = "new", .arguments = {"a, b", "41"}}),
              "name: a\ngenerate:\n  - {test: new, args: [\"a, b\"], seed: 41}\n");
}

TEST(SpecEdit, AnyTextReadsBackAsItWas) {
    EXPECT_TRUE(test::holds([] {
        const std::string input =
            test::text_of({"\n", "\r", "\t", " ", "\"", "\\", "#", ": ", "}", "é", "\x01", "a"}) + "\n";
        const yaml::Node spec =
            yaml::parse("p.yaml", with_recipe("p.yaml", "", {.test = "new", .literal = input}));
        RC_ASSERT(spec.children.at(0).children.at(0).children.at(1).scalar == input);
    }));
}

TEST(SpecEdit, RefusesRatherThanDamage) {
    EXPECT_THROW(with_recipe("p.yaml", "generate: null\n", {.test = "new", .literal = "1\n"}), InputError);
    EXPECT_THROW(with_recipe("p.yaml", "name: é\n", {.test = "new", .literal = "\xFF\n"}), InputError);
}

}  // namespace
}  // namespace judge
