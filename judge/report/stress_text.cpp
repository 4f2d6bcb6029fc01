#include "judge/report/stress_text.hpp"

#include <fmt/format.h>

#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"
#include "judge/report/judgement_text.hpp"

namespace judge {
namespace {

constexpr std::size_t most_message_lines = 40;

std::string describe_find(const Stress& stress, const Counterexample& found) {
    std::string text =
        fmt::format("Found an input that the program fails, after trying {}{}.", stress.search.tried,
                    stress.search.total ? fmt::format(" of {}", *stress.search.total) : "");
    if (!found.unshrunk.arguments.empty()) {
        text += fmt::format(" It came from 'generator {}'.", join(found.unshrunk.arguments, " "));
    }
    if (found.generated.input != found.unshrunk.input) {
        text += fmt::format(" It was shrunk from {} to {}.", counted(found.unshrunk.input.size(), "byte"),
                            found.generated.input.size());
    } else if (!stress.has_validator) {
        text += " It was not shrunk, because there is no validator to say which inputs are valid.";
    }
    return text;
}

}  // namespace

std::string describe_search(const Stress& stress) {
    const Search& search = stress.search;
    if (search.found) {
        return describe_find(stress, *search.found);
    }
    if (stress.judgement.verdict != Verdict::accepted) {
        return stress.judgement.message;
    }
    if (search.is_proof()) {
        return fmt::format("The program is right on every input: it agrees with the reference on all {}.",
                           search.tried);
    }
    return fmt::format(
        "No difference from the reference on {}{}. Other inputs may still fail. Use --budget or --seed to "
        "try more.",
        counted(search.tried, "input"), search.total ? fmt::format(" of {}", *search.total) : "");
}

std::string render_text(const Stress& stress, const Terminal& terminal) {
    const Judgement& judgement = stress.judgement;
    std::string text = render_heading(judgement, terminal) + "\n";
    if (judgement.verdict == Verdict::compile_error) {
        return text + render_verdict(judgement.verdict, terminal) + "\n\n" +
               render_compile_error(judgement, terminal);
    }
    if (judgement.verdict == Verdict::judge_error) {
        return text + render_verdict(judgement.verdict, terminal) + ". This is not the program's fault.\n\n" +
               quote_lines(judgement.message, most_message_lines, terminal);
    }
    text += terminal.wrap(printable(describe_search(stress)), "", "");
    for (const std::string& note : judgement.notes) {
        text += terminal.wrap(printable(note), "Note: ", "      ");
    }
    if (const std::optional<Counterexample>& found = stress.search.found) {
        text += fmt::format("\n{}\n{}\n", render_verdict(judgement.verdict, terminal),
                            render_failure(found->result, judgement, terminal));
        if (!stress.was_to_be_saved) {
            text += "Add --save to keep this input as a test.\n";
        } else if (!stress.saved_as.empty()) {
            text += fmt::format("This input is saved as the test {}.\n", printable(stress.saved_as));
        }
    }
    return text;
}

}  // namespace judge
