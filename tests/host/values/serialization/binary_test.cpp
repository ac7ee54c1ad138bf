#include "host/values/serialization/binary.hpp"

#include <random>

#include "host/values/containers/array.hpp"
#include "host/values/serialization/compression.hpp"
#include "host/values/serialization/json.hpp"
#include "host/values/serialization/text_reader.hpp"
#include "host/values/serialization/text_writer.hpp"
#include "host/values/text/digests.hpp"
#include "tests/support/value_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// As var_to_str writes them.
constexpr const char* every_type[] = {
    "null",
    "true",
    "-7",
    "9007199254740993",
    "0.5",
    "0.1",
    "\"a \\\"é\\\"\n\"",
    "&\"name\\n\"",
    "NodePath(\"/a/b:c\")",
    "Vector2(1, 0.5)",
    "Vector2i(1, -2)",
    "Rect2(1, 2, 3, 4)",
    "Rect2i(1, 2, 3, 4)",
    "Vector3(1, 2, 3)",
    "Vector3i(1, 2, 3)",
    "Vector4(1, 2, 3, 4)",
    "Vector4i(1, 2, 3, 4)",
    "Transform2D(1, 2, 3, 4, 5, 6)",
    "Plane(0, 1, 0, 2)",
    "Quaternion(0, 1, 0, 0)",
    "AABB(1, 2, 3, 4, 5, 6)",
    "Basis(1, 2, 3, 4, 5, 6, 7, 8, 9)",
    "Transform3D(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12)",
    "Projection(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16)",
    "Color(1, 0.5, 0, 1)",
    "RID()",
    "Callable()",
    "Signal()",
    "[1, [2.0], {}]",
    "Array[int]([1])",
    "{\n1: \"a\"\n}",
    "Dictionary[String, Variant]({\n\"a\": 1\n})",
    "PackedByteArray(1, 2, 255)",
    "PackedInt32Array(-1)",
    "PackedInt64Array(4294967296)",
    "PackedFloat32Array(0.1)",
    "PackedFloat64Array(0.1)",
    "PackedStringArray(\"abcd\", \"\")",
    "PackedVector2Array(1, 2)",
    "PackedVector3Array()",
    "PackedColorArray(1, 0, 0, 1)",
    "PackedVector4Array(1, 2, 3, 4)",
};

PackedByteArray encoded(const String& text) { return encode_variant(parse_variant(text).value(), false).value(); }

using Formats = ValueTest;

TEST_F(Formats, EveryTypeSurvivesEveryFormat) {
    for (const String text : every_type) {
        const Variant value = parse_variant(text).value();
        EXPECT_EQ(write_variant(value), text);
        const DecodedVariant decoded = decode_variant(encoded(text), false);
        EXPECT_EQ(write_variant(decoded.value), text);
        EXPECT_EQ(decoded.size, encoded(text).size());
        const Variant json = parse_json(write_json(to_json_value(value, false))).value;
        EXPECT_EQ(write_variant(from_json_value(json, false)), text);
    }
}

TEST_F(Formats, BytesAreTheEngines) {
    const std::pair<const char*, const char*> encodings[] = {
        {"1", "0200000001000000"},
        {"0.1", "030001009a9999999999b93f"},
        {"\"é\"", "0400000002000000c3a90000"},
        {"PackedStringArray(\"a\")", "22000000010000000200000061000000"},
        {"Array[int]([])", "1c0001000200000000000000"},
        {"NodePath(\"/a\")", "160000000100008000000000010000000100000061000000"},
    };
    for (const auto& [text, hex] : encodings) EXPECT_EQ(hex_encode(encoded(text)), hex);
    const PackedByteArray doubles = hex_decode(U"05000100000000000000f03f0000000000000040");
    EXPECT_EQ(decode_variant(doubles, false).value, Variant(Vector2{1, 2}));
}

TEST_F(Formats, CutDataIsAnError) {
    for (const char* text : every_type) {
        const PackedByteArray bytes = encoded(text);
        EXPECT_EQ(decode_variant(ByteSpan(bytes).first(bytes.size() - 4), false).size, 0) << text;
        EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("ends too soon")));
    }
}

TEST_F(Formats, HugeCountsAndDepthsAreErrors) {
    String deep;
    for (int level = 0; level < 5000; ++level) deep += "1c00000001000000";
    for (const String& hex : {deep, String("1c000000ffffff7f"), String("22000000ffffff7f"), String("26000100ffffffff"),
                              String("04000000ffffffff"), String("27000000")}) {
        EXPECT_EQ(decode_variant(hex_decode(hex), false).size, 0);
        EXPECT_THAT(take_errors(), testing::SizeIs(1));
    }
    Array cycle;
    cycle.push_back(cycle);
    cycle.push_back(cycle);
    EXPECT_FALSE(encode_variant(cycle, false));
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("infinite recursion")));
    cycle.clear();
}

PackedByteArray repetitive_bytes(int64_t size) {
    std::mt19937 random(static_cast<uint32_t>(size));
    PackedByteArray bytes;
    while (bytes.size() < size) {
        const bool repeats = bytes.size() > 300 && random() % 200 != 0;
        bytes.push_back(repeats ? bytes[bytes.size() - 300] : static_cast<uint8_t>(random()));
    }
    return bytes;
}

TEST_F(Formats, CompressionRoundTripsAndKeepsItsBound) {
    for (const Compression mode : {Compression::fastlz, Compression::deflate, Compression::zstd, Compression::gzip}) {
        for (const int64_t size : {1, 16, 4096, 70'000}) {
            const PackedByteArray bytes = repetitive_bytes(size);
            EXPECT_EQ(Variant(decompress(compress(bytes, mode).value(), size, mode).value()), Variant(bytes));
        }
        const PackedByteArray packed = compress(repetitive_bytes(70'000), mode).value();
        EXPECT_LT(packed.size(), 10'000);
        EXPECT_FALSE(decompress(packed, 69'999, mode));
        EXPECT_FALSE(decompress(ByteSpan(packed).first(packed.size() - 1), 70'000, mode));
        EXPECT_EQ(take_errors().size(), mode == Compression::deflate || mode == Compression::gzip ? 2 : 0);
    }
}

TEST_F(Formats, ReadsOtherEncoders) {
    const PackedByteArray brotli = hex_decode(U"0b028068656c6c6f03");
    EXPECT_EQ(byte_text(decompress_stream(brotli, -1, Compression::brotli).value()), "hello");
    EXPECT_FALSE(decompress_stream(brotli, 4, Compression::brotli));
    // Level 2: one literal, a match of 9 + 255 + 1 at distance 1, and another literal.
    const PackedByteArray fastlz = hex_decode(U"2061e0ff01000062");
    EXPECT_EQ(byte_text(decompress(fastlz, 300, Compression::fastlz).value()), std::string(266, 'a') + 'b');
}

}  // namespace
}  // namespace fake_godot::host
