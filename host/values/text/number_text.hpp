// Numbers as text and back, in each of the engine's forms and as the simulated version writes them.
#pragma once

#include "host/values/text/text_builder.hpp"

namespace fake_godot::host {

// `itos`, `String.num_int64` and `String.num_uint64`. A base outside 2 to 36 is an error.
String int_text(int64_t number, int base = 10, bool capitals = false);
String unsigned_text(uint64_t number, int base = 10, bool capitals = false);
// `String.num` and `rtos`: rounded to `decimals` places, or if negative to about 14 digits, without surplus zeros.
String decimal_text(double number, int decimals = -1);
// `String::num_real`: about 14 digits for a double and 6 for a float. A whole number ends in ".0" if asked.
String real_text(double number, bool with_fraction = true);
String real_text(float number, bool with_fraction = true);
// `String.num_scientific` and `rtoss`, on which var_to_str builds: the shortest text that reads back from 4.5, and
// printf's %g before. Whole numbers have no fraction; the others that are not finite are "inf", "-inf" and "nan".
String scientific_text(double number);
String scientific_text(float number);
// "1.50 KiB".
String humanize_size(uint64_t bytes);

// The same, for those who build a longer text.
void add_int(TextBuilder& text, int64_t number);
void add_unsigned(TextBuilder& text, uint64_t number, int base = 10, bool capitals = false);
// What `str` gives: "1.0" from 4.4, "1" before.
void add_float(TextBuilder& text, double number);
void add_decimal(TextBuilder& text, double number, int decimals = -1);
void add_real(TextBuilder& text, double number, bool with_fraction = true);
void add_real(TextBuilder& text, float number, bool with_fraction = true);
void add_scientific(TextBuilder& text, double number);
void add_scientific(TextBuilder& text, float number);
// Exactly `decimals` places, as `%.3f` gives. The number must be finite.
void add_fixed(TextBuilder& text, double number, int decimals);

// `String.to_int`: every digit before the first '.', whatever lies between them.
int64_t to_int(TextView text);
// The first run of digits, as the engine's parsers read an integer.
int64_t leading_int(TextView text);
int64_t hex_to_int(TextView text);
int64_t bin_to_int(TextView text);
// `String.to_float`, with the engine's own rounding, which can differ from strtod's in the last place.
double to_float(TextView text);
// Also tells how many characters made up the number.
double to_float(TextView text, size_t& length);

bool is_valid_int(TextView text);
bool is_valid_float(TextView text);
bool is_valid_hex_number(TextView text, bool with_prefix = false);

}  // namespace fake_godot::host
