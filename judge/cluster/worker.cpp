#include "judge/cluster/worker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <condition_variable>
#include <future>
#include <ranges>

#include "judge/base/interrupt.hpp"
#include "judge/base/words.hpp"
#include "judge/cluster/heartbeat.hpp"
#include "judge/cluster/job_finder.hpp"
#include "judge/cluster/problem_cache.hpp"
#include "judge/cluster/worker_languages.hpp"

namespace judge::cluster {
namespace {

using namespace std::chrono_literals;

/// Waits out a server's restart, so that work in hand is not done twice.
auto despite_outages(const auto& step) {
    const auto deadline = std::chrono::steady_clock::now() + 3 * longest_silence;
    for (;; pause_for(250ms)) {
        try {
            return step();
        } catch (const Gone&) {
            throw;
        } catch (const Outage&) {
            if (std::chrono::steady_clock::now() > deadline) {
                throw;
            }
        }
    }
}

/// Such a fault is this machine's, and another may do better. A problem's own would be the same anywhere.
bool is_fault_of_host(const Reply& reply) {
    return !reply.judgement || (!reply.judgement->score && reply.judgement->faulty_file.empty());
}

class Worker {
public:
    Worker(Broker& broker, const Engine& engine, const WorkerSettings& settings, const Logger& logger)
        : broker_(broker),
          settings_(settings),
          logger_(logger),
          languages_(engine, settings.languages,
                     {.name = settings.name, .isolation = std::string(name_of(engine.isolation()))}, logger),
          problems_(engine, settings.secrets),
          free_jobs_(settings.jobs) {}

    void run() {
        announce();
        while (!is_asked_to_stop()) {
            throw_if_interrupted();
            running_.remove_if([](const std::future<void>& request) {
                return request.wait_for(0s) == std::future_status::ready;
            });
            if (std::chrono::steady_clock::now() > next_scan_) {
                languages_.rescan();
                next_scan_ = std::chrono::steady_clock::now() + 1min;
            }
            if (has_free_job() && !take_request()) {
                // The queue is empty, so what is in hand may have the whole machine.
                idle_jobs_ += free_jobs_.exchange(0);
                finder_.wait(200ms);
            }
        }
        logger_.info("stopping when the current jobs are done");
        running_.clear();
    }

private:
    void announce() {
        WorkerInfo info = languages_.info();
        info.languages.erase(scripted_language);
        if (info.languages.empty()) {
            throw HostError("this worker has no language installed that it can use; see 'judge doctor'");
        }
        const auto ids = info.languages | std::views::keys;
        logger_.info(fmt::format("{} is ready for {}; {}, isolation: {}", info.name,
                                 join({ids.begin(), ids.end()}, ", "), counted(settings_.jobs, "job"),
                                 info.isolation));
    }

    bool has_free_job() {
        free_jobs_ += idle_jobs_.exchange(0);
        std::unique_lock lock(mutex_);
        return job_was_freed_.wait_for(lock, 200ms, [&] { return free_jobs_ > 0; });
    }

    std::optional<JobFinder::Found> find_request() try {
        std::optional<JobFinder::Found> found = finder_.next_for(languages_.info());
        problems_.keep_only(finder_.class_ids());
        languages_.keep_only(finder_.class_ids());
        if (std::exchange(is_cut_off_, false)) {
            logger_.info("the queue is back");
        }
        return found;
    } catch (const Gone&) {
        return std::nullopt;
    } catch (const Outage& outage) {
        if (!std::exchange(is_cut_off_, true)) {
            logger_.warn(fmt::format("{}; waiting for it", outage.what()));
        }
        return std::nullopt;
    }

    bool take_request() {
        std::optional<JobFinder::Found> found = find_request();
        if (!found) {
            return false;
        }
        const std::shared_ptr<const Delivery> held = heartbeat_.hold(std::move(found->delivery));
        --free_jobs_;
        if (held->tries == 1) {
            running_.push_back(
                std::async(std::launch::async, [this, stream = found->stream, request = held]() mutable {
                    serve(stream, *std::exchange(request, nullptr));
                }));
            return true;
        }
        // It may be what ended the last worker. Alone, it takes nobody else's work down with it.
        running_.clear();
        idle_jobs_ += free_jobs_.exchange(0);
        serve(found->stream, *held);
        return true;
    }

