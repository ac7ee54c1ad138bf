#include "host/values/serialization/compression.hpp"

#include <brotli/decode.h>
#include <zlib.h>
#include <zstd.h>

#include "host/diagnostics/output.hpp"
#include "host/values/serialization/fastlz.hpp"

namespace fake_godot::host {
namespace {

// The engine pads shorter input to this.
constexpr int64_t shortest_fastlz_input = 16;
constexpr int engine_zstd_level = 3;

int zlib_window_bits(Compression mode) { return mode == Compression::gzip ? MAX_WBITS + 16 : MAX_WBITS; }

z_stream zlib_stream_over(ByteSpan input) {
    z_stream stream{};
    stream.next_in = const_cast<Bytef*>(input.data());
    stream.avail_in = static_cast<uInt>(input.size());
    return stream;
}

std::optional<PackedByteArray> compress_zlib(ByteSpan input, Compression mode) {
    z_stream stream = zlib_stream_over(input);
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, zlib_window_bits(mode), 8, Z_DEFAULT_STRATEGY) !=
        Z_OK) {
        return std::nullopt;
    }
    PackedByteArray output;
    stream.avail_out = static_cast<uInt>(std::min<uLong>(deflateBound(&stream, input.size()), max_elements));
    stream.next_out = output.append_uninitialized(stream.avail_out);
    const bool finished = deflate(&stream, Z_FINISH) == Z_STREAM_END;
    output.resize(static_cast<int64_t>(stream.total_out));
    deflateEnd(&stream);
    return finished ? std::optional(output) : std::nullopt;
}

std::optional<PackedByteArray> compress_zstd(ByteSpan input) {
    PackedByteArray output;
    const size_t bound = std::min<size_t>(ZSTD_compressBound(input.size()), max_elements);
    uint8_t* room = output.append_uninitialized(static_cast<int64_t>(bound));
    const size_t size = ZSTD_compress(room, bound, input.data(), input.size(), engine_zstd_level);
    if (ZSTD_isError(size)) return std::nullopt;
    output.resize(static_cast<int64_t>(size));
    return output;
}

enum class Inflation { finished, needs_room, failed };

// Grows the output only as far as the data fills it. `step` uses up some of `room`, and leaves how much remains.
template <class Step>
std::optional<PackedByteArray> inflate_within(int64_t limit, Step step) {
    PackedByteArray output;
    for (Inflation state = Inflation::needs_room; state != Inflation::finished;) {
        const int64_t growth = std::min(std::max<int64_t>(output.size(), 4096), limit + 1 - output.size());
        auto room = static_cast<size_t>(growth);
        state = step(output.append_uninitialized(growth), room);
        output.resize(output.size() - static_cast<int64_t>(room));
        if (state == Inflation::failed || output.size() > limit) return std::nullopt;
    }
    return output;
}

std::optional<PackedByteArray> decompress_zlib(ByteSpan input, int64_t limit, Compression mode) {
    z_stream stream = zlib_stream_over(input);
    if (inflateInit2(&stream, zlib_window_bits(mode)) != Z_OK) return std::nullopt;
    auto output = inflate_within(limit, [&](uint8_t* to, size_t& room) {
        stream.next_out = to;
        stream.avail_out = static_cast<uInt>(room);
        const int status = inflate(&stream, Z_NO_FLUSH);
        room = stream.avail_out;
        if (status == Z_STREAM_END) return Inflation::finished;
        return status == Z_OK && room == 0 ? Inflation::needs_room : Inflation::failed;
    });
    inflateEnd(&stream);
    return output;
}

