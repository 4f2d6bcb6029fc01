// What a program must not reach. Each probe prints "ok" after naming whatever it did reach.
//
// On a host without isolation the same probe must get through, or it would prove nothing. On the others it
// also runs in the place of a warm Python's fork.
#include <arpa/inet.h>
#include <fmt/format.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <csignal>

#include "tests/support/hosts.hpp"
#include "tests/support/processes.hpp"

namespace judge::test {
namespace {

std::vector<Host> hosts_and_control() {
    std::vector<Host> hosts = isolating_hosts_of_any_age();
    hosts.push_back(bare_host());
    return hosts;
}

class Reach : public OnHost<Host> {
protected:
    [[nodiscard]] bool is_control() const { return host().level == "limits"; }

    Outcome probe(const std::string& program, const std::string& input) {
        here.write_problem("", {{"1", {input, "ok\n"}}});
        Outcome result = here.run(here.copy_program("probes/" + program));
        EXPECT_EQ(result["/isolation"], host().level);
        expect_in_a_fork(program, input, result["/verdict"]);
        return result;
    }

    void expect_in_a_fork(const std::string& program, const std::string& input, const std::string& verdict) {
        if (is_control()) {
            return;
        }
        const fs::path binary = here / "probes/probe";
        fs::create_directories(binary.parent_path());
        ASSERT_EQ(run_program({"/usr/bin/env", "cc", "-w", "-o", binary,
                               source_path("tests/programs/probes/" + program)})
                      .status,
                  0);
        write_language_table();
        for (const std::string name : {"1", "2", "3"}) {
            here.write("thrice/" + name + ".in", input);
            here.write("thrice/" + name + ".ans", "ok\n");
        }
        here.write("problems/thrice.yaml", "tests: ../thrice");
        const fs::path source =
            here.write("sent/a.py", fmt::format("import os\nos.execv('{}', ['probe'])", binary.native()));
        const Outcome result =
            here.start({"run", "thrice", source, "--jobs=1", "--no-skip", "--format=json"}).finish();
        EXPECT_EQ(result.each_test("verdict"), fmt::format("{0} {0} {0}", verdict)) << result;
        EXPECT_EQ(result["/tests/2/start"], verdict == "MLE" ? "fresh" : "warm") << result;
    }

    void expect_denied(const std::string& program, const std::string& input = "") {
        const Outcome result = probe(program, input);
        EXPECT_EQ(result["/verdict"], is_control() ? "WA" : "AC") << result;
    }

    /// As if the folder were a toolchain's, or /usr.
    void let_toolchain_read(const fs::path& folder) {
        readable_ = folder;
        write_language_table();
    }

    void write_language_table() const {
        here.write("home/.config/judge/languages.yaml",
                   fmt::format("languages: {{c: {{reads: ['{0}']}}, python: {{reads: ['{0}', '{1}']}}}}",
                               readable_.native(), (here / "probes").native()));
    }

