#include "judge/cli/class_outputs.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/files.hpp"
#include "judge/base/interrupt.hpp"
#include "judge/base/printable.hpp"
#include "judge/cli/class_uploads.hpp"
#include "judge/course/overrides.hpp"
#include "judge/lms/names.hpp"
#include "judge/submission/collect_files.hpp"

namespace judge::cli {
namespace {

class Outputs {
public:
    Outputs(const ClassReport& report, GradingFolder& folder)
        : report_(report), book_(report.book), folder_(folder) {}

    void draft_reports() {
        draft_with(write_report_html, "report.html");
        mention("report.html", "start here");
        draft_with(write_results_json, results_file);
        folder_.draft("grades.csv", render_grades_csv(book_));
        mention("grades.csv", "everyone's status and score");
        if (book_.changes && !book_.changes->empty()) {
            folder_.set_aside("grades.csv");
            folder_.set_aside(results_file);
        }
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
                if (outcome.work && !outcome.work->digest.empty()) {
                    const std::string problem =
                        student.scores.size() > 1
                            ? as_file_name(book_.assignment.tasks[outcome.work->task].problem.id)
                            : "";
                    draft_program(report_.results.program_of(*outcome.work),
                                  fs::path("sources") / problem / student.file_name);
                }
            }
        }
        mention("sources/", "for JPlag or Dolos");
    }

    std::vector<std::vector<std::string>> publish() {
        std::vector<std::string> lasting;
        if (report_.audits.empty()) {
            lasting.emplace_back("audit");
        }
        if (const fs::path kept = folder_.publish(lasting); !kept.empty()) {
            mention(kept / "", "the previous grades, and any file that you had edited");
        }
        if (!fs::exists(book_.overrides)) {
            write_file_atomically(book_.overrides, blank_overrides(book_.assignment));
        }
        return std::move(mentioned_);
    }

private:
    void draft_with(void (*write)(const ClassReport&, const Sink&), const fs::path& name) {
        const Descriptor file = folder_.draft(name);
        write(report_, [&](std::string_view piece) {
            throw_if_interrupted();
            file.write(piece);
        });
    }

    void draft_program(const Program& program, const fs::path& place) {
        std::set<fs::path> names;
        for (const ProgramFile& file : program.files) {
            // Its own name, unless only the working copy's has the extension that the tools go by.
            fs::path name = without_txt(file.own_name);
            name = name.extension() == fs::path(file.name).extension() && printable(name.native()) == name
                       ? name
                       : fs::path(file.name);
            const auto clashes = [&](const fs::path& other) { return paths_clash(name, other); };
            if (!file.is_from_problem && std::ranges::none_of(names, clashes)) {
                names.insert(name);
                folder_.draft(place / name, with_unix_newlines(decode_text(file.contents).utf8));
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
                                                    bool exports_sources, const JobPool& pool) {
    Outputs outputs(report, folder);
    outputs.draft_reports();
    outputs.draft_for_platform(pool);
    outputs.draft_advice();
    // An earlier export must not go stale beside the new grades.
    if (exports_sources || fs::exists(folder.path() / "sources")) {
        outputs.draft_sources();
    }
    return outputs.publish();
}

}  // namespace judge::cli
