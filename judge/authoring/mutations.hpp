// Small changes to a program's source, of the kinds that people make by mistake.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

struct Mutation {
    std::size_t offset = 0;
    std::string before;
    std::string after;
    int line = 0;
    int column = 0;

    [[nodiscard]] std::string applied_to(std::string source) const {
        return source.replace(offset, before.size(), after);
    }
};

/// Such as "changing `<` to `<=` at column 9".
std::string describe(const Mutation& mutation);

bool can_mutate(std::string_view language);

/// In source order, and all different. It goes by tokens alone, so some will not compile.
std::vector<Mutation> mutations_of(std::string_view source, std::string_view language);

}  // namespace judge
