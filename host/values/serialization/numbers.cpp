#include "host/values/serialization/numbers.hpp"

#include <cstring>

#include "host/values/serialization/bytes.hpp"

namespace fake_godot::host {
namespace {

template <class T>
std::span<const uint8_t> stored_bytes(const PackedArray<T>& items) {
    return {reinterpret_cast<const uint8_t*>(items.data()), items.size() * sizeof(T)};
}

template <class Packed>
Variant packed_from_bytes(std::span<const uint8_t> bytes) {
    using Element = typename Packed::value_type;
    if constexpr (std::is_trivially_copyable_v<Element>) return elements_of<Element>(bytes);
    return {};
}

}  // namespace

size_t NumberLayout::scalar_size() const {
    if (scalar == Scalar::byte) return 1;
    return scalar == Scalar::int64 || scalar == Scalar::float64 ? 8 : 4;
}

NumberLayout number_layout(VariantType type) {
    const auto reals = [](int count) { return NumberLayout{Scalar::float32, count, true}; };
    switch (type) {
    case VariantType::Vector2:
    case VariantType::PackedVector2Array: return reals(2);
    case VariantType::Vector3:
    case VariantType::PackedVector3Array: return reals(3);
    case VariantType::Vector4:
    case VariantType::PackedVector4Array:
    case VariantType::Rect2:
    case VariantType::Plane:
    case VariantType::Quaternion: return reals(4);
    case VariantType::Transform2D:
    case VariantType::AABB: return reals(6);
    case VariantType::Basis: return reals(9);
    case VariantType::Transform3D: return reals(12);
    case VariantType::Projection: return reals(16);
    case VariantType::Vector2i: return {Scalar::int32, 2};
    case VariantType::Vector3i: return {Scalar::int32, 3};
    case VariantType::Vector4i:
    case VariantType::Rect2i: return {Scalar::int32, 4};
    case VariantType::Color:
    case VariantType::PackedColorArray: return {Scalar::float32, 4};
    case VariantType::PackedByteArray: return {Scalar::byte, 1};
    case VariantType::PackedInt32Array: return {Scalar::int32, 1};
    case VariantType::PackedInt64Array: return {Scalar::int64, 1};
    case VariantType::PackedFloat32Array: return {Scalar::float32, 1};
    case VariantType::PackedFloat64Array: return {Scalar::float64, 1};
    default: return {};
    }
}

NumberView::NumberView(const Variant& value) : layout_(number_layout(value.type())) {
    std::span<const uint8_t> bytes;
    switch (value.type()) {
#define FAKE_GODOT_VIEW_PACKED(Name) \
    case VariantType::Name: bytes = stored_bytes(value.get<Name>()); break;
        FAKE_GODOT_PACKED_TYPES(FAKE_GODOT_VIEW_PACKED)
#undef FAKE_GODOT_VIEW_PACKED
    default: bytes = {static_cast<const uint8_t*>(value.slot()), layout_.per_element * layout_.scalar_size()};
    }
    data_ = bytes.data();
    size_ = static_cast<int64_t>(bytes.size() / layout_.scalar_size());
}

Variant NumberView::operator[](int64_t index) const {
    const uint8_t* at = data_ + index * layout_.scalar_size();
    switch (layout_.scalar) {
    case Scalar::int32: return load_number<int32_t>(at);
    case Scalar::int64: return load_number<int64_t>(at);
    case Scalar::float32: return load_number<float>(at);
    case Scalar::float64: return load_number<double>(at);
    default: return *at;
    }
}

void NumberBuilder::add(const Variant& number) {
    switch (layout_.scalar) {
    case Scalar::int32: return store(static_cast<int32_t>(number.as<int64_t>()));
    case Scalar::int64: return store(number.as<int64_t>());
    case Scalar::float32: return store(static_cast<float>(number.as<double>()));
    case Scalar::float64: return store(number.as<double>());
    default: return store(static_cast<uint8_t>(number.as<int64_t>()));
    }
}

Variant NumberBuilder::from_bytes(VariantType type, std::span<const uint8_t> bytes) {
    switch (type) {
#define FAKE_GODOT_BUILD_PACKED(Name) \
    case VariantType::Name: return packed_from_bytes<Name>(bytes);
        FAKE_GODOT_PACKED_TYPES(FAKE_GODOT_BUILD_PACKED)
#undef FAKE_GODOT_BUILD_PACKED
    default: break;
    }
    Variant value = Variant::default_of(type);
    std::memcpy(value.slot(), bytes.data(), bytes.size());
    return value;
}

}  // namespace fake_godot::host
