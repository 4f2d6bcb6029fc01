#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>
#include <string>
#include <vector>

namespace judge::test {

/// Checks a property on the same cases every time, unless RC_PARAMS chooses others.
template <typename Property>
bool holds(const Property& property) {
    ::setenv("RC_PARAMS", "seed=1 max_success=2000 max_size=30", 0);
    return rc::check(property);
}

/// Text made of a few pieces, so that two texts are often nearly alike.
inline std::string text_of(const std::vector<std::string>& pieces) {
    std::string text;
    for (const std::string& piece :
         *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces))) {
        text += piece;
    }
    return text;
}

/// `text` with up to two pieces put in, or bytes taken out.
inline std::string nearly(std::string text, const std::vector<std::string>& pieces) {
    for (int edits = *rc::gen::element(0, 1, 1, 2); edits > 0; --edits) {
        const auto at = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, text.size() + 1));
        if (*rc::gen::arbitrary<bool>()) {
            text.insert(at, *rc::gen::elementOf(pieces));
        } else {
            text.erase(at, 1);
        }
    }
    return text;
}

}  // namespace judge::test
