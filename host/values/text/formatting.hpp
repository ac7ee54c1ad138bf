// Values into text.
#pragma once

#include <span>

#include "host/values/text/text_builder.hpp"
#include "host/values/variant.hpp"

namespace fake_godot::host {

// Adds what `str` gives.
void add_text_of(TextBuilder& text, const Variant& value);

struct Formatted {
    String text;
    const char* error = nullptr;  // The engine's words, such as "a number is required".
};

// The `%` operator. Prints no error itself.
Formatted format_percent(TextView format, std::span<const Variant> values);
// Its error alone, without the work of formatting.
const char* percent_format_error(TextView format, std::span<const Variant> values);

// `String.format`.
String format_placeholders(const String& text, const Variant& values, const String& placeholder);

}  // namespace fake_godot::host
