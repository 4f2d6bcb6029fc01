// Sorting would take memory in proportion to the files. Instead each line's digest is added to one of many
// buckets for the answer, and taken off for the output: the lines are the same if all buckets come to zero.
// To name a wrong line, a second pass counts only the lines of one bucket that did not.
#include "judge/checkers/unordered.hpp"

#include <cstring>
#include <map>
#include <vector>

#include "judge/base/errors.hpp"
#include "judge/base/sha256.hpp"
#include "judge/base/temporary_folder.hpp"
#include "judge/checkers/in_order.hpp"

namespace judge {
namespace {

constexpr std::size_t bucket_count = 1U << 14U;

struct Fingerprint {
    std::uint64_t bucket = 0;
    std::array<std::uint64_t, 2> value{};
};

class LineHasher {
public:
    /// Calls `visit(fingerprint, offset)` for each line that counts.
    template <typename Visit>
    void for_each_line(const Descriptor& file, std::uint64_t start, Visit visit) {
        ByteReader scout(file, start);
        ByteReader reader(file, start);
        while (!scout.at_end()) {
            const std::uint64_t begin = scout.offset();
            const std::uint64_t end = skip_line(scout);
            if (end == begin) {
                continue;
            }
            // The empty lines on the way count after all, now that text follows them.
            while (reader.offset() < begin) {
                const std::uint64_t offset = reader.offset();
                skip_line(reader);
                visit(fingerprint_up_to(reader, offset), offset);
            }
            visit(fingerprint_up_to(reader, end), begin);
            skip_line(reader);
        }
    }

private:
    /// Moves past the newline, and returns where the line's text ended.
    static std::uint64_t skip_line(ByteReader& reader) {
        std::uint64_t end = reader.offset();
        for (reader.skip_while(is_blank); !reader.at_end() && reader.peek().front() != '\n';
             reader.skip_while(is_blank)) {
            reader.skip_while([](char c) { return c != '\n' && !is_blank(c); });
            end = reader.offset();
        }
        reader.skip(reader.at_end() ? 0 : 1);
        return end;
    }

    Fingerprint fingerprint_up_to(ByteReader& reader, std::uint64_t end) {
        hash_.add(salt_);
        while (reader.offset() < end && !reader.at_end()) {
            const std::string_view bytes = reader.peek().substr(0, end - reader.offset());
            hash_.add(bytes);
            reader.skip(bytes.size());
        }
        Fingerprint fingerprint;
        std::memcpy(static_cast<void*>(&fingerprint), hash_.finish().data(), sizeof fingerprint);
        fingerprint.bucket %= bucket_count;
        return fingerprint;
    }

    Sha256 hash_;
    std::string salt_ = random_name();  // So that nobody can prepare wrong lines that cancel out.
};

}  // namespace

std::optional<Difference> compare_unordered(ByteReader& answer, ByteReader& output) {
    LineHasher hasher;
    const auto for_each_line = [&](const ByteReader& side, auto visit) {
        hasher.for_each_line(side.file(), side.offset(), visit);
    };

    using Sum = std::array<std::uint64_t, 2>;
    std::vector<Sum> sums(bucket_count);
    for (const auto& [side, sign] : {std::pair{&answer, std::uint64_t{1}}, {&output, ~std::uint64_t{0}}}) {
        for_each_line(*side, [&sums, factor = sign](const Fingerprint& line, std::uint64_t /*offset*/) {
            sums[line.bucket][0] += factor * line.value[0];
            sums[line.bucket][1] += factor * line.value[1];
        });
    }
    if (std::ranges::count(sums, Sum()) == bucket_count) {
        return std::nullopt;
    }

    // The bucket of the earliest suspect line, so that the same line is named every time in small files.
    std::optional<std::uint64_t> bucket;
    struct Tally {
        std::int64_t balance = 0;
        std::uint64_t in_answer = 0;
        std::uint64_t in_output = 0;
    };
    std::map<Sum, Tally> tallies;
    for (const ByteReader* side : {&answer, &output}) {
        for_each_line(*side, [&](const Fingerprint& line, std::uint64_t offset) {
            if (sums[line.bucket] != Sum() && line.bucket == bucket.value_or(line.bucket)) {
                bucket = line.bucket;
                Tally& tally = tallies[line.value];
                tally.balance += side == &answer ? 1 : -1;
                (side == &answer ? tally.in_answer : tally.in_output) = offset;
            }
        });
    }
    for (const auto& [value, tally] : tallies) {
        if (tally.balance > 0) {
            return Difference{.kind = Difference::Kind::line_missing, .in_answer = tally.in_answer};
        }
        if (tally.balance < 0) {
            return Difference{.kind = Difference::Kind::line_surplus, .in_output = tally.in_output};
        }
    }
    throw HostError("the answer file changed while it was being compared");
}

}  // namespace judge
