// Every change that was made by hand, apart from the overrides. The file only grows, so nothing in it is
// lost.
#pragma once

#include "judge/course/marks/mark.hpp"

namespace judge {

constexpr const char* journal_file = "marks.jsonl";

struct Edit {
    std::string student;
    std::string key;
    Mark from;  ///< What its author saw.
    Mark to;

    // The student's work at that time, to tell later that the mark may be out of date.
    std::string program;
    double automatic = 0;
};

/// It is made, and undone, as a whole.
struct Change {
    std::string time;
    std::string table;       ///< The table of marks that it came from, relative to the folder.
    std::size_t undoes = 0;  ///< Changes are numbered from 1.
    std::vector<Edit> edits;
};

/// Someone else has changed a mark since its editor read it.
class EditConflict : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Several processes can use one file. Failures throw InputError or HostError.
class Journal {
public:
    using Marks = std::map<std::string, Mark>;  ///< By key.

    /// The file need not exist.
    explicit Journal(fs::path file);

    [[nodiscard]] const std::vector<Change>& changes() const { return changes_; }
    [[nodiscard]] const std::map<std::string, Marks>& marks_by_student() const { return marks_; }
    [[nodiscard]] Marks marks_of(const std::string& student) const;
    [[nodiscard]] Mark mark_of(const std::string& student, const std::string& key) const;

    /// Whether another process has written to the file.
    [[nodiscard]] bool is_stale() const;

    /// The change is on disk when this returns. Throws EditConflict if a `from` is not the present value.
    void append(Change change);

private:
    void read(const Descriptor& file);
    void take(Change change);

    fs::path file_;
    std::string stamp_;
    std::uint64_t whole_bytes_ = 0;  ///< Up to the end of the last line that was written in full.
    std::vector<Change> changes_;
    std::map<std::string, Marks> marks_;
};

}  // namespace judge
