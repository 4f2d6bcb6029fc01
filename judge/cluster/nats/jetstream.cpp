#include <fmt/format.h>

#include <array>
#include <span>

#include "judge/base/temporary_folder.hpp"
#include "judge/base/words.hpp"
#include "judge/cluster/broker.hpp"
#include "judge/cluster/nats/connection.hpp"

namespace judge::cluster {
namespace {

using namespace std::chrono_literals;

constexpr std::int64_t in_nanoseconds(Duration duration) {
    return std::chrono::nanoseconds(duration).count();
}

std::string data_of(const natsMsg* message) {
    const auto length = static_cast<std::size_t>(NATS(natsMsg_GetDataLength)(message));
    return length == 0 ? "" : std::string(NATS(natsMsg_GetData)(message), length);
}

class JetStream : public Broker {
public:
    explicit JetStream(const Access& access)
        : url_(access.address.url()), connection_(open_connection(access)) {
        jsCtx* context = nullptr;
        check(NATS(natsConnection_JetStream)(&context, connection_.get(), nullptr));
        context_.reset(context);

        jsAccountInfo* account = nullptr;
        jsErrCode code{};
        const natsStatus status = NATS(js_GetAccountInfo)(&account, context, nullptr, &code);
        NATS(jsAccountInfo_Destroy)(account);
        if (status == NATS_NO_RESPONDERS || code == JSNotEnabledErr || code == JSNotEnabledForAccountErr) {
            throw HostError(url_ +
                            " has no JetStream for this account; start the server with 'nats-server -js'");
        }
        check(status, code);
    }

    [[nodiscard]] std::size_t largest_message() const override {
        return static_cast<std::size_t>(NATS(natsConnection_GetMaxPayload)(connection_.get()));
    }

    void broadcast(const std::string& subject, std::string_view data) override {
        if (is_connected()) {
            NATS(natsConnection_Publish)(connection_.get(), subject.c_str(), std::to_address(data.begin()),
                                         static_cast<int>(data.size()));
        }
    }

    Listener listen(const std::string& subject) override {
        return [subscription = std::shared_ptr(subscribe(subject))](Duration timeout) {
            natsMsg* message = nullptr;
            NATS(natsSubscription_NextMsg)(&message, subscription.get(), timeout / 1ms);
            const Owned<natsMsg> owner(message, NATS(natsMsg_Destroy));
            return message == nullptr ? std::nullopt : std::optional(data_of(message));
        };
    }

    void open_stream(const Stream& stream, const std::string& subjects, Duration lifetime) override {
        const char* pattern = subjects.c_str();
        jsStreamConfig config;
        NATS(jsStreamConfig_Init)(&config);
        config.Name = stream.name.c_str();
        config.Description = stream.description.c_str();
        config.Subjects = &pattern;
        config.SubjectsLen = 1;
        config.Retention = js_WorkQueuePolicy;
        config.Discard = js_DiscardNew;
        config.MaxAge = in_nanoseconds(lifetime);
        jsErrCode code{};
        natsStatus status = NATS(js_AddStream)(nullptr, context(), &config, nullptr, &code);
        if (code == JSStreamNameExistErr) {
            status = NATS(js_UpdateStream)(nullptr, context(), &config, nullptr, &code);
        }
        check(status, code);
    }

    void open_consumer(const std::string& stream, const std::string& name, const std::string& subjects,
                       Duration silence) override {
        jsConsumerInfo* existing = nullptr;
        NATS(js_GetConsumerInfo)(&existing, context(), stream.c_str(), name.c_str(), nullptr, nullptr);
        if (const Owned<jsConsumerInfo> owner(existing, NATS(jsConsumerInfo_Destroy)); owner) {
            return;
        }
        jsConsumerConfig config;
        NATS(jsConsumerConfig_Init)(&config);
        config.Durable = name.c_str();
        config.FilterSubject = subjects.c_str();
        config.AckPolicy = js_AckExplicit;
        config.AckWait = in_nanoseconds(silence);
        // The usual bounds would be met at 1,000 jobs and 512 idle workers.
        config.MaxAckPending = -1;
        config.MaxWaiting = 100'000;
        jsErrCode code{};
        const natsStatus status =
            NATS(js_AddConsumer)(nullptr, context(), stream.c_str(), &config, nullptr, &code);
        check(status, code);
    }

