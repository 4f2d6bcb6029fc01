#include "judge/server/folder_updates.hpp"

#include <fmt/format.h>

#include "judge/report/class_outputs.hpp"

namespace judge {

using namespace std::chrono_literals;

std::string stamp_of_inputs(const fs::path& folder, const fs::path& overrides) {
    return stamp_of(folder / snapshot_file) + stamp_of(folder / journal_file) + stamp_of(overrides);
}

FolderUpdates::FolderUpdates(fs::path folder, std::function<void(const std::string&)> remark)
    : folder_(std::move(folder)), remark_(std::move(remark)), overrides_(folder_ / overrides_file) {}

void FolderUpdates::update_when_quiet() {
    if (const std::string stamp = stamp_of_inputs(folder_, overrides_); stamp != seen_) {
        seen_ = stamp;
        // A large class takes seconds, which should not be spent after every mark.
        due_ = Clock::now() + std::clamp<Clock::duration>(last_took_, 100ms, 5s);
    }
    if (seen_ == written_ || Clock::now() < due_) {
        return;
    }
    try {
        update();
    } catch (const FolderBusy&) {
        due_ = Clock::now() + 200ms;
    } catch (const std::exception& error) {
        const std::scoped_lock lock(mutex_);
        fault_ = error.what();
        due_ = Clock::now() + 5s;
    }
}

void FolderUpdates::update() {
    const Clock::time_point start = Clock::now();
    const std::string stamp = stamp_of_inputs(folder_, overrides_);
    const ClassSnapshot snapshot(folder_);
    auto [judged, audits] = snapshot.summary();
    Marking marking(std::move(judged), folder_);
    if (!has_outputs_for(folder_, snapshot, marking)) {
        GradingFolder folder(folder_, GradingFolder::Writer::review);
        if (ClassSnapshot(folder_).id() != snapshot.id()) {
            throw FolderBusy(folder_, "it has just been graded again");
        }
        const Gradebook& book = marking.book();
        const ClassReport report{.book = book,
                                 .snapshot = snapshot,
                                 .insights = insights_into(book, snapshot),
                                 .audits = std::move(audits)};
        if (const fs::path kept = renew_outputs(report, folder, marking); !kept.empty()) {
            remark_(fmt::format("The files that you had edited were written anew. Your versions are in {}.",
                                display_path(folder_ / kept)));
        }
        last_took_ = Clock::now() - start;
    }
    const std::scoped_lock lock(mutex_);
    overrides_ = marking.overrides().file;
    written_ = stamp;
    fault_.clear();
}

FolderUpdates::State FolderUpdates::state() const {
    const std::scoped_lock lock(mutex_);
    const bool is_current = written_ == stamp_of_inputs(folder_, overrides_);
    return {.is_current = is_current, .fault = is_current ? "" : fault_};
}

}  // namespace judge
