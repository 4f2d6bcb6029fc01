# The words of dates are a small part of the locale data that IcuData.cmake leaves out. So a program that has all of
# ICU lists them, and only that list is compiled in.

add_executable(list_date_words ${CMAKE_CURRENT_LIST_DIR}/list_date_words.cpp)
target_link_libraries(list_date_words PRIVATE ICU::i18n ICU::uc)
set_target_properties(list_date_words PROPERTIES UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/icu)

set(date_words ${PROJECT_BINARY_DIR}/generated/judge/base/date_words.inc)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/generated/judge/base)
add_custom_command(OUTPUT ${date_words} COMMAND list_date_words ${date_words} DEPENDS list_date_words
                   COMMENT "Listing ICU's words for dates" VERBATIM)
target_sources(judge_engine PRIVATE ${date_words})
