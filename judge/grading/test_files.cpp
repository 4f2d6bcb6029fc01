#include "judge/grading/test_files.hpp"

#include <fmt/format.h>

#include "judge/base/byte_reader.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

/// Nearly all tests are, and they can be large, so they are not read into memory.
bool is_ascii_without_cr(const Descriptor& file) {
    for (ByteReader reader(file); !reader.at_end(); reader.skip(reader.peek().size())) {
        unsigned char found = 0;
        for (const char c : reader.peek()) {
            found |= static_cast<unsigned char>(c == '\r' ? 0x80 : c);
        }
        if (found >= 0x80) {
            return false;
        }
    }
    return true;
}

/// Empty if the file is to stay as it is.
std::string bytes_to_convert(const Descriptor& file) {
    std::string bytes = !file.is_open() || is_ascii_without_cr(file) ? "" : file.read_all();
    return is_binary(bytes) && !has_utf16_mark(bytes) ? "" : std::move(bytes);
}

void convert(Descriptor& file, const std::string& bytes, const std::string& encoding) {
    if (!bytes.empty()) {
        const std::string text = decode_text(bytes, encoding).utf8;
        file = memory_file(contains(text, "\n") ? replace_all(text, "\r\n", "\n") : with_unix_newlines(text));
    }
}

void refuse_utf16(const Descriptor& file, const fs::path& path) {
    // PowerShell's `>` writes it.
    if (file.is_open() && has_utf16_mark(file.read_at(0, 2))) {
        throw ProblemError(path, fmt::format("{} is saved as UTF-16; save it as UTF-8", display_path(path)));
    }
}

}  // namespace

Descriptor open_input(const Test& test) {
    return test.input.empty() ? memory_file(test.stimulus.input) : open_file(test.input);
}

std::string place_of_input(const Test& test) {
    return test.input.empty() ? test.name : display_path(test.input);
}

TestData read_test_files(const Test& test, const Problem& problem, const std::string& likely_encoding) {
    TestData data{.name = test.name,
                  .input = open_input(test),
                  .answer = test.answer.empty() ? Descriptor() : open_file(test.answer),
                  .options = test.options,
                  .stimulus = test.stimulus,
                  .expected = test.expected};
    if (problem.keeps_test_bytes || problem.comparison.kind == Comparison::Kind::exact) {
        refuse_utf16(data.input, test.input);
        refuse_utf16(data.answer, test.answer);
        return data;
    }
    const std::string input = test.input.empty() ? "" : bytes_to_convert(data.input);
    const std::string answer = bytes_to_convert(data.answer);
    std::string encoding = problem.encoding;
    // One guess for both, since an answer often repeats words of its input.
    const auto legacy_part = [&](const std::string& bytes) {
        return encoding.empty() && decode_text(bytes).is_guess ? bytes + "\n" : "";
    };
    if (const std::string legacy = legacy_part(input) + legacy_part(answer); !legacy.empty()) {
        encoding = likely_encoding.empty() ? decode_text(legacy).encoding : likely_encoding;
        data.has_guessed_encoding = true;
    }
    convert(data.input, input, encoding);
    convert(data.answer, answer, encoding);
    return data;
}

}  // namespace judge
