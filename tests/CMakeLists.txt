find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/(programs|bench|fuzz)/")

add_executable(judge_tests ${sources})
unity_by_folder(judge_tests)
target_link_libraries(judge_tests PRIVATE judge_cli GTest::gmock rapidcheck nlohmann_json::nlohmann_json)
target_compile_definitions(judge_tests PRIVATE JUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               JUDGE_BINARY_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
                                               JUDGE_SANITIZERS="${JUDGE_SANITIZERS}")
# The tests spend their time in other processes, so optimising them only slows the build.
target_compile_options(judge_tests PRIVATE -O0)
add_dependencies(judge_tests judge)

add_executable(probe bench/probe.cpp)
target_link_libraries(probe PRIVATE judge_engine)

add_subdirectory(fuzz)

foreach(problem mates-en mates-nl poker)
    add_executable(reference-${problem} ${PROJECT_SOURCE_DIR}/reference/${problem}/solution.cpp)
    add_dependencies(judge_tests reference-${problem})
endforeach()

gtest_discover_tests(judge_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 300)
