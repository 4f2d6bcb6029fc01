// Which Java programs may share a JVM with their own earlier tests.
#include "judge/languages/warm_java.hpp"

#include <fmt/format.h>

#include "judge/base/errors.hpp"
#include "tests/support/workspace.hpp"

namespace judge::test {
namespace {

struct Snippet {
    std::string code;
    std::string reason;
};

std::vector<Snippet> snippets() {
    const std::string order = "the order of a hash table";
    return {
        {"System.out.printf(\"%d\", new Scanner(System.in).nextLong() + 5000000000L);", ""},
        {"new BufferedReader(new InputStreamReader(System.in)).lines().map(s -> s + 1.5).toArray();", ""},
        {"Map<String, List<int[]>> m = new HashMap<>(); m.toString(); System.exit(0);", ""},
        {"record P(int x) {} new TreeSet<P>(Comparator.comparing(P::x)).add(new P(1));", ""},
        {"new Thread(() -> {}).start();", "java/lang/Thread.<init>"},
        {"List.of(1).parallelStream();", "java/util/List.parallelStream"},
        {"new Timer();", "java/util/Timer.<init>"},
        {"System.setOut(null);", "java/lang/System.setOut"},
        {"System.setProperty(\"a\", \"b\");", "java/lang/System.setProperty"},
        {"Locale.setDefault(Locale.US);", "java/util/Locale.setDefault"},
        {"\"a\".intern();", "java/lang/String.intern"},
        {"Runtime.getRuntime();", "java/lang/Runtime.getRuntime"},
        {"Object raw = FileDescriptor.out;", "java/io/FileDescriptor.out"},
        {"new PrintWriter(\"left behind\");", "java/io/PrintWriter.<init>"},
        {"Class.forName(\"a\");", "java/lang/Class.forName"},
        {"new Error().getStackTrace();", "java/lang/Error.getStackTrace"},
        {"new Object() { protected void finalize() {} };", "finalize"},
        {"enum Suit { A } Set<Suit> s = new HashSet<>();", order},
        {"enum Suit { A } for (Suit s : new HashSet<>(List.of(Suit.A))) {}", order},
        {"enum Suit { A } var s = new HashSet<>(List.of(Suit.A));", order},
        {"enum Suit { A } Collection<Suit> s = new HashSet<>();", order},
        {"List.of(java.time.Month.MAY).stream().collect(java.util.stream.Collectors.toCollection(HashSet::"
         "new));",
         order},
        {"enum Suit { A } Set<String> s = new HashSet<>(List.of(Suit.A.name()));", ""},
        {"new HashMap().put(args, 1);", order},
    };
}

std::string class_for(std::size_t number, const Snippet& snippet) {
    return fmt::format(
        "package p{}; import java.io.*; import java.util.*;\n"
        "class A {{ public static void main(String[] args) throws Exception {{ {} }} }}",
        number, snippet.code);
}

TEST(WarmJava, OnlyProgramsThatCannotTellMayShareAJvm) {
    const Workspace here;
    const std::vector<Snippet> all = snippets();
    std::vector<std::string> javac = {"/usr/bin/env", "javac", "-J-XX:TieredStopAtLevel=1"};
    for (std::size_t number = 0; number < all.size(); ++number) {
        javac.push_back(here.write(fmt::format("p{}/A.java", number), class_for(number, all[number])));
    }
    const Outcome compiled = run_program(javac);
    ASSERT_EQ(compiled.status, 0) << compiled;

    for (std::size_t number = 0; number < all.size(); ++number) {
        std::vector<ClassFile> classes;
        for (const fs::path& file : fs::directory_iterator(here / fmt::format("p{}", number))) {
            if (file.extension() == ".class") {
                classes.push_back(read_class_file(here.read(file)));
            }
        }
        const Program program{.files = {{.name = "A.java", .contents = class_for(number, all[number])}}};
        EXPECT_EQ(reason_for_fresh_jvm(program, classes), all[number].reason) << all[number].code;
    }

    const std::string whole = here.read("p0/A.class");
    for (std::size_t size = 0; size < whole.find("SourceFile"); ++size) {
        EXPECT_THROW(read_class_file(std::string_view(whole).substr(0, size)), ValueError) << size;
    }
}

}  // namespace
}  // namespace judge::test
