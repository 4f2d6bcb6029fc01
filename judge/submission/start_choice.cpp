#include "judge/submission/start_choice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>

#include "judge/base/errors.hpp"
#include "judge/base/words.hpp"
#include "judge/submission/file_roles.hpp"

namespace judge {
namespace {

class StartChooser {
public:
    StartChooser(const Program& program, const Language& language, std::vector<Start> starts,
                 const Uses& uses, const Preference& preference)
        : files_(program.files), language_(language), starts_(std::move(starts)), preference_(preference) {
        for (const Start& start : starts_) {
            reach_[start.file] = reached_from(start.file, uses);
        }
    }

    [[nodiscard]] const std::vector<Start>& starts() const { return starts_; }

    /// Drops those that are surely not the program.
    void keep_programs() {
        narrow([&](const Start& start) {
            return start.name == preference_.entry_point ||
                   file_of(start).own_name == preference_.entry_point;
        });
        narrow([&](const Start& start) { return is_named(start) || !is_surely_tooling(file_of(start)); });
        // One that nothing uses may start in a way that we do not see.
        narrow([&, all = starts_](const Start& start) {
            return runs(start) ||
                   ((is_named(start) || is_main(start) || itself_reads(start)) &&
                    std::ranges::none_of(all, [&](const Start& user) { return is_used_by(user, start); }));
        });
        // A test.py that reads input is a beginner's program, and no test.
        narrow([&](const Start& start) {
            return is_named(start) || !has_test_name(file_of(start).name) || itself_reads(start);
        });
        narrow([&, all = starts_](const Start& start) {
            return std::ranges::none_of(all,
                                        [&](const Start& other) { return is_better_copy(other, start); });
        });
        narrow([&, all = starts_](const Start& start) {
            return std::ranges::none_of(all, [&](const Start& user) { return is_helper_of(user, start); });
        });
    }

    /// Goes by weaker signs. Returns those that it passed over, and that could still be the program.
    std::vector<Start> guess() {
        std::vector<Start> rivals = starts_;
        if (preference_.has_input) {
            narrow([&](const Start& start) { return reads(start); });
        }
        // PyCharm names itself in the main.py of a new project.
        narrow([&](const Start& start) {
            return !is_old_version(file_of(start).own_name) &&
                   !contains(file_of(start).contents, "PyCharm')");
        });
        narrow([&](const Start& start) { return is_named(start); });
        narrow([&](const Start& start) { return is_main(start); });
        narrow([&](const Start& start) { return is_called(start.name, "solution"); });
        narrow([&](const Start& start) { return has_name_in_path(start); });
        narrow([&](const Start& start) { return runs(start); });
        narrow([&, all = starts_](const Start& start) {
            return std::ranges::none_of(all, [&](const Start& user) { return is_used_by(user, start); });
        });
        // Of the classes in one file, the one that the file is named after.
        narrow([&, first = starts_.front()](const Start& start) {
            return start.file != first.file ||
                   is_called(as_path(start), fs::path(file_of(start).name).stem());
        });
        const Start& chosen = starts_.front();
        std::erase_if(rivals, [&](const Start& rival) {
            const bool lacks_input = preference_.has_input && reads(chosen) && !reads(rival);
            return rival.file == chosen.file ||
                   (lacks_input && !is_named(rival) && (!is_main(rival) || is_hello_world(file_of(rival))));
        });
        return rivals;
    }

private:
    /// Keeps those that fit, if any do.
    void narrow(const std::function<bool(const Start&)>& fits) {
        std::vector<Start> kept;
        if (starts_.size() > 1) {
            std::ranges::copy_if(starts_, std::back_inserter(kept), fits);
        }
        if (!kept.empty()) {
            starts_ = std::move(kept);
        }
    }

    [[nodiscard]] const ProgramFile& file_of(const Start& start) const { return files_[start.file]; }

    static fs::path as_path(const Start& start) {
        return start.is_class ? replace_all(start.name, ".", "/") : start.name;
    }

