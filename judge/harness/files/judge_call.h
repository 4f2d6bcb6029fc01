/* Writes a C call's result as the record that harness/records.hpp describes. It is compiled with the problem's flags.
 * It includes no header of the C library, since the exercise may be to write a function with one of its names. */
#pragma GCC system_header
#include <stddef.h>

void* malloc(size_t bytes);
void free(void* memory);
void judge_exit(int status) __asm__("exit");
void* judge_open(const char* name, const char* mode) __asm__("fopen");
int judge_print(void* file, const char* format, ...) __asm__("fprintf");
int judge_format(char* text, const char* format, ...) __asm__("sprintf");
double judge_parse(const char* text, char** end) __asm__("strtod");

typedef struct { char unused; } judge_nothing;
static void* judge_results;

static void judge_field(char tag, const char* text) {
    unsigned long length = 0;
    while (text[length]) {
        ++length;
    }
    judge_print(judge_results, "%c%lu:%s", tag, length, text);
}

static void judge_put_integer(int is_negative, unsigned long long size) {
    char text[32];
    judge_format(text, "%s%llu", is_negative ? "-" : "", is_negative ? -size : size);
    judge_field('n', text);
}

/* With the fewest digits that give the number back, so that 0.1f is 0.1. */
static void judge_put_real(double number, int is_float) {
    char text[40];
    int digits = is_float ? 6 : 15;
    do {
        judge_format(text, "%.*g", digits, number);
    } while (++digits <= 17 && (is_float ? (float)judge_parse(text, 0) : judge_parse(text, 0)) != number);
    judge_field('n', text);
}

static void judge_put_text(const char* text) {
    judge_field(text ? 's' : 'z', text ? text : "");
}

/* Each takes the value's address, and its size if it is an array. */
#define JUDGE_WRITER(name, type, put_item)                                             \
    static void judge_##name(const void* value, size_t bytes) {                        \
        type const item = *(type const*)value;                                         \
        put_item;                                                                      \
    }                                                                                  \
    static void judge_##name##s(const void* value, size_t bytes) {                     \
        type const* items = *(type const* const*)value;                                \
        size_t at;                                                                     \
        judge_field(bytes ? 'l' : items ? 'o' : 'z', bytes || !items ? "" : "pointer"); \
        for (at = 0; at < bytes / sizeof *items; ++at) {                               \
            judge_##name(items + at, 0);                                               \
        }                                                                              \
        judge_print(judge_results, bytes ? "e0:" : "");                                \
    }
#define JUDGE_INTEGERS(each)                                                                                     \
    each(schar, signed char) each(uchar, unsigned char) each(short, short) each(ushort, unsigned short)          \
    each(int, int) each(uint, unsigned) each(long, long) each(ulong, unsigned long) each(llong, long long)       \
    each(ullong, unsigned long long)
#define JUDGE_INTEGER_WRITER(name, type) JUDGE_WRITER(name, type, judge_put_integer(item < 0, item))
JUDGE_INTEGERS(JUDGE_INTEGER_WRITER)
JUDGE_WRITER(truth, _Bool, judge_field('b', item ? "true" : "false"))
JUDGE_WRITER(float, float, judge_put_real(item, 1))
JUDGE_WRITER(double, double, judge_put_real(item, 0))
JUDGE_WRITER(ldouble, long double, judge_put_real(item, 0))
JUDGE_WRITER(string, char*, judge_put_text(item))

static void judge_char(const void* value, size_t bytes) {
    judge_print(judge_results, "s1:%c", *(const char*)value);
}

static void judge_none(const void* value, size_t bytes) {
    judge_field('z', "");
}

static void judge_pointer(const void* value, size_t bytes) {
    judge_field(*(void* const*)value ? 'o' : 'z', *(void* const*)value ? "pointer" : "");
}

static void judge_struct(const void* value, size_t bytes) {
    judge_field('o', "struct");
}

#define JUDGE_CHOICE(name, type) type: judge_##name, type*: judge_##name##s, type const*: judge_##name##s,
#define JUDGE_IS(type, ...) __builtin_types_compatible_p(type, __typeof__((__VA_ARGS__)))
#define JUDGE_OR_NOTHING(...) \
    __builtin_choose_expr(JUDGE_IS(void, __VA_ARGS__), ((__VA_ARGS__), (judge_nothing){0}), (__VA_ARGS__))

/* It exits at once, so that what the test still holds does not count as a leak. */
#define JUDGE_RETURN(...)                                                                                         \
    __extension__({                                                                                               \
        __auto_type volatile judge_kept = JUDGE_OR_NOTHING(__VA_ARGS__);                                          \
        __auto_type judge_value = judge_kept;                                                                     \
        const int judge_is_pointer = __builtin_classify_type(judge_value) == 5;                                   \
        const int judge_is_array = judge_is_pointer && !JUDGE_IS(__typeof__(judge_value), __VA_ARGS__);           \
        judge_print(judge_results, "s8:returneds0:s0:s0:");                                                       \
        _Generic(judge_value, JUDGE_INTEGERS(JUDGE_CHOICE) JUDGE_CHOICE(truth, _Bool) JUDGE_CHOICE(float, float)  \
                 JUDGE_CHOICE(double, double) JUDGE_CHOICE(ldouble, long double) JUDGE_CHOICE(string, char*)      \
                 const char*: judge_string, const char**: judge_strings, char: judge_char,                        \
                 judge_nothing: judge_none, default: judge_is_pointer ? judge_pointer : judge_struct)             \
        (&judge_value, judge_is_array ? sizeof(__typeof__((__VA_ARGS__))) : 0);                                   \
        judge_exit(0);                                                                                            \
    })
#define JUDGE_READY()
/* Else the compiler may drop a call that can only crash. */
#if __has_attribute(noipa)
#define JUDGE_AS_WRITTEN noipa
#else
#define JUDGE_AS_WRITTEN noinline
#endif
#define JUDGE_CALL(name) \
    void name(void);     \
    __attribute__((JUDGE_AS_WRITTEN)) void name(void)

static void judge_make_call(int number);

/* The linker starts this in place of main, which the student may or may not have. */
int __wrap_main(int count, char** arguments) {
    judge_results = judge_open(".judge-result", "a");
    judge_make_call((int)judge_parse(arguments[1], 0));
    return 0;
}
