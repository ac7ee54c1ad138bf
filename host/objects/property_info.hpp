#pragma once

#include "host/values/containers/dictionary.hpp"

namespace fake_godot::host {

// Those of PropertyUsageFlags that the host acts on.
namespace property_usage {
inline constexpr uint32_t storage = 1U << 1;
inline constexpr uint32_t editor = 1U << 2;
inline constexpr uint32_t internal = 1U << 3;
inline constexpr uint32_t group = 1U << 6;
inline constexpr uint32_t category = 1U << 7;
inline constexpr uint32_t subgroup = 1U << 8;
inline constexpr uint32_t class_is_bitfield = 1U << 9;
inline constexpr uint32_t script_variable = 1U << 12;
inline constexpr uint32_t class_is_enum = 1U << 16;
inline constexpr uint32_t nil_is_variant = 1U << 17;
inline constexpr uint32_t always_duplicate = 1U << 19;
inline constexpr uint32_t never_duplicate = 1U << 20;
inline constexpr uint32_t read_only = 1U << 28;
inline constexpr uint32_t standard = storage | editor;
}  // namespace property_usage

struct PropertyInfo {
    VariantType type = VariantType::Nil;
    StringName name = {};
    StringName class_name = {};
    uint32_t hint = 0;
    String hint_string = {};
    uint32_t usage = property_usage::standard;

    Dictionary to_dictionary() const;
    static PropertyInfo from_dictionary(const Dictionary& dictionary);
};

}  // namespace fake_godot::host
