#pragma once

#include "judge/base/words.hpp"
#include "tests/support/workspace.hpp"

namespace judge::test {

/// The problem "p", in a course of its own.
class Exercise : public Workspace {
public:
    /// `reference` is the text of reference/p/solution.EXTENSION, if it is not empty.
    explicit Exercise(const std::string& spec, const std::string& reference = "",
                      const std::string& extension = "py") {
        write("problems/p.yaml", spec);
        if (!reference.empty()) {
            write("reference/p/solution." + extension, reference);
        }
    }

    [[nodiscard]] Outcome submit(const std::string& name, const std::string& source) const {
        return run(write("work/" + name, source));
    }

    /// What a person reads, on one line.
    [[nodiscard]] std::string text_for(const std::string& name, std::vector<std::string> flags = {}) const {
        flags.insert(flags.begin(), {"run", "p", "work/" + name});
        return join(split_words(judge(flags).out), " ");
    }

    /// Each error as "LINE MESSAGE".
    [[nodiscard]] std::vector<std::string> errors_of_verify() const {
        std::vector<std::string> errors;
        for (const std::string& finding :
             judge({"verify", "p", "--format", "json"}).each("/findings", {"severity", "line", "message"})) {
            if (finding.starts_with("error ")) {
                errors.push_back(finding.substr(finding.find(' ') + 1));
            }
        }
        return errors;
    }
};

}  // namespace judge::test
