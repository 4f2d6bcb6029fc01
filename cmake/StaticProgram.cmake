# JUDGE_STATIC. Even a static glibc loads its encodings and its UTF-8 locale from disk, so packaging/static builds them in.

find_file(JUDGE_UTF8_CTYPE_FILE LC_CTYPE PATHS /usr/lib/locale/C.utf8 /usr/lib/locale/C.UTF-8 NO_DEFAULT_PATH)
mark_as_advanced(JUDGE_UTF8_CTYPE_FILE)

# The targets exist in every build, which tells the linter how to read them.
add_library(judge_static_libc OBJECT EXCLUDE_FROM_ALL packaging/static/iconv.cpp packaging/static/locale.cpp)
target_include_directories(judge_static_libc PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(judge_static_libc PRIVATE JUDGE_UTF8_CTYPE_FILE="${JUDGE_UTF8_CTYPE_FILE}")
target_link_options(judge_static_libc INTERFACE -static-pie
                    LINKER:--wrap=iconv_open,--wrap=iconv,--wrap=iconv_close,--wrap=newlocale)

add_executable(tabulate EXCLUDE_FROM_ALL packaging/static/tabulate.cpp)
target_include_directories(tabulate PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(tabulate PRIVATE fmt::fmt-header-only)

add_executable(check_static_text EXCLUDE_FROM_ALL packaging/static/check.cpp)
target_link_libraries(check_static_text PRIVATE judge_static_libc judge_core)
set_target_properties(judge_static_libc tabulate check_static_text PROPERTIES UNITY_BUILD OFF)

if(NOT JUDGE_STATIC)
    return()
endif()
if(NOT JUDGE_UTF8_CTYPE_FILE)
    message(FATAL_ERROR "JUDGE_STATIC needs glibc's C.UTF-8 locale, in /usr/lib/locale")
endif()
if(JUDGE_QUEUE)
    message(FATAL_ERROR "A static program cannot load the queue's library; add -DJUDGE_QUEUE=OFF")
endif()
set_source_files_properties(packaging/static/locale.cpp PROPERTIES OBJECT_DEPENDS ${JUDGE_UTF8_CTYPE_FILE})

# Those that judge names itself, and all that the detector can name, which only its strings tell.
# It names the ones with escapes, such as ISO-2022-JP, only for text that is ASCII.
file(STRINGS ${uchardet_archive} detected
     REGEX "^(BIG5|GB18030|SHIFT_JIS|UHC|JOHAB|VISCII|(CP|IBM)[0-9]+|(EUC|GEORGIAN|ISO-8859|KOI8|MAC|TIS|WINDOWS)-[A-Z0-9]+)$")
if(NOT SHIFT_JIS IN_LIST detected)
    message(FATAL_ERROR "Cannot find the names of the encodings in ${uchardet_archive}")
endif()
set(encodings WINDOWS-1252 GBK ${detected})
list(REMOVE_DUPLICATES encodings)

set(code_tables ${PROJECT_BINARY_DIR}/generated/code_tables.cpp)
add_custom_command(OUTPUT ${code_tables} COMMAND tabulate ${code_tables} ${encodings} DEPENDS tabulate
                   COMMENT "Tabulating the legacy encodings" VERBATIM)
target_sources(judge_static_libc PRIVATE ${code_tables})

add_custom_command(TARGET check_static_text POST_BUILD COMMAND check_static_text VERBATIM)
target_link_libraries(judge PRIVATE judge_static_libc)
add_dependencies(judge check_static_text)
