#include "tests/support/workspace.hpp"

#include <grp.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "judge/base/files.hpp"
#include "judge/base/words.hpp"
#include "tests/support/processes.hpp"

namespace judge::test {
namespace {

constexpr uid_t ordinary_user = 54321;

std::string as_text(const nlohmann::json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
}

void hand_over(const fs::path& folder) {
    checked(::chown(folder.c_str(), ordinary_user, ordinary_user), "hand over", folder.native());
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        checked(::lchown(entry.path().c_str(), ordinary_user, ordinary_user), "hand over",
                entry.path().native());
    }
}

void become_ordinary_user() {
    checked(::setgroups(0, nullptr), "drop groups");
    checked(::setgid(ordinary_user), "change group");
    checked(::setuid(ordinary_user), "change user");
}

}  // namespace

fs::path source_path(const std::string& relative) {
    return fs::path(JUDGE_SOURCE_DIR) / relative;
}

std::string Outcome::operator[](const std::string& pointer) const {
    const auto document = nlohmann::json::parse(out, nullptr, false);
    const nlohmann::json::json_pointer place(pointer);
    return document.contains(place) ? as_text(document[place]) : "(absent)";
}

std::string Outcome::each_test(const std::string& key) const {
    return join(each("/tests", {key}), " ");
}

std::vector<std::string> Outcome::each(const std::string& pointer,
                                       const std::vector<std::string>& keys) const {
    const auto document = nlohmann::json::parse(out);
    std::vector<std::string> rows;
    for (const nlohmann::json& item : document.at(nlohmann::json::json_pointer(pointer))) {
        std::vector<std::string> values;
        values.reserve(keys.size());
        for (const std::string& key : keys) {
            values.push_back(as_text(item.at(key)));
        }
        rows.push_back(join(values, " "));
    }
    return rows;
}

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
    return stream << "status " << outcome.status << "\n" << outcome.out.substr(0, 4000) << outcome.err;
}

Running::Running(sandbox::Launch launch) {
    launch.output = launch.output >= 0 ? launch.output : out_.get();
    launch.errors = launch.errors >= 0 ? launch.errors : err_.get();
    process_ = std::make_unique<sandbox::Process>(launch);
}

Running::~Running() {
    if (process_) {
        const std::string errors = "\n" + errors_so_far();
        EXPECT_FALSE(contains(errors, "\nSUMMARY: ")) << errors;
    }
}

Outcome Running::finish() {
    EXPECT_TRUE(process_->ends_within(std::chrono::minutes(4))) << "it hangs";
    const int status = process_->end().status;
    return {.status = WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status),
            .out = out_.read_all(),
            .err = err_.read_all()};
}

Outcome run_program(const std::vector<std::string>& arguments, const std::string& input) {
    const Descriptor file = memory_file(input);
    ::lseek(file.get(), 0, SEEK_SET);
    return Running({.arguments = arguments, .environment = sandbox::own_environment(), .input = file.get()})
        .finish();
}

Workspace::Workspace() : folder_(scratch_location(), 0755) {
    // Whatever outlives a judge then becomes this process's child, where it can be seen.
    ::prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0);
    for (const char* name : {"bin", "home", "scratch"}) {
        fs::create_directory(*this / name);
    }
    // A copy, since an ordinary user may not reach the build, and since the program must be whole by itself.
    fs::copy_file(fs::path(JUDGE_BINARY_DIR) / "judge", *this / "bin/judge");
    environment = {{"HOME", *this / "home"}, {"TMPDIR", *this / "scratch"}};
    for (const char* name : {"PATH", "LD_LIBRARY_PATH", "PYENV_ROOT", "RUSTUP_HOME"}) {
        if (!environment_variable(name).empty()) {
            environment[name] = environment_variable(name);
        }
    }
    environment.emplace("PYENV_ROOT", home_folder() / ".pyenv");
    environment.emplace("RUSTUP_HOME", home_folder() / ".rustup");
}

fs::path Workspace::write(const std::string& relative, std::string_view contents) const {
    fs::path path = *this / relative;
    fs::create_directories(path.parent_path());
    open_file(path, O_WRONLY | O_CREAT | O_TRUNC).write(contents);
    return path;
}

std::string Workspace::read(const std::string& relative) const {
    // It throws, which fails the test: a check that a file lacks something must not pass on no file at all.
    return open_file(*this / relative).read_all();
}

std::string Workspace::copy_program(const std::string& relative) const {
    std::string name = "sent" / fs::path(relative).filename();
    write(name, open_file(source_path("tests/programs/" + relative)).read_all());
    return name;
}

void Workspace::write_problem(const std::string& spec,
                              const std::map<std::string, std::pair<std::string, std::string>>& tests) const {
    write("problems/p.yaml", spec);
    for (const auto& [name, files] : tests) {
        write("testcases/p/" + name + ".in", files.first);
        write("testcases/p/" + name + ".ans", files.second);
    }
}

Running Workspace::start(const std::vector<std::string>& arguments, int terminal) const {
    const bool changes_user = as_ordinary_user && ::geteuid() == 0;
    if (changes_user) {
        hand_over(folder_.path());
    }
    sandbox::Launch launch{
        .arguments = {*this / "bin/judge"}, .output = terminal, .errors = terminal, .prepare = [&] {
            checked(::chdir(folder_.path().c_str()), "enter the workspace");
            if (prepare) {
                prepare();
            }
            if (changes_user) {
                become_ordinary_user();
            }
        }};
    launch.arguments.insert(launch.arguments.end(), arguments.begin(), arguments.end());
    for (const auto& [name, value] : environment) {
        launch.environment.push_back(std::string(name).append("=").append(value));
    }
    return Running(launch);
}

Outcome Workspace::judge(const std::vector<std::string>& arguments) const {
    Outcome outcome = start(arguments).finish();
    EXPECT_EQ(children_of(::getpid()), std::vector<pid_t>()) << "a process outlived the judge";
    EXPECT_TRUE(fs::is_empty(*this / "scratch")) << "temporary files were left";
    return outcome;
}

Outcome Workspace::run(const std::string& submission, std::vector<std::string> flags) const {
    flags.insert(flags.begin(), {"run", "p", submission, "--format", "json"});
    return judge(flags);
}

bool Workspace::orphans_end() {
    return eventually([] { return ::waitpid(-1, nullptr, WNOHANG) < 0; });
}

}  // namespace judge::test
