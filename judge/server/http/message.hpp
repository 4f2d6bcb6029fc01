// HTTP as a route sees it.
#pragma once

#include <map>
#include <stdexcept>
#include <string>

namespace judge::http {

struct Request {
    std::string method;
    std::string path;  ///< Decoded, like the query.
    std::map<std::string, std::string> query;
    std::map<std::string, std::string> headers;  ///< Their names are in lower case.
    std::string body;

    /// Both are empty if there is none.
    [[nodiscard]] std::string header(const std::string& name) const {
        return headers.contains(name) ? headers.at(name) : "";
    }
    [[nodiscard]] std::string parameter(const std::string& name) const {
        return query.contains(name) ? query.at(name) : "";
    }
};

struct Response {
    unsigned status = 200;
    std::string type = "application/json";
    std::string body;
    std::string policy = "default-src 'none'";  ///< For content security. No page may ever be put in a frame.
};

/// A route throws this to answer with JSON that has the message.
class Refusal : public std::runtime_error {
public:
    Refusal(unsigned status, const std::string& message) : std::runtime_error(message), status_(status) {}

    [[nodiscard]] unsigned status() const { return status_; }

private:
    unsigned status_;
};

}  // namespace judge::http
