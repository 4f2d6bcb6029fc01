// A real NATS server on loopback, and real workers.
#pragma once

#include <list>

#include "judge/cluster/broker.hpp"
#include "tests/support/class.hpp"
#include "tests/support/processes.hpp"

namespace judge::test {

class Server {
public:
    /// `settings` are added to its configuration. It keeps its port and its store from one start to the next.
    void start(const std::string& settings = "jetstream {store_dir: $STORE}");
    void kill() { process_.reset(); }
    void wipe() const;

    [[nodiscard]] std::string address() const { return "127.0.0.1:" + port_; }
    [[nodiscard]] const std::string& port() const { return port_; }

private:
    TemporaryFolder folder_{scratch_location()};
    std::string port_ = "-1";
    std::optional<Running> process_;
};

/// On a machine of its own: where the tests run as root, it cannot read the teacher's files.
class Worker {
public:
    using Setup = std::function<void(Workspace&)>;

    /// Returns once it is ready, or has ended.
    Worker(Lines arguments, const Setup& setup);

    [[nodiscard]] bool is_running(const std::string& name = "judged-program") const {
        return !descendants_named(process.id(), name).empty();
    }
    [[nodiscard]] std::string log() const { return process.errors_so_far(); }
    void signal(int number) const;

    Workspace machine;
    Running process;

private:
    Running start(Lines arguments, const Setup& setup);
};

class WithQueue : public WithClass {
protected:
    void SetUp() override;

    Worker& add_worker(const std::string& name, Lines flags = {}, const Worker::Setup& setup = {});

    /// Writes class.zip, unless there are no files.
    [[nodiscard]] Running start_grading(const Files& files, Lines flags = {},
                                        const std::string& out = "out") const;
    [[nodiscard]] Outcome grade_by_queue(const Files& files, const Lines& flags = {}) const {
        return start_grading(files, flags).finish();
    }

    /// Grades class.zip on this machine too.
    void expect_as_on_one_machine(const Lines& files = {"grades.csv"}) const;

    [[nodiscard]] std::unique_ptr<cluster::Broker> broker() const;

    /// Those in every stream that contain `part`.
    [[nodiscard]] Lines subjects_with(const std::string& part) const;

    /// It takes a second and a half in all, and next to no CPU.
    static std::string napping(const std::string& value) {
        return "#include <unistd.h>\n" + in_c(R"(usleep(300000); printf("%d\n", )" + value + ");");
    }

    Server server;
    std::list<Worker> workers;
};

}  // namespace judge::test
