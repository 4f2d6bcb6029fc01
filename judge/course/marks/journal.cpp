#include "judge/course/marks/journal.hpp"

#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include "judge/base/encoding.hpp"
#include "judge/base/files.hpp"
#include "judge/base/words.hpp"
#include "judge/course/marks/json.hpp"
#include "judge/course/result_store.hpp"

namespace judge {
namespace {

using Json = nlohmann::ordered_json;

constexpr int journal_format = 1;

std::string line_for(const Change& change) {
    Json line = {{"format", journal_format}, {"time", change.time}};
    if (!change.table.empty()) {
        line["table"] = change.table;
    }
    if (change.undoes > 0) {
        line["undoes"] = change.undoes;
    }
    Json& edits = line["edits"] = Json::array();
    for (const Edit& edit : change.edits) {
        edits.push_back({{"student", edit.student},
                         {"key", edit.key},
                         {"from", mark_json(edit.from)},
                         {"to", mark_json(edit.to)},
                         {"program", edit.program},
                         {"automatic", edit.automatic}});
    }
    return line.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

/// Throws ValueError.
Change change_in(const std::string& text) try {
    const Json line = Json::parse(text);
    if (line.at("format") != journal_format) {
        throw ValueError(fmt::format("this judge reads marks of format {}, not {}; upgrade judge",
                                     journal_format, line.at("format").dump()));
    }
    Change change{
        .time = line.at("time"), .table = line.value("table", ""), .undoes = line.value("undoes", 0U)};
    for (const Json& edit : line.at("edits")) {
        change.edits.push_back({.student = edit.at("student"),
                                .key = edit.at("key"),
                                .from = mark_in(edit.at("from")),
                                .to = mark_in(edit.at("to")),
                                .program = edit.at("program"),
                                .automatic = edit.at("automatic")});
    }
    return change;
} catch (const Json::exception&) {
    throw ValueError(
        "this line is damaged; put the file back as it was, or remove the line and give its marks again");
}

Descriptor open_locked(const fs::path& path, int flags, int lock) {
    Descriptor file = open_file(path, flags, 0666);
    // Some network drives have no locks at all.
    TEMP_FAILURE_RETRY(::flock(file.get(), lock));
    return file;
}

}  // namespace

Journal::Journal(fs::path file) : file_(std::move(file)), stamp_(stamp_of(file_)) {
    if (std::error_code error; fs::exists(file_, error)) {
        require_readable_file(file_);
        read(open_locked(file_, O_RDONLY, LOCK_SH));
    }
}

Journal::Marks Journal::marks_of(const std::string& student) const {
    return marks_.contains(student) ? marks_.at(student) : Marks();
}

Mark Journal::mark_of(const std::string& student, const std::string& key) const {
    const auto marks = marks_.find(student);
    return marks == marks_.end() || !marks->second.contains(key) ? Mark() : marks->second.at(key);
}

bool Journal::is_stale() const {
    return stamp_of(file_) != stamp_;
}

void Journal::append(Change change) {
    const Descriptor file = open_locked(file_, O_RDWR | O_CREAT | O_APPEND, LOCK_EX);
    if (is_stale()) {
        read(file);
    }
    for (const Edit& edit : change.edits) {
        if (const Mark now = mark_of(edit.student, edit.key); now != edit.from) {
            throw EditConflict(
                fmt::format("for student {}, this was {} in the meantime", edit.student,
                            now.is_set() ? fmt::format("changed to '{}'", now.text) : "removed"));
        }
    }
    change.time = format_instant(std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()));
    const auto drop_the_rest = [&] { return ::ftruncate(file.get(), static_cast<off_t>(whole_bytes_)); };
    try {
        checked(drop_the_rest(), "write to it");
        const bool lacks_newline = whole_bytes_ > 0 && file.read_at(whole_bytes_ - 1, 1) != "\n";
        file.write((lacks_newline ? "\n" : "") + line_for(change));
        checked(::fdatasync(file.get()), "flush it to disk");
        if (whole_bytes_ == 0) {
            ::fsync(open_file(real_path(file_).parent_path()).get());  // So that its name lasts too.
        }
    } catch (const HostError& error) {
        drop_the_rest();
        throw HostError(fmt::format("cannot save {}: {}", display_path(file_), error.what()));
    }
    whole_bytes_ = file.size().count;
    stamp_ = stamp_of(file_);
    take(std::move(change));
}

void Journal::read(const Descriptor& file) {
    const std::string stamp = stamp_of(file_);
    std::string text = file.read_all();
    // A kill can cut the last line short. That change was never confirmed to its author.
    if (const std::size_t last = text.rfind('\n') + 1;
        !Json::accept(text.substr(last)) && text.substr(last).starts_with('{')) {
        text.resize(last);
    }
    std::vector<Change> changes;
    int number = 0;
    for (const std::string& line : split(text, '\n')) {
        try {
            ++number;
            if (!trim(line).empty()) {
                changes.push_back(change_in(line));
            }
        } catch (const ValueError& error) {
            throw InputError({{.file = file_, .line = number, .message = error.what()}});
        }
    }
    stamp_ = stamp;
    whole_bytes_ = text.size();
    changes_.clear();
    marks_.clear();
    for (Change& change : changes) {
        take(std::move(change));
    }
}

void Journal::take(Change change) {
    for (const Edit& edit : change.edits) {
        if (edit.to.is_set()) {
            marks_[edit.student][edit.key] = edit.to;
        } else if (marks_[edit.student].erase(edit.key); marks_[edit.student].empty()) {
            marks_.erase(edit.student);
        }
    }
    changes_.push_back(std::move(change));
}

}  // namespace judge
