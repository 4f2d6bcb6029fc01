#include "judge/report/class_outputs.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/files.hpp"
#include "judge/base/interrupt.hpp"
#include "judge/base/printable.hpp"
#include "judge/course/overrides.hpp"
#include "judge/course/own_code.hpp"
#include "judge/lms/names.hpp"
#include "judge/report/class_uploads.hpp"
#include "judge/report/page/page.hpp"
#include "judge/submission/collect_files.hpp"

namespace judge {
namespace {

constexpr const char* origin_file = ".judge/made-from";

std::string origin_of(const ClassSnapshot& snapshot, const Marking& marking) {
    return snapshot.id() + " " + marking.digest() + "\n";
}

class Outputs {
public:
    Outputs(const ClassReport& report, GradingFolder& folder)
        : report_(report), book_(report.book), folder_(folder) {}

    void draft_all(bool exports_sources, const JobPool& pool) {
        draft_reports();
        draft_for_platform(pool);
        draft_advice();
        // An earlier export must not go stale beside the new grades.
        if (exports_sources || fs::exists(folder_.path() / "sources")) {
            draft_sources();
            draft_templates();
        }
    }

    /// Returns the folder of what was set aside. Files in `lasting` folders stay though they were not
    /// drafted.
    fs::path publish(std::vector<std::string> lasting, const Marking& marking) {
        if (report_.audits.empty()) {
            lasting.emplace_back("audit");
        }
        // Until all files are in place, they follow from no marks.
        fs::remove(folder_.path() / origin_file);
        fs::path kept = folder_.publish(lasting);
        write_file_atomically(folder_.path() / origin_file, origin_of(report_.snapshot, marking));
        if (!kept.empty()) {
            mention(kept / "", "the previous grades, and any file that you had edited");
        }
        return kept;
    }

    [[nodiscard]] const std::vector<std::vector<std::string>>& mentioned() const { return mentioned_; }

private:
    void draft_reports() {
        draft_with(page::write_report, "report.html");
        mention("report.html", "start here");
        draft_with(write_results_json, results_file);
        folder_.draft("grades.csv", render_grades_csv(book_));
        mention("grades.csv", "everyone's status and score");
    }

    void draft_for_platform(const JobPool& pool) {
        for (const auto& [name, purpose] : draft_uploads(report_, folder_, pool)) {
            mention(name, purpose);
        }
    }

    void draft_advice() {
        if (!book_.suggested_map.empty()) {
            folder_.draft("suggested-map.csv", render_suggested_map(book_));
            mention("suggested-map.csv", "guesses: copy this file, check it, and give the copy to --map");
        }
        for (const ClassAudit& audit : report_.audits) {
            for (std::size_t index = 0; index < audit.missed_inputs.size(); ++index) {
                const GeneratedTest& generated = audit.missed_inputs[index].example.generated;
                folder_.draft(audit_file_stem(book_, audit, index) + ".in", generated.input);
                folder_.draft(audit_file_stem(book_, audit, index) + ".ans", generated.answer);
            }
            if (!audit.missed_inputs.empty()) {
                mention(fs::path(audit_file_stem(book_, audit, 0)).parent_path() / "",
                        "inputs that you could add as tests");
            }
        }
    }

    void draft_sources() {
        for (const Student& student : book_.students) {
            for (const ProblemScore& outcome : student.scores) {
                if (outcome.work) {
                    draft_program(report_.snapshot.sources_of(*outcome.work),
                                  "sources" / folder_of(outcome.work->task) / student.file_name);
                }
            }
        }
        mention("sources/", "for JPlag or Dolos");
    }

    /// Beside sources/, where the tools would take it for a student.
    void draft_templates() {
        bool has_any = false;
        for (std::size_t task = 0; task < book_.assignment.tasks.size(); ++task) {
            std::vector<ProgramFile> files = template_of(book_.assignment.tasks[task].problem);
            for (ProgramFile& file : files) {
                file = {.name = file.name,
                        .contents = with_unix_newlines(decode_text(file.contents).utf8),
                        .own_name = file.name};
            }
            draft_program(files, "sources-template" / folder_of(task));
            has_any |= !files.empty();
        }
        if (has_any) {
            mention("sources-template/", "the code that you gave out, for those tools to ignore");
        }
    }

    [[nodiscard]] fs::path folder_of(std::size_t task) const {
        return book_.assignment.tasks.size() > 1 ? as_file_name(book_.assignment.tasks[task].problem.id) : "";
    }

    void draft_with(void (*write)(const ClassReport&, const Sink&), const fs::path& name) {
        const Descriptor file = folder_.draft(name);
        write(report_, [&](std::string_view piece) {
            throw_if_interrupted();
            file.write(piece);
        });
    }

    void draft_program(const std::vector<ProgramFile>& files, const fs::path& place) {
        std::set<fs::path> names;
        for (const ProgramFile& file : files) {
            // Its own name, unless only the working copy's has the extension that the tools go by.
            fs::path name = without_txt(file.own_name);
            name = name.extension() == fs::path(file.name).extension() && printable(name.native()) == name
                       ? name
                       : fs::path(file.name);
            const auto clashes = [&](const fs::path& other) { return paths_clash(name, other); };
            if (std::ranges::none_of(names, clashes)) {
                names.insert(name);
                folder_.draft(place / name, file.contents);
            }
        }
    }

    void mention(const fs::path& name, const std::string& purpose) {
        mentioned_.push_back({display_path(folder_.path() / name), purpose});
    }

    const ClassReport& report_;
    const Gradebook& book_;
    GradingFolder& folder_;
    std::vector<std::vector<std::string>> mentioned_;
};

}  // namespace

std::vector<std::vector<std::string>> write_outputs(const ClassReport& report, GradingFolder& folder,
                                                    const Marking& marking, bool exports_sources,
                                                    const JobPool& pool) {
    const Gradebook& book = report.book;
    Outputs outputs(report, folder);
    outputs.draft_all(exports_sources, pool);
    if (book.changes && !book.changes->empty()) {
        folder.set_aside("grades.csv");
        folder.set_aside(results_file);
    }
    outputs.publish({}, marking);
    if (!fs::exists(book.overrides)) {
        write_file_atomically(book.overrides, blank_overrides(book.assignment));
    }
    return outputs.mentioned();
}

fs::path renew_outputs(const ClassReport& report, GradingFolder& folder, const Marking& marking) {
    Outputs outputs(report, folder);
    outputs.draft_all(false, {});
    return outputs.publish({fs::path(snapshot_file).parent_path()}, marking);
}

bool has_outputs_for(const fs::path& folder, const ClassSnapshot& snapshot, const Marking& marking) {
    return try_read_file(folder / origin_file) == origin_of(snapshot, marking) && !lacks_an_output(folder);
}

}  // namespace judge
