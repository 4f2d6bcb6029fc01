#include "judge/report/json.hpp"

#include "judge/base/version.hpp"
#include "judge/feedback/explain.hpp"
#include "judge/model/scoring.hpp"
#include "judge/report/checkup_text.hpp"
#include "judge/report/json_parts.hpp"

namespace judge {
namespace {

Json limits_json(const RunLimits& limits) {
    return {{"cpu_seconds", to_seconds(limits.time)}, {"wall_seconds", to_seconds(limits.wall)},
            {"memory_bytes", limits.memory.count},    {"allowance_bytes", limits.allowance.count},
            {"output_bytes", limits.output.count},    {"source_bytes", limits.source.count}};
}

Json checker_json(const Comparison& comparison) {
    if (comparison.kind == Comparison::Kind::program) {
        return {{"program", comparison.program.filename().native()}, {"args", comparison.arguments}};
    }
    return comparison.kind == Comparison::Kind::floats ? Json{{"float", comparison.tolerance}}
                                                       : Json(comparison.name());
}

Json test_json(const TestResult& test, const RunLimits& limits) {
    return {{"name", test.name},
            {"verdict", words_for(test.verdict()).code},
            {"cpu_seconds", to_seconds(test.cpu)},
            {"wall_seconds", to_seconds(test.wall)},
            {"memory_bytes", test.memory.count},
            {"share", points(test.share())},
            {"diagnosis", nullptr},
            {"message", explain(test, limits)},
            {"ran_again_alone", test.ran_again_alone}};
}

Json problem_json(const Problem& problem) {
    return {{"id", problem.id},
            {"name", problem.name},
            {"path", problem.origin.native()},
            {"tests", problem.tests.size()},
            {"max_score", points(max_score(problem.groups))},
            {"limits", limits_json(resolve(problem.limits))},
            {"checker", checker_json(problem.comparison)},
            {"credit", text_or_null(problem.credit)}};
}

Json level_json(const LevelHealth& health) {
    const bool works = health.trouble.empty();
    return {{"level", name_of(health.level)},
            {"works", works},
            {"enforces", health.promises.enforces},
            {"leaves_open", health.promises.leaves_open},
            {"message", text_or_null(health.trouble)},
            {"mend", text_or_null(works ? "" : health.promises.how_to_get)}};
}

Json language_json(const LanguageHealth& health) {
    return {{"id", health.id},
            {"name", health.name},
            {"status", name_of(health.state)},
            {"tool", text_or_null(health.tool)},
            {"version", text_or_null(health.version)},
            {"message", text_or_null(health.trouble)}};
}

}  // namespace

std::string render_json(const Judgement& judgement) {
    const auto group_json = [&](const GroupResult& result) -> Json {
        return {{"name", result.group.name},
                {"tests", result.group.tests.size()},
                {"passed", result.passed},
                {"score", judgement.score ? points(result.score) : Json()},
                {"max_score", points(result.group.points)}};
    };
    return document({{"problem", judgement.problem},
                     {"language", judgement.language},
                     {"isolation", text_or_null(judgement.isolation.value_or(""))},
                     {"verdict", words_for(judgement.verdict).code},
                     {"score", judgement.score ? points(*judgement.score) : Json()},
                     {"max_score", points(judgement.max_score)},
                     {"message", judgement.message},
                     {"notes", notes_on(judgement)},
                     {"judge_version", version},
                     {"limits", limits_json(judgement.limits)},
                     {"checker", checker_json(judgement.comparison)},
                     {"flags", judgement.flags},
                     {"groups", list_of(judgement.groups, group_json)},
                     {"tests", list_of(judgement.tests, [&](const TestResult& test) {
                          return test_json(test, judgement.limits);
                      })}});
}

std::string render_json(const Checkup& checkup) {
    return document(
        {{"isolation", checkup.in_use ? Json(name_of(*checkup.in_use)) : Json()},
         {"levels", list_of(checkup.levels, level_json)},
         {"languages", list_of(checkup.languages, language_json)},
         {"cache", {{"path", text_or_null(checkup.cache)}, {"writable", checkup.cache_is_writable}}}});
}

std::string render_json(const std::vector<Problem>& problems) {
    return document({{"problems", list_of(problems, problem_json)}});
}

std::string render_json(const Problem& problem, const std::string& statement) {
    Json body = problem_json(problem);
    body["statement"] = text_or_null(statement);
    return document(body);
}

}  // namespace judge
