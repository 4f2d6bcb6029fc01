#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>

namespace judge::sandbox {

enum class Company : std::uint8_t { any, none };

/// Lets runs through together or one alone, and tells each whether it had company. Unlike a shared_mutex, it
/// never keeps the one who would be alone waiting for ever.
class Turnstile {
public:
    class Pass {
    public:
        Pass(Turnstile& turnstile, Company company);
        Pass(const Pass&) = delete;
        Pass& operator=(const Pass&) = delete;
        ~Pass();

        [[nodiscard]] bool had_company() const;

    private:
        Turnstile& turnstile_;
        Company company_;
        bool found_others_ = false;
        std::uint64_t number_ = 0;
    };

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    int inside_ = 0;
    int wanting_solitude_ = 0;  ///< Waiting or inside.
    std::uint64_t admitted_ = 0;
};

}  // namespace judge::sandbox
