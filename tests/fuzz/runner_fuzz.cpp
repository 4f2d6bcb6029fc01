// The messages between the judge and a runner. It needs no seeds: zeros are a message of each kind.
#include "judge/base/serial.hpp"
#include "judge/sandbox/protocol.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace judge::fuzz {
namespace {

template <typename Message>
void try_message(std::string_view bytes) {
    std::string written;
    may_refuse<HostError>([&] { written = serialise(deserialise<Message>(bytes)); });
    require(written.empty() || serialise(deserialise<Message>(written)) == written,
            "a message reads back as it was written");
}

}  // namespace

void try_input(std::string_view input) {
    try_message<sandbox::Setup>(input);
    try_message<sandbox::Command>(input);
    try_message<sandbox::Report>(input);
    try_message<sandbox::Reply>(input);
}

}  // namespace judge::fuzz
