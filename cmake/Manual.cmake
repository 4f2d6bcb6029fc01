# The manual page and the completions are written from the program's own --help, so they cannot fall behind it.

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

set(JUDGE_MANUAL_DIR ${PROJECT_BINARY_DIR}/manual)
set(manual_files judge.1 judge.bash judge.zsh judge.fish)
list(TRANSFORM manual_files PREPEND ${JUDGE_MANUAL_DIR}/)
file(GLOB manual_sources CONFIGURE_DEPENDS packaging/manual/*.*)

add_custom_command(OUTPUT ${manual_files}
                   COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/packaging/manual/generate.py
                           $<TARGET_FILE:judge> ${JUDGE_MANUAL_DIR}
                   DEPENDS judge ${manual_sources}
                   COMMENT "Writing the manual page and the completions" VERBATIM)
add_custom_target(manual ALL DEPENDS ${manual_files})
