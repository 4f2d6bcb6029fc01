#include "judge/sandbox/turnstile.hpp"

namespace judge::sandbox {

Turnstile::Pass::Pass(Turnstile& turnstile, Company company) : turnstile_(turnstile), company_(company) {
    std::unique_lock lock(turnstile.mutex_);
    if (company == Company::none) {
        ++turnstile.wanting_solitude_;
        turnstile.changed_.wait(lock, [&] { return turnstile.inside_ == 0; });
    } else {
        turnstile.changed_.wait(lock, [&] { return turnstile.wanting_solitude_ == 0; });
    }
    found_others_ = turnstile.inside_++ > 0;
    number_ = ++turnstile.admitted_;
}

Turnstile::Pass::~Pass() {
    const std::scoped_lock lock(turnstile_.mutex_);
    --turnstile_.inside_;
    turnstile_.wanting_solitude_ -= company_ == Company::none ? 1 : 0;
    turnstile_.changed_.notify_all();
}

bool Turnstile::Pass::had_company() const {
    const std::scoped_lock lock(turnstile_.mutex_);
    return found_others_ || turnstile_.admitted_ != number_;
}

}  // namespace judge::sandbox
