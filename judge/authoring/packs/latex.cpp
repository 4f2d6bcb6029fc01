#include "judge/authoring/packs/latex.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "judge/base/words.hpp"

namespace judge {
namespace {

std::string escaped_for_latex(std::string_view text) {
    static const std::map<char, std::string_view> spelt = {
        {'\\', "\\textbackslash{}"}, {'~', "\\textasciitilde{}"}, {'^', "\\textasciicircum{}"},
        {'<', "\\textless{}"},       {'>', "\\textgreater{}"},    {'|', "\\textbar{}"}};
    std::string result;
    for (const char c : text) {
        result += contains("#$%&_{}", {&c, 1}) ? "\\" : "";
        result += spelt.contains(c) ? spelt.at(c) : std::string_view(&c, 1);
    }
    return result;
}

std::string inline_latex(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 4> marks = {
        {{"`", "texttt"}, {"**", "textbf"}, {"*", "emph"}, {"$", ""}}};
    std::string result;
    while (!text.empty()) {
        const auto* mark = std::ranges::find_if(marks, [&](const auto& each) {
            const std::size_t length = each.first.size();
            return text.starts_with(each.first) &&
                   text.find(each.first, length + 1) != std::string_view::npos &&
                   (text[length] != ' ' || each.first == "`");
        });
        if (mark == marks.end()) {
            result += escaped_for_latex(text.substr(0, 1));
            text.remove_prefix(1);
            continue;
        }
        const std::size_t length = mark->first.size();
        const std::string_view inside = text.substr(length, text.find(mark->first, length + 1) - length);
        result += mark->second.empty()
                      ? fmt::format("${}$", inside)
                      : fmt::format("\\{}{{{}}}", mark->second,
                                    mark->first == "`" ? escaped_for_latex(inside) : inline_latex(inside));
        text.remove_prefix(inside.size() + (2 * length));
    }
    return result;
}

class LatexWriter {
public:
    void add(const std::string& line) {
        if (line.starts_with("```")) {
            is_in_code_ = !is_in_code_;
            write(is_in_code_ ? "\\begin{verbatim}" : "\\end{verbatim}");
        } else if (is_in_code_) {
            write(replace_all(line, "\\end{verbatim}", "\\end {verbatim}"));
        } else if (line.starts_with("- ") || line.starts_with("* ")) {
            write((std::exchange(is_in_list_, true) ? "\\item " : "\\begin{itemize}\n\\item ") +
                  inline_latex(line.substr(2)));
        } else {
            if (!line.empty() && !line.starts_with(' ')) {
                end_list();
            }
            line.starts_with('#') ? add_heading(line) : write(inline_latex(line));
        }
    }

    std::string finish() {
        end_list();
        return text_;
    }

private:
    void add_heading(const std::string& line) {
        const std::string title(trim(line.substr(std::min(line.find_first_not_of('#'), line.size()))));
        is_in_sample_ = is_one_of(lowercase(title.substr(0, title.find(' '))),
                                  "sample samples example examples voorbeeld voorbeelden");
        if (!line.starts_with("# ")) {
            write("\\section*{" + inline_latex(title) + "}");
        }
    }

    void end_list() {
        if (std::exchange(is_in_list_, false)) {
            write("\\end{itemize}\n");
        }
    }

    void write(const std::string& line) { text_ += is_in_sample_ ? "" : line + "\n"; }

    std::string text_;
    bool is_in_code_ = false;
    bool is_in_list_ = false;
    bool is_in_sample_ = false;
};

}  // namespace

std::string as_latex(const std::string& name, const std::string& markdown) {
    LatexWriter writer;
    for (const std::string& line : split(markdown, '\n')) {
        writer.add(line);
    }
    return fmt::format("\\problemname{{{}}}\n{}", escaped_for_latex(name), writer.finish());
}

}  // namespace judge
