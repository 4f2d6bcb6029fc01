// Linked as the static judge is, and run by its build: does text still come out right?
#include <array>
#include <iostream>

#include "judge/base/archive.hpp"
#include "judge/base/encoding.hpp"

namespace judge::static_libc {
namespace {

using namespace std::string_view_literals;

/// UTF-16 in both orders, Windows-1252, GBK, Shift JIS and Windows-1251.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> samples = {{
    {"\xFF\xFE\xE9\x00=\xD8\x00\xDE"sv, "é😀"},
    {"\xFE\xFF\x00\xE9\xD8=\xDE\x00"sv, "é😀"},
    {"5 \x80 caf\xE9"sv, "5 € café"},
    {"\xC6\xCB\xBF\xCB\xC5\xC6\xB4\xF3\xD0\xA1"sv, "扑克牌大小"},
    {"\x82\xB1\x82\xEA\x82\xCD\x93\xFA\x96{\x8C\xEA\x82\xCC\x83R\x83\x81\x83\x93\x83g\x82\xC5\x82\xB7"sv,
     "これは日本語のコメントです"},
    {"\xCF\xF0\xEE\xE3\xF0\xE0\xEC\xEC\xE0 \xF1\xF0\xE0\xE2\xED\xE8\xE2\xE0\xE5\xF2 \xE4\xE2\xE5 \xF0\xF3\xEA\xE8"sv,
     "Программа сравнивает две руки"},
}};

bool agree(std::string_view found, std::string_view expected) {
    if (found != expected) {
        std::cerr << "A static judge would read '" << expected << "' as '" << found << "'\n";
    }
    return found == expected;
}

std::string name_through_zip(const std::string& name) {
    const Descriptor file = memory_file(make_zip({{.name = name}}));
    ArchiveStream zip(file, "it was just written");
    return zip.next().value_or(ArchiveStream::Header()).given_name;
}

bool reads_text_right() {
    bool is_right = agree(fold_case("FÉVRIER Ж"), "février ж");
    is_right &= agree(name_through_zip("Zoë/扑克.py"), "Zoë/扑克.py");
    for (const auto& [bytes, text] : samples) {
        is_right &= agree(decode_text(bytes).utf8, text);
    }
    return is_right;
}

}  // namespace
}  // namespace judge::static_libc

int main() {
    return judge::static_libc::reads_text_right() ? 0 : 1;
}
