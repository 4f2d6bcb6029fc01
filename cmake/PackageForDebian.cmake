# CPack runs this on the staged tree. It puts things where Debian looks for them.

set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
file(COPY_FILE ${share}/doc/judge/LICENSE ${share}/doc/judge/copyright)
execute_process(COMMAND gzip --best --no-name ${share}/man/man1/judge.1 COMMAND_ERROR_IS_FATAL ANY)
