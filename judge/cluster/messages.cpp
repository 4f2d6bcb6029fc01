#include "judge/cluster/messages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "judge/base/version.hpp"
#include "judge/base/words.hpp"

namespace judge::cluster {
namespace {

constexpr int queue_format = 7;

void require_valid_part(bool holds, std::string_view what) {
    if (!holds) {
        throw HostError(fmt::format(
            "a message on the queue has {} that judge would never send; check who else can reach the server",
            what));
    }
}

void require_inside(const fs::path& path) {
    require_valid_part(path.is_relative() && std::ranges::count(path, fs::path("..")) == 0 &&
                           path.native().find('\0') == std::string::npos,
                       "a path");
}

/// Of the files that are written to a working folder, or read from one.
void require_valid_names(const Problem& problem) {
    const auto require_files_inside = [](const std::vector<ProgramFile>& files) {
        std::ranges::for_each(files, require_inside, &ProgramFile::name);
    };
    std::ranges::for_each(std::array{problem.module, problem.input_file, problem.output_file, problem.id},
                          require_inside);
    require_files_inside(problem.unit_files);
    for (const auto& [language, files] : problem.included) {
        require_files_inside(files);
    }
    for (const Test& test : problem.tests) {
        require_files_inside(test.stimulus.files);
        std::ranges::for_each(test.expected, require_inside, &ExpectedResult::file);
        require_valid_part(
            test.stimulus.kind != Stimulus::Kind::unit_file &&
                (test.stimulus.kind != Stimulus::Kind::linter || !test.stimulus.linter.empty()),
            "a test");
    }
}

void require_each_test_once(std::vector<std::size_t> indices, const Problem& problem) {
    std::ranges::sort(indices);
    require_valid_part(std::ranges::equal(indices, std::views::iota(std::size_t{0}, problem.tests.size())),
                       "a list of tests");
}

void require_valid_groups(Problem& problem) {
    std::vector<std::size_t> tests;
    for (const Group& group : problem.groups) {
        const auto exists = [&](std::size_t need) { return need < problem.groups.size(); };
        require_valid_part(!group.tests.empty() && std::ranges::all_of(group.needs, exists), "a group");
        tests.insert(tests.end(), group.tests.begin(), group.tests.end());
    }
    require_each_test_once(tests, problem);
    if (problem.score_tree) {
        problem.score_tree->for_each([&](const ScoreTree& part) {
            require_valid_part(!part.test || *part.test < problem.tests.size(), "a group");
        });
    }
}

}  // namespace

std::string protocol_version() {
    return fmt::format("judge {}, queue format {}", version, queue_format);
}

std::string_view body_of(std::string_view bytes) {
    const std::string start = protocol_version() + "\n";
    if (!bytes.starts_with(start)) {
        throw HostError(
            fmt::format("a message on the queue is not from {}; install the same release on every machine",
                        protocol_version()));
    }
    return bytes.substr(start.size());
}

void require_valid(ProblemBundle& bundle) {
    for_each_path(bundle.problem, require_inside);
    std::ranges::for_each(bundle.folders, require_inside);
    for (const auto& [path, blob] : bundle.files) {
        require_inside(path);
        require_valid_part(
            blob.hash.size() == 64 && blob.hash.find_first_not_of("0123456789abcdef") == std::string::npos,
            "a hash");
    }
    require_valid_groups(bundle.problem);
    require_valid_names(bundle.problem);
}

void require_valid(const Job& job, const Problem& problem) {
    for (const ProgramFile& file : job.program.files) {
        require_inside(file.name);
    }
    for (const ProgramFile& file : job.program.data_files) {
        require_inside(file.name);
    }
    require_inside(job.program.main_file);
    require_inside(job.program.module_file);
    require_valid_part(job.known.empty() || job.known.rbegin()->first < problem.tests.size(), "a result");
}

void require_valid(const Judgement& judgement, const Problem& problem) {
    const auto is_same = [](const GroupResult& result, const Group& group) {
        return result.group.tests == group.tests;
    };
    require_valid_part(judgement.tests.size() == problem.tests.size() &&
                           std::ranges::equal(judgement.groups, problem.groups, is_same) &&
                           std::isfinite(judgement.score.value_or(0)),
                       "a result");
}

}  // namespace judge::cluster
