#include "judge/server/http/server.hpp"

#include <fmt/format.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>
#include <boost/url/parse.hpp>
#include <nlohmann/json.hpp>
#include <thread>

#include "judge/base/errors.hpp"
#include "judge/base/interrupt.hpp"
#include "judge/base/words.hpp"

namespace judge::http {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using Socket = asio::ip::tcp::socket;
using Parser = beast::http::request_parser<beast::http::string_body>;

/// What all connections share.
struct Site {
    Settings settings;
    std::function<void(const Request&)> admit;
    Handler handler;
    std::size_t connections = 0;
};

Response error_response(unsigned status, const std::string& message) {
    return {.status = status,
            .body = nlohmann::json{{"message", message}}.dump(-1, ' ', true,
                                                              nlohmann::json::error_handler_t::replace)};
}

/// Nothing if `step` gives nothing and does not throw.
std::optional<Response> response_of(const std::function<std::optional<Response>()>& step) try {
    return step();
} catch (const Refusal& refusal) {
    return error_response(refusal.status(), refusal.what());
} catch (const std::exception& error) {
    return error_response(500, error.what());
} catch (const Interrupted&) {
    return error_response(503, "the server is stopping");
}

Request request_in(const Parser::value_type& message) {
    const std::string target(message.target());
    const auto address = boost::urls::parse_origin_form(target);
    if (!address) {
        throw Refusal(400, "this is not a valid address");
    }
    Request request{.method = std::string(message.method_string()), .path = address->path()};
    for (const auto& parameter : address->params()) {
        request.query[parameter.key] = parameter.value;
    }
    for (const auto& field : message) {
        std::string& value = request.headers[lowercase(std::string(field.name_string()))];
        value += (value.empty() ? "" : ", ") + std::string(field.value());
    }
    return request;
}

/// It lives for as long as it waits for something.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Socket socket, Site& site) : stream_(std::move(socket)), site_(site) { ++site_.connections; }
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection() { --site_.connections; }

    void read_headers() {
        parser_ = std::make_unique<Parser>();
        parser_->header_limit(static_cast<std::uint32_t>(site_.settings.most_in_headers.count));
        parser_->body_limit(site_.settings.most_in_body.count);
        stream_.expires_after(site_.settings.most_for_a_message);
        beast::http::async_read_header(stream_, buffer_, *parser_, then(&Connection::admit));
    }

private:
    using Step = void (Connection::*)();

    /// One type for every step, so that Beast's templates are compiled once.
    std::function<void(beast::error_code, std::size_t)> then(Step step) {
        return [self = shared_from_this(), step](beast::error_code error, std::size_t) {
            if (error) {
                self->give_up(error);
            } else {
                (*self.*step)();
            }
        };
    }

    void admit() {
        const std::optional<Response> refusal = response_of([&] {
            if (site_.connections > site_.settings.most_connections) {
                throw Refusal(503, "there are too many connections; try again in a moment");
            }
            request_ = request_in(parser_->get());
            site_.admit(request_);
            return std::nullopt;
        });
        if (refusal) {
            send(*refusal, false);
        } else {
            beast::http::async_read(stream_, buffer_, *parser_, then(&Connection::answer));
        }
    }

    void answer() {
        request_.body = std::move(parser_->get().body());
        send(response_of([&] { return site_.handler(request_); }).value_or(Response()),
             parser_->keep_alive());
    }

    void give_up(beast::error_code error) {
        using Fault = beast::http::error;
        if (error == Fault::body_limit || error == Fault::header_limit) {
            const bool is_body = error == Fault::body_limit;
            send(error_response(is_body ? 413 : 431,
                                fmt::format("this request is larger than {}",
                                            format_bytes(is_body ? site_.settings.most_in_body
                                                                 : site_.settings.most_in_headers))),
                 false);
        } else if (error != Fault::end_of_stream &&
                   error.category() == make_error_code(Fault::bad_method).category()) {
            send(error_response(400, "this is not a valid request: " + error.message()), false);
        }
    }

    void send(Response response, bool stays_open) {
        response_ = {};
        response_.result(response.status);
        response_.set("Content-Type", response.type + "; charset=utf-8");
        response_.set("Content-Security-Policy", response.policy + "; frame-ancestors 'none'");
        response_.set("Cross-Origin-Opener-Policy", "same-origin");
        response_.set("Cross-Origin-Resource-Policy", "same-origin");
        response_.set("Referrer-Policy", "no-referrer");
        response_.set("X-Content-Type-Options", "nosniff");
        response_.set("Cache-Control", "no-store");
        response_.keep_alive(stays_open);
        response_.content_length(response.body.size());
        response_.body() = std::exchange(request_, {}).method == "HEAD" ? "" : std::move(response.body);
        stream_.expires_after(site_.settings.most_for_a_message);
        beast::http::async_write(stream_, response_,
                                 then(stays_open ? &Connection::read_headers : &Connection::close));
    }

    void close() {
        beast::error_code ignored;
        std::ignore = stream_.socket().shutdown(Socket::shutdown_send, ignored);
        stream_.expires_after(std::chrono::seconds(2));
        discard_input();
    }

    /// Closing with input unread would reset the connection, and the client might never see why it was
    /// refused.
    void discard_input() {
        buffer_.clear();
        stream_.async_read_some(buffer_.prepare(kilobytes(64).count), then(&Connection::discard_input));
    }

    beast::tcp_stream stream_;
    Site& site_;
    beast::flat_buffer buffer_;
    std::unique_ptr<Parser> parser_;
    Request request_;
    beast::http::response<beast::http::string_body> response_;
};

}  // namespace

class Server::Listener {
public:
    explicit Listener(Site site)
        : site_(std::move(site)),
          acceptor_(context_, {asio::ip::make_address(site_.settings.address), site_.settings.port}),
          port_(acceptor_.local_endpoint().port()) {
        accept();
        thread_ = std::jthread([this] { context_.run(); });
    }
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    ~Listener() { context_.stop(); }

    [[nodiscard]] std::uint16_t port() const { return port_; }

private:
    void accept() {
        acceptor_.async_accept([this](beast::error_code error, Socket socket) {
            if (error) {
                // Out of descriptors, perhaps. Trying again at once would only spin.
                pause_.expires_after(std::chrono::milliseconds(100));
                pause_.async_wait([this](beast::error_code) { accept(); });
                return;
            }
            std::ignore = socket.set_option(asio::ip::tcp::no_delay(true), error);
            std::make_shared<Connection>(std::move(socket), site_)->read_headers();
            accept();
        });
    }

    Site site_;
    asio::io_context context_;
    asio::ip::tcp::acceptor acceptor_;
    asio::steady_timer pause_{context_};
    std::uint16_t port_;
    std::jthread thread_;
};

Server::Server(const Settings& settings, std::function<void(const Request&)> admit, Handler handler) try
    : listener_(std::make_unique<Listener>(
          Site{.settings = settings, .admit = std::move(admit), .handler = std::move(handler)})) {
} catch (const boost::system::system_error& error) {
    throw InputError(fmt::format("cannot listen on port {} of {} ({}); choose another --port", settings.port,
                                 settings.address, error.code().message()));
}

Server::~Server() = default;

std::uint16_t Server::port() const {
    return listener_->port();
}

}  // namespace judge::http
