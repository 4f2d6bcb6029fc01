# The class page colours source code with CodeMirror 5's tokenizers, which are compiled in. Without them it is plain.
find_path(JUDGE_CODEMIRROR addon/runmode/runmode-standalone.js PATH_SUFFIXES share/javascript/codemirror
          DOC "The folder of CodeMirror 5")

set(highlighters "")
if(JUDGE_CODEMIRROR)
    set(highlighters addon/runmode/runmode-standalone.js addon/mode/simple.js)
    foreach(mode clike go haskell javascript pascal python ruby rust shell)
        list(APPEND highlighters mode/${mode}/${mode}.js)
    endforeach()
else()
    message(STATUS "CodeMirror 5 was not found, so the class page shows source code without colours")
endif()
embed_files(report/page/highlighters "${JUDGE_CODEMIRROR}" ${highlighters})
