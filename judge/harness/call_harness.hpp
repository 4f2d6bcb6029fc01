// The code that makes a problem's calls. It holds the calls, and never what they should return.
#pragma once

#include <map>
#include <set>

#include "judge/harness/harness.hpp"
#include "judge/model/stimulus.hpp"

namespace judge {

/// All calls of a problem, for one submission. In a compiled language they are built together, and those that
/// the compiler rejects are left out of the next try.
class CallHarness {
public:
    /// Throws ValueError for a language that has no calls.
    CallHarness(Program program, const Language& language, const std::set<Call>& calls);

    [[nodiscard]] Harness harness(LanguageRules rules) const;

    /// Takes out the calls that `errors` blames. Returns false if it blames none, so that the fault is the
    /// submission's own.
    bool leave_out_rejected(const std::string& errors);

    /// What the compiler said of a call that was left out; null for any other.
    [[nodiscard]] const std::string* error_for(const Call& call) const;

    [[nodiscard]] std::vector<std::string> arguments_for(const Call& call) const;

private:
    enum class Dialect : std::uint8_t { python, javascript, java, c, cpp };

    struct Entry {
        Call key;                   ///< As the problem has it.
        Call call;                  ///< As it is made.
        bool is_statement = false;  ///< In Java, a call of a void method is no expression.
        std::string error;
    };

    void add_java(Harness& harness) const;
    void add_c(Harness& harness) const;
    [[nodiscard]] std::size_t number_of(const Call& call) const;

    Program program_;
    Dialect dialect_ = Dialect::python;
    std::vector<Entry> entries_;  ///< Sorted by key.
};

}  // namespace judge
