#pragma once

#include "host/values/value_types.hpp"

namespace fake_godot::host {

// The engine's layout: a 32-bit tag, and the payload at offset 8. Zeroed memory is nil, and it moves bit by bit.
class Variant {
public:
    struct ObjectHandle {
        ObjectId id;
        ObjectCore* pointer;  // Dangles once an object that is not RefCounted is freed.
    };

    // Copies of a Variant share one packed array, as in the engine. Large math values have a box each.
    template <class T>
    struct SharedBox : Tracked<BlockKind::boxed_value> {
        explicit SharedBox(T initial) : value(std::move(initial)) {}
        T value;
        RefCount references;
    };

    constexpr Variant() = default;
    Variant(std::nullptr_t) = delete;
    template <class T>
    Variant(T value)
        requires ValueType<T>
        : type_(variant_type_of<T>) {
        if constexpr (is_packed(variant_type_of<T>)) {
            payload_.box = new SharedBox<T>(std::move(value));
        } else if constexpr (is_boxed(variant_type_of<T>)) {
            payload_.box = new (allocate_block(sizeof(T), BlockKind::boxed_value)) T(value);
        } else {
            new (&payload_) T(std::move(value));
        }
    }
    template <class T>
    Variant(T number)
        requires(!ValueType<T> && (std::is_integral_v<T> || std::is_enum_v<T>))
        : Variant(static_cast<int64_t>(number)) {}
    Variant(float number) : Variant(static_cast<double>(number)) {}
    Variant(const char* utf8) : Variant(String(utf8)) {}
    // Takes a reference to a RefCounted. Null gives a null Object, not nil.
    Variant(const ObjectCore* object);

    Variant(const Variant& other) : type_(other.type_), payload_(other.payload_.copy()) {
        if (owns_payload(type_)) copy_payload();
    }
    Variant(Variant&& other) noexcept
        : type_(std::exchange(other.type_, VariantType::Nil)), payload_(other.payload_.copy()) {}
    Variant& operator=(Variant other) noexcept {
        std::swap(type_, other.type_);
        const Payload before = payload_.copy();
        payload_ = other.payload_.copy();
        other.payload_ = before;
        return *this;
    }
    ~Variant() {
        if (owns_payload(type_)) destroy_payload();
    }

    // What `Type()` makes.
    static Variant default_of(VariantType type);
    // Cheaper, for a slot() that is about to be assigned to.
    static Variant blank(VariantType type) { return is_boxed(type) ? default_of(type) : Variant(type, {}); }

    VariantType type() const { return type_; }
    bool is_nil() const { return type_ == VariantType::Nil; }
    template <ValueType T>
    bool is() const {
        return type_ == variant_type_of<T>;
    }

    // The held value, which must be a T.
    template <ValueType T>
    T& get() {
        return *static_cast<T*>(is_boxed(variant_type_of<T>) ? payload_.box : &payload_);
    }
    template <ValueType T>
    const T& get() const {
        return const_cast<Variant*>(this)->get<T>();
    }
    // Coerces as the engine's conversion operators do.
    template <ValueType T>
    T as() const {
        return is<T>() ? get<T>() : convert<T>();
    }

    // Null for another type, and for a freed object.
    ObjectCore* object() const;
    ObjectHandle object_handle() const { return type_ == VariantType::Object ? payload_.object : ObjectHandle{}; }

    // The held value in its ptrcall encoding.
    void* slot() {
        if (type_ == VariantType::Object) return &payload_.object.pointer;
        return is_boxed(type_) ? payload_.box : &payload_;
    }
    const void* slot() const { return const_cast<Variant*>(this)->slot(); }

    // What `str` gives.
    String text() const;
    std::string utf8() const { return text().utf8(); }
    uint32_t hash() const;
    // As the engine compares dictionary keys and array elements: NaN equals NaN, and 1 is not 1.0.
    bool operator==(const Variant& other) const;

    static constexpr bool is_packed(VariantType type) { return type >= VariantType::PackedByteArray; }
    static constexpr bool is_boxed(VariantType type) { return (boxed_types & bit(type)) != 0; }
    static constexpr bool owns_payload(VariantType type) { return (owning_types & bit(type)) != 0; }

private:
    static constexpr uint64_t bit(VariantType type) { return uint64_t{1} << (static_cast<uint32_t>(type) & 63); }
    static const uint64_t boxed_types;
    static const uint64_t owning_types;

    template <class T>
    T convert() const;
    // Turns a bitwise copy into a true one.
    void copy_payload();
    void destroy_payload();

    union [[gnu::may_alias]] Payload {
        uint64_t words[2] = {};
        void* box;
        ObjectHandle object;

        // Word by word, because the processor stalls on one wide read of what has just been written in parts.
        [[gnu::always_inline]] Payload copy() const {
            uint64_t first = words[0];
            uint64_t second = words[1];
            asm("" : "+r"(first), "+r"(second));
            return {{first, second}};
        }
    };

    Variant(VariantType type, Payload payload) : type_(type), payload_(payload) {}

    VariantType type_ = VariantType::Nil;
    Payload payload_;
};

#define FAKE_GODOT_TYPE_BIT(Name) | bit(VariantType::Name)
inline constexpr uint64_t Variant::boxed_types =
    bit(VariantType::Transform2D) | bit(VariantType::AABB) | bit(VariantType::Basis) | bit(VariantType::Transform3D) |
    bit(VariantType::Projection) FAKE_GODOT_PACKED_TYPES(FAKE_GODOT_TYPE_BIT);
#undef FAKE_GODOT_TYPE_BIT
inline constexpr uint64_t Variant::owning_types =
    boxed_types | bit(VariantType::String) | bit(VariantType::StringName) | bit(VariantType::NodePath) |
    bit(VariantType::Object) | bit(VariantType::Callable) | bit(VariantType::Signal) | bit(VariantType::Dictionary) |
    bit(VariantType::Array);

static_assert(sizeof(Variant) == 24);

// Holds values and lends them as Arguments: callable.call(ArgumentList(1, "two"), error).
template <size_t Count>
class ArgumentList {
public:
    template <class... Values>
    explicit ArgumentList(const Values&... values) : values_{Variant(values)...} {
        for (size_t i = 0; i < Count; ++i) pointers_[i] = &values_[i];
    }
    ArgumentList(const ArgumentList&) = delete;
    ArgumentList& operator=(const ArgumentList&) = delete;

    operator Arguments() const { return {pointers_, Count}; }

private:
    Variant values_[Count + 1];
    const Variant* pointers_[Count + 1] = {};
};
template <class... Values>
ArgumentList(const Values&...) -> ArgumentList<sizeof...(Values)>;

}  // namespace fake_godot::host
