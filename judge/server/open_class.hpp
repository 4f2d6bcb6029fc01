#pragma once

#include "judge/course/marking.hpp"
#include "judge/report/class_report.hpp"

namespace judge {

/// A grading folder, read as it was at one moment, with the changes that were made through this object since.
class OpenClass {
public:
    /// Throws InputError.
    explicit OpenClass(const fs::path& folder);

    /// Whether it has been graded again, or someone else has changed the marks or the overrides.
    [[nodiscard]] bool is_stale() const;

    [[nodiscard]] Marking& marking() { return marking_; }
    [[nodiscard]] const ClassSnapshot& snapshot() const { return snapshot_; }

    /// Valid until the next change.
    [[nodiscard]] const ClassReport& report();

private:
    fs::path folder_;
    std::string snapshot_stamp_;
    ClassSnapshot snapshot_;
    ClassSnapshot::Summary summary_;
    std::string overrides_stamp_;
    Marking marking_;
    ClassReport report_;
    std::string counted_works_;  ///< Those that the report's insights are about.
};

}  // namespace judge
