#include "judge/authoring/mutations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "judge/authoring/literal_mutations.hpp"
#include "judge/base/words.hpp"
#include "judge/languages/tokens.hpp"

namespace judge {
namespace {

using Kind = Token::Kind;
using Swaps = std::map<std::string_view, std::vector<std::string>>;

const Swaps binary_swaps = {{"<", {"<=", ">"}},  {"<=", {"<", ">"}}, {">", {">=", "<"}}, {">=", {">", "<"}},
                            {"==", {"!="}},      {"!=", {"=="}},     {"+", {"-"}},       {"-", {"+"}},
                            {"*", {"+"}},        {"/", {"*"}},       {"//", {"/"}},      {"%", {"*"}},
                            {"+=", {"-=", "="}}, {"-=", {"+="}},     {"*=", {"+="}},     {"/=", {"*="}},
                            {"//=", {"*="}},     {"%=", {"+="}},     {"&&", {"||"}},     {"||", {"&&"}},
                            {"and", {"or"}},     {"or", {"and"}}};

const Swaps other_swaps = {{"++", {"--"}},          {"--", {"++"}},          {"!", {""}},
                           {"not", {""}},           {"true", {"false"}},     {"false", {"true"}},
                           {"True", {"False"}},     {"False", {"True"}},     {"min", {"max"}},
                           {"max", {"min"}},        {"break", {"continue"}}, {"continue", {"break"}},
                           {"int64_t", {"int32_t"}}};

/// +1 for an opening bracket, -1 for a closing one.
int nesting(const Token& token) {
    if (token.kind != Kind::symbol) {
        return 0;
    }
    return (is_one_of(token.text, "( [ {") ? 1 : 0) - (is_one_of(token.text, ") ] }") ? 1 : 0);
}

class Mutator {
public:
    Mutator(std::string_view source, std::string_view language)
        : source_(source),
          is_python_(language == "python"),
          truths_(truths_in(language)),
          tokens_(tokenize(source, is_python_ ? Syntax::python : Syntax::braces)) {
        // So that every real token has neighbours.
        tokens_.insert(tokens_.begin(), {.kind = Kind::statement_end, .text = source.substr(0, 0)});
        tokens_.push_back({.kind = Kind::statement_end, .text = source.substr(source.size())});
    }

    std::vector<Mutation> run() {
        for (std::size_t at = 1; at + 1 < tokens_.size(); ++at) {
            if (text(at) == "import") {
                at = end_of_operand(at, 1, ";");
            } else if (!is_template_bracket(at)) {
                swap_token(at);
                drop_condition(at);
            }
        }
        std::ranges::stable_sort(mutations_, {}, &Mutation::offset);
        return std::move(mutations_);
    }

private:
    static std::vector<std::string> truths_in(std::string_view language) {
        return split_words(std::map<std::string_view, const char*>{
            {"c", "1 0"}, {"cpp", "true false"}, {"java", "true false"}, {"python", "True False"}}
                               .at(language));
    }

    [[nodiscard]] std::string_view text(std::size_t at) const { return tokens_[at].text; }
    [[nodiscard]] std::size_t start_of(std::size_t at) const { return text(at).data() - source_.data(); }
    [[nodiscard]] std::size_t end_of(std::size_t at) const { return start_of(at) + text(at).size(); }

    /// Replaces the tokens from `first` to `last`.
    void add(std::size_t first, std::size_t last, const std::vector<std::string>& replacements) {
        const std::size_t offset = start_of(first);
        const std::string_view above = source_.substr(0, offset);
        for (const std::string& replacement : first <= last ? replacements : std::vector<std::string>()) {
            Mutation mutation{.offset = offset,
                              .before = std::string(source_.substr(offset, end_of(last) - offset)),
                              .after = replacement,
                              .line = 1 + static_cast<int>(std::ranges::count(above, '\n')),
                              .column = static_cast<int>(offset - above.rfind('\n'))};
            if (mutation.before != replacement && seen_.emplace(offset, last, replacement).second) {
                mutations_.push_back(std::move(mutation));
            }
        }
    }

    /// As in vector<int>. Both brackets are found from the first.
    bool is_template_bracket(std::size_t at) {
        if (is_python_ || text(at) != "<") {
            return template_closers_.contains(at);
        }
        int open = 1;
        for (std::size_t next = at + 1; next < tokens_.size(); ++next) {
            const std::string_view word = text(next);
            if (is_one_of(word, "< > >>")) {
                open += word == "<" ? 1 : -static_cast<int>(word.size());
            } else if (tokens_[next].kind == Kind::symbol && !is_one_of(word, ":: , * & [ ] . ...") &&
                       !(word == "(" && text(next + 1) == ")") && !(word == ")" && text(next - 1) == "(")) {
                return false;
            }
            if (open <= 0) {
                template_closers_.insert(next);
                return true;
            }
        }
        return false;
    }

