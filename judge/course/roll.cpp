#include "judge/course/roll.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"
#include "judge/course/names.hpp"
#include "judge/course/register.hpp"

namespace judge {
namespace {

constexpr const char* mend = "say whose it is with --map";

/// What the ids say of one hand-in.
struct Claim {
    std::set<std::size_t> students;
    std::string doubt;
    std::set<std::size_t> guesses;
    std::optional<std::size_t> same_id;
};

class RollCall {
public:
    RollCall(const Intake& intake, const Sheet* sheet, const TeamMap& map)
        : intake_(intake),
          sheet_(sheet),
          map_(map),
          register_(sheet),
          usual_surplus_(usual_surplus_of_words()) {}

    Roll finish() {
        std::vector<Claim> claims;
        std::map<std::size_t, std::vector<std::size_t>> claimants;
        for (std::size_t hand_in = 0; hand_in < intake_.hand_ins.size(); ++hand_in) {
            claims.push_back(claim_of(hand_in));
            for (const std::size_t student : claims.back().students) {
                claimants[student].push_back(hand_in);
            }
        }
        if (sheet_ != nullptr && claimants.empty() && std::ranges::none_of(claims, [](const Claim& claim) {
                return claim.same_id || !claim.guesses.empty();
            })) {
            refuse_the_sheet();
        }
        for (const auto& [student, hand_ins] : claimants) {
            settle(student, hand_ins, claims);
        }
        Roll roll;
        for (std::size_t hand_in = 0; hand_in < claims.size(); ++hand_in) {
            if (!claims[hand_in].doubt.empty()) {
                set_apart(hand_in, claims[hand_in], roll);
            }
        }
        roll.students = std::move(register_.students);
        std::ranges::stable_sort(roll.students, naturally_before, &Enrolment::id);
        return roll;
    }

private:
    /// A platform's ids are its own, and Brightspace's download has others than its sheet.
    [[nodiscard]] bool shares_ids() const {
        return intake_.platform == Platform::plain || sheet_->platform() == Platform::plain ||
               (sheet_->platform() == intake_.platform && intake_.platform != Platform::brightspace);
    }

    /// Some sites put a user name in every folder's name, and some rosters have only surnames.
    [[nodiscard]] std::ptrdiff_t usual_surplus_of_words() const {
        std::map<std::ptrdiff_t, std::ptrdiff_t> counts;
        for (const HandIn& hand_in : intake_.hand_ins) {
            const std::optional<std::size_t> student = register_.with_id(hand_in.id);
            if (student && agreement_of(hand_in.name, register_.students[*student].name) == Agreement::full) {
                ++counts[surplus_of_words(hand_in.name, register_.students[*student].name)];
            }
        }
        const auto usual = std::ranges::find_if(counts, [&](const auto& count) {
            return count.second > 2 && 2 * count.second > std::ssize(intake_.hand_ins);
        });
        return usual == counts.end() ? 0 : usual->first;
    }

    Claim claim_of(std::size_t index) {
        const HandIn& hand_in = intake_.hand_ins[index];
        if (map_.ids_of_hand_in.contains(index)) {
            return claim_by_map(hand_in, map_.ids_of_hand_in.at(index));
        }
        if (sheet_ == nullptr) {
            return {
                .students = {register_.enrol(hand_in.id.empty() ? hand_in.label : hand_in.id, hand_in.name)}};
        }
        const std::optional<std::size_t> by_id = register_.with_id(hand_in.id);
        if (by_id && is_certain(hand_in, register_.students[*by_id])) {
            return {.students = {*by_id}};
        }
        if (const std::optional<std::size_t> student = register_.with_public_id(hand_in.public_ids)) {
            return {.students = {*student}};
        }

        Claim claim{.guesses = register_.in_group(hand_in.name), .same_id = by_id};
        if (!claim.guesses.empty() || sounds_like_a_team(hand_in.name)) {
            claim.doubt =
                fmt::format("this looks like a team's, and a team's id is not a student's; {}", mend);
            return claim;
        }
        if (!shares_ids() || hand_in.id.empty() || intake_.platform == Platform::plain || by_id) {
            claim.guesses = register_.called(hand_in.name.empty() ? hand_in.label : hand_in.name);
        }
        if (claim.guesses.empty() && intake_.platform == Platform::plain && !by_id) {
            claim.guesses = register_.hinted_at(without_copy_number(hand_in.label));
        }
        if (by_id) {
            const std::string& name = register_.students[*by_id].name;
            claim.guesses =
                name.empty() && sheet_->platform() == Platform::plain ? std::set{*by_id} : claim.guesses;
            claim.doubt = fmt::format("the sheet's id {} may be someone else's{}; {}", hand_in.id,
                                      name.empty() ? "" : " (" + name + ")", mend);
        } else {
            claim.doubt =
                fmt::format("no row of the sheet has this hand-in's id; export the sheet again, or {}", mend);
        }
        return claim;
    }

    Claim claim_by_map(const HandIn& hand_in, const std::vector<std::string>& ids) {
        Claim claim;
        for (const std::string& id : ids) {
            std::optional<std::size_t> student =
                sheet_ == nullptr ? register_.enrol(id, ids.size() == 1 ? hand_in.name : "")
                                  : register_.with_id(id);
            student = student ? student : register_.with_public_id({id});
            if (student) {
                claim.students.insert(*student);
            } else {
                claim.doubt =
                    fmt::format("the map gives this to {}, who is not on the sheet; mend the map", id);
            }
        }
        return claim;
    }

