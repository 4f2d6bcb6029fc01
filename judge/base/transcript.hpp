#pragma once

#include <deque>
#include <string>
#include <vector>

namespace judge {

/// Who said what, as lines that start with the speaker's mark. Only the first and the last are kept.
class Transcript {
public:
    static constexpr char judge = '<';
    static constexpr char program = '>';

    void add(char speaker, std::string_view bytes);

    /// Parts one pass from the next.
    void add_rule();

    [[nodiscard]] std::string text() const;

private:
    std::string& start_line();

    std::deque<std::string> lines_;
    std::size_t lines_left_out_ = 0;
    char unfinished_ = 0;  ///< The speaker whose line has not ended.
};

}  // namespace judge
