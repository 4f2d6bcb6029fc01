#include "judge/sandbox/run_folder.hpp"

#include <unistd.h>

#include "judge/base/errors.hpp"
#include "judge/base/folder_tree.hpp"

namespace judge::sandbox {

RunFolder::RunFolder(const RunnerContext& context, const Command& command)
    : context_(context),
      path_(context.confinement->enter(command)),
      folder_(open_file(path_, O_RDONLY | O_DIRECTORY)),
      permissions_(fs::status(path_).permissions()) {
    const uid_t owner = context.user.value_or(same_owner);
    checked(::fchown(folder_.get(), owner, owner), "hand over the working folder");
}

fs::path RunFolder::writable() const {
    return context_.confinement->caps_folder() ? path_.parent_path() : path_;
}

void RunFolder::copy_in(const Command& command) const {
    if (!command.copy_in.empty()) {
        copy_tree(context_.confinement->open_host_folder(command.copy_in), folder_,
                  context_.user.value_or(same_owner));
    }
}

void RunFolder::copy_out(const Command& command, const Descriptor& output, Report& report) const {
    if (!command.copy_out.empty() && report.ending == Ending::exited &&
        (report.status == 0 || command.any_status_will_do)) {
        copy_tree(folder_, context_.confinement->open_host_folder(command.copy_out));
    }
    for (const std::string& name : command.collect) {
        if (const Descriptor file = open_in_tree(folder_, name); file.is_open()) {
            const std::string bytes =
                file.read_at(0, std::min(file.size().count, command.limits.output.count + 1));
            output.write(bytes);
            report.collected[name] = {bytes.size()};
        }
    }
}

void RunFolder::clear() const {
    checked(::fchmod(folder_.get(), static_cast<mode_t>(permissions_)), "reopen the working folder");
    remove_contents(folder_);
    if (!fs::is_empty(path_)) {
        throw HostError("cannot empty the working folder");
    }
    checked(::futimens(folder_.get(), nullptr), "renew the working folder");
}

}  // namespace judge::sandbox
