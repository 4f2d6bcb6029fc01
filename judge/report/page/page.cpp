#include "judge/base/words.hpp"
#include "judge/report/class_report.hpp"
#include "judge/report/page/parts.hpp"

namespace judge {
namespace {

/// All students' sources together, so that the page stays quick.
constexpr Bytes room_for_sources = megabytes(32);
constexpr Bytes most_for_one = kilobytes(256);

const std::map<std::string_view, std::string_view>& assets() {
    static const std::map<std::string_view, std::string_view> files = {
#include "judge/report/page/assets.inc"
    };
    return files;
}

}  // namespace

void write_report_html(const ClassReport& report, const Sink& sink) {
    const auto write = [&](const std::function<void(Element)>& fill) {
        const Fragment fragment;
        fill(fragment.root());
        sink(fragment.markup());
    };
    const std::vector<Student>& students = report.book.students;
    const Bytes room = std::min(most_for_one, Bytes{room_for_sources.count / students.size()});

    // A line of the frame such as "<!-- overview -->" stands for a part, or for another asset.
    for (const std::string& line : split(assets().at("frame.html"), '\n')) {
        const std::string part = line.starts_with("<!-- ") ? split_words(line)[1] : "";
        if (part == "title") {
            write([&](Element head) { head.put("title", report.book.assignment.name); });
        } else if (part == "overview") {
            write([&](Element main) { add_overview(main, report); });
        } else if (part == "students") {
            for (std::size_t student = 0; student < students.size(); ++student) {
                write([&](Element table) { add_student(table, student, report, room); });
            }
        } else if (part == "record") {
            write([&](Element main) { add_record(main, report); });
        } else {
            sink(part.empty() ? line + "\n" : assets().at(part));
        }
    }
}

}  // namespace judge
