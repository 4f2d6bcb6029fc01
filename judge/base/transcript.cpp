#include "judge/base/transcript.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/words.hpp"

namespace judge {
namespace {

constexpr std::size_t lines_at_each_end = 15;
constexpr std::size_t longest_transcript_line = 200;

/// The lines of `bytes` that enough others follow to push them out.
std::string_view lines_pushed_out(std::string_view bytes) {
    for (std::size_t line = 0; line < lines_at_each_end; ++line) {
        const std::size_t end = bytes.rfind('\n');
        bytes = bytes.substr(0, end == std::string_view::npos ? 0 : end);
    }
    return bytes.substr(0, bytes.rfind('\n') + 1);
}

}  // namespace

void Transcript::add(char speaker, std::string_view bytes) {
    while (!bytes.empty()) {
        // The speaker waits meanwhile, on its own clock, so a flood must cost little.
        if (lines_.size() == 2 * lines_at_each_end && unfinished_ != speaker) {
            const std::string_view skipped = lines_pushed_out(bytes);
            lines_left_out_ += static_cast<std::size_t>(std::ranges::count(skipped, '\n'));
            bytes.remove_prefix(skipped.size());
        }
        std::string& line = unfinished_ == speaker ? lines_.back() : start_line() += {speaker, ' '};
        const std::string_view piece = bytes.substr(0, bytes.find('\n'));
        if (line.size() <= longest_transcript_line) {
            line += piece.substr(0, longest_transcript_line + 1 - line.size());
            line += line.size() > longest_transcript_line ? "..." : "";
        }
        unfinished_ = piece.size() == bytes.size() ? speaker : '\0';
        bytes.remove_prefix(std::min(piece.size() + 1, bytes.size()));
    }
}

void Transcript::add_rule() {
    start_line() = "---";
    unfinished_ = 0;
}

std::string Transcript::text() const {
    std::string text;
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        if (index == lines_at_each_end && lines_left_out_ > 0) {
            text += fmt::format("[{} left out]\n", counted(lines_left_out_, "line"));
        }
        text += lines_[index] + "\n";
    }
    return text;
}

std::string& Transcript::start_line() {
    if (lines_.size() == 2 * lines_at_each_end) {
        lines_.erase(lines_.begin() + lines_at_each_end);
        ++lines_left_out_;
    }
    return lines_.emplace_back();
}

}  // namespace judge
