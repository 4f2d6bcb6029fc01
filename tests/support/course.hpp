#pragma once

#include "judge/base/words.hpp"
#include "tests/support/workspace.hpp"

namespace judge::test {

/// A workspace with the valid problem "p": double a number from 1 to 20. Its programs are in C, to be quick.
class WithProblem : public ::testing::Test {
protected:
    void SetUp() override {
        here.write("problems/p.yaml", spec);
        here.write("problems/p.md", "# Double\n\n## Sample\n\nInput:\n```\n7\n```\nOutput:\n```\n14\n```\n");
        here.write("reference/p/solution.c", printing("n + n"));
        here.write("reference/p/validator.c",
                   in_c(R"(if (n >= 1 && n <= 20) return 42; puts("out of range"); return 43;)"));
        here.write("reference/p/generator.c", R"(#include <stdio.h>
int main(int count, char** words) {
    if (words[1][0] != '-') return puts(words[count - 1]) < 0;
    for (int n = 1; n <= 20; ++n) printf("%d\n\n", n);
})");
        ASSERT_EQ(here.judge({"generate"}).status, 0);
    }

    /// `body` is on line 4, and has the input as `n`.
    static std::string in_c(const std::string& body) {
        return "#include <stdio.h>\nint main(void) {\n    int n; scanf(\"%d\", &n);\n    " + body + "\n}\n";
    }
    static std::string printing(const std::string& value) {
        return in_c(R"(printf("%d\n", )" + value + ");");
    }

    void edit(const std::string& file, const std::string& from, const std::string& to) const {
        here.write(file, replace_all(here.read(file), from, to));
    }

    [[nodiscard]] Outcome verify(std::vector<std::string> flags = {}) const {
        flags.insert(flags.begin(), {"verify", "--format", "json"});
        return here.judge(flags);
    }

    static std::vector<std::string> findings(const Outcome& result) {
        return result.each("/findings", {"severity", "file"});
    }

    const std::string spec = R"(stress: {all: --all}
generate:  # Mind this comment.
  - {test: sample/1, input: 7}
  - {test: secret/small/n, count: 2}

# And this one.
limits: {time: 1s}
)";
    Workspace here;
};

}  // namespace judge::test
