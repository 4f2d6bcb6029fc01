// A host that is out of descriptors is at fault itself: no file is blamed, or taken for missing.
#include <gmock/gmock.h>
#include <sys/resource.h>

#include "judge/base/errors.hpp"
#include "judge/base/files.hpp"
#include "judge/base/temporary_folder.hpp"
#include "judge/course/grading_folder.hpp"
#include "judge/lms/class_files.hpp"

namespace judge::test {
namespace {

class Shortage : public ::testing::Test {
protected:
    void SetUp() override {
        write_file_atomically(folder.path() / "a.py", "print(1)\n");
        ASSERT_EQ(::getrlimit(RLIMIT_NOFILE, &usual), 0);
        const rlimit none{.rlim_cur = 0, .rlim_max = usual.rlim_max};
        ASSERT_EQ(::setrlimit(RLIMIT_NOFILE, &none), 0);
    }

    void TearDown() override { ::setrlimit(RLIMIT_NOFILE, &usual); }

    TemporaryFolder folder{fs::temp_directory_path()};
    rlimit usual{};
};

TEST_F(Shortage, IsNotAFilesFault) {
    EXPECT_THROW(read_input_file(folder.path() / "a.py", megabytes(1)), HostError);
    EXPECT_THROW(try_read_file(folder.path() / "a.py"), HostError);
}

TEST_F(Shortage, IsNotAFoldersFault) {
    EXPECT_THROW(visible_entries(folder.path()), HostError);
    EXPECT_THROW(ClassFiles(folder.path(), folder.path() / "out"), HostError);
    EXPECT_THROW(GradingFolder(folder.path() / "out", GradingFolder::Writer::grade), HostError);
}

}  // namespace
}  // namespace judge::test
