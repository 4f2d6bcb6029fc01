#include "judge/course/accounts.hpp"

#include <fmt/format.h>

#include "judge/base/encoding.hpp"
#include "judge/base/words.hpp"
#include "judge/course/names.hpp"
#include "judge/languages/gather.hpp"

namespace judge {
namespace {

/// "4711, 4712, 4713 and 20 more"
std::string some_of(std::vector<std::string> names) {
    constexpr std::size_t most_named = 5;
    const std::size_t count = names.size();
    names.resize(std::min(count, most_named));
    return join(names, ", ") + (count > most_named ? fmt::format(" and {} more", count - most_named) : "");
}

void warn_of(Gradebook& book, std::string_view what, const std::vector<std::string>& names) {
    if (!names.empty()) {
        book.warnings.push_back(fmt::format("{}: {}", what, some_of(names)));
    }
}

std::vector<std::string> ids_where(const Gradebook& book, const std::function<bool(const Student&)>& fits) {
    std::vector<std::string> ids;
    for (const Student& student : book.students) {
        if (fits(student)) {
            ids.push_back(student.enrolment.id);
        }
    }
    return ids;
}

void give_file_names(std::vector<Student>& students) {
    std::set<std::string> taken;
    for (Student& student : students) {
        const std::string stem = as_file_name(student.enrolment.id);
        student.file_name = stem;
        for (int number = 2; !taken.insert(fold_case(student.file_name)).second; ++number) {
            student.file_name = fmt::format("{}~{}", stem, number);
        }
    }
}

void claim_entries(const Student& student, const HandIn& hand_in, std::vector<EntryFate>& fates) {
    for (const Submission& attempt : hand_in.attempts) {
        for (const SubmittedFile& file : attempt.files) {
            EntryFate& fate = fates[file.entry];
            if (std::ranges::count(fate.students, student.enrolment.id) == 0) {
                fate.students.push_back(student.enrolment.id);
            }
            if (fate.reason.empty()) {
                fate.reason = attempt.exercise.empty()
                                  ? "not in an attempt that counts"
                                  : "for another exercise, or not the attempt that counts";
            }
        }
    }
}

void account_for(const Student& student, const HandIn& hand_in, const Gradebook& book,
                 std::vector<EntryFate>& fates) {
    claim_entries(student, hand_in, fates);
    for (const Mark& mark : student.marks) {
        if (!mark.work) {
            continue;
        }
        for (const SubmittedFile& file : hand_in.attempts[mark.work->attempt].files) {
            EntryFate& fate = fates[file.entry];
            const std::string& trouble = book.files.entries()[file.entry].trouble;
            if (is_litter(file.name)) {
                fate.reason = "litter";
            } else if (mark.work->digest_of_entry.empty() ||
                       mark.work->digest_of_entry.contains(file.entry)) {
                fate.status = std::max(fate.status.value_or(student.status), student.status);
                fate.reason = student.attention;
            } else if (!fate.status) {
                fate.reason = trouble.empty() ? "not part of the program" : trouble;
            }
        }
    }
}

void give_fates(Gradebook& book) {
    for (const ClassEntry& entry : book.files.entries()) {
        book.entries.push_back({.path = entry.path});
    }
    for (const Student& student : book.students) {
        if (student.enrolment.hand_in) {
            account_for(student, book.intake.hand_ins[*student.enrolment.hand_in], book, book.entries);
        }
    }
    for (const auto& [entry, reason] : book.intake.ignored) {
        book.entries[entry].reason = reason;
    }
    for (EntryFate& fate : book.entries) {
        if (!fate.status && fate.reason.empty()) {
            fate.status = Status::needs_review;
            fate.reason = "all of its students have another hand-in too";
        }
    }
    std::vector<std::string> strays;
    std::ranges::transform(book.intake.strays, std::back_inserter(strays),
                           [&](std::size_t entry) { return book.entries[entry].path; });
    warn_of(
        book,
        fmt::format(
            "these look like work, but are not named as {} names its hand-ins, so nobody is graded on them",
            name_of(book.intake.platform)),
        strays);
}

void fill_the_sheet(Gradebook& book, const Sheet& sheet) {
    std::vector<std::string> excused;
    std::vector<std::string> replaced;
    for (const Student& student : book.students) {
        for (const std::size_t index : student.enrolment.rows) {
            const SheetRow& row = sheet.rows()[index];
            if (student.score && row.is_excused()) {
                excused.push_back(row.id);
            } else if (student.score) {
                const std::string& cell = book.sheet_cells[index] =
                    sheet.cell_for(*student.score, book.assignment.max_score());
                const bool was_blank = row.mark.empty() || row.mark == "-" || row.mark == "Needs Grading";
                if (!was_blank && number_in(row.mark) != number_in(cell)) {
                    replaced.push_back(fmt::format("{} ({} to {})", row.id, row.mark, cell));
                }
            }
        }
    }
    warn_of(book, "the sheet excuses these students, so their cells are left as they are", excused);
    warn_of(book, "the filled sheet replaces other marks for", replaced);
    if (!sheet.most()) {
        book.warnings.push_back(fmt::format(
            "the sheet gives no maximum for '{}', so its marks are out of {}; to scale them, add --out-of N",
            sheet.column_name(), format_number(book.assignment.max_score())));
    }
}

bool is_a_harsh_zero(const Mark& mark) {
    using enum Diagnosis;
    constexpr std::array slips = {crash_after_answer, whitespace, letter_case,
                                  number_format,      prompt,     extra_output};
    return mark.work && mark.work->share == 0 && !mark.is_manual &&
           std::ranges::count(slips, mark.work->diagnosis) > 0;
}

/// A student with nothing in the download may have handed in all the same.
void doubt_the_missing(Gradebook& book, const Sheet& sheet) {
    if (book.count(Status::missing) == 0) {
        return;
    }
    warn_of(book, "the sheet has a time for these hand-ins, but the download lacks them; download it again",
            ids_where(book, [&](const Student& student) {
                const Enrolment& who = student.enrolment;
                return student.status == Status::missing && !who.hand_in && book.suggested_map.empty() &&
                       sheet.rows()[who.rows.front()].submitted;
            }));
    std::vector<std::string> teams;
    for (const Student& student : book.students) {
        const Enrolment& who = student.enrolment;
        if (book.intake.platform == Platform::canvas && who.hand_in && !who.is_mapped) {
            const HandIn& hand_in = book.intake.hand_ins[*who.hand_in];
            if (agreement_of(hand_in.name, who.name) == Agreement::none) {
                teams.push_back(hand_in.label);
            }
        }
    }
    warn_of(book, "these may be teams, of which Canvas names one member; join the others with --map", teams);
}

}  // namespace

void close_the_accounts(Gradebook& book) {
    give_file_names(book.students);
    give_fates(book);
    if (book.sheet != nullptr) {
        fill_the_sheet(book, *book.sheet);
        doubt_the_missing(book, *book.sheet);
    }
    const auto with_a_mark = [&](bool (*fits)(const Mark&)) {
        return ids_where(book, [&](const Student& student) {
            return student.score && !student.is_manual && std::ranges::any_of(student.marks, fits);
        });
    };
    warn_of(book,
            "neither the download nor the sheet has a sure time, such as 2026-10-04 23:59, for these, so "
            "they have no penalty",
            with_a_mark([](const Mark& mark) { return mark.lateness.kind == Lateness::Kind::unknown; }));
    warn_of(book, "these score 0 for an answer that is nearly right, which you may want to reward",
            with_a_mark(is_a_harsh_zero));
    warn_of(book, "these lose points, and handed in another program too, which was not judged",
            with_a_mark([](const Mark& mark) {
                return mark.work && mark.work->share < 1 && !mark.is_manual && !mark.work->rivals.empty();
            }));
    if (book.assignment.late.per) {
        warn_of(
            book,
            "the download says that these were late but not by how much, so they lose one period's penalty",
            with_a_mark([](const Mark& mark) { return mark.lateness.penalty > 0 && !mark.lateness.by; }));
    }
    if (book.intake.platform == Platform::moodle || book.intake.platform == Platform::canvas) {
        warn_of(
            book,
            "the feedback zip has no way to reach these students, so send them their files from feedback/",
            ids_where(book, [](const Student& student) {
                return student.score && student.enrolment.feedback_name.empty();
            }));
    }
}

std::vector<Move> moves_since(const EarlierResults& earlier, const std::vector<Student>& students) {
    constexpr const char* absent = "not listed";
    std::vector<Move> moves;
    std::set<std::string> present;
    for (const Student& student : students) {
        const std::string& id = student.enrolment.id;
        present.insert(id);
        const EarlierStudent old =
            earlier.students.contains(id) ? earlier.students.at(id) : EarlierStudent{.status = absent};
        const std::optional<double> score =
            student.score ? std::optional(to_hundredths(*student.score)) : std::nullopt;
        if (old.status != name_of(student.status) || old.score != score) {
            moves.push_back({.id = id,
                             .name = student.enrolment.name,
                             .from = old.status,
                             .to = std::string(name_of(student.status)),
                             .old_score = old.score,
                             .new_score = score});
        }
    }
    for (const auto& [id, old] : earlier.students) {
        if (!present.contains(id)) {
            moves.push_back(
                {.id = id, .name = old.name, .from = old.status, .to = absent, .old_score = old.score});
        }
    }
    return moves;
}

}  // namespace judge
