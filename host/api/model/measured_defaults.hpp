// What was measured on the engine's properties: fixtures/api/property_defaults.txt.
#pragma once

#include <string>

#include "host/api/model/flat_writer.hpp"
#include "host/api/variant_type.hpp"

namespace fake_godot::host::api {

inline constexpr std::string_view defaults_format = "fake-godot property defaults, format 1";

struct MeasuredProperty {
    Text name;
    Text value;        // Empty where there is none to give.
    VariantType type;  // As declared in the version that was measured.
    bool is_plain;
};

struct MeasuredClass {
    Text name;
    Text parent;
    NamedList<MeasuredProperty> properties;  // Those that it declares, or has otherwise than its parent.
};

using MeasuredClasses = NamedList<MeasuredClass>;

// Throws DataError.
std::vector<At<MeasuredClass>> add_measured_classes(FlatWriter& writer, const std::string& path, std::string_view text);

// The nearest measurement up the class's ancestry. Null for none.
const MeasuredProperty* find_measured(const MeasuredClasses& classes, std::string_view class_name,
                                      std::string_view property);

}  // namespace fake_godot::host::api