    void remove_stream(const std::string& stream) override {
        jsErrCode code{};
        const natsStatus status = NATS(js_DeleteStream)(context(), stream.c_str(), nullptr, &code);
        check(code == JSStreamNotFoundErr ? NATS_OK : status, code);
    }

    void purge(const std::string& stream, const std::string& subjects) override {
        jsOptions options;
        NATS(jsOptions_Init)(&options);
        options.Stream.Purge.Subject = subjects.c_str();
        jsErrCode code{};
        const natsStatus status = NATS(js_PurgeStream)(context(), stream.c_str(), &options, &code);
        check(status, code);
    }

    std::vector<Stream> streams() override {
        jsStreamInfoList* list = nullptr;
        jsErrCode code{};
        const natsStatus status = NATS(js_Streams)(&list, context(), nullptr, &code);
        const Owned<jsStreamInfoList> owner(list, NATS(jsStreamInfoList_Destroy));
        check(status == NATS_NOT_FOUND ? NATS_OK : status, code);
        std::vector<Stream> found;
        for (const jsStreamInfo* info :
             list == nullptr ? std::span<jsStreamInfo*>() : std::span(list->List, list->Count)) {
            const auto age =
                std::chrono::system_clock::now().time_since_epoch() - std::chrono::nanoseconds(info->Created);
            found.push_back(
                {.name = info->Config->Name,
                 .description = info->Config->Description == nullptr ? "" : info->Config->Description,
                 .messages = info->State.Msgs,
                 .age = std::chrono::floor<Duration>(age)});
        }
        return found;
    }

    std::set<std::string> subjects_in(const std::string& stream) override {
        jsOptions options;
        NATS(jsOptions_Init)(&options);
        options.Stream.Info.SubjectsFilter = ">";
        jsStreamInfo* info = nullptr;
        jsErrCode code{};
        const natsStatus status = NATS(js_GetStreamInfo)(&info, context(), stream.c_str(), &options, &code);
        const Owned<jsStreamInfo> owner(info, NATS(jsStreamInfo_Destroy));
        check(status, code);
        std::set<std::string> subjects;
        if (const jsStreamStateSubjects* list = info->State.Subjects) {
            for (const jsStreamStateSubject& each : std::span(list->List, list->Count)) {
                subjects.insert(each.Subject);
            }
        }
        return subjects;
    }

    void store(const std::string& subject, std::string_view data) override {
        jsErrCode code{};
        const natsStatus status =
            NATS(js_Publish)(nullptr, context(), subject.c_str(), std::to_address(data.begin()),
                             static_cast<int>(data.size()), nullptr, &code);
        check(status, code);
    }

    std::optional<std::string> look_up(const std::string& stream, const std::string& subject) override {
        natsMsg* message = nullptr;
        jsErrCode code{};
        const natsStatus status =
            NATS(js_GetLastMsg)(&message, context(), stream.c_str(), subject.c_str(), nullptr, &code);
        const Owned<natsMsg> owner(message, NATS(natsMsg_Destroy));
        if (code == JSNoMessageFoundErr) {
            return std::nullopt;
        }
        check(status, code);
        return data_of(message);
    }

