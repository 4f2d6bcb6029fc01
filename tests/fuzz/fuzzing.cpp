#include "tests/fuzz/fuzzing.hpp"

#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "judge/base/descriptor.hpp"
#include "judge/base/temporary_folder.hpp"
#include "judge/base/words.hpp"

namespace judge::fuzz {

void require(bool is_kept, std::string_view promise) {
    if (!is_kept) {
        std::cerr << "This does not hold: " << promise << '\n';
        std::abort();
    }
}

const fs::path& scratch() {
    static const TemporaryFolder folder(scratch_location());
    return folder.path();
}

fs::path put(const fs::path& name, std::string_view contents) {
    fs::path path = scratch() / name;
    fs::create_directories(path.parent_path());
    // Some file systems flush a file that is written again after being emptied.
    fs::remove(path);
    open_file(path, O_WRONLY | O_CREAT).write(contents);
    return path;
}

std::map<std::string, std::string> files_in(std::string_view input) {
    constexpr std::string_view mark = "== ";
    std::map<std::string, std::string> files;
    std::string* contents = &files[""];
    for (const std::string& line : split(input, '\n')) {
        if (line.starts_with(mark)) {
            contents = &files[line.substr(mark.size())];
        } else {
            *contents += line + "\n";
        }
    }
    return files;
}

}  // namespace judge::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    judge::fuzz::try_input({reinterpret_cast<const char*>(data), size});
    return 0;
}
