// How C++ values travel through a ptrcall.
#pragma once

#include "host/values/variant.hpp"

namespace fake_godot::host {

struct SlotType {
    enum Form : uint8_t {
        none,       // No result.
        value,      // The type's own layout; for Object a borrowed pointer, whose slot may itself be null.
        variant,    // A whole Variant.
        reference,  // An object pointer that owns a reference when it is a result.
    };

    VariantType type = VariantType::Nil;
    Form form = none;

    bool operator==(const SlotType&) const = default;
};

// `Stored` is what lies in the slot. `write` assigns to a live one.
template <class T>
struct Slot;

template <>
struct Slot<void> {
    static constexpr SlotType type{};
};

template <class T>
    requires ValueType<T> || std::is_same_v<T, Variant>
struct Slot<T> {
    using Stored = T;
    static constexpr SlotType type{variant_type_of<T>, ValueType<T> ? SlotType::value : SlotType::variant};

    static const T& read(const void* slot) { return *static_cast<const T*>(slot); }
    static void write(void* slot, T value) { *static_cast<T*>(slot) = std::move(value); }
};

// Any byte but zero is true.
template <>
struct Slot<bool> {
    using Stored = uint8_t;
    static constexpr SlotType type{VariantType::Bool, SlotType::value};

    static bool read(const void* slot) { return *static_cast<const uint8_t*>(slot) != 0; }
    static void write(void* slot, bool value) { *static_cast<uint8_t*>(slot) = value ? 1 : 0; }
};

// Narrow numbers and enums travel as int64 or double, and are cut down as the engine cuts them.
template <class T>
    requires(!ValueType<T> && (std::is_arithmetic_v<T> || std::is_enum_v<T>))
struct Slot<T> {
    using Stored = std::conditional_t<std::is_floating_point_v<T>, double, int64_t>;
    static constexpr SlotType type{variant_type_of<Stored>, SlotType::value};

    static T read(const void* slot) { return static_cast<T>(*static_cast<const Stored*>(slot)); }
    static void write(void* slot, T value) { *static_cast<Stored*>(slot) = static_cast<Stored>(value); }
};

// The objects layer adds pointers to its classes, and Ref.
template <>
struct Slot<ObjectCore*> {
    using Stored = ObjectCore*;
    static constexpr SlotType type{VariantType::Object, SlotType::value};

    static ObjectCore* read(const void* slot) { return slot ? *static_cast<ObjectCore* const*>(slot) : nullptr; }
    static void write(void* slot, ObjectCore* value) { *static_cast<ObjectCore**>(slot) = value; }
};

template <class T>
using SlotOf = Slot<std::remove_cvref_t<T>>;

// For code that learns the type at run time.
Variant read_slot(SlotType type, const void* slot);
// Coerces, then assigns to a live slot.
void write_slot(SlotType type, void* slot, const Variant& value);

// Owns one live slot of a type chosen at run time.
class SlotValue {
public:
    // Holds the type's default.
    explicit SlotValue(SlotType type);
    SlotValue(SlotType type, const Variant& value);
    SlotValue(const SlotValue&) = delete;
    SlotValue& operator=(const SlotValue&) = delete;
    ~SlotValue();

    void* address() { return storage_; }
    Variant value() const { return read_slot(type_, storage_); }

private:
    SlotType type_;
    alignas(8) unsigned char storage_[sizeof(Projection)];
};

}  // namespace fake_godot::host
