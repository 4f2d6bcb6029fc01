#include <gmock/gmock.h>

#include "judge/authoring/packs/statements.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

/// The body on one line, since LaTeX takes any run of blanks for one.
std::string latex_of(const std::string& statement) {
    const std::string latex = as_latex("A", statement);
    return join(split_words(latex.substr(latex.find('\n'))), " ");
}

TEST(Latex, TextStaysText) {
    EXPECT_EQ(as_latex("A & *B*",
                       "# Title\n50% of **a_b** is `{x}` * $n^2$\n- one\n\n## Sample 1\nInput\n```\n7\n```\n"
                       "Output\n```\n8\n```\n## Notes\n```\n%\n```\n"),
              "\\problemname{A \\& *B*}\n50\\% of \\textbf{a\\_b} is \\texttt{\\{x\\}} * $n^2$\n\n"
              "\\begin{itemize}\n\\item "
              "one\n\n\\end{itemize}\n\n\\section*{Notes}\n\n\\begin{verbatim}\n%\n\\end{verbatim}\n");
    EXPECT_EQ(latex_of("a vector<int> <!-- note --> ![of cards](cards.png)"),
              R"(a vector\textless{}int\textgreater{} \emph{of cards})");
    EXPECT_EQ(latex_of("    \\end{verbatim}"), R"(\begin{verbatim} \end {verbatim} \end{verbatim})");
    EXPECT_EQ(latex_of("a\n\n---\n### b"), R"(a \noindent\hrulefill \subsection*{b})");
}

TEST(Latex, AnExampleThatIsNoSampleStays) {
    EXPECT_EQ(latex_of("## Example of a legal move\nLike so:\n```\ne2 e4\n```\n"),
              R"(\section*{Example of a legal move} Like so: \begin{verbatim} e2 e4 \end{verbatim})");
}

TEST(Latex, OnlyTheSamplesAreLeftOut) {
    const std::string sample = "Input:\n```\n1\n```\nOutput:\n```\n2\n```\n";
    EXPECT_EQ(latex_of("Add.\n## Examples\n### One\n" + sample + "### Two\n" + sample), "Add.");
    EXPECT_EQ(latex_of("Add.\n## Sample Input\n    1\n## Sample Output\n    2\n## Notes"),
              R"(Add. \section*{Notes})");
    EXPECT_EQ(latex_of("Add.\n## Example\n- For input\n  ```\n  1\n  ```\n- we get\n  ```\n  2\n  ```\n"),
              "Add.");
    EXPECT_EQ(latex_of("## Sample 1\n" + sample + "It is doubled."), R"(\section*{Sample 1} It is doubled.)");
    EXPECT_EQ(latex_of("## Sample 1\nHere the first player wins. " + sample),
              R"(\section*{Sample 1} Here the first player wins. Input:)");
}

TEST(Latex, ATableStaysInItsPlace) {
    EXPECT_EQ(
        latex_of("| card | worth $v_i$ |\n|:--|--:|\n| `A` | 50% |\n"),
        R"(\begin{center} \begin{tabular}{lr} card & worth {$v_i$} \\ \texttt{A} & 50\% \\ \end{tabular} \end{center})");
}

TEST(Latex, LinksKeepTheirAddresses) {
    EXPECT_EQ(latex_of("[the *rules*](https://example.org/a_b#top), <https://example.org>"),
              R"(\href{https://example.org/a_b\#top}{the \emph{rules}}, \url{https://example.org})");
}

TEST(Latex, ListsNestAndKeepTheirNumbers) {
    EXPECT_EQ(latex_of("1. a\n   - b\n2. c"),
              R"(\begin{enumerate} \item a \begin{itemize} \item b \end{itemize} \item c \end{enumerate})");
    EXPECT_EQ(latex_of("2. a\n\n   5. b"),
              R"(\begin{enumerate} \setcounter{enumi}{1} \item a )"
              R"(\begin{enumerate} \setcounter{enumii}{4} \item b \end{enumerate} \end{enumerate})");
}

TEST(Latex, PricesAreNotFormulas) {
    EXPECT_EQ(latex_of("$5 and $10"), R"(\$5 and \$10)");
    EXPECT_EQ(latex_of("$5-$10, or $x$"), R"(\$5-\$10, or $x$)");
    EXPECT_EQ(latex_of(R"(\$a\$ $b `c$` $)"), R"(\$a\$ \$b \texttt{c\$} \$)");
}

TEST(Latex, FormulasPassUnchanged) {
    for (const char* text :
         {"$x_i$ and $y_i$", "$a*b*c$", R"($\{1, \$2\} < n$)", R"($$ \sum_i a_i \\ b $$)"}) {
        EXPECT_EQ(latex_of(text), text);
    }
    EXPECT_EQ(latex_of("*at most $10^9$*"), R"(\emph{at most $10^9$})");
}

}  // namespace
}  // namespace judge
