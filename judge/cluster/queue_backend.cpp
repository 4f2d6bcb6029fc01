#include "judge/cluster/queue_backend.hpp"

#include <fmt/format.h>

#include <ranges>

#include "judge/base/interrupt.hpp"
#include "judge/base/sha256.hpp"
#include "judge/base/words.hpp"
#include "judge/cluster/problem_upload.hpp"
#include "judge/cluster/routes.hpp"

namespace judge::cluster {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// The jobs that the same workers can take.
struct Route {
    std::vector<const Language*> languages;
    std::set<std::string> open_jobs;
    Clock::time_point last_served = Clock::now();
    bool was_reported = false;
};

/// One class's time on the queue. Whatever went wrong, it gets back on track in the same way: it compares
/// what the server has with what is still open, and sends what is missing.
class QueuedClass {
public:
    QueuedClass(Broker& broker, const ClassResults& results, WorkerRegistry& registry,
                const QueueSettings& settings, const Logger& logger)
        : broker_(broker),
          results_(results),
          registry_(registry),
          settings_(settings),
          logger_(logger),
          stream_(broker, sha256_hex(protocol_version() + settings.grading_id).substr(0, 16)) {}

    void add(StudentWork& next) {
        const PreparedProblem& prepared = results_.problems()[next.task];
        const LanguageTable& table = prepared.languages();
        const ProblemUpload& upload =
            uploads_.try_emplace(next.task, prepared.problem(), table).first->second;
        std::vector<const Language*> languages = {&table.named(next.language)};
        std::set<std::string> needs = {need_for(*languages.front()), settings_.isolation};
        needs.erase("");
        for (const std::string& id : upload.languages()) {
            if (needs.insert(need_for(table.named(id))).second) {
                languages.push_back(&table.named(id));
            }
        }
        const std::string id = sha256_hex(next.key + upload.bundle().hash).substr(0, 20);
        const std::string route = route_for(needs);
        routes_.try_emplace(route, Route{.languages = languages}).first->second.open_jobs.insert(id);
        open_[id] = {.source = &next, .route = route};
    }

    void run(const JobPool& pool) {
        const std::size_t total = open_.size();
        if (!settings_.resumes) {
            stream_.remove();
        }
        pool.on_progress("judging", 0, total);
        for (std::size_t shown = total; !open_.empty();) {
            throw_if_interrupted();
            try {
                step();
            } catch (const Outage& outage) {
                wait_out(outage);
            }
            if (std::exchange(shown, open_.size()) != open_.size()) {
                pool.on_progress("judging", total - open_.size(), total);
            }
        }
        clear_up();
    }

private:
    struct OpenJob {
        StudentWork* source = nullptr;
        std::string route;
    };

    void step() {
        if (Clock::now() >= next_check_) {
            send_what_is_missing();
            next_check_ = Clock::now() + 2 * longest_silence;
        }
        const std::optional<Delivery> reply = open_.empty() ? std::nullopt : stream_.next_reply(200ms);
        cut_off_since_.reset();
        registry_.update();
        if (reply) {
            take(*reply);
        } else {
            watch_routes();
        }
    }

    void send_what_is_missing() {
        const auto names = routes_ | std::views::keys;
        stream_.open({names.begin(), names.end()});
        const std::set<std::string> present = stream_.subjects();
        for (const std::string& subject : present) {
            // Left by a grading that was cut short, before a test or a submission changed.
            if (stream_.is_about_a_job(subject) && !open_.contains(ClassStream::job_of(subject)) &&
                !has_sent_) {
                stream_.withdraw(subject);
            }
        }
        for (const ProblemUpload& upload : uploads_ | std::views::values) {
            upload.upload(stream_, present);
        }
        Clock::time_point next_wake_up;
        for (const auto& [id, open] : std::map(open_)) {
            throw_if_interrupted();
            if (!present.contains(stream_.request_subject(open.route, id)) &&
                !present.contains(stream_.reply_subject(id))) {
                send(id, open);
                next_wake_up = Clock::now() < next_wake_up ? next_wake_up : wake_workers() + 500ms;
            }
        }
        if (next_wake_up != Clock::time_point()) {
            wake_workers();
        }
        has_sent_ = true;
    }

    Clock::time_point wake_workers() {
        broker_.broadcast(wake_up_subject, protocol_version());
        return Clock::now();
    }

    void send(const std::string& id, const OpenJob& open) {
        JobRequest request{.bundle = uploads_.at(open.source->task).bundle()};
        try {
            request.job = results_.job_for(*open.source);
        } catch (const std::exception&) {
            close(id, []() -> Judgement { throw; });
            return;
        }
        request.job.program.origin = display_path(request.job.program.origin);
        stream_.post(stream_.request_subject(open.route, id), encode(request));
    }