    [[nodiscard]] bool is_named(const Start& start) const {
        return is_called(as_path(start), preference_.preferred_name);
    }

    /// As "ex2_greet.c" and "02-greet/main.go" do.
    [[nodiscard]] bool has_name_in_path(const Start& start) const {
        return preference_.preferred_name.size() > 2 &&
               contains(lowercase(file_of(start).own_name), lowercase(preference_.preferred_name));
    }

    static bool is_main(const Start& start) { return is_called(as_path(start), "main"); }

    [[nodiscard]] bool runs(const Start& start) const {
        return start.is_class || can_start(file_of(start), language_);
    }

    [[nodiscard]] bool itself_reads(const Start& start) const { return reads_input(file_of(start).contents); }

    [[nodiscard]] bool reads(const Start& start) const {
        return std::ranges::any_of(reach_.at(start.file),
                                   [&](std::size_t file) { return reads_input(files_[file].contents); });
    }

    [[nodiscard]] bool is_better_copy(const Start& other, const Start& start) const {
        const auto rank = [&](const Start& each) {
            return std::tuple(!is_named(each), !is_main(each), file_of(each).name.size(), file_of(each).name);
        };
        return other.file != start.file && file_of(other).contents == file_of(start).contents &&
               rank(other) < rank(start);
    }

    [[nodiscard]] bool is_used_by(const Start& user, const Start& start) const {
        return user.file != start.file && reach_.at(user.file).contains(start.file);
    }

    /// A helper often has a main of its own, to try it out. But a script that only checks the program uses
    /// the program too.
    [[nodiscard]] bool is_helper_of(const Start& user, const Start& start) const {
        if (is_main(start) || !is_used_by(user, start)) {
            return false;
        }
        const bool is_also_a_program =
            language_.naming != Naming::free || contains(file_of(start).contents, "require.main");
        return !is_also_a_program || is_main(user) || is_named(user) ||
               (itself_reads(user) && !is_named(start));
    }

    const std::vector<ProgramFile>& files_;
    const Language& language_;
    std::vector<Start> starts_;
    std::map<std::size_t, std::set<std::size_t>> reach_;  ///< All that each start's file uses.
    const Preference& preference_;
};

[[noreturn]] void refuse_to_choose(const Program& program, const Language& language,
                                   const std::vector<Start>& starts) {
    const bool are_alike = starts[0].name == starts[1].name;
    std::vector<std::string> names;
    std::ranges::transform(starts, std::back_inserter(names), [&](const Start& start) {
        return are_alike ? program.files[start.file].own_name : start.name;
    });
    throw ValueError(fmt::format(
        "cannot tell which of {} starts the program; submit only one of them, or rename the right one to {}",
        join(names, ", "), starts.front().is_class ? "Main" : "main" + language.extensions.front()));
}

}  // namespace

Start choose_start(Program& program, const Language& language, std::vector<Start> starts, const Uses& uses,
                   const Preference& preference) {
    StartChooser chooser(program, language, std::move(starts), uses, preference);
    chooser.keep_programs();
    const std::vector<Start> programs = chooser.starts();
    const std::vector<Start> rivals = chooser.guess();
    if (chooser.starts().size() > 1) {
        refuse_to_choose(program, language, chooser.starts());
    }
    const Start& chosen = chooser.starts().front();
    const ProgramFile& main = program.files[chosen.file];
    program.main_file = main.name;
    if (program.files.size() > 1) {
        program.notes.push_back("the program starts in " + main.own_name);
    }
    for (const Start& other : programs) {
        if (other.file != chosen.file) {
            program.other_programs.push_back(program.files[other.file].own_name);
        }
    }
    if (!rivals.empty()) {
        program.doubts.insert(
            other_program_doubt(main.own_name, program.files[rivals.front().file].own_name));
    }
    return chosen;
}

Doubt other_program_doubt(const std::string& judged, const std::string& other) {
    return {.kind = Doubt::Kind::chosen_files,
            .cause = fmt::format("{} was judged, but {} may be the program that was meant", judged, other)};
}

}  // namespace judge
