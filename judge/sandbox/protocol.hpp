// The conversation between the judge and a runner: one Setup, then Commands, each answered by a Reply.
// A Command carries two descriptors: the input to read and the file that receives the output.
// For a conversation both are pipes, and a third is the control socket. A byte on it asks for one
// back once the program is idle, and its closing ends the program.
// For a runtime that is reused, the third is a socket on which its supervisor takes a Command for each run,
// in the same way. The runner's Reply comes once that socket has closed.
#pragma once

#include <string>
#include <tuple>

#include "judge/sandbox/command.hpp"
#include "judge/sandbox/isolation.hpp"

namespace judge::sandbox {

struct Setup {
    Isolation level = Isolation::namespaces;
    fs::path scratch;      ///< The judge's own folder, which it removes.
    int landlock_abi = 0;  ///< The version to use; 0 where there is none.
};

struct Reply {
    std::string fault;  ///< Not empty if the sandbox itself failed; the report then means nothing.
    Report report;
};

}  // namespace judge::sandbox
