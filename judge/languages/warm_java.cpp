#include "judge/languages/warm_java.hpp"

#include <algorithm>
#include <set>

#include "judge/base/pattern.hpp"
#include "judge/base/words.hpp"
#include "judge/languages/tokens.hpp"

namespace judge {
namespace {

/// Matches the whole of a text, against any of these words.
Pattern one_of(std::string_view patterns) {
    return Pattern("\\A(" + join(split_words(patterns), "|") + ")\\z");
}

/// These are matched against CLASS.MEMBER(TYPE), or CLASS.MEMBER:TYPE for a field.
bool keeps_no_state(const JavaMember& member) {
    static const Pattern listed = one_of(R"(
        \[.*
        java/lang/(Object|String|StringBuilder|StringBuffer|CharSequence|Appendable|Comparable|Iterable|Runnable)\..*
        java/lang/(Boolean|Byte|Character|Short|Integer|Long|Float|Double|Number|Math|StrictMath)\..*
        java/lang/(Enum|Record|AutoCloseable|Throwable|\w*Error|\w*Exception)\..*
        java/lang/System\.(in|out|err|arraycopy|currentTimeMillis|nanoTime|lineSeparator|exit|getenv|getProperty)\b.*
        java/lang/Class\.(getName|getSimpleName|desiredAssertionStatus|isInstance|cast)\b.*
        java/lang/invoke/(LambdaMetafactory|StringConcatFactory)\..*
        java/lang/runtime/(ObjectMethods|SwitchBootstraps)\..*
        java/io/(Buffered|ByteArray|Data)?(In|Out)putStream\..*
        java/io/(Buffered|String|InputStream|OutputStream|Print)?(Reader|Writer)\..*
        java/io/(PrintStream|StreamTokenizer|Closeable|Flushable|\w*Exception)\..*
        java/math/.* java/text/.* java/nio/charset/(Standard)?Charsets?\..*
        java/time/(format/|temporal/)?\w+\..*
        java/util/(function|regex|stream|concurrent/atomic)/.*
        java/util/\w*(List|Map|Set|Queue|Deque|Collections?|Iterator|Statistics|Exception)(\$\w+)?\..*
        java/util/(Arrays|Objects|Comparator|Optional\w*|Stack|Vector|Hashtable|Enumeration|Random|Locale)\..*
        java/util/(Scanner|StringTokenizer|StringJoiner|Formatter|Date|\w*Calendar|concurrent/ThreadLocalRandom)\..*
    )");
    static const Pattern excepted = one_of(R"(
        .*\.(intern|wait|setDefault|getStackTrace|parallel\w*)\(.*
        java/util/stream/StreamSupport\..* java/util/(Weak|Identity)HashMap\..*
        java/(io/PrintStream|io/PrintWriter|util/Formatter)\.<init>\(Ljava/lang/String;.*
    )");
    const std::string whole =
        member.owner + "." + member.name + (member.type.starts_with('(') ? "" : ":") + member.type;
    return listed.is_in(whole) && !excepted.is_in(whole);
}

/// The hash of an enum, or of an object without hashCode(), depends on how many were taken before. So does
/// the order of a table with such keys.
bool has_keys_hashed_by_identity(const ProgramFile& file) {
    static const Pattern table = one_of("(Hash|Concurrent|ConcurrentHash)?(Map|Set) Hashtable Collection");
    constexpr std::string_view by_value =
        "String Integer Long Short Byte Character Boolean Double Float BigInteger";
    const std::vector<Token> tokens = tokenize(file.contents, Syntax::braces);
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
        if (tokens[at].kind != Token::Kind::name || !table.is_in(tokens[at].text)) {
            continue;
        }
        std::size_t key = at + 2;
        while (key + 2 < tokens.size() && is_one_of(tokens[key].text, "List ArrayList") &&
               tokens[key + 1].text == "<") {
            key += 2;
        }
        const bool is_plain =
            key + 1 < tokens.size() && is_one_of(tokens[key].text, by_value) && tokens[key + 1].text != "[";
        const bool is_typed = tokens[at + 1].text == "<";
        // `new HashMap<>()` has its types where it is declared, and `new HashMap()` may have none.
        if (is_typed ? !is_plain && tokens[at + 2].text != ">" : tokens[at + 1].text == "(") {
            return true;
        }
    }
    return false;
}

/// Such as `new HashSet<>(list)` in the middle of an expression, whose keys could be anything.
bool has_undeclared_table(const ProgramFile& file) {
    static const Pattern undeclared(
        R"((\bvar\s+\w+\s*=|[^=\s])\s*new\s+[\w.]*Hash\w+\s*<\s*>\s*\(\s*[^)\s]|\bHash\w+\s*::)");
    return undeclared.is_in(file.contents);
}

bool is_of_the_library(const std::string& name) {
    static const Pattern packages = one_of("(java|javax|jdk|sun|com/sun)/.*");
    return packages.is_in(name);
}

}  // namespace

std::string reason_for_fresh_jvm(const Program& program, const std::vector<ClassFile>& classes) {
    std::set<std::string> own;
    for (const ClassFile& file : classes) {
        own.insert(is_of_the_library(file.name) ? "" : file.name);
    }
    const bool has_harness =
        std::ranges::count(program.files, ".judge/JudgeRecords.java", &ProgramFile::name) > 0;
    bool has_objects_or_enums = false;
    bool collects_into_tables = false;
    for (const ClassFile& file : classes) {
        if (has_harness && fs::path(file.name).filename() == "JudgeRecords") {
            continue;
        }
        if (std::ranges::count(file.texts, "finalize") > 0) {
            return "finalize";
        }
        for (const JavaMember& member : file.uses) {
            if (!own.contains(member.owner) && !keeps_no_state(member)) {
                return member.owner + "." + member.name;
            }
            has_objects_or_enums |= (own.contains(member.owner) && member.name == "<init>") ||
                                    contains(member.type, "java/time/DayOfWeek;") ||
                                    contains(member.type, "java/time/Month;");
            collects_into_tables |= member.owner == "java/util/stream/Collectors" &&
                                    is_one_of(member.name, "toSet toMap groupingBy");
        }
    }
    const bool depends_on_hashes = (has_objects_or_enums && collects_into_tables) ||
                                   std::ranges::any_of(program.files, [&](const ProgramFile& file) {
                                       return !file.name.starts_with(".judge/") &&
                                              (has_keys_hashed_by_identity(file) ||
                                               (has_objects_or_enums && has_undeclared_table(file)));
                                   });
    return depends_on_hashes ? "the order of a hash table" : "";
}

}  // namespace judge
