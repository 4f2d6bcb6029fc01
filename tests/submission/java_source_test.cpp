#include "judge/submission/java_source.hpp"

#include <gtest/gtest.h>

#include "judge/base/words.hpp"

namespace judge {
namespace {

TEST(JavaSource, FindsThePublicTypeAndTheEntryPoint) {
    struct Row {
        std::string source, public_type, main_class;
    };

    for (const Row& row : std::initializer_list<Row>{
             {"public class A { MAIN }", "A", "A"},
             {"class Helper { public class Inner {} } class B { MAIN }", "", "B"},
             {"package week.one; import java.util.*; public final class C<T> { MAIN }", "C", "week.one.C"},
             {"// public class No {\n/* class Nor { */ public class D { char c = '{', q = '\\''; String s = "
              "\"class X {\"; MAIN }",
              "D", "D"},
             {"public class E { Object o = E.class; static class In { MAIN } }", "E", "E$In"},
             {"class Old { MAIN } public class F { int record; void f() { record = 1; } MAIN }", "F",
              "Old F"},
             {R"(@SuppressWarnings({"all"}) public class G { String s = """ " } """; MAIN })", "G", "G"},
             {"public class Unfinished { \"", "Unfinished", ""},
             {"}}} /*", "", ""}}) {
        const JavaNames names =
            find_java_names(replace_all(row.source, "MAIN", "public static void main(String[] a) {}"));
        EXPECT_EQ(names.public_type, row.public_type) << row.source;
        EXPECT_EQ(join(names.main_classes, " "), row.main_class) << row.source;
    }
}

}  // namespace
}  // namespace judge
