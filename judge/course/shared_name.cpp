#include "judge/course/shared_name.hpp"

#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/submission/file_roles.hpp"
#include "judge/submission/java_source.hpp"

namespace judge {
namespace {

constexpr const char* shared_name = "judged-source.own";

bool may_use_its_name(const ProgramFile& file) {
    const std::string name = fs::path(file.own_name).filename();
    return may_ask_where_it_is(file) || contains(file.contents, name + '"') ||
           contains(file.contents, name + "'");
}

}  // namespace

Program under_shared_name(Program program) {
    if (program.keeps_its_names || program.files.size() != 1 || !program.data_files.empty() ||
        may_use_its_name(program.files.front())) {
        return program;
    }
    ProgramFile& file = program.files.front();
    file.own_name = shared_name;
    // Java names the file after its public class.
    if (program.main_class.empty() || find_java_names(file.contents).public_type.empty()) {
        file.name = fs::path(shared_name).replace_extension(fs::path(file.name).extension());
        program.main_file = program.main_file.empty() ? "" : file.name;
    }
    return program;
}

void restore_own_name(Judgement& judgement, const std::string& own_name) {
    const auto restore = [&](std::string& text) {
        text = replace_all(std::move(text), shared_name, own_name);
    };
    restore(judgement.message);
    for (TestResult& test : judgement.tests) {
        restore(test.crash.file);
        restore(test.crash.what);
        if (test.evidence) {
            restore(test.evidence->errors);
            restore(test.evidence->report);
            std::ranges::for_each(test.evidence->given.command_line, restore);
        }
    }
}

}  // namespace judge
