#include "judge/course/marks/journal.hpp"

#include <thread>

#include "tests/support/workspace.hpp"

namespace judge::test {
namespace {

class MarksJournal : public ::testing::Test {
protected:
    static Change setting(const std::string& student, const std::string& to, const std::string& from = "") {
        return {.edits = {{.student = student, .key = "adjust", .from = {.text = from}, .to = {.text = to}}}};
    }

    Workspace here;
    const fs::path file = here / journal_file;
};

TEST_F(MarksJournal, ReadsBackWhatWasWritten) {
    const Mark remark{.text = "\"Zoë\"\nnext",
                      .points = "-1",
                      .problem = "p",
                      .file = "a.c",
                      .line = 3,
                      .code = "\tint n;"};
    Journal journal(file);
    journal.append({.edits = {{.student = "1", .key = "remark:a", .to = remark}}});
    journal.append(setting("2", "1"));
    journal.append(setting("2", "", "1"));
    const Journal again(file);
    EXPECT_EQ(again.marks_by_student(),
              (std::map<std::string, Journal::Marks>{{"1", {{"remark:a", remark}}}}));
    EXPECT_EQ(again.changes().size(), 3);
}

TEST_F(MarksJournal, AWriteThatWasCutAnywhereLosesNoOtherChange) {
    Journal(file).append(setting("1", "1"));
    const std::size_t first = here.read(journal_file).size();
    Journal(file).append(setting("2", "ë"));
    const std::string whole = here.read(journal_file);
    for (std::size_t size = first; size <= whole.size(); ++size) {
        here.write(journal_file, whole.substr(0, size));
        Journal(file).append(setting("3", "3"));
        const Journal after(file);
        EXPECT_EQ(after.mark_of("1", "adjust").text + after.mark_of("2", "adjust").text +
                      after.mark_of("3", "adjust").text,
                  size + 1 < whole.size() ? "13" : "1ë3")
            << size;
    }
}

TEST_F(MarksJournal, WritersAtOnceKeepEachOthersChanges) {
    const auto write_twenty = [&](const std::string& prefix) {
        Journal journal(file);
        for (int number = 0; number < 20; ++number) {
            journal.append(setting(prefix + std::to_string(number), "1"));
        }
    };
    {
        const std::jthread other(write_twenty, "a");
        write_twenty("b");
    }
    EXPECT_EQ(Journal(file).marks_by_student().size(), 40);
}

TEST_F(MarksJournal, AnEditOfAnOldValueIsRefused) {
    Journal late(file);
    Journal(file).append(setting("1", "1"));
    EXPECT_TRUE(late.is_stale());
    EXPECT_THROW(late.append(setting("1", "2")), EditConflict);
    EXPECT_EQ(Journal(file).mark_of("1", "adjust").text, "1");
}

TEST_F(MarksJournal, ALineThatCannotBeReadIsNamedAndNeverSkipped) {
    Journal(file).append(setting("1", "1"));
    const std::string line = here.read(journal_file);
    const auto open = [&] { const Journal journal(file); };
    here.write(journal_file, line + "{\"format\": 1\n" + line);
    EXPECT_THAT(open, ::testing::ThrowsMessage<InputError>(HasSubstr("marks.jsonl:2: this line is damaged")));
    here.write(journal_file, line + R"({"format": 2})");
    EXPECT_THAT(open, ::testing::ThrowsMessage<InputError>(HasSubstr("upgrade judge")));
}

}  // namespace
}  // namespace judge::test