    /// Not a sign, and not the star of a pointer.
    [[nodiscard]] bool is_binary(std::size_t at) const {
        const Token& left = tokens_[at - 1];
        const bool follows_value =
            left.kind == Kind::symbol
                ? is_one_of(left.text, ") ] } ++ --")
                : left.kind != Kind::statement_end &&
                      !is_one_of(left.text, "return case in else if auto char const double int long void");
        const bool is_lopsided = (end_of(at - 1) == start_of(at)) != (end_of(at) == start_of(at + 1));
        return follows_value && !template_closers_.contains(at - 1) &&
               !(text(at) == "*" && (is_lopsided || is_one_of(text(at + 1), "> >> , )")));
    }

    void swap_token(std::size_t at) {
        const bool is_docstring =
            tokens_[at - 1].kind == Kind::statement_end && tokens_[at + 1].kind == Kind::statement_end;
        if (tokens_[at].kind == Kind::number) {
            add(at, at, mutations_of_number(text(at)));
        } else if (tokens_[at].kind == Kind::quoted && !is_docstring) {
            std::vector<std::string> variants = mutations_of_string(text(at));
            // A test that notices one small bug in a message notices any, but each word of a table stands
            // alone.
            const bool is_table =
                std::ranges::any_of(text(at), is_digit) || (text(at + 1) == "." && text(at + 2) == "split");
            variants.resize(is_table ? variants.size() : 1);
            add(at, at, variants);
        } else if (binary_swaps.contains(text(at)) && is_binary(at)) {
            add(at, at, binary_swaps.at(text(at)));
        } else if (other_swaps.contains(text(at))) {
            add(at, at, other_swaps.at(text(at)));
        } else if (text(at) == "long" && text(at - 1) != "long" && text(at + 1) != "double" && !is_python_) {
            const std::size_t last = text(at + 1) == "long" ? at + 1 : at;
            add(at, text(last + 1) == "int" ? last + 1 : last, {"int"});
        }
    }

    /// The last token, going in `direction` from `at`, before one of `stops` or a bracket that holds them
    /// all.
    [[nodiscard]] std::size_t end_of_operand(std::size_t at, int direction, std::string_view stops) const {
        for (int depth = 0;; at += direction) {
            const Token& next = tokens_[at + direction];
            if (next.kind == Kind::statement_end || (depth == 0 && is_one_of(next.text, stops))) {
                return at;
            }
            depth += direction * nesting(next);
            if (depth < 0) {
                return at;
            }
        }
    }

    void drop_condition(std::size_t at) {
        const std::string looser = "? : , ; = -> return if elif while else for assert lambda || or";
        if (is_one_of(text(at), "&& and || or") && is_binary(at)) {
            const std::string stops = is_one_of(text(at), "&& and") ? looser + " && and" : looser;
            add(end_of_operand(at, -1, stops), at, {""});
            add(at, end_of_operand(at, 1, stops), {""});
        } else if (is_python_ && is_one_of(text(at), "if elif")) {
            add(at + 1, end_of_operand(at, 1, ": else for if"), padded(at));
        } else if (text(at) == "if" && text(at + 1) == "(") {
            add(at + 2, end_of_operand(at + 1, 1, ""), truths_);
        }
    }

    /// `if(x):` has no space to keep the keyword apart.
    [[nodiscard]] std::vector<std::string> padded(std::size_t at) const {
        const std::string gap = end_of(at) == start_of(at + 1) ? " " : "";
        return {gap + truths_[0], gap + truths_[1]};
    }

    std::string_view source_;
    bool is_python_;
    std::vector<std::string> truths_;
    std::vector<Token> tokens_;
    std::set<std::size_t> template_closers_;
    std::set<std::tuple<std::size_t, std::size_t, std::string>> seen_;
    std::vector<Mutation> mutations_;
};

}  // namespace

std::string describe(const Mutation& mutation) {
    const auto on_one_line = [](const std::string& code) { return join(split_words(code), " "); };
    return mutation.after.empty()
               ? fmt::format("dropping `{}` at column {}", on_one_line(mutation.before), mutation.column)
               : fmt::format("changing `{}` to `{}` at column {}", on_one_line(mutation.before),
                             on_one_line(mutation.after), mutation.column);
}

bool can_mutate(std::string_view language) {
    return is_one_of(language, "c cpp java python");
}

std::vector<Mutation> mutations_of(std::string_view source, std::string_view language) {
    return Mutator(source, language).run();
}

}  // namespace judge
