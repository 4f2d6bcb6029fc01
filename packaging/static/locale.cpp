// glibc reads C.UTF-8 from a file. Without it, letter case, widths and the names in a zip work only for
// ASCII. So the static judge carries that file, and the linker's --wrap sends newlocale here.
#include <clocale>
#include <cstddef>
#include <string_view>

asm(R"(
    .pushsection .rodata
    .balign 16
ctype_file_start:
    .incbin ")" JUDGE_UTF8_CTYPE_FILE R"("
ctype_file_end:
    .popsection
)");

namespace judge::static_libc {

extern const char ctype_start[] asm("ctype_file_start");
extern const char ctype_end[] asm("ctype_file_end");

/// glibc has no public way to take a locale from memory. This is its own, which is safe to call because the
/// library is linked in, and check.cpp tries the result with every build.
__locale_data* parse_locale_file(int category, const void* file,
                                 std::size_t size) asm("_nl_intern_locale_data");

locale_t load_locale(int categories, const char* name, locale_t base) asm("__real_newlocale");
locale_t make_locale(int categories, const char* name, locale_t base) asm("__wrap_newlocale");

/// The UTF-8 locale must not be freed.
locale_t make_locale(int categories, const char* name, locale_t base) {
    if (categories != LC_CTYPE_MASK || std::string_view(name) != "C.UTF-8" || base != nullptr) {
        return load_locale(categories, name, base);
    }
    static __locale_struct utf8 = [] {
        __locale_struct locale = *load_locale(LC_ALL_MASK, "C", nullptr);
        locale.__locales[LC_CTYPE] = parse_locale_file(LC_CTYPE, ctype_start, ctype_end - ctype_start);
        locale.__names[LC_CTYPE] = "C.UTF-8";
        return locale;
    }();
    return utf8.__locales[LC_CTYPE] == nullptr ? nullptr : &utf8;
}

}  // namespace judge::static_libc
