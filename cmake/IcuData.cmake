# ICU's data takes 31 MB, and judge reads only its tables of code pages. This makes a copy of ICU's data archive
# that holds just those. Letter case and widths need no data, since they are part of ICU's code.

find_program(JUDGE_ICUPKG icupkg PATHS /usr/sbin REQUIRED)

set(icu_folder ${PROJECT_BINARY_DIR}/icu)
set(icu_converters_archive ${icu_folder}/libicudata.a)
string(REGEX MATCH "^[0-9]+" icu_major ${ICU_VERSION})
# icupkg requires the file to have the name that the package has inside.
if(CMAKE_CXX_BYTE_ORDER STREQUAL BIG_ENDIAN)
    set(icu_package icudt${icu_major}b.dat)
else()
    set(icu_package icudt${icu_major}l.dat)
endif()
set(removals "")
foreach(pattern *.res *.cfu *.nrm *.spp brkitr/* coll/* unames.icu icu-internal-*)
    list(APPEND removals COMMAND ${JUDGE_ICUPKG} --remove ${pattern} ${icu_package})
endforeach()

file(MAKE_DIRECTORY ${icu_folder})
add_custom_command(OUTPUT ${icu_converters_archive}
                   COMMAND ${CMAKE_OBJCOPY} --dump-section .rodata=${icu_package} ${icudata_archive} libicudata.a
                   ${removals}
                   COMMAND ${CMAKE_OBJCOPY} --update-section .rodata=${icu_package} libicudata.a
                   DEPENDS ${icudata_archive}
                   WORKING_DIRECTORY ${icu_folder}
                   COMMENT "Trimming ICU's data" VERBATIM)
add_custom_target(icu_converters DEPENDS ${icu_converters_archive})