    /// A second reply to a job finds it closed.
    void take(const Delivery& delivery) {
        if (const std::string id = ClassStream::job_of(delivery.subject); open_.contains(id)) {
            const std::size_t task = open_.at(id).source->task;
            const Reply reply = reply_in(delivery);
            close(id, [&] {
                if (!reply.judgement) {
                    throw HostError(reply.failure);
                }
                Judgement judgement = *reply.judgement;
                require_valid(judgement, results_.problems()[task].problem());
                uploads_.at(task).restore_paths(judgement);
                return judgement;
            });
        }
        broker_.answer(delivery, Answer::done);
    }

    [[nodiscard]] Reply reply_in(const Delivery& delivery) const try {
        return decode<Reply>(stream_.message_in(delivery));
    } catch (const Outage&) {
        throw;
    } catch (const HostError& fault) {
        return {.failure = fault.what()};
    }

    void close(const std::string& id, const std::function<Judgement()>& judgement) {
        const OpenJob open = open_.extract(id).mapped();
        routes_.at(open.route).open_jobs.erase(id);
        try_step(*open.source, [&] { results_.save(judgement(), *open.source); });
    }

    void watch_routes() {
        std::map<std::string, std::size_t> waiting;
        for (auto& [name, route] : routes_) {
            if (route.open_jobs.empty() || registry_.can_take(stream_.id(), name)) {
                route.last_served = Clock::now();
                route.was_reported = false;
                continue;
            }
            const Clock::duration unserved = Clock::now() - route.last_served;
            const std::string obstacle =
                registry_.obstacle(stream_.id(), route.languages, settings_.isolation);
            if (unserved > heartbeat && !std::exchange(route.was_reported, true)) {
                waiting[obstacle] += route.open_jobs.size();
            } else if (route.was_reported && unserved > settings_.timeout) {
                give_up(name, obstacle);
            }
        }
        for (const auto& [obstacle, count] : waiting) {
            logger_.warn(fmt::format("{}. {} will wait for up to {}", obstacle, counted(count, "program"),
                                     format_duration(settings_.timeout)));
        }
    }

    /// As on one machine, a program whose own language is missing needs review. All else is a failure of
    /// ours.
    void give_up(const std::string& route, const std::string& obstacle) {
        stream_.withdraw(stream_.request_subject(route, "*"));
        for (const std::string& id : std::set(routes_.at(route).open_jobs)) {
            const std::string language = open_.at(id).source->language;
            close(id, [&]() -> Judgement {
                if (registry_.is_empty() || !registry_.toolchains_for(language).empty()) {
                    throw HostError(obstacle);
                }
                throw MissingToolchain(obstacle);
            });
        }
    }

    void wait_out(const Outage& outage) {
        if (!cut_off_since_) {
            cut_off_since_ = Clock::now();
            logger_.warn(fmt::format("{}; trying again for up to {}", outage.what(),
                                     format_duration(settings_.timeout)));
        } else if (Clock::now() - *cut_off_since_ > settings_.timeout) {
            throw HostError(
                fmt::format("{}; when the server is back, run the same command to continue", outage.what()));
        }
        pause_for(250ms);
        next_check_ = {};
        // The workers are cut off too.
        for (Route& route : routes_ | std::views::values) {
            route.last_served = Clock::now();
        }
    }

    void clear_up() try {
        stream_.remove();
        wake_workers();
    } catch (const HostError& fault) {
        logger_.warn(fmt::format("{}; the tests stay on the server until you grade again, or for {} days",
                                 fault.what(), class_lifetime.count()));
    }

    Broker& broker_;
    const ClassResults& results_;
    WorkerRegistry& registry_;
    const QueueSettings& settings_;
    const Logger& logger_;
    ClassStream stream_;
    std::map<std::size_t, ProblemUpload> uploads_;
    std::map<std::string, Route> routes_;
    std::map<std::string, OpenJob> open_;
    bool has_sent_ = false;
    Clock::time_point next_check_;
    std::optional<Clock::time_point> cut_off_since_;
};

}  // namespace

QueueBackend::QueueBackend(Broker& broker, QueueSettings settings, Logger logger)
    : broker_(broker), settings_(std::move(settings)), logger_(std::move(logger)) {}

std::string QueueBackend::conditions_for(const Language& /*language*/, const Problem& /*problem*/) {
    return "queue " + settings_.isolation;
}

bool QueueBackend::accepts_stored(const Judgement& earlier) {
    std::call_once(counted_, [this] { registry_.wait_for_workers(); });
    const std::set<std::string> toolchains = registry_.toolchains_for(earlier.language);
    return toolchains.empty() || toolchains.contains(earlier.toolchain);
}

void QueueBackend::judge_all(const std::vector<StudentWork*>& pending, const ClassResults& results,
                             const JobPool& pool) try {
    QueuedClass queued(broker_, results, registry_, settings_, logger_);
    for (StudentWork* work : pending) {
        queued.add(*work);
    }
    queued.run(pool);
} catch (const Interrupted&) {
    logger_.warn("the workers continue; run the same command again to collect their results");
    throw;
}

}  // namespace judge::cluster
