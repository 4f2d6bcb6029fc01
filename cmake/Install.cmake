# The folders are fixed, not GNUInstallDirs', because the program looks in ../share/judge from itself.

install(TARGETS judge RUNTIME DESTINATION bin)
# Libraries from outside the system's folders, such as conda's, must still be found.
set_target_properties(judge PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

install(DIRECTORY problems reference schemas testcases DESTINATION share/judge PATTERN __pycache__ EXCLUDE)
if(JUDGE_STATIC)
    # For systems without tzdata. The links that are left out lead to copies, or to the building machine's own zone.
    install(DIRECTORY /usr/share/zoneinfo DESTINATION share/judge
            REGEX "/zoneinfo/(posix|right|localtime|posixrules)$" EXCLUDE)
endif()

install(FILES LICENSE README.md DESTINATION share/doc/judge)
install(DIRECTORY docs DESTINATION share/doc/judge)
install(FILES ${PROJECT_BINARY_DIR}/manual/judge.1 DESTINATION share/man/man1)
install(FILES ${PROJECT_BINARY_DIR}/manual/judge.bash DESTINATION share/bash-completion/completions RENAME judge)
install(FILES ${PROJECT_BINARY_DIR}/manual/judge.zsh DESTINATION share/zsh/site-functions RENAME _judge)
install(FILES ${PROJECT_BINARY_DIR}/manual/judge.fish DESTINATION share/fish/vendor_completions.d)
