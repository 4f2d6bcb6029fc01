#include "judge/formats/statement_samples.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

std::string samples_in(std::string_view markdown) {
    std::string text;
    for (const StatementSample& sample : find_samples(markdown)) {
        text += sample.input + ">" + sample.output;
    }
    return text;
}

TEST(StatementSamples, AreFoundHoweverTheyAreLaidOut) {
    for (const char* markdown :
         {"## Sample 1\nInput:\n```\n# 1\n```\nOutput:\n```text\n2\n```\n",
          "### Sample Input\n~~~\n# 1\n~~~\n### Sample Output\n~~~\n2\n~~~",
          "Voorbeeld\n---\n\n**Invoer**\n\n    # 1\n\n**Uitvoer**\n\n\t2\n\nKlaar.",
          "# Sample\nInput\n```\n# 1\n```\nOutput for this input\n```\n2\n```\n",
          "# Sample\nInput\n```\n# 1\n```\nAnswer\n```\n2\n```\nBecause\n```\n3\n```\n",
          "```input\n# 1\n```\n```output\n2\n```\n",
          "## Examples\n### One\n- For input\n  ```\n  # 1\n  ```\n- we get\n  ```\n  2\n  ```\n"}) {
        EXPECT_EQ(samples_in(markdown), "# 1\n>2\n") << markdown;
    }
}

TEST(StatementSamples, ADescriptionOfTheFormatIsNotOne) {
    EXPECT_EQ(samples_in("## Example\nSee below.\n## Input\n```\nN\n```\n## Output\n```\nM\n```\n"), "");
}

}  // namespace
}  // namespace judge
