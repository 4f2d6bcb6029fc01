# The libraries. scripts/packages.txt names their Debian packages.

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)

find_package(yaml-cpp REQUIRED)
if(NOT TARGET yaml-cpp::yaml-cpp) # Before 0.8 the target has no namespace.
    add_library(yaml-cpp::yaml-cpp INTERFACE IMPORTED)
    target_link_libraries(yaml-cpp::yaml-cpp INTERFACE yaml-cpp)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp>=2.5)
pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)
find_package(LibArchive REQUIRED)
find_package(Iconv REQUIRED)

# Boost.Process v2 is header-only until 1.86, and a compiled library from then on.
find_package(Boost 1.81 CONFIG REQUIRED)
add_library(judge_boost_process INTERFACE)
if(Boost_VERSION VERSION_LESS 1.86)
    target_link_libraries(judge_boost_process INTERFACE Boost::headers)
    target_compile_definitions(judge_boost_process INTERFACE BOOST_PROCESS_USE_STD_FS)
else()
    find_package(Boost CONFIG REQUIRED COMPONENTS process)
    target_link_libraries(judge_boost_process INTERFACE Boost::process)
endif()
