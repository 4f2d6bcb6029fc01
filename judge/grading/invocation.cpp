#include "judge/grading/invocation.hpp"

#include "judge/base/words.hpp"

namespace judge {

Launcher::Launcher(const sandbox::Sandbox& sandbox, const Problem& problem, const Executable& executable,
                   sandbox::Command command)
    : sandbox_(sandbox),
      problem_(problem),
      executable_(executable),
      command_(std::move(command)),
      folder_(std::make_shared<const WorkingFolder>(sandbox, executable, std::vector<ProgramFile>())) {}

Invocation Launcher::invocation(const TestData& data, const std::vector<std::string>& arguments) const {
    Invocation result{.command = command_, .input = data.input.duplicate(), .folder = folder_};
    sandbox::Command& command = result.command;
    std::vector<ProgramFile> files = files_of_test(data);
    if (data.stimulus.uses_module()) {
        command.collect.insert(records_file);
    } else {
        if (!problem_.input_file.empty()) {
            files.insert(files.begin(), {.name = problem_.input_file, .contents = data.input.read_all()});
            result.input = memory_file();
        }
        if (!problem_.output_file.empty()) {
            command.collect.insert(problem_.output_file);
        }
    }
    for (const ExpectedResult& expected : data.expected) {
        if (expected.subject == ExpectedResult::Subject::file) {
            command.collect.insert(expected.file);
        }
    }
    if (!files.empty()) {
        result.folder = std::make_shared<const WorkingFolder>(sandbox_, executable_, files);
    }
    result.folder->apply_to(command);
    std::ranges::copy(arguments, std::back_inserter(command.arguments));
    std::ranges::copy(data.options.arguments, std::back_inserter(command.arguments));
    return result;
}

Observation observation_of(sandbox::Run run, const TestData& data, const Problem& problem,
                           Bytes output_limit) {
    Observation seen{.run = std::move(run)};
    for (Record& record : read_records(records_in(seen.run))) {
        seen.skipped_code += record.kind == Record::Kind::loaded ? record.trace : "";
        seen.record = std::move(record);
    }
    for (const auto& [name, file] : seen.run.files) {
        if (file.size() > output_limit && name == records_file) {
            seen.record = {.kind = Record::Kind::too_large};
        } else if (file.size() > output_limit) {
            seen.run.ending = sandbox::Ending::output_limit;
            seen.oversized_file = name;
        }
    }
    if (!problem.output_file.empty() && !data.stimulus.uses_module()) {
        const auto written = seen.run.files.find(problem.output_file);
        seen.lacks_output_file = written == seen.run.files.end();
        seen.run.output = seen.lacks_output_file ? std::move(seen.run.output) : written->second.duplicate();
    }
    seen.run.errors = replace_all(std::move(seen.run.errors), seen.run.folder + "/", "");
    return seen;
}

std::string records_in(const sandbox::Run& run) {
    const auto file = run.files.find(records_file);
    return file == run.files.end() ? "" : file->second.read_all();
}

}  // namespace judge
