// As String's methods of these names.
#pragma once

#include "host/values/text/text_builder.hpp"

namespace fake_godot::host {

String c_escape(TextView text);
String c_unescape(const String& text);
String json_escape(TextView text);
String xml_escape(TextView text, bool escape_quotes = false);
String xml_unescape(TextView text);
String uri_encode(TextView text);
String uri_decode(TextView text);
// Leaves '+' alone.
String uri_file_decode(TextView text);
// Drops the characters below the space.
String strip_escapes(TextView text);

// The same, for those who build a longer text.
void add_c_escaped(TextBuilder& output, TextView text);
// Only backslashes and double quotes, as var_to_str writes a String.
void add_c_escaped_multiline(TextBuilder& output, TextView text);
void add_json_escaped(TextBuilder& output, TextView text);

}  // namespace fake_godot::host
