#include "judge/sandbox/host_confinement.hpp"

#include <sys/prctl.h>
#include <unistd.h>

#include "judge/base/errors.hpp"
#include "judge/sandbox/landlock.hpp"
#include "judge/sandbox/view.hpp"

namespace judge::sandbox {

HostConfinement::HostConfinement(Setup setup) : setup_(std::move(setup)) {
    if (setup_.level == Isolation::landlock && setup_.landlock_abi == 0) {
        throw HostError("cannot use Landlock: this kernel does not offer it");
    }
}

pid_t HostConfinement::fork_supervisor(const Command& command) {
    if (setup_.level == Isolation::landlock && shown_ != command.view) {
        allowed_ = paths_to_allow(complete(command.view));
        shown_ = command.view;
    }
    folder_path_ = folder_.emplace(setup_.scratch).path();
    return checked(::fork(), "start a supervisor");
}

fs::path HostConfinement::enter(const Command& /*command*/) {
    checked(::prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0), "adopt orphaned processes");
    return folder_path_;
}

Descriptor HostConfinement::open_host_folder(const fs::path& path) const {
    return open_file(path, O_RDONLY | O_DIRECTORY);
}

void HostConfinement::confine() const {
    if (setup_.level == Isolation::landlock) {
        restrict_files(setup_.landlock_abi, allowed_, folder_path_);
    }
}

}  // namespace judge::sandbox
