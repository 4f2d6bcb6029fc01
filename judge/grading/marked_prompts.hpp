// Some runtimes let us see what a prompt is, such as the argument of Python's input(). If a problem ignores
// prompts, their start-up files print each one between two marks.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace judge {

/// The environment variable that asks for the marks.
constexpr const char* mark_prompts = "JUDGE_MARKS_PROMPTS=1";

bool has_marked_prompts(std::string_view output);

/// Takes out the marks, and the prompts for which `stays` is false.
std::string unmarked(std::string_view output, const std::function<bool(std::string_view prompt)>& stays);

/// Takes the marks off the prompts that are none after all, and leaves the other marks.
std::string with_fewer_marks(std::string_view output,
                             const std::function<bool(std::string_view prompt)>& is_output);

/// Takes out all prompts, and each line that held nothing else.
std::string without_marked_prompts(std::string_view output);

}  // namespace judge
