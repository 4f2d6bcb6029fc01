// What only `judge` itself can run, for the commands that work on plain inputs and outputs.
#pragma once

#include "judge/model/problem.hpp"

namespace judge {

/// The keys by which a problem's tests are more than an input and an expected output.
std::vector<std::string> keys_beyond_plain_tests(const Problem& problem);

/// The keys by which its programs are built, started or checked in a way of their own.
std::vector<std::string> keys_beyond_plain_programs(const Problem& problem);

/// Throws InputError, naming the keys, unless there are none. `user` is such as "an ICPC package".
void refuse_keys(const std::vector<std::string>& keys, const Problem& problem, std::string_view user,
                 std::string_view fix);

/// For the commands that make up inputs. A linter and what is banned do not depend on those, and are no
/// obstacle.
bool has_plain_inputs(const Problem& problem);
void require_plain_inputs(const Problem& problem, std::string_view user);

Problem without_source_tests(const Problem& problem);

}  // namespace judge
