// `cmake --install`: the tree, the manual page and the completions.
#include "judge/base/words.hpp"
#include "tests/support/workspace.hpp"

namespace judge::test {
namespace {

/// Installs this build elsewhere, and moves it over the workspace's own bin/.
void install_and_move(const Workspace& here) {
    const Outcome installed =
        run_program({"/usr/bin/env", "cmake", "--install", fs::path(JUDGE_BINARY_DIR).parent_path(),
                     "--prefix", here / "first"});
    ASSERT_EQ(installed.status, 0) << installed;
    fs::remove_all(here / "bin");
    for (const char* folder : {"bin", "share"}) {
        fs::rename(here / "first" / folder, here / folder);
    }
}

std::vector<std::string> commands_in_help(const Workspace& here) {
    const std::string help = here.judge({"--help"}).out;
    const std::size_t start = help.find("Commands:");
    std::vector<std::string> commands;
    for (const std::string& line : split(help.substr(start, help.find("Examples:") - start), '\n')) {
        if (line.find_first_not_of(' ') == 2) {
            commands.push_back(split_words(line).front());
        }
    }
    return commands;
}

TEST(Install, AMovedTreeJudgesItsOwnProblems) {
    Workspace here;
    ASSERT_NO_FATAL_FAILURE(install_and_move(here));
    here.as_ordinary_user = true;
    const Outcome listed = here.judge({"list", "--format", "json"});
    EXPECT_THAT(listed.each("/problems", {"id"}), ElementsAre("mates-en", "mates-nl", "poker"));
    EXPECT_EQ(fs::canonical(here / listed["/problems/2/path"]),
              fs::canonical(here / "share/judge/problems") / "poker.yaml");
    EXPECT_FALSE(fs::is_symlink(here / "share/judge/problems"));

    const Outcome result =
        here.judge({"run", "poker", "share/judge/reference/poker/solution.cpp", "--format", "json"});
    EXPECT_EQ(result["/verdict"], "AC") << result;
    EXPECT_EQ(result["/score"], "100");
}

TEST(Install, TheManualAndTheCompletionsNameEveryCommand) {
    const Workspace here;
    ASSERT_NO_FATAL_FAILURE(install_and_move(here));
    const std::vector<std::string> commands = commands_in_help(here);
    ASSERT_THAT(commands, ::testing::IsSupersetOf({"run", "doctor"}));
    for (const std::string& command : commands) {
        EXPECT_THAT(here.read("share/man/man1/judge.1"),
                    HasSubstr(".SS judge \\&" + replace_all(command, "-", "\\-") + "\n"));
        EXPECT_THAT(here.read("share/bash-completion/completions/judge"),
                    HasSubstr(" " + command + ") flags="));
        EXPECT_THAT(here.read("share/zsh/site-functions/_judge"), HasSubstr(" " + command + ") _arguments"));
        EXPECT_THAT(here.read("share/fish/vendor_completions.d/judge.fish"),
                    HasSubstr("--arguments " + command + " "));
    }
}

TEST(Install, BashCompletesProblemsAndChoices) {
    const Workspace here;
    ASSERT_NO_FATAL_FAILURE(install_and_move(here));
    const auto offered_for = [&](const std::string& line) {
        const std::string script = R"(cd "$0"; source share/bash-completion/completions/judge
            COMP_WORDS=($1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _judge bin/judge "${COMP_WORDS[-1]}"; echo -n "${COMPREPLY[*]}")";
        return run_program({"/bin/bash", "-c", script, here / ".", "bin/judge " + line}).out;
    };
    EXPECT_EQ(offered_for("ver"), "verify");
    EXPECT_EQ(offered_for("run --time 2s mat"), "mates-en mates-nl");
    EXPECT_EQ(offered_for("run poker --format j"), "json junit");
    EXPECT_EQ(offered_for("list --format j"), "json");
    EXPECT_EQ(offered_for("run poker --sam"), "--samples");
}

}  // namespace
}  // namespace judge::test
