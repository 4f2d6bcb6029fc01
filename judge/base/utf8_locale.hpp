#pragma once

#include <clocale>

namespace judge {

/// While it lives, the C library takes this thread's text for UTF-8, whatever the user's locale.
class Utf8Locale {
public:
    Utf8Locale() : previous_(::uselocale(utf8())) {}
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
    ~Utf8Locale() { ::uselocale(previous_); }

    static bool is_available() { return utf8() != nullptr; }

private:
    static locale_t utf8() {
        static const locale_t locale = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        return locale;
    }

    locale_t previous_;
};

}  // namespace judge
