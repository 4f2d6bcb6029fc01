#include <gmock/gmock.h>

#include "judge/sandbox/runner.hpp"

int main(int count, char** words) {
    if (count == 2 && words[1] == judge::sandbox::runner_argument) {
        judge::sandbox::serve_as_runner();
    }
    ::testing::InitGoogleMock(&count, words);
    return RUN_ALL_TESTS();
}
