#include "judge/report/junit.hpp"

#include <pugixml.hpp>
#include <sstream>

#include "judge/base/printable.hpp"
#include "judge/report/judgement_text.hpp"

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

}  // namespace

std::string render_junit(const Judgement& judgement) {
    pugi::xml_document document;
    pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
    set(suite, "name", judgement.problem);
    const pugi::xml_node isolation = suite.append_child("properties").append_child("property");
    set(isolation, "name", "isolation");
    set(isolation, "value", judgement.isolation.value_or("none"));

    if (is_failure(judgement.verdict) && judgement.deciding_test() == nullptr) {
        add_case(suite, judgement, {.name = "build"}, judgement.verdict, judgement.message);
    }
    for (const TestResult& test : judgement.tests) {
        add_case(suite, judgement, test, test.verdict(), render_failure(test, judgement.limits, Terminal()));
    }
    for (const auto& [attribute, path] : {std::pair{"tests", "testcase"},
                                          {"failures", "testcase/failure"},
                                          {"errors", "testcase/error"},
                                          {"skipped", "testcase/skipped"}}) {
        set(suite, attribute, std::to_string(suite.select_nodes(path).size()));
    }
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

}  // namespace judge
