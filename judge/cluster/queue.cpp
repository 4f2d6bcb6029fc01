#include "judge/cluster/queue.hpp"

#include <fmt/format.h>

#include <ranges>

#include "judge/base/interrupt.hpp"
#include "judge/base/sha256.hpp"
#include "judge/base/words.hpp"
#include "judge/cluster/routes.hpp"
#include "judge/cluster/shipment.hpp"

namespace judge::cluster {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// The cases that the same workers can take.
struct Route {
    std::vector<const Language*> languages;
    std::set<std::string> open_cases;
    Clock::time_point last_served = Clock::now();
    bool was_reported = false;
};

/// One class's time on the queue. Whatever went wrong, it gets back on track in the same way: it holds what
/// the server has against what is still open, and sends what is missing.
class Hearing {
public:
    Hearing(Link& link, const std::deque<Toolbox>& toolboxes, Crew& crew, const QueueSettings& settings,
            const News& news)
        : link_(link),
          toolboxes_(toolboxes),
          crew_(crew),
          settings_(settings),
          news_(news),
          stream_(link, sha256_hex(dialect() + settings.ticket).substr(0, 16)) {}

    void add(const Case& next) {
        const Toolbox& tools = toolboxes_[next.task];
        const LanguageTable& table = tools.builder().languages();
        const Shipment& shipment = shipments_.try_emplace(next.task, tools.problem(), table).first->second;
        std::vector<const Language*> languages = {&table.named(next.language)};
        std::set<std::string> needs = {need_for(*languages.front()), settings_.isolation};
        needs.erase("");
        for (const std::string& id : shipment.languages()) {
            if (needs.insert(need_for(table.named(id))).second) {
                languages.push_back(&table.named(id));
            }
        }
        const std::string id = sha256_hex(next.key + shipment.parcel().hash).substr(0, 20);
        const std::string route = route_for(needs);
        routes_.try_emplace(route, Route{.languages = languages}).first->second.open_cases.insert(id);
        open_[id] = {.source = &next, .route = route};
    }

    void run(const Pace& pace) {
        const std::size_t total = open_.size();
        if (!settings_.resumes) {
            stream_.remove();
        }
        pace.on_progress("judging", 0, total);
        for (std::size_t shown = total; !open_.empty();) {
            throw_if_interrupted();
            try {
                step();
            } catch (const Outage& outage) {
                wait_out(outage);
            }
            if (std::exchange(shown, open_.size()) != open_.size()) {
                pace.on_progress("judging", total - open_.size(), total);
            }
        }
        clear_up();
    }

private:
    struct OpenCase {
        const Case* source = nullptr;
        std::string route;
    };

    void step() {
        if (Clock::now() >= next_check_) {
            send_what_is_missing();
            next_check_ = Clock::now() + 2 * longest_silence;
        }
        const std::optional<Delivery> reply = open_.empty() ? std::nullopt : stream_.next_reply(200ms);
        cut_off_since_.reset();
        crew_.update();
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
            // Left by a grading that was cut short, before a test or a hand-in changed.
            if (stream_.is_about_a_case(subject) && !open_.contains(ClassStream::case_of(subject)) &&
                !has_sent_) {
                stream_.withdraw(subject);
            }
        }
        for (const Shipment& shipment : shipments_ | std::views::values) {
            shipment.upload(stream_, present);
        }
        Clock::time_point next_ring;
        for (const auto& [id, open] : std::map(open_)) {
            throw_if_interrupted();
            if (!present.contains(stream_.order_subject(open.route, id)) &&
                !present.contains(stream_.reply_subject(id))) {
                send(id, open);
                next_ring = Clock::now() < next_ring ? next_ring : ring() + 500ms;
            }
        }
        if (next_ring != Clock::time_point()) {
            ring();
        }
        has_sent_ = true;
    }

    Clock::time_point ring() {
        link_.broadcast(bell_subject, dialect());
        return Clock::now();
    }

    void send(const std::string& id, const OpenCase& open) {
        Order order{.parcel = shipments_.at(open.source->task).parcel()};
        try {
            order.job = open.source->job();
        } catch (const std::exception&) {
            close(id, []() -> Judgement { throw; });
            return;
        }
        order.job.program.origin = display_path(order.job.program.origin);
        stream_.post(stream_.order_subject(open.route, id), encode(order));
    }

