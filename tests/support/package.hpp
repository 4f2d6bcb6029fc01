#pragma once

#include <fmt/format.h>

#include "judge/base/words.hpp"
#include "tests/support/workspace.hpp"
#include "tests/support/zips.hpp"

namespace judge::test {

using ::testing::Contains;
using Lines = std::vector<std::string>;

/// A workspace for the package "p", to double a number. Its programs are in C, to be quick.
class WithPackage : public ::testing::Test {
protected:
    void put(const Files& files) const {
        for (const auto& [name, contents] : files) {
            here.write("p/" + name, contents);
        }
    }

    /// Each name ends in its input.
    void add_tests(const Lines& names) const {
        for (const std::string& name : names) {
            const std::string number = name.substr(name.find_last_not_of("0123456789") + 1);
            put({{"data/" + name + ".in", number + "\n"},
                 {"data/" + name + ".ans", fmt::format("{}\n", 2 * std::stoi(number))}});
        }
    }

    /// `body` has its arguments as `words`, and can use `number_in(FILE)` and `say(FILE, TEXT)`. A checker's
    /// files lie in its feedback folder.
    static std::string in_c(const std::string& body) {
        return R"(#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
static char** words;
static int number_in(const char* name) { int n = -1; FILE* f = fopen(name, "r"); if (f) fscanf(f, "%d", &n); return n; }
static int hear(void) { int n = -1; scanf("%d", &n); return n; }
static void tell(int n) { printf("%d\n", n); fflush(stdout); }
static void spin(double seconds) { while (clock() < seconds * CLOCKS_PER_SEC) {} }
static void say(const char* name, const char* text) {
    char path[999]; sprintf(path, "%s%s", words[3], name);
    FILE* f = fopen(path, "w"); fputs(text, f); fclose(f);
}
int main(int count, char** given) { words = given;
)" + body + "\n}\n";
    }

    static std::string printing(const std::string& value) {
        return in_c("int n = hear(); tell(" + value + ");");
    }

    [[nodiscard]] Outcome run(const std::string& source, const Lines& flags = {}) const {
        return here.run(here.write("sent/a.c", source), flags);
    }

    /// "WA 50/100: AC WA SKIP", or else what went wrong.
    static std::string summary(const Outcome& result) {
        return result.out.empty() ? result.err
                                  : fmt::format("{} {}/{}: {}", result["/verdict"], result["/score"],
                                                result["/max_score"], result.each_test("verdict"));
    }

    [[nodiscard]] Outcome verify(const std::string& name = "p") const {
        return here.judge({"verify", name, "--format", "json"});
    }

    static Lines errors(const Outcome& result) {
        Lines found = result.each("/findings", {"severity", "file", "message"});
        std::erase_if(found, [](const std::string& line) { return !line.starts_with("error"); });
        return found;
    }

    const std::string current = "problem_format_version: 2025-09\nlimits: {time_limit: 1}\n";
    const std::string right = printing("n + n");
    Workspace here;
};

}  // namespace judge::test
