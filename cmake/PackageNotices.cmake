# CPack runs this on the staged tree. It adds the notices of the libraries that are built into the program.

set(notices ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share/doc/judge/third-party)
file(MAKE_DIRECTORY ${notices}/common-licenses)

set(rows "")
foreach(path IN LISTS CPACK_JUDGE_BUILT_IN)
    package_of(${path} package)
    execute_process(COMMAND dpkg-query --show "--showformat=\${source:Package} \${source:Version}\n" ${package}
                    OUTPUT_VARIABLE source COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^([^ ]+) [^\n]+" row ${source})
    list(APPEND rows ${row})
    file(READ /usr/share/doc/${package}/copyright notice)
    file(WRITE ${notices}/${CMAKE_MATCH_1}.txt "${notice}")

    # Debian's notices only point to the longer licences.
    string(REGEX MATCHALL "/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]" licences "${notice}")
    foreach(licence IN LISTS licences)
        cmake_path(GET licence FILENAME name)
        file(READ ${licence} text)
        file(WRITE ${notices}/common-licenses/${name} "${text}")
    endforeach()
endforeach()

list(REMOVE_DUPLICATES rows)
list(SORT rows)
list(JOIN rows "\n" rows)
cmake_host_system_information(RESULT system QUERY DISTRIB_PRETTY_NAME)
file(WRITE ${notices}/README
     "judge contains code or data from these source packages of ${system}, unchanged.\n"
     "'apt-get source NAME=VERSION' fetches one. Its notice is NAME.txt, and the licences that\n"
     "the notices refer to are in common-licenses/.\n\n${rows}\n")
