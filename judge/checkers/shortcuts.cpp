#include "judge/checkers/shortcuts.hpp"

#include <array>
#include <cstring>

#include "judge/base/byte_reader.hpp"
#include "judge/base/words.hpp"

#ifdef __x86_64__
#include <tmmintrin.h>
#endif

namespace judge {
namespace {

/// Copies `bytes` to `out` with each run of whitespace as one space, and returns where the copy ends. It may
/// write up to 8 bytes past that.
using Squeezer = char* (*)(std::string_view bytes, bool& follows_gap, char* out);

char* squeeze_portably(std::string_view bytes, bool& follows_gap, char* out) {
    bool was_gap = follows_gap;
    for (const char c : bytes) {
        const bool is_gap = is_whitespace(c);
        *out = is_gap ? ' ' : c;
        out += is_gap && was_gap ? 0 : 1;
        was_gap = is_gap;
    }
    follows_gap = was_gap;
    return out;
}

#ifdef __x86_64__
/// For each choice among eight bytes, the places of the chosen ones and their number.
struct Gathering {
    std::array<char, 8> places;
    int count;
};
constexpr std::array<Gathering, 256> gatherings = [] {
    std::array<Gathering, 256> table{};
    for (unsigned choice = 0; choice < table.size(); ++choice) {
        for (char place = 0; place < 8; ++place) {
            if ((choice >> place & 1U) != 0) {
                table[choice].places[table[choice].count++] = place;
            }
        }
    }
    return table;
}();

[[gnu::target("ssse3")]] char* squeeze_by_vectors(std::string_view bytes, bool& follows_gap, char* out) {
    const __m128i spaces = _mm_set1_epi8(' ');
    unsigned carried = follows_gap ? 1 : 0;
    for (; bytes.size() >= sizeof(__m128i); bytes.remove_prefix(sizeof(__m128i))) {
        __m128i block = _mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes.data()));
        const __m128i controls = _mm_and_si128(_mm_cmpgt_epi8(block, _mm_set1_epi8('\t' - 1)),
                                               _mm_cmplt_epi8(block, _mm_set1_epi8('\r' + 1)));
        block = _mm_or_si128(_mm_andnot_si128(controls, block), _mm_and_si128(controls, spaces));
        const auto gaps = static_cast<unsigned>(_mm_movemask_epi8(_mm_cmpeq_epi8(block, spaces)));
        const unsigned kept = ~(gaps & (gaps << 1U | carried));
        carried = gaps >> 15U;
        for (const unsigned half : {kept & 0xFFU, kept >> 8U & 0xFFU}) {
            const __m128i places =
                _mm_loadl_epi64(reinterpret_cast<const __m128i*>(gatherings[half].places.data()));
            _mm_storel_epi64(reinterpret_cast<__m128i*>(out), _mm_shuffle_epi8(block, places));
            out += gatherings[half].count;
            block = _mm_srli_si128(block, 8);
        }
    }
    follows_gap = carried != 0;
    return squeeze_portably(bytes, follows_gap, out);
}
#endif

Squeezer squeezer_for([[maybe_unused]] Instructions instructions) {
#ifdef __x86_64__
    if (instructions == Instructions::vector && static_cast<bool>(__builtin_cpu_supports("ssse3"))) {
        return squeeze_by_vectors;
    }
#endif
    return squeeze_portably;
}

/// A file's words, each followed by one space.
class WordReader {
public:
    WordReader(const Descriptor& file, Squeezer squeeze) : source_(file), squeeze_(squeeze) {}

    std::string_view peek() {
        while (unread_.empty() && !(source_.at_end() && follows_gap_)) {
            const std::string_view bytes = source_.peek();
            unread_ = {buffer_.data(), squeeze_(bytes.empty() ? " " : bytes, follows_gap_, buffer_.data())};
            source_.skip(bytes.size());
        }
        return unread_;
    }

    void skip(std::size_t count) { unread_.remove_prefix(count); }

private:
    ByteReader source_;
    Squeezer squeeze_;
    bool follows_gap_ = true;
    std::string_view unread_;
    std::array<char, ByteReader::buffer_size + 8> buffer_;
};

template <typename Reader>
bool read_the_same(Reader& left, Reader& right) {
    while (const std::size_t count = std::min(left.peek().size(), right.peek().size())) {
        if (std::memcmp(left.peek().data(), right.peek().data(), count) != 0) {
            return false;
        }
        left.skip(count);
        right.skip(count);
    }
    return left.peek().empty() && right.peek().empty();
}

}  // namespace

bool have_same_bytes(const Descriptor& left, const Descriptor& right) {
    ByteReader first(left);
    ByteReader second(right);
    return left.size() == right.size() && read_the_same(first, second);
}

bool have_same_words(const Descriptor& left, const Descriptor& right, Instructions instructions) {
    WordReader first(left, squeezer_for(instructions));
    WordReader second(right, squeezer_for(instructions));
    return read_the_same(first, second);
}

}  // namespace judge
