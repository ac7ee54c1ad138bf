// The math types and the numeric packed arrays as flat runs of numbers, which is how every format stores them.
#pragma once

#include "host/values/variant.hpp"

namespace fake_godot::host {

enum class Scalar : uint8_t { none, byte, int32, int64, float32, float64 };

struct NumberLayout {
    Scalar scalar = Scalar::none;
    int per_element = 0;   // A math type is one element.
    bool is_real = false;  // Holds real_t, which a double-precision engine stores as doubles.

    explicit operator bool() const { return scalar != Scalar::none; }
    size_t scalar_size() const;
    bool is_integer() const { return scalar < Scalar::float32; }
};

// False for every other type.
NumberLayout number_layout(VariantType type);

class NumberView {
public:
    explicit NumberView(const Variant& value);

    const NumberLayout& layout() const { return layout_; }
    int64_t size() const { return size_; }
    std::span<const uint8_t> bytes() const { return {data_, size_ * layout_.scalar_size()}; }
    // An int or a float.
    Variant operator[](int64_t index) const;

private:
    NumberLayout layout_;
    const uint8_t* data_ = nullptr;
    int64_t size_ = 0;
};

// Collects numbers, each cut down to the type's scalar.
class NumberBuilder {
public:
    explicit NumberBuilder(VariantType type) : type_(type), layout_(number_layout(type)) {}

    void add(const Variant& number);
    int64_t size() const { return bytes_.size() / static_cast<int64_t>(layout_.scalar_size()); }
    // A math type needs all of its numbers. A packed array drops those of an incomplete last element.
    Variant finish() const { return from_bytes(type_, bytes_); }
    static Variant from_bytes(VariantType type, std::span<const uint8_t> bytes);

private:
    template <class T>
    void store(T number) {
        bytes_.append(reinterpret_cast<const uint8_t*>(&number), sizeof number);
    }

    VariantType type_;
    NumberLayout layout_;
    PackedByteArray bytes_;
};

}  // namespace fake_godot::host
