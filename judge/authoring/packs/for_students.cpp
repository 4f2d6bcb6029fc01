#include <algorithm>

#include "judge/authoring/packs/parts.hpp"
#include "judge/formats/test_folder.hpp"

namespace judge {
namespace {

void require_fit_to_hand_out(const Problem& samples, bool with_checker) {
    const Comparison& comparison = samples.comparison;
    if (std::ranges::none_of(samples.tests, is_sample, &Test::name)) {
        throw InputError(fs::exists(samples.tests_folder) ? samples.tests_folder : samples.origin,
                         "there are no samples to give to students; put some tests in sample/" +
                             std::string(samples.unit_files.empty()
                                             ? ""
                                             : ", as in 'unit_tests: {sample: FILE, secret: FILE}'"));
    }
    if (with_checker && comparison.programs().empty()) {
        throw InputError(samples.origin, "this problem has no checker program; leave out --with-checker");
    }
    if (!with_checker && comparison.has_interaction()) {
        throw InputError(samples.origin,
                         "this problem cannot run without its interactor or checker; add --with-checker to "
                         "include the source");
    }
    for (const fs::path& program : with_checker ? comparison.programs() : std::vector<fs::path>()) {
        if (!samples.reference.empty() && is_within(real_path(samples.reference), real_path(program))) {
            throw InputError(program,
                             "the reference is part of this checker, and must stay secret; move it, or leave "
                             "out --with-checker");
        }
    }
    const auto is_special = [&](const Test& test) {
        return (test.is_plain() && (!test.options.arguments.empty() || !test.options.files.empty())) ||
               test.options.checker_arguments != (comparison.interactor.empty()
                                                      ? samples.tests.front().options.checker_arguments
                                                      : std::vector<std::string>());
    };
    if ((!samples.included.empty() && !samples.has_own_build) || !comparison.further_programs.empty() ||
        std::ranges::any_of(samples.tests, is_special) ||
        (comparison.program.empty() && comparison.has_interaction() && !comparison.arguments.empty())) {
        throw InputError(
            samples.origin,
            "a pack for students cannot have included files, several validators, or a test's own arguments "
            "or files; give students a copy of the package without data/secret and submissions");
    }
}

/// A file is handed out whole, so it must hold no secret test.
void keep_unit_files_of_samples(Problem& samples, const Problem& whole) {
    std::erase_if(samples.unit_files, [&](const ProgramFile& file) {
        const auto is_in_it = [&](const Test& test) { return test.stimulus.unit_file == file.name; };
        const auto in_samples = std::ranges::count_if(samples.tests, is_in_it);
        if (in_samples > 0 && in_samples < std::ranges::count_if(whole.tests, is_in_it)) {
            throw InputError(
                whole.origin,
                file.name + " holds both samples and secret tests; move the samples to a file of their own");
        }
        return in_samples == 0;
    });
}

}  // namespace

void pack_for_students(const ProblemPrograms& programs, bool with_checker, Pack& pack) {
    Problem samples = programs.problem().keeping(
        [](const Test& test) { return is_sample(test.name) || test.stimulus.only_reads_source(); });
    require_fit_to_hand_out(samples, with_checker);
    keep_unit_files_of_samples(samples, programs.problem());
    samples.samples_only = true;
    samples.comparison = samples.comparison_for(samples.tests.front().options);
    const std::vector<std::string> known = programs.languages().known().ids;
    std::erase_if(samples.allowed_languages,
                  [&](const std::string& id) { return std::ranges::count(known, id) == 0; });
    add_as_course(programs, samples, with_checker, "", pack);
    if (!samples.comparison.program.empty() && !with_checker) {
        pack.warnings.emplace_back(
            "the checker is left out, so only an output that equals the sample's can be accepted; add "
            "--with-checker to include its source");
    }
}

}  // namespace judge
