# The manual page and the completions are written from the program's own --help, so they cannot fall behind it.
# That happens whenever the program is linked, so any build that has the program can be installed.

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

set(manual_files judge.1 judge.bash judge.zsh judge.fish)
list(TRANSFORM manual_files PREPEND ${PROJECT_BINARY_DIR}/manual/)
file(GLOB manual_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/packaging/manual/*.*)

set_property(TARGET judge APPEND PROPERTY LINK_DEPENDS ${manual_sources})
add_custom_command(TARGET judge POST_BUILD
                   COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/packaging/manual/generate.py
                           $<TARGET_FILE:judge> ${PROJECT_BINARY_DIR}/manual
                   BYPRODUCTS ${manual_files} VERBATIM)
