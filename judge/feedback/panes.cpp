#include "judge/feedback/panes.hpp"

#include <utility>

namespace judge {
namespace {

void add_given(const Evidence& evidence, Reader reader, std::vector<Pane>& panes) {
    const Given& given = evidence.given;
    if (!given.call.lines.empty()) {
        panes.push_back({given.unit_file.empty() ? "Call" : given.unit_file, given.call});
    }
    // An empty input is worth showing only where nothing else is given.
    const bool is_all = given.kind == Stimulus::Kind::program && given.command_line.empty() &&
                        given.files.empty() && (!evidence.transcript || reader == Reader::teacher);
    if (is_all || !evidence.input.lines.empty()) {
        const std::string title = given.input_file.empty() ? "Input" : "Input, in " + given.input_file;
        panes.push_back(
            {evidence.transcript && reader == Reader::author ? "The judge's input" : title, evidence.input});
    }
    for (const auto& [name, text] : given.files) {
        panes.push_back({"The given file " + name, text});
    }
}

/// For what was expected, and for what came.
std::pair<std::string, std::string> titles_for(const TestResult& test, const Mismatch& mismatch,
                                               Reader reader) {
    const bool is_own = reader == Reader::author;
    if (mismatch.subject == ExpectedResult::Subject::value) {
        return {"Expected value", "Returned value"};
    }
    std::string thing = mismatch.subject == ExpectedResult::Subject::errors ? "error output" : "output";
    thing = mismatch.file.empty() ? thing : mismatch.file;
    std::string expected = is_own || thing != "output" ? "Expected " + thing : "Expected";
    if (mismatch.match != ExpectedResult::Match::equals) {
        expected = mismatch.match == ExpectedResult::Match::contains ? "It should contain"
                                                                     : "It should match this pattern";
    }
    if (!is_own) {
        return {expected, thing == "output" ? "Printed" : "Actual " + thing};
    }
    return {expected,
            "Your " + thing + (test.forgiven.contains(MinorFault::prompts) ? ", without its prompts" : "")};
}

}  // namespace

std::vector<Pane> panes_of(const TestResult& test, Reader reader) {
    std::vector<Pane> panes;
    if (!test.evidence) {
        return panes;
    }
    const Evidence& evidence = *test.evidence;
    add_given(evidence, reader, panes);
    if (evidence.transcript || evidence.given.kind == Stimulus::Kind::linter ||
        evidence.given.kind == Stimulus::Kind::source) {
        return panes;
    }
    const auto [expected, actual] = titles_for(test, evidence.mismatch.value_or(Mismatch()), reader);
    if (evidence.has_expected) {
        panes.push_back({expected, evidence.expected});
    }
    if (evidence.has_actual && (evidence.has_expected || evidence.given.kind == Stimulus::Kind::program ||
                                !evidence.actual.lines.empty())) {
        panes.push_back({actual, evidence.actual});
    }
    if (!evidence.printed.lines.empty()) {
        panes.push_back({reader == Reader::author ? "Your output" : "Printed", evidence.printed});
    }
    return panes;
}

}  // namespace judge
