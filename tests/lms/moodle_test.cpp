// What we write is given to a model of Moodle's importers, whose rules were checked on a real Moodle 4.4.
#include <ctime>
#include <regex>

#include "judge/base/csv.hpp"
#include "tests/support/class.hpp"

namespace judge::test {
namespace {

class Moodle {
public:
    struct Record {
        std::string name;
        int team = 0;
        std::string grade;
        std::string comment;  ///< HTML.
        std::string feedback;
        std::time_t changed = 0;
    };

    std::map<int, Record> students;  ///< By participant number.
    std::map<int, std::string> teams;

    [[nodiscard]] std::string worksheet() const {
        std::string sheet = fmt::format(
            "Identifier,Full name,Status,{}Grade,Maximum Grade,Grade can be changed,Last modified "
            "(submission),Last modified (grade),Feedback comments\n",
            teams.empty() ? "" : "Group,");
        for (const auto& [id, student] : students) {
            sheet += fmt::format("Participant {},{},Submitted for grading,{}{},10.00,Yes,-,\"{}\",\"{}\"\n",
                                 id, student.name, teams.empty() ? "" : teams.at(student.team) + ",",
                                 student.grade, student.changed == 0 ? "-" : in_words(student.changed),
                                 replace_all(without_markup(student.comment), "\"", "\"\""));
        }
        return sheet;
    }

    void upload_worksheet(const std::string& bytes) {
        now_ += 600;
        const Table table(bytes);
        const auto column = [&](const char* header) {
            return static_cast<std::size_t>(std::ranges::find(table.rows()[0], header) -
                                            table.rows()[0].begin());
        };
        for (std::size_t row = 1; row < table.rows().size(); ++row) {
            const Table::Row& cells = table.rows()[row];
            ASSERT_EQ(cells.size(), table.rows()[0].size());
            Record& student = students.at(std::stoi(cells.at(column("Identifier")).substr(12)));
            if (student.changed > time_in(cells.at(column("Last modified (grade)"))) + 60) {
                continue;
            }
            student.grade = cells.at(column("Grade")).empty() ? student.grade : cells.at(column("Grade"));
            if (column("Feedback comments") < cells.size()) {
                student.comment = cells[column("Feedback comments")];
            }
            student.changed = now_;
        }
    }

    void upload_feedback(const Files& files) {
        now_ += 600;
        for (const auto& [name, text] : files) {
            const Lines pieces = split(name.substr(0, name.find('/')), '_');
            for (auto& [id, student] : students) {
                if (pieces.size() >= 4 && pieces[1] == std::to_string(teams.empty() ? id : student.team)) {
                    student.feedback = text;
                    student.changed = now_;
                }
            }
        }
    }

    void type_comment(int id, const std::string& html) {
        students.at(id).comment += html;
        students.at(id).changed = now_ += 600;
    }

    [[nodiscard]] Lines each(std::string Record::* field) const {
        Lines values;
        for (const auto& [id, student] : students) {
            values.push_back(student.*field);
        }
        return values;
    }

    /// The tests' texts have no character beyond U+07FF.
    static std::string without_markup(const std::string& html) {
        std::string text = std::regex_replace(html, std::regex("<[^>]*>"), "");
        const std::regex reference("&#(\\d+);");
        std::string plain;
        for (std::smatch found; std::regex_search(text, found, reference); text = found.suffix()) {
            const int code = std::stoi(found[1]);
            plain +=
                found.prefix().str() + (code < 0x80 ? std::string{static_cast<char>(code)}
                                                    : std::string{static_cast<char>(0xC0 | (code >> 6)),
                                                                  static_cast<char>(0x80 | (code & 63))});
        }
        return plain + text;
    }

private:
    static constexpr const char* date_format = "%A, %d %B %Y, %I:%M %p";

