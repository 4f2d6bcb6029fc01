// One file with all that the grades and the reports are made from, apart from the marks by hand. With it,
// `review` needs neither the download nor the problems. Only the very same build of judge reads it back.
#pragma once

#include "judge/course/class_audit.hpp"

namespace judge {

constexpr const char* snapshot_file = ".judge/class";

/// A class's judgements and sources, which stay on disk until one is asked for. An open one outlasts a
/// regrade. Can be read from many threads at once.
class ClassSnapshot {
public:
    /// What is kept in memory.
    struct Summary {
        JudgedClass judged;
        std::vector<ClassAudit> audits;
    };

    /// Starts a new one in the empty `file`. It is whole after finish().
    ClassSnapshot(Descriptor file, const JudgedClass& judged, const ClassResults& results,
                  const JobPool& pool);
    void finish(const JudgedClass& judged, const std::vector<ClassAudit>& audits);

    /// Opens that of a grading folder. Throws InputError.
    explicit ClassSnapshot(const fs::path& folder);
    [[nodiscard]] Summary summary() const;

    /// No other snapshot has it.
    [[nodiscard]] const std::string& id() const { return contents_.id; }

    /// For a work that has a key.
    [[nodiscard]] Judgement judgement_of(const StudentWork& work) const;

    /// The student's own files, as UTF-8 with LF. None if the work is no program.
    [[nodiscard]] std::vector<ProgramFile> sources_of(const StudentWork& work) const;

private:
    struct Extent {
        std::uint64_t offset = 0;
        std::uint64_t size = 0;
    };

    struct Contents {
        std::string id;
        std::map<std::string, Extent> parts;
    };

    Extent append(const std::string& name, std::string_view bytes);
    [[nodiscard]] std::optional<std::string> try_read(const std::string& name, Extent extent) const;
    [[nodiscard]] std::string read(const std::string& name) const;

    Descriptor file_;
    Contents contents_;
};

}  // namespace judge
