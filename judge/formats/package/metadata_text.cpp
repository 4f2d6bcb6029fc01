#include "judge/formats/package/metadata_text.hpp"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include "judge/base/sha256.hpp"
#include "judge/base/words.hpp"

namespace judge::package {

std::string metadata_text(const Problem& problem, const Validation& validation) {
    const auto in_units = [](Bytes size, Bytes unit) { return (size.count + unit.count - 1) / unit.count; };
    const std::string hash = sha256_hex(problem.id + "\n" + problem.name);
    YAML::Emitter out;
    out << YAML::BeginMap << "name" << YAML::DoubleQuoted << problem.name;
    out << "uuid"
        << fmt::format("{}-{}-8{}-8{}-{}", hash.substr(0, 8), hash.substr(8, 4), hash.substr(12, 3),
                       hash.substr(15, 3), hash.substr(18, 12));
    if (!problem.credit.empty()) {
        out << "source" << YAML::DoubleQuoted << problem.credit;
    }
    // DOMjudge takes either word after "custom", but both only as a type.
    if (validation.kind == "custom interactive multi-pass") {
        out << "type" << "pass-fail interactive multi-pass";
    } else {
        out << "validation" << validation.kind;
    }
    if (const std::string flags(trim(join(validation.flags, " "))); !flags.empty()) {
        out << "validator_flags" << YAML::DoubleQuoted << flags;
    }
    out << "limits" << YAML::BeginMap << "memory" << in_units(problem.limits.memory, megabytes(1));
    out << "output" << in_units(problem.limits.output, megabytes(1));
    out << "code" << in_units(problem.limits.source, kilobytes(1));
    if (problem.comparison.most_passes > 1) {
        out << "validation_passes" << problem.comparison.most_passes;
    }
    out << YAML::EndMap << YAML::EndMap;
    return std::string(out.c_str()) + "\n";
}

}  // namespace judge::package
