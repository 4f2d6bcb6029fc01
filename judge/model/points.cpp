#include "judge/model/points.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace judge {
namespace {

constexpr double usual_total = 100;
constexpr double negligible_points = 1e-9;

/// What a group's tests say of their own points.
struct StatedPoints {
    double sum = 0;
    double others = 0;  ///< How many tests state none.
};

StatedPoints stated_in(const Group& group, const std::vector<Test>& tests) {
    StatedPoints stated;
    for (const std::size_t test : group.tests) {
        stated.sum += tests[test].points.value_or(0);
        stated.others += tests[test].points ? 0 : 1;
    }
    return stated;
}

void share_within(Group& group, const std::vector<Test>& tests) {
    const StatedPoints stated = stated_in(group, tests);
    group.points_of_tests.clear();
    if (stated.others == static_cast<double>(group.tests.size())) {
        return;
    }
    const double left = group.points - stated.sum;
    if (stated.others > 0 ? left < -negligible_points : std::abs(left) > negligible_points) {
        throw ValueError(
            fmt::format("the group '{}' is worth {} points, but its tests state {}; change one of the two",
                        group.name, format_number(group.points), format_number(stated.sum)));
    }
    for (const std::size_t test : group.tests) {
        group.points_of_tests[test] =
            tests[test].points ? tests[test].points.value_or(0) : left / stated.others;
    }
}

}  // namespace

void share_points(std::vector<Group>& groups, const std::vector<Test>& tests) {
    const auto sharers_in = [&](const Group& group) {
        const bool shares = !group.has_stated_points && (group.name != "sample" || groups.size() == 1);
        return shares ? stated_in(group, tests).others : 0;
    };
    double left = usual_total;
    double sharers = 0;
    for (Group& group : groups) {
        group.points = group.has_stated_points ? group.points : stated_in(group, tests).sum;
        left -= group.points;
        sharers += sharers_in(group);
    }
    // How many tests a file of unit tests adds is not known yet. It may be none.
    const bool is_final = std::ranges::none_of(
        tests, [](const Test& test) { return test.stimulus.kind == Stimulus::Kind::unit_file; });
    if (is_final && sharers > 0 && left <= negligible_points) {
        throw ValueError(
            "the stated points leave nothing of 100 for the other groups and tests; give them their points "
            "too");
    }
    for (Group& group : groups) {
        group.points += sharers > 0 ? std::max(left, 0.0) * sharers_in(group) / sharers : 0;
        share_within(group, tests);
    }
}

}  // namespace judge
