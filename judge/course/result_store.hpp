#pragma once

#include <set>

#include "judge/grading/prepared_problem.hpp"

namespace judge {

/// Hashes of all in a problem that a result depends on. Those of what it lacks are empty.
struct Fingerprint {
    struct OfTest {
        std::string input;
        std::string answer;
    };

    std::string reference;
    std::string checker;
    std::vector<OfTest> tests;

    std::string rules;                       ///< What all tests share.
    std::vector<std::string> test_keys;      ///< What is each test's own.
    std::map<fs::path, std::string> stamps;  ///< Of each file, from just before it was hashed.
};

/// Differs after any change to the file, also after one that was undone.
std::string stamp_of(const fs::path& file);

/// Throws InputError if a file cannot be read.
Fingerprint fingerprint_of(const Problem& problem);

/// Judgements on disk, so that a class need not fit in memory and a regrade runs only what changed. Only the
/// very same build of judge reads them back; a damaged one is a miss. Can be used from many threads at once.
class ResultStore {
public:
    struct Record {
        std::vector<std::string> test_keys;
        Judgement judgement;
    };

    explicit ResultStore(fs::path folder);

    /// `conditions` holds all that the tests' results share.
    [[nodiscard]] std::string key_for(const std::vector<std::string>& conditions) const;

    [[nodiscard]] std::optional<Record> load(const std::string& key) const;
    void save(const std::string& key, const Record& record) const;
    void keep_only(const std::set<std::string>& keys) const;

private:
    fs::path folder_;
    std::string build_;
};

/// The results that hold for the problem as it is now. A timeout never does: it may have been bad luck.
/// Nor does a failure for want of a library, which may have been installed since.
KnownResults still_true(const ResultStore::Record& record, const Problem& problem,
                        const Fingerprint& fingerprint);

}  // namespace judge
