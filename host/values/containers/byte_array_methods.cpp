#include "host/values/containers/byte_array_methods.hpp"

#include "host/diagnostics/output.hpp"
#include "host/platform/charsets.hpp"
#include "host/values/bind.hpp"
#include "host/values/serialization/binary.hpp"
#include "host/values/serialization/compression.hpp"
#include "host/values/text/digests.hpp"
#include "host/values/text/encodings.hpp"

namespace fake_godot::host {
namespace byte_array {
namespace {

using Bytes = PackedByteArray;

bool has_room(const Bytes& bytes, int64_t offset, int64_t width) {
    if (offset >= 0 && offset <= bytes.size() - width) [[likely]] {
        return true;
    }
    engine_error("Cannot reach ", width, " bytes at offset ", offset, " of a PackedByteArray of size ", bytes.size(),
                 ".");
    return false;
}

template <class T>
T decode(const Bytes& bytes, int64_t offset) {
    return has_room(bytes, offset, sizeof(T)) ? load_number<T>(bytes.data() + offset) : T{};
}

template <class T>
void encode(Bytes& bytes, int64_t offset, T number) {
    if (has_room(bytes, offset, sizeof(T))) std::memcpy(bytes.mutable_data() + offset, &number, sizeof(T));
}

bool is_valid_offset(int64_t offset) {
    if (offset < 0) engine_error("Condition \"p_offset < 0\" is true.");
    return offset >= 0;
}

DecodedVariant decode_at(const Bytes& bytes, int64_t offset, bool with_objects) {
    if (!is_valid_offset(offset)) return {};
    return decode_variant(ByteSpan(bytes).subspan(std::min(offset, bytes.size())), with_objects);
}

int64_t encode_at(Bytes& bytes, int64_t offset, const Variant& value, bool with_objects) {
    const auto encoded = is_valid_offset(offset) ? encode_variant(value, with_objects) : std::nullopt;
    if (!encoded || encoded->size() > bytes.size() - offset) return -1;
    std::copy(encoded->begin(), encoded->end(), bytes.mutable_data() + offset);
    return encoded->size();
}

template <class T>
PackedArray<T> reinterpret(const Bytes& bytes) {
    if (bytes.size() % sizeof(T) == 0) return elements_of<T>(bytes);
    engine_error("PackedByteArray size must be a multiple of ", sizeof(T), " to convert to ",
                 type_name(variant_type_of<PackedArray<T>>), ".");
    return {};
}

template <int64_t Width>
void swap_bytes(Bytes& bytes, int64_t offset, int64_t count) {
    if (bytes.empty() || count == 0 || !has_room(bytes, offset, Width)) return;
    const int64_t available = (bytes.size() - offset) / Width;
    if (count > available) return engine_error("Cannot swap ", count, " numbers where there are ", available, ".");
    uint8_t* number = bytes.mutable_data() + offset;
    for (int64_t left = count < 0 ? available : count; left > 0; --left, number += Width) {
        std::reverse(number, number + Width);
    }
}

template <class Unit>
std::basic_string_view<Unit> units_of(const Bytes& bytes) {
    return {reinterpret_cast<const Unit*>(bytes.data()), bytes.size() / sizeof(Unit)};
}

// Despite the method's name, the engine reads Latin-1.
String ascii_text(const Bytes& bytes) { return from_latin1(byte_text(bytes).substr(0, byte_text(bytes).find('\0'))); }
String utf32_text(const Bytes& bytes) { return from_utf32(units_of<char32_t>(bytes)); }

String multibyte_text(const Bytes& bytes, const String& encoding) {
    if (bytes.empty()) return {};
    const Transcoded utf8 = transcode(byte_text(bytes), encoding.utf8(), "UTF-8");
    if (utf8.error.empty()) return utf8.bytes;
    engine_error("Conversion failed: ", utf8.error);
    return {};
}

Bytes compressed(const Bytes& bytes, Compression mode) {
    return bytes.empty() ? Bytes() : compress(bytes, mode).value_or(Bytes());
}

Bytes decompressed(const Bytes& bytes, int64_t capacity, Compression mode) {
    if (capacity > 0 && !bytes.empty()) return decompress(bytes, capacity, mode).value_or(Bytes());
    engine_error(capacity <= 0 ? "Decompression" : "Compressed", " buffer size must be greater than zero.");
    return {};
}

Bytes decompressed_stream(const Bytes& bytes, int64_t limit, Compression mode) {
    const auto result = decompress_stream(bytes, limit, mode);
    if (!result) engine_error("Decompression failed.");
    return result.value_or(Bytes());
}

}  // namespace
}  // namespace byte_array

constinit const NativeFunction byte_array_methods[] = {
    method<&byte_array::ascii_text>("get_string_from_ascii"),
    method("get_string_from_utf8", [](const PackedByteArray& self) { return String(byte_text(self)); }),
    method("get_string_from_utf16",
           [](const PackedByteArray& self) { return from_utf16(byte_array::units_of<char16_t>(self)); }),
    method<&byte_array::utf32_text>("get_string_from_utf32"),
    method<&byte_array::utf32_text>("get_string_from_wchar"),
    method<&byte_array::multibyte_text>("get_string_from_multibyte_char"),
    method("hex_encode", [](const PackedByteArray& self) { return hex_encode(self); }),
    method<&byte_array::compressed>("compress"),
    method<&byte_array::decompressed>("decompress"),
    method<&byte_array::decompressed_stream>("decompress_dynamic"),
    method<&byte_array::decode<uint8_t>>("decode_u8"),
    method<&byte_array::encode<uint8_t>>("encode_u8"),
    method<&byte_array::decode<int8_t>>("decode_s8"),
    method<&byte_array::encode<int8_t>>("encode_s8"),
    method<&byte_array::decode<uint16_t>>("decode_u16"),
    method<&byte_array::encode<uint16_t>>("encode_u16"),
    method<&byte_array::decode<int16_t>>("decode_s16"),
    method<&byte_array::encode<int16_t>>("encode_s16"),
    method<&byte_array::decode<uint32_t>>("decode_u32"),
    method<&byte_array::encode<uint32_t>>("encode_u32"),
    method<&byte_array::decode<int32_t>>("decode_s32"),
    method<&byte_array::encode<int32_t>>("encode_s32"),
    method<&byte_array::decode<int64_t>>("decode_u64"),
    method<&byte_array::encode<int64_t>>("encode_u64"),
    method<&byte_array::decode<int64_t>>("decode_s64"),
    method<&byte_array::encode<int64_t>>("encode_s64"),
    method<&byte_array::decode<float>>("decode_float"),
    method<&byte_array::encode<float>>("encode_float"),
    method<&byte_array::decode<double>>("decode_double"),
    method<&byte_array::encode<double>>("encode_double"),
    method<&byte_array::reinterpret<int32_t>>("to_int32_array"),
    method<&byte_array::reinterpret<int64_t>>("to_int64_array"),
    method<&byte_array::reinterpret<float>>("to_float32_array"),
    method<&byte_array::reinterpret<double>>("to_float64_array"),
    method<&byte_array::reinterpret<Vector2>>("to_vector2_array"),
    method<&byte_array::reinterpret<Vector3>>("to_vector3_array"),
    method<&byte_array::reinterpret<Vector4>>("to_vector4_array"),
    method<&byte_array::reinterpret<Color>>("to_color_array"),
    method("decode_half", [](const PackedByteArray& self,
                             int64_t offset) { return from_half(byte_array::decode<uint16_t>(self, offset)); }),
    method("encode_half", [](PackedByteArray& self, int64_t offset,
                             float number) { byte_array::encode(self, offset, to_half(number)); }),
    method("has_encoded_var",
           [](const PackedByteArray& self, int64_t offset, bool with_objects) {
               return byte_array::decode_at(self, offset, with_objects).size > 0;
           }),
    method("decode_var", [](const PackedByteArray& self, int64_t offset,
                            bool with_objects) { return byte_array::decode_at(self, offset, with_objects).value; }),
    method("decode_var_size", [](const PackedByteArray& self, int64_t offset,
                                 bool with_objects) { return byte_array::decode_at(self, offset, with_objects).size; }),
    method<&byte_array::encode_at>("encode_var"),
    method<&byte_array::swap_bytes<2>>("bswap16"),
    method<&byte_array::swap_bytes<4>>("bswap32"),
    method<&byte_array::swap_bytes<8>>("bswap64"),
};

}  // namespace fake_godot::host
