#include "tests/support/queue.hpp"

#include <csignal>
#include <regex>

#include "judge/base/files.hpp"
#include "judge/base/folder_tree.hpp"

namespace judge::test {
namespace {

fs::path server_program() {
    Lines folders = split(environment_variable("PATH"), ':');
    folders.insert(folders.end(), {JUDGE_BINARY_DIR "/../unpacked/usr/sbin", "/usr/sbin"});
    for (const fs::path folder : folders) {
        if (std::error_code error; fs::exists(folder / "nats-server", error)) {
            return folder / "nats-server";
        }
    }
    throw HostError("nats-server is not installed; scripts/test gets it");
}

}  // namespace

void Server::start(const std::string& settings) {
    const fs::path file = folder_.path() / "server.conf";
    write_file_atomically(
        file, fmt::format("host: 127.0.0.1\nport: {}\n{}\n", port_,
                          replace_all(settings, "$STORE", '"' + (folder_.path() / "store").native() + '"')));
    const Running& process = process_.emplace(sandbox::Launch{.arguments = {server_program(), "-c", file}});
    eventually([&] { return contains(process.errors_so_far(), "Server is ready") || process.has_ended(); });
    const std::string log = process.errors_so_far();
    std::smatch found;
    ASSERT_TRUE(std::regex_search(log, found, std::regex("client connections on 127.0.0.1:([0-9]+)"))) << log;
    port_ = found[1];
}

void Server::wipe() const {
    remove_tree(folder_.path() / "store");
}

Running Worker::start(Lines arguments, const Setup& setup) {
    machine.as_ordinary_user = true;
    if (setup) {
        setup(machine);
    }
    arguments.insert(arguments.begin(), "worker");
    return machine.start(arguments);
}

Worker::Worker(Lines arguments, const Setup& setup) : process(start(std::move(arguments), setup)) {
    EXPECT_TRUE(eventually([&] { return contains(log(), "is ready") || process.has_ended(); })) << log();
}

void Worker::signal(int number) const {
    ASSERT_EQ(::kill(process.id(), number), 0);
}

void WithQueue::SetUp() {
#ifndef JUDGE_HAS_QUEUE
    GTEST_SKIP() << "built without libnats";
#endif
    WithClass::SetUp();
    fs::permissions(here / ".", fs::perms::owner_all);
    server.start();
}

Worker& WithQueue::add_worker(const std::string& name, Lines flags, const Worker::Setup& setup) {
    flags.insert(flags.begin(),
                 {"--queue", server.address(), "--name", name, "--language", "c", "--jobs", "1"});
    return workers.emplace_back(flags, setup);
}

Running WithQueue::start_grading(const Files& files, Lines flags, const std::string& out) const {
    const std::string zip = out == "out" ? "class.zip" : out + ".zip";
    if (!files.empty()) {
        here.write(zip, zip_of(files));
    }
    flags.insert(flags.begin(), {"grade", problem, zip, "--out", out, "--format", "json", "--queue",
                                 "nats://" + server.address()});
    return here.start(flags);
}

void WithQueue::expect_as_on_one_machine(const Lines& files) const {
    const Outcome local = here.start({"grade", problem, "class.zip", "--out", "local"}).finish();
    for (const std::string& file : files) {
        ASSERT_TRUE(fs::exists(here / ("local/" + file))) << local;
        EXPECT_EQ(here.read("out/" + file), here.read("local/" + file)) << file;
    }
}

std::unique_ptr<cluster::Broker> WithQueue::broker() const {
    return cluster::connect({.address = cluster::parse_address(server.address())});
}

Lines WithQueue::subjects_with(const std::string& part) const {
    const auto connection = broker();
    Lines subjects;
    for (const cluster::Stream& stream : connection->streams()) {
        std::ranges::copy_if(connection->subjects_in(stream.name), std::back_inserter(subjects),
                             [&](const std::string& subject) { return contains(subject, part); });
    }
    return subjects;
}

}  // namespace judge::test
