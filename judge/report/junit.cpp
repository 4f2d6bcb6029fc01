#include "judge/report/junit.hpp"

#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>

#include "judge/base/printable.hpp"
#include "judge/report/judgement_text.hpp"
#include "judge/report/stress_text.hpp"
#include "judge/report/verification_text.hpp"

namespace judge {
namespace {

// XML cannot hold control characters or broken UTF-8, even escaped, so all text is made printable first.
void set(pugi::xml_node node, const char* attribute, std::string_view value) {
    node.append_attribute(attribute) = printable(value).c_str();
}

void add_case(pugi::xml_node suite, const Judgement& judgement, const TestResult& test, Verdict verdict,
              const std::string& details) {
    pugi::xml_node node = suite.append_child("testcase");
    set(node, "classname", judgement.problem + "." + judgement.submission);
    set(node, "name", test.name);
    set(node, "file", judgement.submission);
    set(node, "time", format_number(to_seconds(test.cpu), 3));
    if (verdict == Verdict::accepted) {
        return;
    }
    const char* fault = verdict == Verdict::judge_error ? "error" : "failure";
    const pugi::xml_node outcome = node.append_child(verdict == Verdict::skipped ? "skipped" : fault);
    set(outcome, "type", words_for(verdict).code);
    set(outcome, "message", words_for(verdict).name);
    outcome.text() = printable_lines(details).c_str();
}

pugi::xml_node add_suite(pugi::xml_document& document, const Judgement& judgement) {
    pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
    set(suite, "name", judgement.problem);
    const pugi::xml_node isolation = suite.append_child("properties").append_child("property");
    set(isolation, "name", "isolation");
    set(isolation, "value", judgement.isolation.value_or("none"));
    return suite;
}

void add_check(pugi::xml_node suite, const Verification& verification, Check check) {
    const auto add_named = [&](std::string_view name) {
        const pugi::xml_node node = suite.append_child("testcase");
        set(node, "classname", verification.problem);
        set(node, "name", name);
        return node;
    };
    int errors = 0;
    for (const Finding& finding : verification.findings) {
        if (finding.check != check || finding.severity == Severity::warning) {
            continue;
        }
        // GitLab drops a case whose name it has seen.
        pugi::xml_node node =
            add_named(fmt::format("{} {}: {}", name_of(check), ++errors, display_path(finding.file)));
        set(node, "file", display_path(finding.file));
        const pugi::xml_node outcome =
            node.append_child(finding.severity == Severity::judge_failed ? "error" : "failure");
        set(outcome, "message", finding.message);
        outcome.text() = printable_lines(describe(finding) + "\n" + finding.details).c_str();
    }
    if (errors == 0) {
        add_named(name_of(check));
    }
}

std::string with_totals(const pugi::xml_document& document) {
    for (const pugi::xml_node suite : document.first_child()) {
        for (const auto& [attribute, path] : {std::pair{"tests", "testcase"},
                                              {"failures", "testcase/failure"},
                                              {"errors", "testcase/error"},
                                              {"skipped", "testcase/skipped"}}) {
            set(suite, attribute, std::to_string(suite.select_nodes(path).size()));
        }
    }
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

}  // namespace

std::string render_junit(const Judgement& judgement) {
    pugi::xml_document document;
    const pugi::xml_node suite = add_suite(document, judgement);
    if (is_failure(judgement.verdict) && judgement.deciding_test() == nullptr) {
        add_case(suite, judgement, {.name = "build"}, judgement.verdict, judgement.message);
    }
    for (const TestResult& test : judgement.tests) {
        add_case(suite, judgement, test, test.verdict(), render_failure(test, judgement, Terminal()));
    }
    return with_totals(document);
}

std::string render_junit(const Stress& stress) {
    pugi::xml_document document;
    // A partial score is accepted, but it is still a counterexample.
    const bool lost_a_part = stress.search.found && stress.judgement.verdict == Verdict::accepted;
    add_case(add_suite(document, stress.judgement), stress.judgement, {.name = "stress"},
             lost_a_part ? Verdict::wrong_answer : stress.judgement.verdict, render_text(stress, Terminal()));
    return with_totals(document);
}

std::string render_junit(const std::vector<Verification>& verifications) {
    pugi::xml_document document;
    pugi::xml_node suites = document.append_child("testsuites");
    for (const Verification& verification : verifications) {
        pugi::xml_node suite = suites.append_child("testsuite");
        set(suite, "name", verification.problem);
        for (const Check check : verification.checks) {
            add_check(suite, verification, check);
        }
        std::string warnings;
        for (const Finding& finding : verification.findings) {
            warnings += finding.severity == Severity::warning
                            ? "warning: " + printable(describe(finding)) + "\n"
                            : "";
        }
        suite.append_child("system-out").text() = warnings.c_str();
    }
    return with_totals(document);
}

}  // namespace judge
