// A block is a series of instructions. The top three bits of the first byte are a match's length less two, or zero
// for a run of literals; in the block's very first byte they give the level instead.
#include "host/values/serialization/fastlz.hpp"

#include <vector>

namespace fake_godot::host {
namespace {

constexpr size_t fastlz_longest_run = 32;
constexpr size_t fastlz_longest_match = 264;
constexpr size_t fastlz_window = 8191;
// The reference decoder expects a block to end in literals.
constexpr size_t fastlz_literal_tail = 5;

void write_fastlz_literals(ByteSpan literals, PackedByteArray& block) {
    while (!literals.empty()) {
        const size_t count = std::min(literals.size(), fastlz_longest_run);
        block.push_back(static_cast<uint8_t>(count - 1));
        block.append(literals.data(), static_cast<int64_t>(count));
        literals = literals.subspan(count);
    }
}

void write_fastlz_match(size_t length, size_t distance, PackedByteArray& block) {
    const size_t code = std::min<size_t>(length - 2, 7);
    block.push_back(static_cast<uint8_t>(code << 5 | (distance - 1) >> 8));
    if (code == 7) block.push_back(static_cast<uint8_t>(length - 9));
    block.push_back(static_cast<uint8_t>(distance - 1));
}

class FastLzDecoder {
public:
    FastLzDecoder(ByteSpan block, int64_t capacity) : rest_(block), capacity_(capacity) {}

    std::optional<PackedByteArray> run() {
        const size_t first = take();
        if (first >> 5 > 1) return std::nullopt;
        is_level_two_ = first >> 5 == 1;
        for (size_t instruction = first & 31; !truncated_; instruction = take()) {
            if (!(instruction < 32 ? copy_literals(instruction + 1) : copy_match(instruction))) break;
            if (rest_.empty()) return output_;
        }
        return std::nullopt;
    }

private:
    size_t take() {
        truncated_ = truncated_ || rest_.empty();
        if (truncated_) return 0;
        const uint8_t byte = rest_.front();
        rest_ = rest_.subspan(1);
        return byte;
    }

    bool fits(size_t count) const { return output_.size() + static_cast<int64_t>(count) <= capacity_; }

    bool copy_literals(size_t count) {
        if (count > rest_.size() || !fits(count)) return false;
        output_.append(rest_.data(), static_cast<int64_t>(count));
        rest_ = rest_.subspan(count);
        return true;
    }

    bool copy_match(size_t instruction) {
        size_t length = (instruction >> 5) + 2;
        for (bool more = length == 9; more;) {
            const size_t extra = take();
            length += extra;
            more = is_level_two_ && extra == 255;
        }
        size_t distance = ((instruction & 31) << 8) + take();
        if (is_level_two_ && distance == fastlz_window) {
            distance += take() << 8;
            distance += take();
        }
        if (truncated_ || static_cast<int64_t>(distance) >= output_.size() || !fits(length)) return false;
        uint8_t* to = output_.append_uninitialized(static_cast<int64_t>(length));
        // Byte by byte, because a match may overlap its own output.
        for (const uint8_t* from = to - distance - 1; length > 0; --length) *to++ = *from++;
        return true;
    }

    ByteSpan rest_;
    int64_t capacity_;
    bool is_level_two_ = false;
    bool truncated_ = false;
    PackedByteArray output_;
};

}  // namespace

PackedByteArray fastlz_compress(ByteSpan input) {
    PackedByteArray block;
    std::vector<uint32_t> last_seen(size_t{1} << 13);
    const size_t end = input.size() - std::min(input.size(), fastlz_literal_tail);
    size_t written = 0;
    for (size_t at = 1; at + 3 <= end;) {
        const uint32_t three_bytes = load_number<uint32_t>(&input[at]) & 0xFFFFFF;
        const size_t earlier = std::exchange(last_seen[(three_bytes * 0x9E3779B1U) >> 19], static_cast<uint32_t>(at));
        const size_t most = at - earlier <= fastlz_window ? std::min(end - at, fastlz_longest_match) : 0;
        size_t length = 0;
        while (length < most && input[earlier + length] == input[at + length]) ++length;
        if (length < 3) {
            ++at;
            continue;
        }
        write_fastlz_literals(input.subspan(written, at - written), block);
        write_fastlz_match(length, at - earlier, block);
        written = at += length;
    }
    write_fastlz_literals(input.subspan(written), block);
    return block;
}

std::optional<PackedByteArray> fastlz_decompress(ByteSpan block, int64_t capacity) {
    return FastLzDecoder(block, capacity).run();
}

}  // namespace fake_godot::host
