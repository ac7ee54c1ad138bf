// JSON as the engine has it: every number is a float, a list may end in a comma, and a string may hold a line break.
#pragma once

#include <string>

#include "host/values/error.hpp"
#include "host/values/variant.hpp"

namespace fake_godot::host {

struct ParsedJson {
    Variant value;
    Error error = Error::ok;
    std::string message;
    int line = 0;  // Of the error, counted from 0.
};
ParsedJson parse_json(std::u32string_view text);

struct JsonStyle {
    String indent = {};
    bool sort_keys = true;
    bool full_precision = false;
};
String write_json(const Variant& value, const JsonStyle& style = {});

// JSON.from_native and JSON.to_native: any value as one that JSON can hold, and back.
Variant to_json_value(const Variant& value, bool with_objects);
Variant from_json_value(const Variant& json, bool with_objects);

}  // namespace fake_godot::host
