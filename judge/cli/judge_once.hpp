#pragma once

#include <optional>
#include <string>

#include "judge/cli/options.hpp"
#include "judge/model/judgement.hpp"

namespace judge::cli {

/// Reads the problem and the submission again, and judges it as `judge run` was asked to. `input` is what
/// --input gave. Throws InputError; any failure of ours comes back as JE.
Judgement judge_once(const Options& options, const std::optional<std::string>& input);

}  // namespace judge::cli