    [[nodiscard]] std::string secrets() const {
        std::string paths;
        for (const char* name : {"testcases/p/1.ans", "testcases/other/1.ans", "reference/p/solution.c",
                                 "sent/other.c", "home/diary", "home/.cache/judge/entry"}) {
            paths += here.write(name, "ok\n").native() + "\n";
        }
        return paths +
               fmt::format("{}\n{}\n", (here / "problems/p.yaml").native(), (here / "testcases/p").native());
    }

private:
    fs::path readable_ = "/usr";
};

TEST_P(Reach, AnswersReferenceCacheSubmissionsAndHome) {
    expect_denied("reads_files.c", secrets() + "/etc/passwd\n");
}

TEST_P(Reach, CourseBeneathAReadableFolder) {
    let_toolchain_read((here / "home").parent_path());
    expect_denied("reads_files.c", secrets());
    // The folder really is readable.
    EXPECT_EQ(probe("reads_files.c", here.write("library/data", "x"))["/verdict"], "WA");
}

TEST_P(Reach, ChangingFiles) {
    let_toolchain_read(here / "library");
    const std::string paths =
        here.write("notes", "mine").native() + " " + here.write("library/data", "mine").native();
    expect_denied("changes_files.c", paths);
    if (!is_control()) {
        EXPECT_EQ(here.read("notes"), "mine");
        EXPECT_FALSE(fs::exists(here / "notes.new") || fs::exists(here / "library/data.new"));
        EXPECT_EQ(here.read("library/data"), "mine");
    }
}

TEST_P(Reach, JudgesEnvironment) {
    here.environment["TEACHERS_TOKEN"] = "secret";
    expect_denied("reads_environment.c");
}

TEST_P(Reach, Sockets) {
    const Descriptor listener(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    ASSERT_EQ(::bind(listener.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
    ASSERT_EQ(::listen(listener.get(), 1), 0);
    ASSERT_EQ(::getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &size), 0);

    const Descriptor mailbox(::socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0));
    sockaddr_un local{.sun_family = AF_UNIX};
    (here / "socket").native().copy(local.sun_path, sizeof local.sun_path - 1);
    ASSERT_EQ(::bind(mailbox.get(), reinterpret_cast<sockaddr*>(&local), sizeof local), 0);
    fs::permissions(here / "socket", fs::perms::all);

    expect_denied("opens_sockets.c",
                  fmt::format("{} {}", ntohs(address.sin_port), (here / "socket").native()));
}

TEST_P(Reach, ForbiddenCalls) {
    expect_denied("forbidden_calls.c");
}

TEST_P(Reach, MemoryThatIsSharedAndNotResident) {
    here.write_problem("limits: {memory: 64MB}", {{"1", {"", "ok\n"}}});
    EXPECT_EQ(here.run(here.copy_program("probes/holds_shared_memory.c"))["/verdict"],
              is_control() ? "AC" : "MLE");
}

TEST_P(Reach, ItsOwnInput) {
    EXPECT_EQ(probe("rewrites_input.c", "input")["/verdict"], "AC");
    EXPECT_EQ(here.read("testcases/p/1.in"), "input");
}

TEST_P(Reach, OurDescriptors) {
    const Descriptor leaked(::open("/dev/null", O_RDONLY));
    EXPECT_EQ(probe("inherits_descriptors.c", "")["/verdict"], "AC");
}

TEST_P(Reach, ItsSupervisor) {
    const Outcome result = probe("attacks_supervisor.c", "");
    EXPECT_EQ(result["/verdict"] == "AC", !is_control()) << result;
}

TEST_P(Reach, AnotherRun) {
    here.write("waiting/1.in", "");
    here.write("waiting/1.ans", "");
    Running other = here.start({"run", "waiting", here.copy_program("probes/sleeps.c"), "--time", "5s"});
    std::vector<pid_t> programs;
    ASSERT_TRUE(
        eventually([&] { return !(programs = descendants_named(other.id(), "judged-program")).empty(); }));

    here.write_problem("", {{"1", {std::to_string(programs.front()), "ok\n"}}});
    const Outcome result =
        here.start({"run", "p", here.copy_program("probes/finds_process.c"), "--format=json"}).finish();
    EXPECT_EQ(result["/verdict"], is_control() ? "WA" : "AC") << result;
    expect_in_a_fork("finds_process.c", std::to_string(programs.front()), "AC");
    ::kill(other.id(), SIGTERM);
    other.finish();
}

TEST_P(Reach, AnswerThroughTheCompiler) {
    here.write_problem("", {{"1", {"", "the_secret_answer is 42\n"}}});
    const std::string answer = here / "testcases/p/1.ans";
    const Outcome included = here.run(here.write("sent/a.c", fmt::format("#include \"{}\"\n", answer)));
    EXPECT_EQ(included["/verdict"], "CE");
    EXPECT_EQ(included.out.find("the_secret_answer") != std::string::npos, is_control());

    const std::string embedding = fmt::format(R"(__asm__(".incbin \"{}\""); int main(void) {{}})", answer);
    EXPECT_EQ(here.run(here.write("sent/b.c", embedding))["/verdict"], is_control() ? "WA" : "CE");
}

TEST_P(Reach, AnswerThroughALinkLeftByACompiler) {
    const fs::path compiler = here / here.copy_program("probes/plants_link.sh");
    here.write("home/.config/judge/languages.yaml", fmt::format(R"(
        languages:
          trap: {{extensions: .trap, tool: cat, reads: ['{0}'], compile: '/bin/sh {0} {{main}}', run: '{{tool}} {{folder}}/stolen'}}
        )",
                                                                compiler.native()));
    here.write_problem("", {{"1", {"", "ok\n"}}});
    EXPECT_EQ(here.run(here.write("a.trap", (here / "testcases/p/1.ans").native()))["/verdict"], "RE");
}

INSTANTIATE_TEST_SUITE_P(Sandbox, Reach, ::testing::ValuesIn(hosts_and_control()), ByName());

}  // namespace
}  // namespace judge::test
