#include "judge/authoring/verifier.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "judge/base/words.hpp"

namespace judge {

void Verifier::run(Check check, const std::function<void()>& work) {
    check_ = check;
    result.checks.insert(check);
    const auto earlier = std::ssize(result.findings);
    try {
        work();
    } catch (const ProblemError& fault) {
        error(fault);
    } catch (const InputError& fault) {
        for (const Diagnostic& diagnostic : fault.diagnostics()) {
            error(diagnostic.file, diagnostic.message, diagnostic.line);
        }
    } catch (const std::exception& fault) {
        add(Severity::judge_failed, problem.origin, fault.what());
    }
    // So that the order does not depend on the number of jobs.
    std::stable_sort(result.findings.begin() + earlier, result.findings.end(),
                     [](const Finding& left, const Finding& right) {
                         return naturally_before(left.file.native(), right.file.native());
                     });
}

void Verifier::for_each(std::string_view activity, std::size_t count,
                        const std::function<void(std::size_t)>& work) {
    constexpr std::size_t most_faults = 3;
    std::map<std::size_t, ProblemError> faults;
    const auto has_given_up_before = [&](std::size_t index) {
        const std::scoped_lock lock(mutex_);
        return std::cmp_greater_equal(std::distance(faults.begin(), faults.lower_bound(index)), most_faults);
    };
    pool.for_each(activity, count, [&](std::size_t index) {
        try {
            if (!has_given_up_before(index)) {
                work(index);
            }
        } catch (const ProblemError& fault) {
            const std::scoped_lock lock(mutex_);
            faults.emplace(index, fault);
        }
    });
    for (const auto& [index, fault] : faults) {
        if (!has_given_up_before(index)) {
            error(fault);
        }
    }
}

void Verifier::add(Severity severity, const fs::path& file, const std::string& text, int line) {
    const std::size_t first_break = std::min(text.find('\n'), text.size());
    Finding finding{.check = check_,
                    .severity = severity,
                    .file = file,
                    .line = line,
                    .message = text.substr(0, first_break),
                    .details = std::string(trim(text.substr(first_break)))};
    const auto is_the_same = [&](const Finding& known) {
        return known.file == file && known.line == line && known.message == finding.message;
    };
    if (const std::scoped_lock lock(mutex_); std::ranges::none_of(result.findings, is_the_same)) {
        result.findings.push_back(std::move(finding));
    }
}

void Verifier::error(const ProblemError& fault) {
    // A finding shows its own file and line.
    const std::string place = fault.line() == 0 ? "" : describe({.file = fault.file(), .line = fault.line()});
    const std::string text = fault.what();
    error(fault.file(), text.substr(text.starts_with(place) ? place.size() : 0), fault.line());
}

void Verifier::leave_unchecked(const fs::path& file, const std::string& reason) {
    const std::scoped_lock lock(mutex_);
    result.findings.push_back(
        {.check = check_,
         .severity = Severity::warning,
         .file = file,
         .message = "not checked: " + replace_all(reason, display_path(file) + " ", "this "),
         .is_unchecked = true});
}

bool Verifier::has_error_in(const fs::path& file, std::optional<int> line) {
    const std::scoped_lock lock(mutex_);
    return std::ranges::any_of(result.findings, [&](const Finding& finding) {
        return finding.file == file && finding.line == line.value_or(finding.line) &&
               finding.severity != Severity::warning;
    });
}

}  // namespace judge
