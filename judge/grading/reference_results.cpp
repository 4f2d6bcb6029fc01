#include "judge/grading/reference_results.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/grading/exit_causes.hpp"
#include "judge/languages/crash_site.hpp"
#include "judge/submission/read_problem_program.hpp"

namespace judge {
namespace {

using Subject = ExpectedResult::Subject;

[[noreturn]] void refuse_case(const Test& test, const std::string& message, const std::string& details = "") {
    throw ProblemError(
        test.written_in,
        std::string(trim(describe({.file = test.written_in, .line = test.line, .message = message}) + "\n" +
                         details)),
        test.line);
}

const Value* object_in(const Value& value) {
    for (const Value& item : value.items) {
        if (const Value* object = object_in(item)) {
            return object;
        }
    }
    return value.kind == Value::Kind::object ? &value : nullptr;
}

ExpectedResult result_of_call(const Test& test, const Record& record, const std::string& language) {
    if (record.kind == Record::Kind::raised && !record.value.items.empty()) {
        return {.subject = Subject::exception, .text = language + "=" + record.value.items.front().text};
    }
    if (record.kind == Record::Kind::too_large) {
        refuse_case(
            test, "what the reference returns here is too large or too deep to compare; check a part of it");
    }
    if (record.kind != Record::Kind::returned) {
        refuse_case(test, "the reference cannot make this call; fix the one that is wrong", record.message);
    }
    if (const Value* object = object_in(record.value)) {
        refuse_case(
            test,
            fmt::format(
                "the reference returns a value of the type {} here, which cannot be compared; keep it in "
                "'setup', and call something that gives a number, a text or a list",
                object->text));
    }
    return {.subject = Subject::value, .value = record.value};
}

void add_written_files(const fs::path& before, const fs::path& after, const Problem& problem,
                       std::vector<ExpectedResult>& results) {
    const std::vector<CollectedFile> given =
        before.empty() ? std::vector<CollectedFile>() : files_of_program(before);
    for (CollectedFile& file : files_of_program(after)) {
        const auto same = std::ranges::find(given, file.name, &CollectedFile::name);
        if ((same == given.end() || same->contents != file.contents) && file.name != problem.output_file) {
            results.push_back(
                {.subject = Subject::file, .text = std::move(file.contents), .file = file.name});
        }
    }
}

}  // namespace

std::vector<ExpectedResult> results_of_reference(const ProblemPrograms& programs, const Test& test,
                                                 const TestData& data) {
    const bool is_call = data.stimulus.kind == Stimulus::Kind::call;
    const Builds::Target target = is_call ? programs.reference_calls().target_for(data.stimulus)
                                          : Builds::Target{.executable = &programs.reference().executable()};
    if (target.executable == nullptr) {
        refuse_case(test, "the reference cannot make this call; fix the one that is wrong", target.error);
    }
    const Executable& executable = *target.executable;
    const TemporaryFolder after = programs.builder().sandbox().make_folder();
    Invocation invocation = programs.reference_invocation(executable, data, target.arguments);
    invocation.command.copy_out = after.path();
    const Observation seen = programs.run_reference(executable, invocation, data);
    const sandbox::Run& run = seen.run;
    if (run.ending != sandbox::Ending::exited ||
        (run.status != 0 && !read_crash_report(run.errors, executable.program).what.empty())) {
        refuse_case(test,
                    fmt::format("the reference {} on this case; fix the one that is wrong",
                                describe_ending(run, invocation.command.limits)),
                    executable.in_own_names(run.errors));
    }

    std::vector<ExpectedResult> results;
    if (is_call) {
        results.push_back(result_of_call(test, seen.record, executable.program.language));
    }
    results.push_back({.subject = Subject::exit_status, .text = std::to_string(run.status)});
    // A line that a student prints to debug a function is no fault, unless printing is what it is for.
    const bool gives_more = is_call && (results.front().subject == Subject::exception ||
                                        results.front().value.kind != Value::Kind::none);
    if (!seen.lacks_output_file && (!gives_more || run.output.size() > Bytes())) {
        results.push_back({.subject = Subject::output, .text = run.output.read_all()});
    }
    add_written_files(invocation.command.copy_in, after.path(), programs.problem(), results);
    return results;
}

}  // namespace judge