    /// Whether an id that is in both is the same person's.
    [[nodiscard]] bool is_certain(const HandIn& hand_in, const Enrolment& student) const {
        const Agreement agreement = agreement_of(hand_in.name, student.name);
        if (!shares_ids()) {
            return agreement == Agreement::full && register_.called(student.name).size() == 1;
        }
        switch (intake_.platform) {
            case Platform::moodle: return is_no_team(hand_in, student);
            case Platform::canvas:
                return sheet_->platform() == Platform::canvas || agreement != Agreement::none;
            case Platform::brightspace:
            case Platform::dodona: return agreement != Agreement::none;
            default: return !register_.is_anothers_id(hand_in.id);
        }
    }

    /// Moodle names a team's folder just like a student's.
    [[nodiscard]] bool is_no_team(const HandIn& hand_in, const Enrolment& student) const {
        // Under blind marking the name is the identifier's word.
        const SheetRow& row = sheet_->rows()[student.rows.front()];
        if (name_key(hand_in.name + hand_in.id) == name_key(row.id_as_written) ||
            (hand_in.name == "Participant" && sheet_->platform() == Platform::moodle)) {
            return true;
        }
        if (!register_.in_group(hand_in.name).empty()) {
            return name_key(hand_in.name) == name_key(student.name);
        }
        const std::ptrdiff_t surplus = surplus_of_words(hand_in.name, student.name);
        return agreement_of(hand_in.name, student.name) == Agreement::full &&
               (surplus == 0 || surplus == usual_surplus_);
    }

    /// Empty unless it is sure to reach this student, and nobody else.
    [[nodiscard]] std::string feedback_name_for(const Enrolment& student, const HandIn& hand_in) const {
        if (!student.is_mapped) {
            return hand_in.feedback_name;
        }
        const bool ids_are_the_platforms = sheet_ != nullptr && sheet_->platform() == intake_.platform;
        if (ids_are_the_platforms && intake_.platform == Platform::moodle) {
            return moodle_feedback_name(student.name, student.id);
        }
        const bool is_theirs =
            ids_are_the_platforms ? hand_in.id == student.id
                                  : !student.name.empty() && name_key(hand_in.name) == name_key(student.name);
        return is_theirs ? hand_in.feedback_name : "";
    }

    void settle(std::size_t index, const std::vector<std::size_t>& hand_ins, std::vector<Claim>& claims) {
        Enrolment& student = register_.students[index];
        const HandIn& first = intake_.hand_ins[hand_ins.front()];
        if (hand_ins.size() > 1) {
            student.doubt = fmt::format("both {} and {} are joined to {}; remove one, or {}", first.label,
                                        intake_.hand_ins[hand_ins[1]].label, student.id, mend);
            for (const std::size_t hand_in : hand_ins) {
                claims[hand_in].doubt =
                    claims[hand_in].students.size() == 1 ? student.doubt : claims[hand_in].doubt;
            }
            return;
        }
        student.hand_in = hand_ins.front();
        student.is_mapped = map_.ids_of_hand_in.contains(hand_ins.front());
        student.name = student.name.empty() && !student.is_mapped ? first.name : student.name;
        if (student.is_mapped) {
            student.notes.push_back(fmt::format("handed in as {}", first.label));
        } else if (agreement_of(first.name, student.name) < Agreement::full &&
                   name_key(first.name) != name_key("Participant")) {
            student.notes.push_back(fmt::format("the download has this id under the name {}", first.name));
        }
        student.feedback_name = feedback_name_for(student, first);
    }

    /// It is still judged, and listed under an id that no student has.
    void set_apart(std::size_t index, const Claim& claim, Roll& roll) {
        const HandIn& hand_in = intake_.hand_ins[index];
        bool has_guess = false;
        for (const std::size_t guess : claim.guesses) {
            if (Enrolment& student = register_.students[guess]; !student.hand_in) {
                student.doubt = fmt::format("{} may be this student's; {}", hand_in.label, mend);
                roll.suggested_map.push_back({hand_in.label, student.id, student.name});
                has_guess = true;
            }
        }
        if (!has_guess) {
            // Not as a line of the map, which may be copied unread.
            if (claim.same_id && !register_.students[*claim.same_id].hand_in) {
                register_.students[*claim.same_id].doubt =
                    fmt::format("{} has this id, under another name; {}", hand_in.label, mend);
            }
            roll.suggested_map.push_back({hand_in.label, "", ""});
        }
        std::string id = hand_in.id.empty() || !claim.guesses.empty() || sounds_like_a_team(hand_in.name) ||
                                 register_.with_id(hand_in.id)
                             ? hand_in.label
                             : hand_in.id;
        while (register_.with_id(id)) {
            id += "?";
        }
        Enrolment& apart = register_.students[register_.enrol(id, hand_in.name)];
        apart.hand_in = index;
        apart.doubt = claim.doubt;
    }

    [[noreturn]] void refuse_the_sheet() const {
        const HandIn& first = intake_.hand_ins.front();
        throw InputError(
            sheet_->file(),
            fmt::format("this sheet matches nobody: its ids are like '{}', and the hand-ins' like '{}'; "
                        "export the sheet from the same assignment, or join the two with --map",
                        sheet_->rows().empty() ? "" : sheet_->rows().front().id,
                        first.id.empty() ? first.label : first.id));
    }

    const Intake& intake_;
    const Sheet* sheet_;
    const TeamMap& map_;
    Register register_;
    std::ptrdiff_t usual_surplus_;
};

}  // namespace

Roll call_the_roll(const Intake& intake, const Sheet* sheet, const TeamMap& map) {
    return RollCall(intake, sheet, map).finish();
}

}  // namespace judge
