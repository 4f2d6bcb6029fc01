#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "judge/base/units.hpp"
#include "judge/server/http/message.hpp"

namespace judge::http {

struct Settings {
    std::string address = "127.0.0.1";
    std::uint16_t port = 0;  ///< 0 for any that is free.

    Bytes most_in_headers = kilobytes(32);
    Bytes most_in_body = megabytes(16);
    Duration most_for_a_message = std::chrono::seconds(30);  ///< To send a request, or to take its response.
    std::size_t most_connections = 256;
};

/// Any other exception than a Refusal becomes status 500.
using Handler = std::function<Response(const Request&)>;

/// Serves from its construction until its end, on one thread of its own. So the handler is never called twice
/// at once, and an idle connection costs no thread.
class Server {
public:
    /// `admit` sees a request before its body is read, and throws a Refusal to turn it away. Throws
    /// InputError if the port cannot be had.
    Server(const Settings& settings, std::function<void(const Request&)> admit, Handler handler);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    [[nodiscard]] std::uint16_t port() const;

private:
    class Listener;
    std::unique_ptr<Listener> listener_;
};

}  // namespace judge::http
