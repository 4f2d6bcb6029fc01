#include <fmt/format.h>

#include <csignal>

#include "judge/base/interrupt.hpp"
#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/console.hpp"
#include "judge/course/grading_folder.hpp"
#include "judge/report/class_report.hpp"
#include "judge/server/http/server.hpp"
#include "judge/server/review_site.hpp"

namespace judge::cli {
namespace {

void serve_until_stopped(const Options& options, FolderUpdates& updates) {
    ReviewSite site(options.out, updates);
    const Gradebook& book = site.book();
    const std::string heading =
        fmt::format("{}, {}", printable(book.assignment.name), counted(book.students.size(), "student"));
    const http::Server server(
        {.port = options.port}, [&](const http::Request& request) { site.admit(request); },
        [&](const http::Request& request) { return site.answer(request); });
    take_as_request_to_stop({SIGINT, SIGTERM, SIGHUP});
    print_result(
        fmt::format("{}\nOpen this address in your browser:\n\n  http://127.0.0.1:{}/?token={}\n\n"
                    "Each change is saved at once. To stop, press Ctrl-C.\n",
                    heading, server.port(), site.token()));
    while (!is_asked_to_stop()) {
        updates.update_when_quiet();
        pause_for(std::chrono::milliseconds(50));
    }
}

/// A grading that is under way may have read the marks before the last of them was given.
void update_at_last(FolderUpdates& updates) {
    for (bool has_waited = false;; has_waited = true) {
        try {
            updates.update();
            return;
        } catch (const FolderBusy&) {
            if (!has_waited) {
                print_remark(
                    "All marks are saved. Waiting for 'judge grade' to finish, to put them in the files.");
            }
            pause_for(std::chrono::milliseconds(200));
        }
    }
}

}  // namespace

ExitStatus review(const Options& options) {
    FolderUpdates updates(options.out, print_remark);
    serve_until_stopped(options, updates);
    try {
        update_at_last(updates);
    } catch (const std::exception&) {
        print_warning(
            "all marks are saved, but the sheet and the feedback are out of date; fix the error, and run "
            "'judge review' again");
        throw;
    }
    Marking marking(ClassSnapshot(options.out).summary().judged, options.out);
    print_result(fmt::format("\nThe grades, the sheet and the feedback in {} are up to date.\n\n{}",
                             printable(display_path(options.out)),
                             render_standing(marking.book(), output_terminal())));
    return ExitStatus::fine;
}

}  // namespace judge::cli
