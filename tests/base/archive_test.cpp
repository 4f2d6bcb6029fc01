#include "judge/base/archive.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include "judge/base/errors.hpp"
#include "judge/base/sha256.hpp"

namespace judge {
namespace {

/// Too large for one read, even when packed.
std::string large_zip() {
    std::string noise;
    for (int line = 0; line < 20'000; ++line) {
        noise += sha256_hex(std::to_string(line));
    }
    return make_zip({{.name = "noise.txt", .contents = noise}});
}

void read_rest(ArchiveStream& stream) {
    while (const std::optional<ArchiveStream::Header> header = stream.next()) {
        stream.contents(*header);
    }
}

void make_unreadable(const Descriptor& file) {
    checked(::dup2(open_file("/dev/null", O_WRONLY).get(), file.get()), "replace a descriptor");
}

TEST(Archive, AFailedReadOfItsListIsTheHostsFault) {
    const Descriptor file = memory_file(large_zip());
    ArchiveStream stream(file, "");
    make_unreadable(file);
    EXPECT_THROW(read_rest(stream), HostError);
}

TEST(Archive, AFailedReadOfAnEntryIsTheHostsFault) {
    const Descriptor file = memory_file(large_zip());
    ArchiveStream stream(file, "");
    const ArchiveStream::Header header = stream.next().value_or(ArchiveStream::Header{});
    make_unreadable(file);
    EXPECT_THROW(stream.contents(header), HostError);
}

TEST(Archive, NamesAreUtf8WithoutALocale) {
    const std::string zip = make_zip({{.name = "Zoë/扑克.py"}, {.name = "Zoë\\"}});
    constexpr std::size_t high_byte_of_flags = 7;
    constexpr int name_is_utf8 = 0x08;
    EXPECT_EQ(zip[high_byte_of_flags], name_is_utf8);
    const std::vector<ArchiveEntry> files =
        ArchiveReader().read(memory_file(zip), [](auto&&...) { return true; });
    ASSERT_EQ(files.size(), 1);
    EXPECT_EQ(files.front().name, "Zoë/扑克.py");
}

TEST(Archive, AChangedByteIsDamage) {
    std::string zip = large_zip();
    zip[zip.size() / 2] ^= 1;
    const Descriptor file = memory_file(zip);
    ArchiveStream stream(file, "");
    EXPECT_THROW(read_rest(stream), ValueError);
}

}  // namespace
}  // namespace judge
