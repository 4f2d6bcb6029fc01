// Writes a C++ call's result as the record that harness/records.hpp describes. It is compiled with the
// problem's flags, so it is C++11, and it includes little, since every submission pays for that.
#pragma GCC system_header
#include <cxxabi.h>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <string>
#include <tuple>
#include <type_traits>
#include <typeinfo>

namespace judge_call {

static std::FILE* results;
static const char* outcome = "setup-failed";
static const volatile void* volatile kept;  // So that a returned pointer does not count as a leak.

inline void field(char tag, const std::string& text = "") {
    std::fprintf(results, "%c%zu:", tag, text.size());
    std::fwrite(text.data(), 1, text.size(), results);
}

inline void begin_record(const std::string& kind, const std::string& message = "",
                         const std::string& trace = "") {
    for (const std::string& text : {kind, std::string(), message, trace}) {
        field('s', text);
    }
}

inline std::string name_of(const std::type_info& type) {
    char* readable = abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr);
    const std::string name = readable != nullptr ? readable : type.name();
    std::free(readable);
    return name;
}

/// Of the overloads that fit a value, the one with the highest rank is taken.
template <int Level>
struct Rank : Rank<Level - 1> {};
template <>
struct Rank<0> {};
template <bool Fits>
using If = typename std::enable_if<Fits>::type;

struct Writer {
    template <typename T>
    static void write(const T& value) {
        put(value, Rank<9>());
    }

    template <typename T>
    static If<std::is_same<T, bool>::value || std::is_same<T, char>::value> put(const T& value, Rank<9>) {
        const std::string truth = value ? "true" : "false";
        std::is_same<T, bool>::value ? field('b', truth) : field('s', std::string(1, value));
    }

    template <typename T>
    static If<std::is_integral<T>::value || std::is_enum<T>::value> put(const T& value, Rank<8>) {
        field('n', std::is_unsigned<T>::value ? std::to_string(static_cast<unsigned long long>(value))
                                              : std::to_string(static_cast<long long>(value)));
    }

    /// With the fewest digits that give the number back, so that 0.1f is 0.1.
    template <typename T>
    static If<std::is_floating_point<T>::value> put(const T& value, Rank<8>) {
        char text[40];
        int digits = sizeof value == sizeof(float) ? 6 : 15;
        do {
            std::snprintf(text, sizeof text, "%.*g", digits, static_cast<double>(value));
        } while (++digits <= 17 && static_cast<T>(std::strtod(text, nullptr)) != value);
        field('n', text);
    }

    template <typename T>
    static If<std::is_convertible<const T&, const char*>::value> put(const T& value, Rank<7>) {
        const char* text = value;
        kept = text;
        text != nullptr ? field('s', text) : field('z');
    }

    template <typename T>
    static If<std::is_same<typename T::traits_type::char_type, char>::value> put(const T& value, Rank<6>,
                                                                                 typename T::size_type = 0) {
        field('s', std::string(value.begin(), value.end()));
    }

    template <typename T>
    static auto put(const T& value, Rank<5>) -> decltype(void(value.has_value()), void(*value)) {
        value ? write(*value) : field('z');
    }

    template <typename T>
    static auto put(const T& value, Rank<4>) -> decltype(void(sizeof(typename T::mapped_type))) {
        field('m');
        for (const auto& entry : value) {
            write(entry.first);
            write(entry.second);
        }
        field('e');
    }

    template <typename T>
    static auto put(const T& value, Rank<3>) -> decltype(void(sizeof(typename T::key_type))) {
        put_items('u', value);
    }

    template <typename T>
    static auto put(const T& value, Rank<2>) -> decltype(void(std::begin(value))) {
        put_items('l', value);
    }

    template <typename T>
    static auto put(const T& value, Rank<1>) -> decltype(void(std::tuple_size<T>::value)) {
        field('l');
        put_members<0>(value);
        field('e');
    }

    template <typename T>
    static If<std::is_pointer<T>::value> put(const T& value, Rank<1>) {
        kept = reinterpret_cast<const volatile void*>(value);
        value != nullptr ? field('o', "pointer") : field('z');
    }

    template <typename T>
    static void put(const T&, Rank<0>) {
        field('o', name_of(typeid(T)));
    }

    template <typename T>
    static void put_items(char tag, const T& items) {
        field(tag);
        for (const auto& item : items) {
            write(item);
        }
        field('e');
    }

    template <std::size_t At, typename T>
    static If<(At < std::tuple_size<T>::value)> put_members(const T& value) {
        write(std::get<At>(value));
        put_members<At + 1>(value);
    }

    template <std::size_t At, typename T>
    static If<At == std::tuple_size<T>::value> put_members(const T&) {}
};

/// `(call, Returned())` writes the call's value. If that is void, the built-in comma leaves this as it is.
struct Returned {
    bool is_written = false;

    void finish() const {
        if (!is_written) {
            begin_record("returned");
            field('z');
        }
    }
};

template <typename T>
Returned operator,(const T& value, Returned result) {
    begin_record("returned");
    Writer::write(value);
    result.is_written = true;
    return result;
}

inline void record_exception(const std::string& what) {
    const std::type_info* type = abi::__cxa_current_exception_type();
    begin_record(outcome, name_of(*type) + (what.empty() ? "" : ": " + what),
                 "terminate called after throwing an instance of '" + name_of(*type) + "'\n" +
                     (what.empty() ? "" : "  what():  " + what + "\n"));
    field('l');
    while (type != nullptr) {
        field('s', name_of(*type));
        const auto* derived = dynamic_cast<const abi::__si_class_type_info*>(type);
        type = derived != nullptr ? derived->__base_type : nullptr;
    }
    field('e');
}

}  // namespace judge_call

#define JUDGE_READY() judge_call::outcome = "raised"
#define JUDGE_RETURN(...) ((__VA_ARGS__), judge_call::Returned()).finish()
/* Else the compiler may drop a call that can only crash. */
#if __has_attribute(noipa)
#define JUDGE_AS_WRITTEN noipa
#else
#define JUDGE_AS_WRITTEN noinline
#endif
#define JUDGE_CALL(name)    \
    extern "C" void name(); \
    __attribute__((JUDGE_AS_WRITTEN)) void name()

static void judge_make_call(int number);

// The linker starts this in place of main, which the student may or may not have.
extern "C" int __wrap_main(int, char** arguments) {
    judge_call::results = std::fopen(".judge-result", "a");
    try {
        judge_make_call(std::atoi(arguments[1]));
    } catch (const std::exception& error) {
        judge_call::record_exception(std::string(error.what()).substr(0, 4000));
    } catch (...) {
        judge_call::record_exception("");
    }
    return std::fclose(judge_call::results);
}