    static std::string in_words(std::time_t time) {
        std::tm parts{};
        std::array<char, 64> text{};
        return {text.data(), std::strftime(text.data(), text.size(), date_format, ::gmtime_r(&time, &parts))};
    }

    /// Zero for what PHP cannot read.
    static std::time_t time_in(const std::string& text) {
        for (const char* format : {date_format, "%Y-%m-%dT%H:%M:%S"}) {
            if (std::tm parts{}; ::strptime(text.c_str(), format, &parts) != nullptr) {
                return ::timegm(&parts);
            }
        }
        return 0;
    }

    std::time_t now_ = 1'800'000'000;
};

class ToMoodle : public WithClass {
protected:
    void SetUp() override {
        WithClass::SetUp();
        site.students = {
            {1, {.name = "Al Sample"}}, {2, {.name = "Zoë Example"}}, {3, {.name = "Cy Sample"}}};
    }

    void upload(const std::string& name) {
        if (name.ends_with(".zip")) {
            site.upload_feedback(files_in(here / ("out/upload/" + name)));
        } else {
            site.upload_worksheet(here.read("out/upload/" + name));
        }
    }

    /// Each team's id is also some participant's number.
    void form_teams(const std::string& first = "Owls") {
        site.teams = {{2, first}, {1, "Larks"}};
        site.students[1].team = site.students[3].team = 2;
        site.students[2].team = 1;
    }

