#include "judge/course/work.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/serial.hpp"
#include "judge/base/sha256.hpp"
#include "judge/base/words.hpp"
#include "judge/course/file_choice.hpp"
#include "judge/languages/hand_in.hpp"

namespace judge {
namespace {

/// Grading folders keep it, to know a program again, so it must never change.
std::string digest_of(const Program& program) {
    std::string all = names_and_contents(program.files) +
                      serialise(std::vector{program.language, program.main_file, program.main_class,
                                            std::to_string(program.size.count)});
    for (const ProgramFile& file : program.files) {
        all += serialise(file.own_name) + serialise(file.is_not_compiled);
    }
    return sha256_hex(all);
}

std::string likeness_of(const Program& program) {
    std::vector<std::string> texts;
    texts.reserve(program.files.size());
    for (const ProgramFile& file : program.files) {
        texts.emplace_back(file.is_from_problem ? "" : trim(with_unix_newlines(file.contents)));
    }
    std::ranges::sort(texts);
    return texts.empty() ? "" : sha256_hex(serialise(texts));
}

/// The files that hold its sources, as they are or inside an archive.
std::vector<std::size_t> entries_behind(const Program& program, const Submission& attempt) {
    std::vector<std::size_t> entries;
    for (const SubmittedFile& file : attempt.files) {
        const auto is_it = [&](const ProgramFile& source) {
            return ("/" + file.name.native()).ends_with("/" + source.own_name);
        };
        const bool was_unpacked = std::ranges::count(program.notes, note_of_unpacking(file.name)) > 0;
        if (attempt.files.size() == 1 || was_unpacked || std::ranges::any_of(program.files, is_it)) {
            entries.push_back(file.entry);
        }
    }
    return entries;
}

}  // namespace

ProgramFinder::ProgramFinder(const ClassFiles& files, const Intake& intake, const Assignment& assignment,
                             const LanguageTable& languages, std::string language)
    : files_(files),
      intake_(intake),
      assignment_(assignment),
      languages_(languages),
      language_(std::move(language)) {
    std::set<std::string> exercises;
    for (const HandIn& hand_in : intake.hand_ins) {
        std::ranges::transform(hand_in.attempts, std::inserter(exercises, exercises.end()),
                               &Submission::exercise);
    }
    exercises.erase("");
    has_several_exercises_ = exercises.size() > 1 || (exercises.size() == 1 && assignment.tasks.size() > 1);
    for (const Task& task : assignment.tasks) {
        if (has_several_exercises_ && std::ranges::none_of(exercises, [&](const std::string& name) {
                return is_named_for(task, name);
            })) {
            throw InputError(files.path(), fmt::format("none of its exercises ({}) is called {}; say which "
                                                       "it is with 'file' in an assignment file",
                                                       join({exercises.begin(), exercises.end()}, ", "),
                                                       join(task.file_names, " or ")));
        }
    }
}

std::vector<Work> ProgramFinder::works_in(std::size_t hand_in) const {
    std::vector<Work> works;
    for (std::size_t task = 0; task < assignment_.tasks.size(); ++task) {
        for (std::size_t attempt = intake_.hand_ins[hand_in].attempts.size(); attempt-- > 0;) {
            Work work = examine({.hand_in = hand_in, .attempt = attempt, .task = task});
            if (work.state == Work::State::absent) {
                continue;
            }
            const bool is_enough = assignment_.attempt == Counts::last;
            if (is_enough && attempt > 0 && intake_.hand_ins[hand_in].order_is_unknown) {
                work.state = Work::State::unfit;
                work.trouble =
                    "the dates of the attempts cannot be read, so the last is not known; remove the others, "
                    "or add --attempt best";
            }
            works.push_back(std::move(work));
            if (is_enough) {
                break;
            }
        }
    }
    doubt_the_absent(works);
    return works;
}

void ProgramFinder::doubt_the_absent(std::vector<Work>& works) const {
    const auto crowded = std::ranges::find_if_not(works, &std::vector<std::string>::empty, &Work::rivals);
    if (crowded == works.end()) {
        return;
    }
    Work doubted{.hand_in = crowded->hand_in, .attempt = crowded->attempt, .state = Work::State::unfit};
    const std::string rival = crowded->rivals.front();
    for (std::size_t task = 0; task < assignment_.tasks.size(); ++task) {
        if (std::ranges::count(works, task, &Work::task) == 0) {
            doubted.task = task;
            doubted.trouble = perhaps_misnamed(assignment_.tasks[task], rival);
            works.push_back(doubted);
        }
    }
}

Program ProgramFinder::program_of(const Work& work) const {
    std::optional<Program> program = find(work);
    if (!program || digest_of(*program) != work.digest) {
        throw HostError(fmt::format("the files of {} changed while they were graded; grade again",
                                    intake_.hand_ins[work.hand_in].label));
    }
    return std::move(*program);
}

std::optional<Program> ProgramFinder::find(const Work& work) const {
    const Submission& attempt = intake_.hand_ins[work.hand_in].attempts[work.attempt];
    const Task& task = assignment_.tasks[work.task];
    if (has_several_exercises_ && !is_named_for(task, attempt.exercise)) {
        return std::nullopt;
    }
    if (!attempt.trouble.empty()) {
        throw ValueError(attempt.trouble);
    }
    std::vector<OfferedFile> offered;
    offered.reserve(attempt.files.size());
    for (const SubmittedFile& file : attempt.files) {
        offered.push_back({.name = file.name,
                           .size = files_.entries()[file.entry].size,
                           .read = [this, entry = file.entry] { return files_.read(entry); }});
    }

    IntakeRules rules = intake_rules(task.problem, language_);
    const bool is_shared = assignment_.tasks.size() > 1 && !has_several_exercises_;
    Gathered gathered = gather_files(std::move(offered), languages_, rules.largest_read(),
                                     is_shared ? Unpack::always : Unpack::if_no_source);
    if (is_shared && !gathered.files.empty() && !keep_files_for(task, assignment_, gathered)) {
        return std::nullopt;
    }
    rules.favourite = favourite_for(task, gathered);
    Program program = program_from(std::move(gathered), languages_, rules);
    program.origin = files_.path();
    return program;
}

Work ProgramFinder::examine(Work work) const {
    try {
        const std::optional<Program> program = find(work);
        if (!program) {
            return work;
        }
        for (const std::size_t entry :
             entries_behind(*program, intake_.hand_ins[work.hand_in].attempts[work.attempt])) {
            work.digest_of_entry[entry] = sha256_hex(files_.read(entry));
        }
        work.state = Work::State::ready;
        work.language = program->language;
        work.notes = program->notes;
        work.rivals = program->rivals;
        work.digest = digest_of(*program);
        work.likeness = likeness_of(*program);
    } catch (const ValueError& error) {
        work.state = Work::State::unfit;
        work.trouble = error.what();
    } catch (const std::exception& error) {
        work.state = Work::State::failed;
        work.trouble = error.what();
    }
    return work;
}

}  // namespace judge
