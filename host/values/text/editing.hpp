// New text from old. Each does what String's method of that name does, and shares the old text if nothing changes.
#pragma once

#include <span>

#include "host/values/text/characters.hpp"
#include "host/values/text/string.hpp"

namespace fake_godot::host {

String substr(const String& text, int64_t from, int64_t length = -1);
// `left` and `right`: a negative length leaves out that many.
String left_part(const String& text, int64_t length);
String right_part(const String& text, int64_t length);
// A view into `text` as a String.
String part_of(const String& text, TextView part);
String concatenate(std::initializer_list<TextView> pieces);

TextView stripped(TextView text, bool left = true, bool right = true);
String strip_edges(const String& text, bool left = true, bool right = true);
String lstrip(const String& text, TextView characters);
String rstrip(const String& text, TextView characters);
String trim_prefix(const String& text, TextView prefix);
String trim_suffix(const String& text, TextView suffix);

String replace(const String& text, TextView what, TextView with);
String replace_ignoring_case(const String& text, const String& what, TextView with);
String replace_first(const String& text, TextView what, TextView with);
String replace_chars(const String& text, TextView characters, char32_t with);
String remove_chars(const String& text, TextView characters);
String insert_text(const String& text, int64_t position, TextView what);
String erase_text(const String& text, int64_t position, int64_t length = 1);

String repeat(const String& text, int64_t count);
String lpad(const String& text, int64_t length, const String& padding);
String rpad(const String& text, int64_t length, const String& padding);
String pad_zeros(const String& text, int64_t digits);
String pad_decimals(const String& text, int64_t digits);
String indent(TextView text, TextView prefix);
String dedent(TextView text);

PackedArray<String> split(const String& text, TextView separator, bool allow_empty = true, int64_t max_splits = 0);
PackedArray<String> rsplit(const String& text, TextView separator, bool allow_empty = true, int64_t max_splits = 0);
String get_slice(const String& text, TextView separator, int64_t index);
int64_t get_slice_count(TextView text, TextView separator);
String join(TextView separator, std::span<const String> parts);

}  // namespace fake_godot::host
