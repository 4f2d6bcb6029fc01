# CPack reads this first. dpkg is asked only now, so that a plain build or installation works without it.

# Sets RESULT to the Debian package that holds the real file behind PATH.
function(package_of path result)
    file(REAL_PATH ${path} real)
    # Since /usr was merged, dpkg may still know a file by its name in /lib.
    string(REGEX REPLACE "^/usr/lib/" "/lib/" unmerged ${real})
    execute_process(COMMAND dpkg-query --search ${real} ${unmerged} OUTPUT_VARIABLE owners ERROR_QUIET)
    if(NOT owners MATCHES "^([a-z0-9][a-z0-9+.-]+):")
        message(FATAL_ERROR "No Debian package holds ${real}; packages are made from the system's own libraries")
    endif()
    set(${result} ${CMAKE_MATCH_1} PARENT_SCOPE)
endfunction()

# It is loaded at run time, so dpkg-shlibdeps does not see it.
if(CPACK_JUDGE_NATS_LIBRARY)
    package_of(${CPACK_JUDGE_NATS_LIBRARY} nats_package)
    string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", ${nats_package}")
    string(APPEND CPACK_DEBIAN_PACKAGE_SUGGESTS ", nats-server")
endif()
