#include "judge/cluster/broker.hpp"

namespace judge::cluster {

std::unique_ptr<Broker> connect(const Access& /*access*/) {
    throw InputError(
        "--queue: this judge was built without the queue; install the .deb, or install libnats-dev and build "
        "it again");
}

}  // namespace judge::cluster
