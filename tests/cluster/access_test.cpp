#include "judge/base/files.hpp"
#include "tests/support/queue.hpp"

namespace judge::test {
namespace {

using cluster::parse_address;

TEST(QueueAddresses, AreReadAsPeopleWriteThem) {
    for (const auto& [written, url, is_loopback] : std::vector<std::tuple<std::string, std::string, bool>>{
             {"nats://lab:4223", "nats://lab:4223", false},
             {" TLS://Lab/ ", "tls://lab:4222", false},
             {"localhost", "nats://localhost:4222", true},
             {"nats://a:b@c@127.1.2.3:1", "nats://127.1.2.3:1", true},
             {"nats://[::1]:5", "nats://[::1]:5", true},
             {"127.0.0.1.example.org", "nats://127.0.0.1.example.org:4222", false}}) {
        EXPECT_EQ(parse_address(written).url(), url);
        EXPECT_EQ(parse_address(written).is_loopback(), is_loopback) << written;
    }
    EXPECT_EQ(parse_address("nats://a:p%40s:%@h").login.password, "p@s:%");
    EXPECT_EQ(parse_address("nats://t0ken@h").login.token, "t0ken");
    for (const char* bad : {"", "http://h", "nats://", "h:", "h:0", "h:65536", "h:1x", "a,b", "[::1",
                            "[::1]x", "h/path", "u:p@h"}) {
        EXPECT_THROW(parse_address(bad), ValueError) << bad;
    }
}

TEST(QueueAddresses, NoMistakeShowsThePassword) {
    const Workspace here;
    for (const Lines& arguments :
         std::vector<Lines>{{"worker", "--queue", "nats://u:hunter2@h:x"},
                            {"worker", "nats://u:hunter2@h"},
                            {"worker", "--qeue=nats://u:hunter2@h"},
                            {"nats://u:hunter2@h"},
                            {"grade", "p", "nats://u:hunter2@h", "--out", "o", "extra"}}) {
        const Outcome result = here.judge(arguments);
        EXPECT_EQ(result.status, 2);
        EXPECT_THAT(result.err, AllOf(HasSubstr("error"), Not(HasSubstr("hunter2"))));
    }
}

#ifndef JUDGE_HAS_QUEUE
TEST(QueueAddresses, ABuildWithoutTheQueueSaysSo) {
    const Outcome result = Workspace().judge({"worker", "--queue", "localhost:1"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("built without the queue"));
}
#endif

class QueueAccess : public WithQueue {
protected:
    void restart_with(const std::string& settings) {
        server.kill();
        server.start("jetstream {store_dir: $STORE}\n" + settings);
    }

    /// Both commands must fail that way, and write nothing.
    void expect_failure(const Lines& flags, const std::string& words, int status = 3) {
        for (const Outcome& result :
             {grade_by_queue({{"1.c", right}}, flags), add_worker("w", flags, stay_root).process.finish()}) {
            EXPECT_EQ(result.status, status) << result;
            EXPECT_THAT(result.err, AllOf(HasSubstr(words), Not(HasSubstr("hunter2"))));
        }
        EXPECT_FALSE(fs::exists(here / "out"));
    }

    void expect_success(const Lines& flags) {
        add_worker("w", flags, stay_root);
        EXPECT_THAT(grades(grade_by_queue({{"1.c", right}}, flags)), ElementsAre("1 graded 100"));
    }

    /// One file with a key, and a certificate for 127.0.0.1 that is its own authority.
    [[nodiscard]] std::string make_certificate(const std::string& name) const {
        const std::string file = here / name;
        EXPECT_EQ(run_program({"/usr/bin/env", "openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                               "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=" + name, "-addext",
                               "subjectAltName=IP:127.0.0.1", "-keyout", file + ".key", "-out", file})
                      .status,
                  0);
        return file;
    }

    static void stay_root(Workspace& machine) { machine.as_ordinary_user = false; }
};

TEST_F(QueueAccess, NoServerOrNoJetStreamIsExplained) {
    expect_failure({"--queue", "tls://" + server.address()}, "does not offer TLS");
    server.kill();
    expect_failure({}, "no server answers there");
    server.start("");
    expect_failure({}, "has no JetStream");
}

TEST_F(QueueAccess, APlainConnectionBeyondLoopbackDrawsAWarning) {
    // Linux takes this address for its own.
    EXPECT_THAT(add_worker("w", {"--queue", "nats://0.0.0.0:" + server.port()}).log(),
                AllOf(HasSubstr("is not encrypted"), HasSubstr("is ready")));
    EXPECT_THAT(add_worker("w").log(), Not(HasSubstr("warning")));
}

TEST_F(QueueAccess, APasswordStaysOutOfLogsReportsAndTheProcessList) {
    restart_with("authorization {user: lab, password: \"hunter2@\"}");
    expect_failure({}, "refuses the credentials");
    expect_failure({"--queue", "nats://lab:hunter22@" + server.address()}, "refuses the credentials");
    expect_failure({"--queue-credentials", here.write("two", "lab\nhunter2@\n")},
                   "must be a .creds file, or one line", 2);
    expect_success({"--queue", "nats://lab:hunter2%40@" + server.address()});

    std::string seen =
        workers.back().log() +
        try_read_file(fmt::format("/proc/{}/cmdline", workers.back().process.id())).value_or("hunter2");
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(here / "out")) {
        seen += entry.is_regular_file() ? open_file(entry).read_all() : "";
    }
    EXPECT_THAT(seen, AllOf(HasSubstr("nats://***"), Not(HasSubstr("hunter2"))));
}

TEST_F(QueueAccess, AProgramCannotReadTheCredentialsEvenInAFolderThatItsLanguageReads) {
    restart_with("authorization {token: hunter2}");
    const Workspace tools;
    const Lines flags = {"--queue-credentials", tools.write("open/token", "\xEF\xBB\xBFhunter2\r\n")};
    add_worker("w", flags, [&](Workspace& machine) {
        machine.write("home/.config/judge/languages.yaml",
                      fmt::format("format: 1\nlanguages: {{c: {{reads: [{}]}}}}", (tools / "open").native()));
    });
    const auto reading = [&](const fs::path& file) {
        return in_c(
            fmt::format(R"(FILE* f = fopen("{}", "r"); printf("%d\n", f && fgetc(f) != EOF ? n + n : 0);)",
                        file.native()));
    };
    EXPECT_THAT(
        grades(grade_by_queue(
            {{"1.c", reading(tools.write("open/other", "x"))}, {"2.c", reading(flags.back())}}, flags)),
        ElementsAre("1 graded 100", "2 graded 0"));
}

TEST_F(QueueAccess, MissingPermissionsAreNamed) {
    restart_with(
        R"(authorization {users: [{user: lab, password: hunter2, permissions: {publish: "judge.>"}}]})");
    expect_failure({"--queue", "nats://lab:hunter2@" + server.address()}, "let this user publish");
}

TEST_F(QueueAccess, TlsChecksTheAuthorityTheNameAndTheClient) {
    const std::string ours = make_certificate("server");
    const std::string client = make_certificate("client");
    restart_with(fmt::format(R"(tls {{cert_file: "{0}", key_file: "{0}.key", ca_file: "{1}", verify: true}})",
                             ours, client));
    const Lines identity = {"--queue-cert", client, "--queue-key", client + ".key"};
    const auto with_identity = [&](Lines flags) {
        flags.insert(flags.end(), identity.begin(), identity.end());
        return flags;
    };
    expect_failure(identity, "TLS failed");
    expect_failure(with_identity({"--queue-ca", client}), "TLS failed");
    expect_failure(with_identity({"--queue-ca", ours, "--queue", "tls://localhost:" + server.port()}),
                   "hostname mismatch");
    expect_failure({"--queue-ca", ours}, "--queue-cert");
    expect_failure({"--queue-ca", ours + ".key"}, "file has no certificate", 2);
    expect_failure({"--queue-cert", client, "--queue-key", ours + ".key"}, "does not match", 2);
    expect_success(with_identity({"--queue-ca", ours, "--queue", "tls://" + server.address()}));
}

TEST_F(QueueAccess, ACredsFileOpensAServerWithAnOperator) {
    const Outcome made =
        run_program({"/usr/bin/env", "python3", source_path("tests/support/nats_accounts.py"), here / "."});
    ASSERT_EQ(made.status, 0) << made;
    restart_with(made.out);
    expect_failure({"--queue-credentials", here / "stranger.creds"}, "refuses the credentials");
    expect_success({"--queue-credentials", here / "user.creds"});
}

}  // namespace
}  // namespace judge::test
