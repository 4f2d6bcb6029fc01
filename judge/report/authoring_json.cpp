#include "judge/report/authoring_json.hpp"

#include <algorithm>
#include <cmath>

#include "judge/feedback/explain.hpp"
#include "judge/report/json_parts.hpp"
#include "judge/report/stress_text.hpp"

namespace judge {
namespace {

Json finding_json(const std::string& problem, const Finding& finding) {
    return {{"problem", problem},
            {"severity", name_of(finding.severity)},
            {"not_checked", finding.is_unchecked},
            {"check", name_of(finding.check)},
            {"file", display_path(finding.file)},
            {"line", finding.line > 0 ? Json(finding.line) : Json()},
            {"message", finding.message + (finding.details.empty() ? "" : "\n") + finding.details}};
}

Json solution_json(const SolutionResult& solution) {
    return {{"file", display_path(solution.file)},
            {"filed_as", solution.filed_as},
            {"verdict", words_for(solution.verdict).code},
            {"test", text_or_null(solution.deciding_test)},
            {"cpu_seconds", to_seconds(solution.slowest)},
            {"language", text_or_null(solution.language)},
            {"score", solution.score ? points(*solution.score) : Json()},
            {"max_score", std::isfinite(solution.max_score) ? points(solution.max_score) : Json()},
            {"tolerance_used", solution.tolerance_used ? Json(*solution.tolerance_used) : Json()}};
}

Json timing_json(const Timing& timing) {
    return {{"limit_seconds", to_seconds(timing.limit)},
            {"slowest_accepted_seconds", to_seconds(timing.slowest_accepted)},
            {"suggested_seconds", timing.suggested ? Json(to_seconds(*timing.suggested)) : Json()}};
}

Json mutant_json(const Mutant& mutant) {
    return {{"file", display_path(mutant.file)},
            {"line", mutant.mutation.line},
            {"column", mutant.mutation.column},
            {"before", mutant.mutation.before},
            {"after", mutant.mutation.after},
            {"status", Mutant::outcome_names[static_cast<std::size_t>(mutant.outcome)]},
            {"test", text_or_null(mutant.test)},
            {"input", mutant.outcome == Mutant::Outcome::missed ? Json(mutant.input) : Json()}};
}

Json verification_json(const Verification& verification) {
    return {{"id", verification.problem},
            {"sound", verification.errors() == 0},
            {"tests", verification.tests},
            {"solutions", list_of(verification.solutions, solution_json)},
            {"time", verification.timing ? timing_json(*verification.timing) : Json()},
            {"mutants", list_of(verification.mutants, mutant_json)}};
}

Json counterexample_json(const Counterexample& found, const RunLimits& limits) {
    return {{"input", found.generated.input},
            {"expected", found.generated.answer},
            {"actual", found.actual},
            {"message", explain(found.result, limits)},
            {"diagnosis", found.result.diagnosis ? Json(name_of(*found.result.diagnosis)) : Json()},
            {"generator_args", found.unshrunk.arguments.empty() ? Json() : Json(found.unshrunk.arguments)}};
}

}  // namespace

std::string render_json(const NewProblem& problem) {
    return document(
        {{"problem", problem.id}, {"files", list_of(problem.files, display_path)}, {"tests", problem.tests}});
}

std::string render_json(const std::vector<Generated>& problems) {
    return document({{"problems", list_of(problems, [](const Generated& generated) -> Json {
                          return {{"id", generated.problem},
                                  {"folder", display_path(generated.folder)},
                                  {"tests", generated.tests},
                                  {"files_written", generated.files.written},
                                  {"files_removed", generated.files.removed}};
                      })}});
}

std::string render_json(const std::vector<Verification>& verifications) {
    Json findings = Json::array();
    for (const Verification& verification : verifications) {
        for (const Finding& finding : verification.findings) {
            findings.push_back(finding_json(verification.problem, finding));
        }
    }
    return document({{"sound", std::ranges::none_of(verifications, &Verification::errors)},
                     {"findings", findings},
                     {"problems", list_of(verifications, verification_json)}});
}

std::string render_json(const Pack& pack) {
    return document(
        {{"problem", pack.problem},
         {"file", pack.file.native()},
         {"entries", list_of(pack.entries, [](const ArchiveEntry& entry) { return entry.name; })}});
}

std::string render_json(const Stress& stress) {
    const Judgement& judgement = stress.judgement;
    const Search& search = stress.search;
    return document(
        {{"problem", judgement.problem},
         {"language", judgement.language},
         {"isolation", text_or_null(judgement.isolation.value_or(""))},
         {"verdict", words_for(judgement.verdict).code},
         {"message", describe_search(stress)},
         {"notes", judgement.notes},
         {"inputs_tried", search.tried},
         {"inputs_total", search.total ? Json(*search.total) : Json()},
         {"right_on_every_input", search.is_proof()},
         {"counterexample", search.found ? counterexample_json(*search.found, judgement.limits) : Json()},
         {"saved_as", text_or_null(stress.saved_as)}});
}

}  // namespace judge
