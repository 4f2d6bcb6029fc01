#include "judge/course/feedback_files.hpp"

#include "judge/course/gradebook.hpp"
#include "judge/lms/names.hpp"

namespace judge {
namespace {

class FeedbackAddresses {
public:
    FeedbackAddresses(const std::vector<Enrolment>& students, const ClassSubmissions& submitted,
                      const Sheet* sheet)
        : platform_(submitted.platform),
          has_sheet_(sheet != nullptr),
          has_its_ids_(sheet != nullptr && sheet->platform() == platform_) {
        bool has_teams = false;
        for (const Enrolment& student : students) {
            if (student.submission && student.review_reason.empty()) {
                ++members_[*student.submission];
                has_teams |= !student.team.empty();
                has_own_folders_ |= !student.is_mapped;
            }
            if (!student.rows.empty() && !name_key(student.name).empty()) {
                ids_by_name_[name_key(student.name)].insert(student.id);
            }
        }
        // A team may be named after a member, but then its number is another.
        has_own_folders_ |= std::ranges::any_of(submitted.submissions, [&](const Submission& each) {
            const auto ids = ids_by_name_.find(name_key(each.name));
            return ids != ids_by_name_.end() && (!has_its_ids_ || ids->second.contains(each.id));
        });
        has_own_folders_ &= !has_teams;
    }

    void address(Enrolment& student, const Submission& submission, std::size_t index) const {
        if (student.team.empty() && is_a_teams(student, submission, members_.at(index))) {
            student.team = submission.is_shared || submission.name.empty() ? "Your team" : submission.name;
        }
        if (!student.team.empty() || !student.is_mapped || is_under_own_name(student, submission)) {
            student.feedback_name = submission.feedback_name;
        } else if (platform_ == Platform::moodle && has_its_ids_) {
            student.feedback_name = moodle_feedback_name(student.name, student.id);
        }
    }

private:
    /// By the platform's own groups. Students whom only the teacher's map joins are no team there.
    [[nodiscard]] bool is_a_teams(const Enrolment& student, const Submission& submission,
                                  std::size_t members) const {
        if (platform_ == Platform::moodle) {
            // It never mixes the two kinds of folder.
            return (has_sheet_ ? !has_own_folders_ : members > 1) && submission.name != "Participant";
        }
        return platform_ == Platform::canvas &&
               (submission.is_shared ||
                (!ids_by_name_.contains(name_key(submission.name)) &&
                 (members > 1 || agreement_of(submission.name, student.name) == Agreement::none)));
    }

    [[nodiscard]] bool is_under_own_name(const Enrolment& student, const Submission& submission) const {
        if (submission.name.empty()) {
            return true;  // Anonymous.
        }
        return has_its_ids_ ? submission.id == student.id
                            : name_key(submission.name) == name_key(student.name);
    }

    Platform platform_;
    bool has_sheet_;
    bool has_its_ids_;
    bool has_own_folders_ = false;  ///< Some submission is under a person's name.
    std::map<std::string, std::set<std::string>> ids_by_name_;
    std::map<std::size_t, std::size_t> members_;  ///< By submission.
};

bool have_same_grade(const Student& left, const Student& right) {
    const auto facts = [](const ProblemScore& outcome) {
        return std::tuple(outcome.score, outcome.is_manual, outcome.number, describe(outcome.lateness));
    };
    return left.score == right.score && left.is_manual == right.is_manual &&
           left.own.manual == right.own.manual && left.own.adjustment() == right.own.adjustment() &&
           std::ranges::equal(left.scores, right.scores, {}, facts, facts);
}

/// A team of whom we know one member may have more, so nothing that was set by hand is known to be shared.
void keep_to_what_is_shared(FeedbackFile& file, const std::vector<Student>& students) {
    const Student& first = students[file.students.front()];
    const bool is_by_hand = first.is_manual || !first.own.manual.empty() || first.own.adjustment() != 0 ||
                            std::ranges::any_of(first.scores, &ProblemScore::is_manual);
    const bool has_one_member = file.students.size() == 1;
    file.shows_grade = !has_one_member || !is_by_hand;
    for (const std::size_t member : file.students) {
        const Override& own = students[member].own;
        file.shows_grade &= have_same_grade(students[member], first);
        file.comment = has_one_member || own.comment != file.comment ? "" : file.comment;
        std::erase_if(file.remarks, [&](const Remark& remark) {
            return has_one_member || std::ranges::count(own.remarks, remark) == 0;
        });
    }
}

}  // namespace

void address_feedback(std::vector<Enrolment>& students, const ClassSubmissions& submitted,
                      const Sheet* sheet) {
    const FeedbackAddresses addresses(students, submitted, sheet);
    for (Enrolment& student : students) {
        if (student.submission && student.review_reason.empty()) {
            addresses.address(student, submitted.submissions[*student.submission], *student.submission);
        }
    }
}

bool has_feedback_to_send(const Student& student) {
    return student.enrolment.review_reason.empty() && student.status != Status::error &&
           (student.status != Status::missing || student.has_comments());
}

std::map<std::string, FeedbackFile> feedback_files_for(const std::vector<Student>& students) {
    std::map<std::string, FeedbackFile> files;
    for (std::size_t index = 0; index < students.size(); ++index) {
        if (const std::string& name = students[index].enrolment.feedback_name; !name.empty()) {
            files[name].students.push_back(index);
        }
    }
    std::erase_if(files, [&](const auto& file) {
        return std::ranges::none_of(
            file.second.students, [&](std::size_t member) { return has_feedback_to_send(students[member]); });
    });
    for (auto& [name, file] : files) {
        const Student& first = students[file.students.front()];
        file.comment = first.own.comment;
        file.remarks = first.own.remarks;
        if (!first.enrolment.team.empty()) {
            keep_to_what_is_shared(file, students);
        }
    }
    return files;
}

}  // namespace judge