    void serve(const ClassStream& stream, const Delivery& delivery) {
        const std::string job_id = ClassStream::job_of(delivery.subject);
        Answer answer = Answer::try_later;
        try {
            answer = settle(stream, delivery, job_id);
        } catch (const std::exception& fault) {
            logger_.warn(fmt::format("dropped {}: {}", job_id, fault.what()));
        } catch (const Interrupted&) {
            logger_.info(fmt::format("returned {} to the queue", job_id));
        }
        broker_.answer(delivery, answer);
        const std::scoped_lock lock(mutex_);
        ++free_jobs_;
        job_was_freed_.notify_one();
    }

    Answer settle(const ClassStream& stream, const Delivery& delivery, const std::string& job_id) {
        // After an outage a job request can come again while its first worker is finishing it.
        if (delivery.tries > 1 && !despite_outages([&] { return stream.holds(delivery.subject); })) {
            return Answer::done;
        }
        const Reply reply = reply_to(stream, delivery);
        if (is_fault_of_host(reply) && delivery.tries < most_tries) {
            const std::string& fault = reply.judgement ? reply.judgement->message : reply.failure;
            logger_.warn(
                fmt::format("returned {} to the queue: {}", job_id, fault.substr(0, fault.find('\n'))));
            return Answer::try_later;
        }
        despite_outages([&] { stream.post(stream.reply_subject(job_id), encode(reply)); });
        logger_.info(reply.judgement ? fmt::format("judged {}: {}, {}", job_id, reply.judgement->problem,
                                                   reply.judgement->language)
                                     : fmt::format("gave up {}: {}", job_id, reply.failure));
        return Answer::done;
    }

    Reply reply_to(const ClassStream& stream, const Delivery& delivery) {
        if (delivery.tries > most_tries) {
            return {
                .failure = fmt::format(
                    "no worker finished this program in {} tries; see their logs, or grade without --queue",
                    most_tries)};
        }
        std::set<std::string> languages;
        Reply reply;
        try {
            auto request = decode<JobRequest>(despite_outages([&] { return stream.message_in(delivery); }));
            const std::string toolchain = languages_.info().languages[request.job.program.language].toolchain;
            const std::shared_ptr<ProblemCopy> copy = fetch(stream, request.bundle);
            languages = copy->languages();
            languages.insert(request.job.program.language);
            reply.judgement = copy->judge(std::move(request.job), toolchain, idle_jobs_);
            reply.judgement->worker = settings_.name;
        } catch (const Outage&) {
            throw;
        } catch (const std::exception& fault) {
            reply.failure = fmt::format("on the worker {}: {}", settings_.name, fault.what());
        }
        // A machine that fails at once would else take all of the work, and spoil it.
        if (is_fault_of_host(reply)) {
            std::ranges::for_each(languages,
                                  [&](const std::string& language) { languages_.recheck(language); });
        }
        return reply;
    }

    std::shared_ptr<ProblemCopy> fetch(const ClassStream& stream, const Blob& bundle) try {
        return despite_outages([&] { return problems_.fetch(stream, bundle); });
    } catch (const Outage&) {
        throw;
    } catch (const std::exception& fault) {
        languages_.decline(stream.id(), fault.what());
        throw;
    }

    Broker& broker_;
    const WorkerSettings& settings_;
    const Logger& logger_;
    WorkerLanguages languages_;
    ProblemCache problems_;
    JobFinder finder_{broker_};
    Heartbeat heartbeat_{broker_, [this] { return languages_.info(); }};
    std::chrono::steady_clock::time_point next_scan_ = std::chrono::steady_clock::now() + 1min;
    bool is_cut_off_ = false;

    std::mutex mutex_;
    std::condition_variable job_was_freed_;
    std::atomic<std::size_t> free_jobs_;
    std::atomic<std::size_t> idle_jobs_ = 0;  ///< Free, and available to the jobs that are running.
    std::list<std::future<void>> running_;    ///< Last, since destroying one waits for it.
};

}  // namespace

void work(Broker& broker, const Engine& engine, const WorkerSettings& settings, const Logger& logger) {
    Worker(broker, engine, settings, logger).run();
}

}  // namespace judge::cluster
