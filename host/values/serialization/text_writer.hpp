// Writes what text_reader.hpp reads.
#pragma once

#include <functional>

#include "host/values/variant.hpp"

namespace fake_godot::host {

struct TextStyle {
    // Gives `ExtResource("1_a")` or the like for a Resource, or nothing to write its path or its properties.
    std::function<String(ObjectCore& resource)> refer_to = {};
    // As resource files of format 4 have it: bytes in Base64, and "-inf" for "inf_neg".
    bool newest_format = false;
};

// `var_to_str`.
String write_variant(const Variant& value, const TextStyle& style = {});

// A key as it stands before `=`: quoted where it has to be.
String write_key(const String& key);

}  // namespace fake_godot::host
