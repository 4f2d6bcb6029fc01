#pragma once

#include <string_view>

#include "judge/report/terminal.hpp"

namespace judge {

/// One line on stderr that is drawn over again, and wiped at the end. Silent unless stderr is a terminal.
class ProgressLine {
public:
    ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    void show(std::string_view text) const;
    void show_count(std::string_view activity, std::size_t done, std::size_t total,
                    std::string_view remark = {}) const;

    [[nodiscard]] bool is_live() const { return terminal_.is_live; }

private:
    Terminal terminal_;
};

}  // namespace judge
