// The problems that ship with the judge, beyond what `judge verify` proves of them.
#include <algorithm>
#include <set>

#include "judge/base/words.hpp"
#include "tests/support/hosts.hpp"

namespace judge::test {
namespace {

using Pairs = std::vector<std::pair<std::string, std::string>>;

struct Shipped {
    std::string name;
    std::string independent_solution;
    std::size_t inputs;
    std::map<std::string, std::size_t> answers_ending;  ///< How many answers end in each of these texts.
    Pairs examples;
    std::vector<std::string> illegal_inputs;
    std::vector<std::string> lazy_programs;
};

std::vector<Shipped> shipped() {
    const std::string read = "a, x, b, y = open(0).read().split()\n";
    return {{"mates-en",
             "lookup.py",
             2704,
             {{" are mates", 52}, {" are not mates", 2652}},
             {{"spades ace clubs ace", "the ace of spades and the ace of clubs are mates"},
              {"hearts\r\n7\r\ndiamonds\tqueen", "the 7 of hearts and the queen of diamonds are not mates"},
              {"clubs 2 clubs 2", "the 2 of clubs and the 2 of clubs are not mates"}},
             {"", "spades\nace\nclubs\n", "spades\n1\nclubs\n1\n", "Spades\n2\nclubs\n2\n",
              "clubs\n2\nclubs\n3\nclubs\n"},
             {read + "print(f'the {x} of {a} and the {y} of {b} are not mates')",
              read + "print(f'the {x} of {a} and the {y} of {b} are mates')"}},
            {"mates-nl",
             "lookup.py",
             2704,
             {{" zijn makkers", 52}, {" zijn geen makkers", 2652}},
             {{"schoppen aas klaveren aas", "schoppen aas en klaveren aas zijn makkers"},
              {"ruiten boer schoppen boer", "ruiten boer en schoppen boer zijn geen makkers"}},
             {"", "spades\nace\nclubs\nace\n", "harten\n11\nruiten\n11\n"},
             {read + "print(a, x, 'en', b, y, 'zijn geen makkers')",
              read + "print(a, x, 'en', b, y, 'zijn makkers')"}},
            {"poker",
             "ladders.py",
             3718,
             {{"joker JOKER", 120}},
             {{"4 4 4 4-joker Joker", "joker Joker"},
              {"ten ten-9 9\r\n\r\n3-joker\r\n", "ten ten\njoker"},
              {"10 J Q K A-J Q K A 2", "J Q K A 2"},
              {"3-10 10 10 10", "10 10 10 10"},
              {"Q Q-K", "ERROR"}},
             {"", "3\n", "3-\n", "3-4-5\n", "3-3\n", "1-2\n", "3 4-5\n", "3 3 3-3 3\n", "joker joker-3\n",
              "Q K A 2 joker-3\n", "7 6 5 4 3-9\n", "3 3 3 3 3-4\n"},
             {"print('ERROR')", "print(input().split('-')[0])", "print(input().split('-')[1])"}}};
}

class ShippedProblem : public ::testing::TestWithParam<Shipped> {
protected:
    static std::string program(const std::string& name) {
        return source_path("reference/" + GetParam().name + "/" + name);
    }
    static std::string spec() { return source_path("problems/" + GetParam().name + ".yaml"); }

    static Outcome reference(const std::string& input) {
        return run_program({fs::path(JUDGE_BINARY_DIR) / ("reference-" + GetParam().name)}, input);
    }

    static Outcome python(std::vector<std::string> arguments, const std::string& input = "") {
        arguments.insert(arguments.begin(), {"/usr/bin/env", "python3"});
        return run_program(arguments, input);
    }

    Workspace here;
};

TEST_P(ShippedProblem, TheReferenceGetsFullPointsOnAFairNumberOfTests) {
    const Outcome result = here.judge({"run", spec(), program("solution.cpp"), "--format", "json"});
    EXPECT_EQ(std::tuple(result["/verdict"], result["/score"]), std::tuple("AC", "100")) << result;
    EXPECT_THAT(split_words(result.each_test("name")).size(), AllOf(::testing::Ge(20U), ::testing::Le(150U)));
}

TEST_P(ShippedProblem, TheSolutionsAgreeOnEveryInput) {
    const std::string all = python({program("generator.py"), "--all"}).out;
    const std::vector<std::string> inputs = split(replace_all(all, "\n\n", "\n|"), '|');
    ASSERT_EQ(std::set(inputs.begin(), inputs.end()).size(), GetParam().inputs);

    const std::string each_input = source_path("tests/programs/each_input.py");
    EXPECT_EQ(split_words(python({each_input, program("validator.py")}, all).out),
              std::vector<std::string>(inputs.size(), "42"));

    const auto independent =
        split(python({each_input, program("accepted/" + GetParam().independent_solution)}, all).out, '\n');
    ASSERT_EQ(independent.size(), 2 * inputs.size());
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        const Outcome answer = reference(inputs[i]);
        ASSERT_EQ(answer.out + std::to_string(answer.status),
                  independent[2 * i] + "\n" + independent[2 * i + 1])
            << inputs[i];
    }
    for (const auto& counted : GetParam().answers_ending) {
        const auto holds = [&](const std::string& answer) { return answer.ends_with(counted.first); };
        EXPECT_EQ(std::ranges::count_if(independent, holds), counted.second) << counted.first;
    }
}

TEST_P(ShippedProblem, TheReferenceAnswersTheExamples) {
    for (const auto& [input, answer] : GetParam().examples) {
        EXPECT_EQ(reference(input).out, answer + "\n");
    }
}

TEST_P(ShippedProblem, IllegalInputIsRefused) {
    for (const std::string& input : GetParam().illegal_inputs) {
        const Outcome refusal = reference(input);
        EXPECT_EQ(std::tie(refusal.status, refusal.out), std::tuple(1, "")) << input;
        EXPECT_THAT(refusal.err, HasSubstr("illegal input"));
        EXPECT_EQ(python({program("validator.py")}, input).status, 43) << input;
    }
    const std::string legal =
        open_file(source_path("testcases/" + GetParam().name + "/sample/1.in")).read_all();
    for (const std::string& untidy :
         {legal + "\n", std::string(trim(legal)), replace_all(legal, "\n", "\r\n"), " " + legal}) {
        EXPECT_EQ(python({program("validator.py")}, untidy).status, 43) << untidy;
    }
}

TEST_P(ShippedProblem, AlwaysSayingTheSameDoesNotPass) {
    for (const std::string& source : GetParam().lazy_programs) {
        const Outcome result = here.judge({"run", spec(), here.write("lazy.py", source), "--format", "json"});
        EXPECT_EQ(result["/verdict"], "WA");
        EXPECT_LT(result.number("/score"), 50) << source;
    }
}

INSTANTIATE_TEST_SUITE_P(Problems, ShippedProblem, ::testing::ValuesIn(shipped()), ByName());

}  // namespace
}  // namespace judge::test
