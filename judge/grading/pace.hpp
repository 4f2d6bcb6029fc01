#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

namespace judge {

/// How a long piece of work may use the machine, and whom it keeps informed.
struct JobPool {
    std::size_t jobs = 1;

    /// `total` is 0 where it is not known. Never called twice at once.
    std::function<void(std::string_view activity, std::size_t done, std::size_t total)> on_progress =
        [](std::string_view, std::size_t, std::size_t) {};

    /// As for_each_index, telling of each step.
    void for_each(std::string_view activity, std::size_t count,
                  const std::function<void(std::size_t)>& work) const;
};

}  // namespace judge