std::optional<PackedByteArray> decompress_brotli(ByteSpan input, int64_t limit) {
    BrotliDecoderState* decoder = BrotliDecoderCreateInstance(nullptr, nullptr, nullptr);
    const uint8_t* next = input.data();
    size_t left = input.size();
    auto output = inflate_within(limit, [&](uint8_t* to, size_t& room) {
        const BrotliDecoderResult status = BrotliDecoderDecompressStream(decoder, &left, &next, &room, &to, nullptr);
        if (status == BROTLI_DECODER_RESULT_SUCCESS) return Inflation::finished;
        return status == BROTLI_DECODER_RESULT_NEEDS_MORE_OUTPUT ? Inflation::needs_room : Inflation::failed;
    });
    BrotliDecoderDestroyInstance(decoder);
    return output;
}

std::optional<PackedByteArray> decompress_zstd(ByteSpan input, int64_t limit) {
    ZSTD_DCtx* decoder = ZSTD_createDCtx();
    ZSTD_inBuffer source{input.data(), input.size(), 0};
    auto output = inflate_within(limit, [&](uint8_t* to, size_t& room) {
        ZSTD_outBuffer target{to, room, 0};
        const size_t status = ZSTD_decompressStream(decoder, &target, &source);
        room -= target.pos;
        if (ZSTD_isError(status)) return Inflation::failed;
        if (source.pos < source.size) return Inflation::needs_room;
        if (status == 0) return Inflation::finished;
        return room == 0 ? Inflation::needs_room : Inflation::failed;
    });
    ZSTD_freeDCtx(decoder);
    return output;
}

std::optional<PackedByteArray> compress_padded_fastlz(ByteSpan input) {
    if (input.size() >= shortest_fastlz_input) return fastlz_compress(input);
    std::array<uint8_t, shortest_fastlz_input> padded{};
    std::copy(input.begin(), input.end(), padded.begin());
    return fastlz_compress(padded);
}

std::optional<PackedByteArray> decompress_padded_fastlz(ByteSpan input, int64_t capacity) {
    if (capacity >= shortest_fastlz_input) return fastlz_decompress(input, capacity);
    // The engine does not notice a failure here.
    PackedByteArray output = fastlz_decompress(input, shortest_fastlz_input).value_or(PackedByteArray());
    output.resize(capacity);
    return output;
}

bool is_streamed(Compression mode) {
    return mode == Compression::deflate || mode == Compression::gzip || mode == Compression::brotli;
}

std::nullopt_t compression_failure(const char* message) {
    engine_error(message);
    return std::nullopt;
}

}  // namespace

std::optional<PackedByteArray> compress(ByteSpan bytes, Compression mode) {
    switch (mode) {
    case Compression::fastlz: return compress_padded_fastlz(bytes);
    case Compression::deflate:
    case Compression::gzip: return compress_zlib(bytes, mode);
    case Compression::zstd: return compress_zstd(bytes);
    case Compression::brotli: return compression_failure("Only brotli decompression is supported.");
    }
    return compression_failure("Unknown compression mode.");
}

std::optional<PackedByteArray> decompress(ByteSpan bytes, int64_t capacity, Compression mode) {
    capacity = std::clamp<int64_t>(capacity, 0, max_elements - 1);
    if (mode == Compression::fastlz) return decompress_padded_fastlz(bytes, capacity);
    if (mode == Compression::zstd) return decompress_zstd(bytes, capacity);
    if (!is_streamed(mode)) return compression_failure("Unknown compression mode.");
    auto output = decompress_stream(bytes, capacity, mode);
    if (!output) engine_error("The compressed data is corrupt, or needs more than ", capacity, " bytes.");
    return output;
}

std::optional<PackedByteArray> decompress_stream(ByteSpan bytes, int64_t limit, Compression mode) {
    if (!is_streamed(mode)) {
        return compression_failure(
            "Dynamic decompression is only supported with gzip, DEFLATE, and Brotli compression methods.");
    }
    if (limit < 0 || limit >= max_elements) limit = max_elements - 1;
    return mode == Compression::brotli ? decompress_brotli(bytes, limit) : decompress_zlib(bytes, limit, mode);
}

}  // namespace fake_godot::host
