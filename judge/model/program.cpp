#include "judge/model/program.hpp"

#include "judge/base/serial.hpp"
#include "judge/base/words.hpp"

namespace judge {

std::string names_and_contents(const std::vector<ProgramFile>& files) {
    std::string bytes = serialise(files.size());
    for (const ProgramFile& file : files) {
        serial::write(bytes, std::tie(file.name, file.contents));
    }
    return bytes;
}

std::string Program::guessed_encoding() const {
    for (const ProgramFile& file : files) {
        if (!file.guessed_encoding.empty()) {
            return file.guessed_encoding;
        }
    }
    return "";
}

std::string Program::in_own_names(std::string text) const {
    for (const ProgramFile& file : files) {
        const std::string working = fs::path(file.name).filename();
        const std::string own = fs::path(file.own_name).filename();
        if (!own.empty() && own != working) {
            text = replace_all(std::move(text), working, own);
        }
    }
    return text;
}

}  // namespace judge
