#include "judge/base/workbook.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <pugixml.hpp>

#include "judge/base/archive.hpp"
#include "judge/base/dates.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

constexpr Bytes most_cell_text = megabytes(32);

[[noreturn]] void refuse_workbook(std::string_view cause) {
    throw ValueError(fmt::format("{}; open it in a spreadsheet program, and save it as .xlsx or CSV", cause));
}

/// Some programs give every name a prefix.
std::string_view local_name(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

std::vector<pugi::xml_node> elements_in(const pugi::xml_node& parent, std::string_view name) {
    std::vector<pugi::xml_node> found;
    std::ranges::copy_if(parent.children(), std::back_inserter(found),
                         [&](const pugi::xml_node& child) { return local_name(child.name()) == name; });
    return found;
}

pugi::xml_node element_in(const pugi::xml_node& parent, std::string_view name) {
    return parent.find_child([&](const pugi::xml_node& child) { return local_name(child.name()) == name; });
}

/// A text may come in runs of different fonts.
std::string text_of_runs(const pugi::xml_node& item) {
    std::string text = element_in(item, "t").child_value();
    for (const pugi::xml_node& run : elements_in(item, "r")) {
        text += element_in(run, "t").child_value();
    }
    return replace_all(text, "_x000D_", "");
}

/// A number format without its quoted text, colours and locale.
std::string codes_in(std::string_view format) {
    std::string codes;
    for (std::size_t at = 0; at < format.size(); ++at) {
        if (format[at] == '"' || format[at] == '[') {
            at = std::min(format.find(format[at] == '"' ? '"' : ']', at + 1), format.size());
        } else if (contains("\\_*", format.substr(at, 1))) {
            ++at;
        } else {
            codes += format[at];
        }
    }
    return lowercase(codes);
}

/// Of the formats that a workbook need not spell out, only the dates matter here.
std::string built_in_format(unsigned id) {
    return (id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 31) ? "ymd" : "";
}

class WorkbookReader {
public:
    explicit WorkbookReader(const Descriptor& file) {
        for (ArchiveEntry& entry : ArchiveReader().read(file, [](const std::string& name, Bytes) {
                 return name.starts_with("xl/") && (name.ends_with(".xml") || name.ends_with(".rels"));
             })) {
            parts_[lowercase(entry.name)] = std::move(entry.contents);
        }
        const pugi::xml_document shared = part("xl/sharedStrings.xml");
        for (const pugi::xml_node& item : elements_in(shared.document_element(), "si")) {
            texts_.push_back(text_of_runs(item));
        }
        links_ = part("xl/_rels/workbook.xml.rels");
        read_formats();
    }

    Worksheet read() {
        const pugi::xml_document workbook = part("xl/workbook.xml");
        const pugi::xml_node root = workbook.document_element();
        if (root.empty()) {
            refuse_workbook("this is not an .xlsx workbook");
        }
        counts_from_1904_ = element_in(root, "workbookPr").attribute("date1904").as_bool();
        Worksheet first;
        for (const pugi::xml_node& sheet : elements_in(element_in(root, "sheets"), "sheet")) {
            if (contains(lowercase(sheet.attribute("state").value()), "hidden")) {
                continue;
            }
            auto rows = rows_of(part(path_of(sheet)).document_element());
            if (first.rows.empty()) {
                first = {.name = sheet.attribute("name").value(), .rows = std::move(rows)};
            } else if (!rows.empty()) {
                first.others.emplace_back(sheet.attribute("name").value());
            }
        }
        return first;
    }

private:
    /// Empty if there is no such part. Each is read only once.
    pugi::xml_document part(const std::string& name) {
        pugi::xml_document document;
        const auto found = parts_.extract(lowercase(name));
        if (found && !document.load_buffer(found.mapped().data(), found.mapped().size(),
                                           pugi::parse_default | pugi::parse_ws_pcdata_single)) {
            refuse_workbook("this workbook is damaged");
        }
        return document;
    }

    [[nodiscard]] std::string path_of(const pugi::xml_node& sheet) const {
        const pugi::xml_attribute id = sheet.find_attribute(
            [](const pugi::xml_attribute& each) { return local_name(each.name()) == "id"; });
        const std::string target =
            links_.document_element().find_child_by_attribute("Id", id.value()).attribute("Target").value();
        return target.starts_with('/') ? target.substr(1) : "xl/" + target;
    }

    void read_formats() {
        const pugi::xml_document styles = part("xl/styles.xml");
        std::map<unsigned, std::string> own;
        for (const pugi::xml_node& format : element_in(styles.document_element(), "numFmts").children()) {
            own[format.attribute("numFmtId").as_uint()] =
                codes_in(format.attribute("formatCode").value()).substr(0, 64);
        }
        for (const pugi::xml_node& style : element_in(styles.document_element(), "cellXfs").children()) {
            const unsigned id = style.attribute("numFmtId").as_uint();
            formats_.push_back(own.contains(id) ? own.at(id) : built_in_format(id));
        }
    }

    std::map<int, std::vector<std::string>> rows_of(const pugi::xml_node& sheet) {
        constexpr int last_row = 1'048'576;
        std::map<int, std::vector<std::string>> rows;
        int number = 0;
        for (const pugi::xml_node& row : elements_in(element_in(sheet, "sheetData"), "row")) {
            number = std::clamp(row.attribute("r").as_int(number + 1), 1, last_row);
            std::size_t next = 0;
            for (const pugi::xml_node& cell : elements_in(row, "c")) {
                const std::size_t column = column_of(cell.attribute("r").value()).value_or(next);
                next = column + 1;
                if (std::string text = text_in(cell); !trim(text).empty()) {
                    std::vector<std::string>& cells = rows[number];
                    count(next - std::min(next, cells.size()), text);
                    cells.resize(std::max(next, cells.size()));
                    cells[column] = std::move(text);
                }
            }
        }
        return rows;
    }

    /// "AB12" is in column 27.
    static std::optional<std::size_t> column_of(std::string_view reference) {
        std::size_t number = 0;
        for (const char letter : lowercase(reference.substr(0, 3))) {
            number = is_letter(letter) ? (26 * number) + static_cast<std::size_t>(letter - 'a' + 1) : number;
        }
        return number == 0 ? std::nullopt : std::optional(number - 1);
    }

    /// A small file can name a far cell, or one long text many times.
    void count(std::size_t cells, const std::string& text) {
        cells_ += cells;
        text_ = text_ + Bytes{text.size()};
        if (cells_ > Worksheet::most_cells || text_ > most_cell_text) {
            throw ValueError(
                fmt::format("this workbook is over the limit of {} or {}; save the class by itself",
                            counted(Worksheet::most_cells, "cell"), format_bytes(most_cell_text)));
        }
    }

    [[nodiscard]] std::string text_in(const pugi::xml_node& cell) const {
        const std::string type = cell.attribute("t").as_string("n");
        const pugi::xml_text value = element_in(cell, "v").text();
        if (type == "inlineStr") {
            return text_of_runs(element_in(cell, "is"));
        }
        if (value.empty() || !is_one_of(type, "s b n")) {
            return value.get();
        }
        if (type == "s") {
            if (value.as_uint() >= texts_.size()) {
                refuse_workbook("this workbook is damaged");
            }
            return texts_[value.as_uint()];
        }
        if (type == "b") {
            return value.as_bool() ? "TRUE" : "FALSE";
        }
        const unsigned style = cell.attribute("s").as_uint();
        return as_shown(value.as_double(), style < formats_.size() ? formats_[style] : "");
    }

    [[nodiscard]] std::string as_shown(double number, const std::string& format) const {
        using namespace std::chrono;
        constexpr double last_day = 2'958'465;
        if (format.find_first_of("dy") != std::string::npos && number >= 0 && number < last_day) {
            const sys_days start = counts_from_1904_ ? sys_days(1904y / 1 / 1) : sys_days(1899y / 12 / 30);
            const std::string time =
                format_instant(start + round<seconds>(duration<double, days::period>(number)));
            // A day alone must not pass for its first second.
            return number == std::floor(number) && !contains(format, "h")
                       ? time.substr(0, time.find('T'))
                       : replace_all(replace_all(time, "T", " "), "Z", "");
        }
        // A format such as 000000 gives an id its leading zeros.
        const bool is_padded =
            format.find_first_not_of('0') == std::string::npos && number == std::floor(number);
        return fmt::format("{:0{}.15g}", number, is_padded ? std::max<std::size_t>(format.size(), 1) : 1);
    }

    std::map<std::string, std::string> parts_;
    pugi::xml_document links_;
    std::vector<std::string> texts_;
    std::vector<std::string> formats_;  ///< By style.
    bool counts_from_1904_ = false;
    std::size_t cells_ = 0;
    Bytes text_;
};

}  // namespace

Worksheet read_workbook(const Descriptor& file) {
    return WorkbookReader(file).read();
}

}  // namespace judge