    /// By JetStream's own request. The library's fetch gives up on its own clock, and what arrives just after
    /// would lie unseen until it is counted as a failed try.
    std::optional<Delivery> pull(const std::string& stream, const std::string& consumer,
                                 Duration timeout) override {
        require_connected();
        const std::string inbox = "_INBOX." + random_name();
        const Owned<natsSubscription> subscription = subscribe(inbox);
        const std::string request =
            timeout == Duration() ? R"({"batch":1,"no_wait":true})"
                                  : fmt::format(R"({{"batch":1,"expires":{}}})", in_nanoseconds(timeout));
        check(NATS(natsConnection_PublishRequestString)(
            connection_.get(), fmt::format("$JS.API.CONSUMER.MSG.NEXT.{}.{}", stream, consumer).c_str(),
            inbox.c_str(), request.c_str()));
        natsMsg* message = nullptr;
        const Duration longest = timeout == Duration() ? 3s : timeout + 500ms;
        const natsStatus status = NATS(natsSubscription_NextMsg)(&message, subscription.get(), longest / 1ms);
        const Owned<natsMsg> owner(message, NATS(natsMsg_Destroy));
        // The server drops a request in silence if it expires just as a message comes, or as its stream goes.
        if (status == NATS_TIMEOUT && !is_forbidden()) {
            require_stream(stream);
            return std::nullopt;
        }
        check(status);
        if (NATS(natsMsg_GetReply)(message) == nullptr) {
            return std::nullopt;
        }
        jsMsgMetaData* details = nullptr;
        check(NATS(natsMsg_GetMetaData)(&details, message));
        const Owned<jsMsgMetaData> details_owner(details, NATS(jsMsgMetaData_Destroy));
        return Delivery{.subject = NATS(natsMsg_GetSubject)(message),
                        .data = data_of(message),
                        .reply = NATS(natsMsg_GetReply)(message),
                        .tries = details->NumDelivered};
    }

    void answer(const Delivery& delivery, Answer answer) override {
        constexpr std::array<std::string_view, 3> words = {"+ACK", "+WPI", R"(-NAK {"delay":500000000})"};
        broadcast(delivery.reply, words[static_cast<std::size_t>(answer)]);
    }

private:
    [[nodiscard]] bool is_connected() const {
        return NATS(natsConnection_Status)(connection_.get()) == NATS_CONN_STATUS_CONNECTED;
    }

    /// What the server last objected to.
    [[nodiscard]] std::string rejection() const {
        const char* text = nullptr;
        NATS(natsConnection_GetLastError)(connection_.get(), &text);
        return text == nullptr ? "" : text;
    }

    [[nodiscard]] bool is_forbidden() const {
        return contains(lowercase(rejection()), "permissions violation");
    }

    /// Else the library would keep a request, and send it long after we gave it up.
    void require_connected() const {
        if (NATS(natsConnection_IsClosed)(connection_.get())) {
            throw HostError(
                fmt::format("{} has closed the connection ({}); check the credentials", url_, rejection()));
        }
        if (!is_connected()) {
            throw Outage("the connection to " + url_ + " is lost");
        }
    }

    void require_stream(const std::string& stream) const {
        jsStreamInfo* info = nullptr;
        jsErrCode code{};
        const natsStatus status = NATS(js_GetStreamInfo)(&info, context(), stream.c_str(), nullptr, &code);
        NATS(jsStreamInfo_Destroy)(info);
        check(status, code);
    }

    [[nodiscard]] jsCtx* context() const {
        require_connected();
        return context_.get();
    }

    Owned<natsSubscription> subscribe(const std::string& subject) {
        natsSubscription* subscription = nullptr;
        check(NATS(natsConnection_SubscribeSync)(&subscription, connection_.get(), subject.c_str()));
        return {subscription, NATS(natsSubscription_Destroy)};
    }

    void check(natsStatus status, jsErrCode code = {}) const {
        if (status == NATS_OK) {
            return;
        }
        const std::string said = last_failure(status);
        require_connected();
        if (status == NATS_TIMEOUT && is_forbidden()) {
            throw HostError(
                fmt::format("{} denies permission ({}); let this user publish and subscribe on judge.>, "
                            "$JS.> and _INBOX.>",
                            url_, rejection()));
        }
        if (code == JSAccountResourcesExceededErr || code == JSInsufficientResourcesErr ||
            code == JSStorageResourcesExceededErr || code == JSStreamStoreFailedErr) {
            throw HostError(fmt::format("{} cannot store more ({}); give JetStream more space", url_, said));
        }
        if (status == NATS_NO_RESPONDERS || code == JSStreamNotFoundErr) {
            throw Gone(fmt::format("the class is no longer on {}", url_));
        }
        throw Outage(fmt::format("{} reported an error ({})", url_, said));
    }

    std::string url_;
    Owned<natsConnection> connection_;
    Owned<jsCtx> context_{nullptr, NATS(jsCtx_Destroy)};
};

}  // namespace

std::unique_ptr<Broker> connect(const Access& access) {
    return std::make_unique<JetStream>(access);
}

}  // namespace judge::cluster
