// How a checker or an interactor that is written with testlib answers.
#pragma once

#include <optional>

#include "judge/model/judgement.hpp"

namespace judge {

struct TestlibAnswer {
    bool is_accepted = false;
    CheckerFeedback remarks;
};

/// From its exit status and its stderr. `whole` is the number of points that means a full score. Nothing if
/// it failed. Throws ValueError for an invalid score. The message is written to follow the checker's name.
std::optional<TestlibAnswer> read_testlib_answer(int status, std::string_view errors, double whole);

}  // namespace judge