    /// A second reply to a case finds it closed.
    void take(const Delivery& delivery) {
        if (const std::string id = ClassStream::case_of(delivery.subject); open_.contains(id)) {
            const std::size_t task = open_.at(id).source->task;
            const Reply reply = reply_in(delivery);
            close(id, [&] {
                if (!reply.judgement) {
                    throw HostError(reply.failure);
                }
                Judgement judgement = *reply.judgement;
                require_sound(judgement, toolboxes_[task].problem());
                shipments_.at(task).bring_home(judgement);
                return judgement;
            });
        }
        link_.answer(delivery, Answer::done);
    }

    [[nodiscard]] Reply reply_in(const Delivery& delivery) const try {
        return decode<Reply>(stream_.message_in(delivery));
    } catch (const Outage&) {
        throw;
    } catch (const HostError& fault) {
        return {.failure = fault.what()};
    }

    void close(const std::string& id, const std::function<Judgement()>& judgement) {
        const OpenCase open = open_.extract(id).mapped();
        routes_.at(open.route).open_cases.erase(id);
        open.source->close(judgement);
    }

    void watch_routes() {
        std::map<std::string, std::size_t> waiting;
        for (auto& [name, route] : routes_) {
            if (route.open_cases.empty() || crew_.can_take(stream_.id(), name)) {
                route.last_served = Clock::now();
                route.was_reported = false;
                continue;
            }
            const Clock::duration unserved = Clock::now() - route.last_served;
            const std::string obstacle = crew_.obstacle(stream_.id(), route.languages, settings_.isolation);
            if (unserved > heartbeat && !std::exchange(route.was_reported, true)) {
                waiting[obstacle] += route.open_cases.size();
            } else if (route.was_reported && unserved > settings_.patience) {
                give_up(name, obstacle);
            }
        }
        for (const auto& [obstacle, count] : waiting) {
            news_.warn(fmt::format("{}. {} will wait for up to {}", obstacle, counted(count, "program"),
                                   format_duration(settings_.patience)));
        }
    }

    /// As on one machine, a program whose own language is missing needs review. All else is a failure of
    /// ours.
    void give_up(const std::string& route, const std::string& obstacle) {
        stream_.withdraw(stream_.order_subject(route, "*"));
        for (const std::string& id : std::set(routes_.at(route).open_cases)) {
            const std::string language = open_.at(id).source->language;
            close(id, [&]() -> Judgement {
                if (crew_.is_empty() || !crew_.toolchains_for(language).empty()) {
                    throw HostError(obstacle);
                }
                throw MissingToolchain(obstacle);
            });
        }
    }

    void wait_out(const Outage& outage) {
        if (!cut_off_since_) {
            cut_off_since_ = Clock::now();
            news_.warn(fmt::format("{}; trying again for up to {}", outage.what(),
                                   format_duration(settings_.patience)));
        } else if (Clock::now() - *cut_off_since_ > settings_.patience) {
            throw HostError(
                fmt::format("{}; when it is back, the same command goes on from here", outage.what()));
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
        ring();
    } catch (const HostError& fault) {
        news_.warn(fmt::format("{}; the tests stay there until you grade again, or for {} days", fault.what(),
                               class_lifetime.count()));
    }

    Link& link_;
    const std::deque<Toolbox>& toolboxes_;
    Crew& crew_;
    const QueueSettings& settings_;
    const News& news_;
    ClassStream stream_;
    std::map<std::size_t, Shipment> shipments_;
    std::map<std::string, Route> routes_;
    std::map<std::string, OpenCase> open_;
    bool has_sent_ = false;
    Clock::time_point next_check_;
    std::optional<Clock::time_point> cut_off_since_;
};

}  // namespace

Queue::Queue(Link& link, const std::deque<Toolbox>& toolboxes, QueueSettings settings, News news)
    : link_(link), toolboxes_(toolboxes), settings_(std::move(settings)), news_(std::move(news)) {}

std::string Queue::conditions_for(const Language& /*language*/) {
    return "queue " + settings_.isolation;
}

bool Queue::stands_by(const Judgement& earlier) {
    std::call_once(counted_, [this] { crew_.wait_for_cards(); });
    const std::set<std::string> toolchains = crew_.toolchains_for(earlier.language);
    return toolchains.empty() || toolchains.contains(earlier.toolchain);
}

void Queue::hear(const std::vector<Case>& cases, const Pace& pace) try {
    Hearing hearing(link_, toolboxes_, crew_, settings_, news_);
    for (const Case& next : cases) {
        hearing.add(next);
    }
    hearing.run(pace);
} catch (const Interrupted&) {
    news_.warn("the workers go on with what was sent; the same command collects it");
    throw;
}

}  // namespace judge::cluster