    Moodle site;
    const Files by_student = {{moodle("Al Sample_1"), right},
                              {moodle("Zoë Example_2"), half_right},
                              {moodle("Cy Sample_3"), wrong}};
    const Files by_team = {{moodle("Owls_2"), right}, {moodle("Larks_1"), half_right}};
};

TEST_F(ToMoodle, GradesArriveAfterTheFeedbackAndAfterARegrade) {
    const Outcome first = grade_with(site.worksheet(), by_student);
    upload("feedback.zip");
    upload("sheet.csv");
    ASSERT_EQ(site.each(&Moodle::Record::grade), Lines(3, "")) << "the model must have Moodle's trap";
    upload("sheet-grades-only.csv");
    EXPECT_EQ(site.each(&Moodle::Record::grade), (Lines{"10.00", "5.00", "0.00"}));
    EXPECT_THAT(site.students[2].feedback, HasSubstr("Zoë Example (2)\n\nGrade: 50 of 100"));
    EXPECT_THAT(first["/upload/steps/0"], HasSubstr("out/upload/sheet-grades-only.csv"));
    EXPECT_THAT(first["/upload/steps/1"], HasSubstr("out/upload/feedback.zip"));
    EXPECT_THAT(first["/upload/remarks"],
                AllOf(HasSubstr("grade of 0, so check that these arrive: 3"),
                      HasSubstr("modified more recently in Moodle"), HasSubstr("--comments")));

    site.type_comment(2, "<p>See me</p>");
    here.write("out/overrides.yaml", "students: {2: {score: 80}}");
    ASSERT_EQ(grade_again({"--sheet", "sheet.csv"}).status, 0);
    upload("sheet-grades-only.csv");
    EXPECT_EQ(site.each(&Moodle::Record::grade), (Lines{"10.00", "8.00", "0.00"}));
    EXPECT_EQ(site.students[2].comment, "<p>See me</p>");
}

TEST_F(ToMoodle, TheGroupColumnJoinsTeamsAndTheirFeedbackReachesThem) {
    form_teams("R&D: Al's_team");
    const Outcome result =
        grade_with(site.worksheet(), {{moodle("Ramp;D Als team_2"), right}, {moodle("Larks_1"), half_right}});
    EXPECT_EQ(grades(result), (Lines{"1 graded 100", "2 graded 50", "3 graded 100"}));
    upload("feedback.zip");
    EXPECT_THAT(site.each(&Moodle::Record::feedback),
                ElementsAre(HasSubstr("R&D: Al's_team\n\nGrade: 100"), HasSubstr("Larks\n\nGrade: 50"),
                            HasSubstr("R&D: Al's_team\n\nGrade: 100")));
}

TEST_F(ToMoodle, AMappedTeamsFeedbackGoesByItsOwnNumber) {
    const std::string without_groups = site.worksheet();
    form_teams();
    here.write("map.csv", "Owls,1,3\nLarks,2\n");
    for (const Lines& flags :
         {Lines{"--map", "map.csv", "--sheet", "sheet.csv"}, Lines{"--map", "map.csv"}}) {
        here.write("sheet.csv", without_groups);
        ASSERT_EQ(grade(by_team, flags).status, 0);
        Moodle fresh = site;
        fresh.upload_feedback(files_in(here / "out/upload/feedback.zip"));
        EXPECT_THAT(fresh.each(&Moodle::Record::feedback),
                    ElementsAre(HasSubstr("Grade: 100"), HasSubstr("Grade: 50"), HasSubstr("Grade: 100")));
    }
}

TEST_F(ToMoodle, ATeamNamedAfterAMemberIsStillATeam) {
    site.teams = {{1, "Larks"}, {2, "Cy Sample"}, {0, "Default group"}};
    site.students[2].team = 1;
    site.students[3].team = 2;
    here.write("map.csv", "Default group,1\n");
    const Outcome result = grade_with(
        site.worksheet(),
        {{moodle("Larks_1"), half_right}, {moodle("Cy Sample_2"), right}, {moodle("Default group"), wrong}},
        {"--map", "map.csv"});
    EXPECT_EQ(grades(result), (Lines{"1 graded 0", "2 graded 50", "3 graded 100"}));
    upload("feedback.zip");
    EXPECT_THAT(site.each(&Moodle::Record::feedback),
                ElementsAre("", HasSubstr("Grade: 50"), HasSubstr("Grade: 100")));
    EXPECT_EQ(files_in(here / "out/upload/feedback.zip").size(), 2);
    EXPECT_THAT(result["/warnings"], HasSubstr("their files from feedback/: 1"));
}

TEST_F(ToMoodle, AMarkerWhoSubmitsIsNoTeam) {
    site.teams = {{0, "Cy Sample"}};
    const Outcome result =
        grade_with(replace_all(site.worksheet(), "Group", "Marker"), {{moodle("Cy Sample_3"), right}});
    EXPECT_THAT(grades(result), ElementsAre(HasSubstr("1 missing"), HasSubstr("2 missing"), "3 graded 100"));
}

TEST_F(ToMoodle, PartnersInAnIndividualAssignmentEachGetTheirOwn) {
    here.write("map.csv", "Al Sample_1,1,3\n");
    ASSERT_EQ(grade_with(site.worksheet(), {{moodle("Al Sample_1"), right}}, {"--map", "map.csv"}).status, 0);
    upload("feedback.zip");
    EXPECT_THAT(site.each(&Moodle::Record::feedback),
                ElementsAre(HasSubstr("Al Sample (1)"), "", HasSubstr("Cy Sample (3)")));
}

TEST_F(ToMoodle, ATeamDoesNotLearnWhatIsOneMembers) {
    form_teams();
    here.write("own.yaml", "students: {1: {score: 13, comment: You did nothing.}}");
    const Outcome result = grade_with(site.worksheet(), by_team, {"--overrides", "own.yaml"});
    upload("feedback.zip");
    EXPECT_THAT(site.students[3].feedback, AllOf(HasSubstr("passed 5 of 5"), Not(HasSubstr("13")),
                                                 Not(HasSubstr("nothing")), Not(HasSubstr("Al Sample"))));
    EXPECT_THAT(result["/warnings"], HasSubstr("from feedback/: 1"));
}

TEST_F(ToMoodle, AFolderThatCouldBeAnothersJoinsNobody) {
    site.teams = {{1, "A_1"}, {2, "A 1"}, {3, "Default group"}};
    for (auto& [id, student] : site.students) {
        student.team = id;
    }
    const Outcome result =
        grade_with(site.worksheet(), {{moodle("A 1_1"), right}, {moodle("Default group"), right}});
    EXPECT_EQ(result.each("/students", {"status"}), Lines(5, "needs-review"));
}

TEST_F(ToMoodle, AnOlderVersionGivesEachMemberACopy) {
    form_teams("Night Owls");
    const Outcome result = grade_with(site.worksheet(), {{moodle("Night Owls-Al Sample_1"), right},
                                                         {moodle("Larks-Zoë Example_2"), half_right},
                                                         {moodle("Night Owls-Cy Sample_3"), right}});
    EXPECT_EQ(grades(result), (Lines{"1 graded 100", "2 graded 50", "3 graded 100"}));
}

TEST_F(ToMoodle, CommentsAreFilledAndRenewedButATeachersStay) {
    const std::string link = R"(<p>Read <a href="notes">this</a></p>)";
    site.type_comment(1, link);
    Files files = by_student;
    files[moodle("Zoë Example_2")] = in_c(R"(puts("<b>&lt;;=1");)");
    const auto grade_and_upload = [&] {
        Outcome result = grade_with(site.worksheet(), files, {"--comments"});
        upload("sheet.csv");
        upload("sheet-grades-only.csv");
        return result;
    };
    const Outcome first = grade_and_upload();
    EXPECT_THAT(first["/warnings"], HasSubstr("only the feedback file: 1"));
    EXPECT_THAT(first["/upload/steps/0"],
                AllOf(HasSubstr("upload/sheet.csv"), HasSubstr("modified more recently")));
    EXPECT_THAT(site.students[2].comment, AllOf(Not(HasSubstr("<b>")), Not(HasSubstr("="))));
    EXPECT_THAT(Moodle::without_markup(site.students[2].comment),
                AllOf(HasSubstr("Zoë Example"), HasSubstr("<b>&lt;;=1"), HasSubstr("Grade: 0 of")));

    site.type_comment(3, "<p>Да</p>");
    const std::string added_to = site.students[3].comment;
    here.write("out/overrides.yaml", "students: {2: {score: 20}, 3: {score: 30}}");
    ASSERT_EQ(grade_and_upload().status, 0);
    EXPECT_THAT(site.each(&Moodle::Record::comment),
                ElementsAre(link, AllOf(HasSubstr("Grade: 20 of"), Not(HasSubstr("Grade: 0 of"))), added_to));
    EXPECT_EQ(site.each(&Moodle::Record::grade), (Lines{"10.00", "2.00", "3.00"}));

    site.type_comment(2, "<p>Typed after the download</p>");
    upload("sheet.csv");
    EXPECT_THAT(site.students[2].comment, HasSubstr("after the download"));
    EXPECT_THAT(grade_again({"--sheet", "sheet.csv"})["/warnings"], HasSubstr("used --comments"));
}

TEST_F(ToMoodle, CommentsNeedTheirColumn) {
    expect_refusal(grade_with("id,grade\n1,\n", {{"1.c", right}}, {"--comments"}), "'Feedback comments'");
    expect_refusal(grade({{"1.c", right}}, {"--comments"}), "add --sheet");
}

TEST_F(ToMoodle, OwnDueDatesDraftsAndLocksAreReadInAnyLanguage) {
    problem = here.write("week.yaml", "problems: [p]\ndeadline: 2026-10-04 23:59 UTC\nlate: {penalty: 10%}");
    const std::string english =
        "Identifier,Full name,Status,Allow submissions from,Due date,Cut-off date,Group,Marker,Grade,Maximum "
        "Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments\n"
        "Participant 1,Al Sample,Submitted,,7 October 2026 11:59 PM,,Owls,,,10.00,Yes,6 October 2026 9:00 "
        "AM,-,\n"
        "Participant 2,Zoë Example,Draft (not submitted) - 1 day late,,4 October 2026 11:59 "
        "PM,,Larks,,,10.00,Yes,6 October 2026 9:00 AM,-,\n"
        "Participant 3,Cy Sample,Submitted,,4 October 2026 11:59 PM,,Owls,,,10.00,No,6 October 2026 9:00 "
        "AM,-,\n";
    const std::string polish =
        "Identyfikator,Imię i nazwisko,Stan,Od,Termin,Koniec,Grupa,Oceniający,Ocena,Maksymalna ocena,Do "
        "zmiany,Zmiana (praca),Zmiana (ocena),Komentarz\n"
        "Uczestnik 1,Al Sample,Przesłane,,7 października 2026 23:59,,Owls,,,10.00,Tak,6 października 2026 "
        "09:00,-,\n"
        "Uczestnik 2,Zoë Example,Wersja robocza (nie przesłano),,4 października 2026 "
        "23:59,,Larks,,,10.00,Tak,6 października 2026 09:00,-,\n"
        "Uczestnik 3,Cy Sample,Przesłane,,4 października 2026 23:59,,Owls,,,10.00,Nie,6 października 2026 "
        "09:00,-,\n";
    for (const std::string& sheet : {english, polish}) {
        const Outcome result = grade_with(sheet, by_team, {"--comments"});
        EXPECT_EQ(grades(result), (Lines{"1 graded 100", "2 graded 45", "3 graded 90"}));
        EXPECT_THAT(result["/warnings"],
                    AllOf(HasSubstr("all the same: 2"), HasSubstr("unlock them first: 3")));
        EXPECT_THAT(result.each("/students", {"notes"}),
                    ElementsAre(HasSubstr("their own deadline"), HasSubstr("Moodle's status is"),
                                HasSubstr("locked")));
    }
    const Outcome unreadable = grade_with(replace_all(english, "7 October", "7 Brumaire"), by_team);
    EXPECT_EQ(unreadable["/students/0/problems/0/lateness"] + unreadable["/students/0/score"], "unknown100");
}

TEST_F(ToMoodle, AnExtensionIsFoundUnderAnyHeader) {
    problem = here.write("week.yaml", "problems: [p]\ndeadline: 2026-10-04 23:59 UTC\nlate: {penalty: 10%}");
    const Outcome result = grade_with(
        "Идентификатор,Имя,Почта,Статус,Оценка,Максимум,Можно изменить,Изменение (ответ),Изменение (оценка)\n"
        "Участник 1,Al Sample,al@example.org,Отправлено - Отсрочка до: 7 октября 2026 23:59,,10.00,Да,6 "
        "октября 2026 09:00,-\n",
        {{moodle("Al Sample_1"), right}});
    EXPECT_EQ(grades(result), Lines{"1 graded 100"});
    EXPECT_THAT(result["/students/0/notes"], HasSubstr("their own deadline"));
}

TEST_F(ToMoodle, AResavedSheetStillUploads) {
    const Outcome result = grade_with(
        "ID;Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Abgabe);Zuletzt geändert "
        "(Bewertung);Feedback als Kommentar\n"
        "Teilnehmer/in2;Zoë Example;Abgegeben;;15,00;-;Montag, 5. Oktober 2026, 14:05;\n",
        {{moodle("Zoë Example_2"), half_right}}, {"--comments"});
    EXPECT_THAT(result["/upload/steps/0"], HasSubstr("Set 'Separator' to semicolon"));
    EXPECT_THAT(filled_sheet(), HasSubstr(";7,50;15,00;-;2026-10-05T14:05:00;"));
    EXPECT_THAT(Table(here.read("out/upload/sheet-grades-only.csv")).rows(),
                ElementsAre(ElementsAre("ID", "Bewertung", "Zuletzt geändert (Bewertung)"),
                            ElementsAre("Teilnehmer/in2", "7.50", HasSubstr("2099"))));
}

}  // namespace
}  // namespace judge::test
