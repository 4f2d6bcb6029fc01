#include "judge/base/byte_reader.hpp"
#include "judge/cli/back_ends.hpp"
#include "judge/cli/class_outputs.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/console.hpp"
#include "judge/cluster/queue.hpp"
#include "judge/course/class_grading.hpp"
#include "judge/course/this_machine.hpp"
#include "judge/report/countdown.hpp"

namespace judge::cli {
namespace {

Assignment assignment_for(const Options& options, const Library& library) {
    Assignment assignment = load_assignment(options.problem, library.catalogue);
    assignment.attempt = options.attempt.value_or(assignment.attempt);
    std::vector<fs::path> secrets = {real_path(options.out), real_path(options.request.hand_ins)};
    if (!options.request.sheet.empty()) {
        secrets.push_back(real_path(options.request.sheet));
    }
    std::ranges::copy(options.queue.secrets(), std::back_inserter(secrets));
    for (const Task& task : assignment.tasks) {
        std::ranges::copy(task.problem.secrets(), std::back_inserter(secrets));
    }
    for (Task& task : assignment.tasks) {
        override_limits(task.problem, options);
        task.problem.other_secrets = secrets;
        if (options.audit) {
            require_auditable(task.problem);
        }
    }
    return assignment;
}

void require_consistent(const Options& options) {
    const SheetChoices& choices = options.request.sheet_choices;
    if (options.request.sheet.empty() &&
        (!choices.column.empty() || !choices.id_column.empty() || choices.out_of)) {
        throw InputError("--column, --id-column and --out-of are about a sheet; add --sheet FILE");
    }
    if (!options.audit && !options.budget.is_default()) {
        throw InputError("--budget, --count and --seed are for the audit; add --audit");
    }
    if (options.out.empty()) {
        throw InputError("--out: name the folder for the marks, such as week3");
    }
}

/// `link` is null where there is no queue.
std::unique_ptr<Venue> venue_for(const Options& options, cluster::Link* link, std::deque<Toolbox>& toolboxes,
                                 const GradingFolder& folder) {
    if (link == nullptr) {
        return std::make_unique<ThisMachine>(toolboxes);
    }
    const cluster::QueueSettings settings{
        .ticket = folder.ticket(),
        .resumes = !options.no_cache,
        .isolation = std::string(options.isolation ? name_of(*options.isolation) : ""),
        .patience = options.queue_wait};
    return std::make_unique<cluster::Queue>(*link, toolboxes, settings,
                                            cluster::News{.tell = print_remark, .warn = print_warning});
}

void print_file(const fs::path& path) {
    const Descriptor file = open_file(path);
    for (ByteReader reader(file); !reader.at_end(); reader.skip(reader.peek().size())) {
        print_result(reader.peek());
    }
}

}  // namespace

ExitStatus grade(const Options& options) {
    require_consistent(options);
    const Library library;
    Assignment assignment = assignment_for(options, library);
    ClassRequest request = options.request;
    request.out = options.out;
    request.language = options.language;
    const Cohort cohort(request, assignment, library.languages);

    const auto link = options.queue.address.host.empty() ? nullptr : open_queue(options);
    // With a queue, --isolation is asked of the workers, and only the problem's own programs run here.
    const auto sandbox =
        link && !options.audit ? sandbox::open_strongest() : open_sandbox(options, Code::other_peoples);
    Builder builder(*sandbox, library.languages, open_cache(options));
    std::deque<Toolbox> toolboxes;
    for (Task& task : assignment.tasks) {
        Toolbox tools(builder, task.problem);
        make_ready(tools, task.problem, options);
        // Afresh, since a tool's own limits follow from the one that was just inferred.
        toolboxes.emplace_back(builder, task.problem);
    }
    GradingFolder folder(options.out);
    const TemporaryFolder passing_store(scratch_location());
    const ResultStore store(options.no_cache ? passing_store.path() : folder.store());
    const auto venue = venue_for(options, link.get(), toolboxes, folder);
    ClassJudging judging(*venue, toolboxes, cohort.finder(), store);

    auto countdown = std::make_unique<Countdown>();
    const Pace pace{.jobs = options.jobs,
                    .on_progress = [&](std::string_view activity, std::size_t done, std::size_t total) {
                        countdown->show(activity, done, total);
                    }};
    Gradebook book = cohort.grade(judging, pace);
    if (!link) {
        book.isolation = name_of(sandbox->level());
    }
    ClassReport report{.book = book, .insights = insights_into(book)};
    for (std::size_t task = 0; options.audit && task < assignment.tasks.size(); ++task) {
        report.audits.push_back(audit_class(book, task, toolboxes[task], options.budget, pace));
    }
    const auto written = write_outputs(report, folder, options.export_sources, pace);
    store.keep_only(book.keys);
    countdown.reset();

    warn_if_cache_is_unwritable(builder);
    if (options.format == Format::json) {
        print_file(folder.path() / results_file);
    } else {
        print_result(render_text(report, written, output_terminal()));
    }
    return book.count(Status::error) > 0 ? ExitStatus::judge_failed : ExitStatus::fine;
}

}  // namespace judge::cli
