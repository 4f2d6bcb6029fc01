#include "judge/submission/not_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "judge/base/encoding.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

struct FileKind {
    std::string_view what;
    std::string_view extensions;
    std::array<std::string_view, 3> starts;
    std::string_view advice;
};

constexpr FileKind notebook = {"a notebook", ".ipynb", {}, "give it the extension .ipynb"};
constexpr FileKind word_document = {"a Word or other office document",
                                    ".doc .docx .odt .rtf .pages .pptx .xlsx",
                                    {"\xD0\xCF\x11\xE0", "{\\rtf"}};
constexpr std::string_view compiled = "a compiled program";
constexpr FileKind binary = {"a file that is not text"};

constexpr std::array kinds = {
    notebook,
    word_document,
    FileKind{"a PDF", ".pdf", {"%PDF"}},
    FileKind{"a picture", ".png .jpg .jpeg .gif .bmp .heic .webp", {"\x89PNG", "\xFF\xD8\xFF", "GIF8"}},
    FileKind{compiled, ".class .jar .exe .o .obj .pyc .dll .out", {"\xCA\xFE\xBA\xBE", "\177ELF", "MZ\x90"}},
    FileKind{"a web page", ".html .htm", {"<!DOCTYPE", "<!doctype", "<html"}},
    FileKind{"an unsupported kind of archive",
             ".7z .rar .xz .bz2",
             {"7z\xBC\xAF", "Rar!"},
             "submit a zip, or the source file itself"},
    FileKind{"a program in a language that is not installed here", ".lua .m .ml .pl .r .scala .swift .ts"},
    FileKind{"a shortcut or an IDE's project file", ".lnk .url .sln .vcxproj .cbp .dev .iml"},
    FileKind{"a text file",
             ".txt",
             {},
             "if it is your program, give it its language's extension, such as .py, or add --language"}};

const FileKind* kind_by_contents(std::string_view bytes) {
    for (const FileKind& kind : kinds) {
        if (std::ranges::any_of(kind.starts, [&](std::string_view start) {
                return !start.empty() && bytes.starts_with(start);
            })) {
            return &kind;
        }
    }
    const std::string text = decode_text(bytes.substr(0, kilobytes(4).count)).utf8;
    if (trim(text).starts_with('{') && (contains(text, "\"cell_type\"") || contains(text, "\"nbformat\""))) {
        return &notebook;
    }
    return std::ranges::count(text, '\0') > 2 ? &binary : nullptr;
}

const FileKind* kind_of(const CollectedFile& file) {
    const std::string extension = lowercase(file.name.extension().native());
    const auto* named = std::ranges::find_if(
        kinds, [&](const FileKind& kind) { return is_one_of(extension, kind.extensions); });
    return named != kinds.end() ? named : kind_by_contents(file.contents);
}

}  // namespace

bool is_disguised(const CollectedFile& file) {
    return kind_by_contents(file.contents) != nullptr;
}

bool is_compiled(const CollectedFile& file) {
    const FileKind* kind = kind_by_contents(file.contents);
    return (kind != nullptr && kind->what == compiled) ||
           is_one_of(lowercase(file.name.extension().native()),
                     ".class .jar .exe .o .pyc .dll .gch .ppu .hi");
}

bool is_document(const CollectedFile& file) {
    return is_one_of(lowercase(file.name.stem().native()), "readme license") ||
           is_one_of(lowercase(file.name.extension().native()),
                     ".md .pdf .doc .docx .odt .rtf .pages .pptx .png .jpg .jpeg .heic .mp4 .mov");
}

std::string describe_non_sources(const std::vector<CollectedFile>& files) {
    constexpr std::size_t most_named = 4;
    std::string advice =
        "submit the source file itself, as plain text with an extension such as .c, .cpp, .py or .java";
    std::vector<std::string> found;
    for (const CollectedFile& file : files) {
        const FileKind* kind = kind_of(file);
        advice = kind != nullptr && !kind->advice.empty() ? kind->advice : advice;
        found.push_back(kind == nullptr ? file.name.native()
                                        : fmt::format("{} ({})", file.name.native(), kind->what));
    }
    if (std::ranges::count(files, "[Content_Types].xml", &CollectedFile::name) > 0) {
        found = {std::string(word_document.what)};
    }
    if (const std::size_t count = found.size(); count > most_named) {
        found.resize(most_named);
        found.push_back(fmt::format("and {} more", count - most_named));
    }
    return fmt::format("found no source code in a known language, {}; {}",
                       found.empty() ? "and no other files" : "only " + join(found, ", "), advice);
}

}  // namespace judge
