// usage: tabulate OUTPUT.cpp ENCODING...
// Asks this machine's iconv what every byte sequence means, so that the static judge reads text as the others
// do.
#include <fmt/format.h>
#include <iconv.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <iostream>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "packaging/static/code_tables.hpp"

namespace judge::static_libc {
namespace {

using Characters = std::map<std::uint32_t, std::uint32_t>;

/// Notes every sequence that starts with `prefix`.
void explore(iconv_t converter, const std::string& prefix, std::uint32_t prefix_number, Characters& found) {
    std::string bytes = prefix + '\0';
    for (std::uint32_t last = 0; last <= 0xFF; ++last) {
        bytes.back() = static_cast<char>(last);
        const std::uint32_t sequence = (prefix_number << 8U) | last;
        std::array<std::uint32_t, 2> characters{};
        char* from = bytes.data();
        char* to = reinterpret_cast<char*>(characters.data());
        std::size_t left = bytes.size();
        std::size_t room = sizeof characters;
        if (::iconv(converter, &from, &left, &to, &room) != static_cast<std::size_t>(-1)) {
            // Hebrew and Vietnamese hold a letter back, in case an accent follows.
            ::iconv(converter, nullptr, nullptr, &to, &room);
            if (room != sizeof(std::uint32_t)) {
                throw std::runtime_error(fmt::format("the bytes {:X} are not one character", sequence));
            }
            found[sequence] = characters.front();
        } else if (errno == EINVAL && bytes.size() < longest_sequence) {
            explore(converter, bytes, sequence, found);
        }
    }
}

std::vector<CodeRun> runs_of(const Characters& characters) {
    std::vector<CodeRun> runs;
    for (const auto& [sequence, character] : characters) {
        if (!runs.empty() && sequence == runs.back().first_sequence + runs.back().length &&
            character == runs.back().first_character + runs.back().length) {
            ++runs.back().length;
        } else {
            runs.push_back({.first_sequence = sequence, .first_character = character, .length = 1});
        }
    }
    return runs;
}

Characters characters_of(const std::string& encoding) {
    iconv_t converter = ::iconv_open("WCHAR_T", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw std::runtime_error("this machine's iconv does not know " + encoding);
    }
    Characters found;
    explore(converter, "", 0, found);
    ::iconv_close(converter);
    return found;
}

std::string source_for(const std::vector<std::string>& encodings) {
    std::string source = "#include \"packaging/static/code_tables.hpp\"\nnamespace judge::static_libc {\n";
    std::string tables;
    for (std::size_t index = 0; index < encodings.size(); ++index) {
        source += fmt::format("constexpr CodeRun runs_{}[] = {{\n", index);
        for (const CodeRun& run : runs_of(characters_of(encodings[index]))) {
            source += fmt::format("{{{},{},{}}},\n", run.first_sequence, run.first_character, run.length);
        }
        source += "};\n";
        tables += fmt::format("{{\"{}\", runs_{}}},\n", encodings[index], index);
    }
    return source + "constexpr CodeTable tables[] = {\n" + tables +
           "};\nstd::span<const CodeTable> code_tables() { return tables; }\n}\n";
}

}  // namespace
}  // namespace judge::static_libc

int main(int count, char** words) try {
    if (count < 3) {
        throw std::runtime_error("name the output and the encodings");
    }
    const std::string source = judge::static_libc::source_for({words + 2, words + count});
    std::ofstream output(words[1]);
    output.exceptions(std::ios::failbit | std::ios::badbit);
    output << source;
    output.close();
} catch (const std::exception& error) {
    std::cerr << "tabulate: " << error.what() << '\n';
    return 1;
}
