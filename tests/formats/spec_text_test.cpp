#include "judge/formats/spec_text.hpp"

#include <gtest/gtest.h>

#include "judge/formats/yaml_parser.hpp"
#include "tests/support/properties.hpp"

namespace judge {
namespace {

const yaml::Node& entry_of(const yaml::Node& map, std::string_view key) {
    return map.children.at(static_cast<std::size_t>(std::ranges::find(map.children, key, &yaml::Node::key) -
                                                    map.children.begin()));
}

TEST(SpecText, AnAuthorsTextReadsBackAsItWas) {
    EXPECT_TRUE(test::holds([] {
        const std::string text =
            "a" + test::text_of({"\n", " ", "\"", "\\", "#", ":", "\u00a0", ",", "]", "é", "\x01"});
        Problem problem;
        problem.name = text;
        problem.tests = {{.name = text, .hint = text}};
        problem.groups = {{.name = text}};
        problem.languages["c"].flags = {text, ""};
        std::vector<ProgramFile> files;
        const yaml::Node spec = yaml::parse("p.yaml", spec_text(problem, {.checker = text}, files));
        RC_ASSERT(entry_of(spec, "name").scalar == text);
        RC_ASSERT(entry_of(entry_of(spec, "checker"), "program").scalar == text);
        RC_ASSERT(entry_of(spec, "groups").children.at(0).key == text);
        RC_ASSERT(entry_of(entry_of(spec, "hints"), text).scalar == text);
        RC_ASSERT(entry_of(entry_of(entry_of(spec, "languages"), "c"), "flags").words() ==
                  std::vector<std::string>({text, ""}));
    }));
}

}  // namespace
}  // namespace judge
