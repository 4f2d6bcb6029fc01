// The queue's messages and addresses. Zeros are a message of each kind.
// Seeds: tests/cluster/access_test.cpp
// Words: judge/cluster/access.cpp
#include "judge/cluster/access.hpp"
#include "judge/cluster/messages.hpp"
#include "judge/model/scoring.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace judge::fuzz {
namespace {

using namespace cluster;

template <typename Message>
void try_message(const std::string& bytes, const auto& use) {
    may_refuse<HostError>([&] {
        auto message = decode<Message>(bytes);
        const std::string written = encode(message);
        require(encode(decode<Message>(written)) == written, "a message reads back as it was written");
        use(message);
    });
}

void try_bundle(ProblemBundle& bundle) {
    require_valid(bundle);
    for (const auto& [path, blob] : bundle.files) {
        require(is_within(("/cache" / path).lexically_normal(), "/cache"), "a file stays in its folder");
    }
    max_score(bundle.problem);
}

void try_address(std::string_view url) {
    may_refuse<ValueError>([&] {
        const std::string shown = parse_address(url).url();
        require(shown.find('@') == std::string::npos, "an address is shown without its login");
        require(parse_address(shown).url() == shown, "an address reads back as it is shown");
    });
}

}  // namespace

void try_input(std::string_view input) {
    static const Problem problem = {.tests = {{.name = "1"}}, .groups = {{.tests = {0}}}};
    const std::string bytes = protocol_version() + "\n" + std::string(input);
    try_message<ProblemBundle>(bytes, try_bundle);
    try_message<JobRequest>(bytes, [](const JobRequest& request) { require_valid(request.job, problem); });
    try_message<Reply>(
        bytes, [](const Reply& reply) { require_valid(reply.judgement.value_or(Judgement()), problem); });
    try_message<WorkerInfo>(bytes, [](const WorkerInfo& /*card*/) {});
    try_address(input);
}

}  // namespace judge::fuzz
