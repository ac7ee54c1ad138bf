// Looking for text in text. Positions are -1 for "not found", and empty text is never found.
#pragma once

#include <cstdint>

#include "host/values/text/characters.hpp"
#include "host/values/text/string.hpp"

namespace fake_godot::host {

inline bool begins_with(TextView text, TextView prefix) { return text.starts_with(prefix); }
inline bool ends_with(TextView text, TextView suffix) { return text.ends_with(suffix); }

// A negative `from` counts from the end, in the versions that allow it.
int64_t find(TextView text, TextView what, int64_t from = 0);
int64_t rfind(TextView text, TextView what, int64_t from = -1);
inline bool contains(TextView text, TextView what) { return find(text, what) >= 0; }
// `to` is 0 for the end.
int64_t count_occurrences(TextView text, TextView what, int64_t from = 0, int64_t to = 0);
bool is_subsequence_of(TextView part, TextView text);
// '*' stands for any run of characters, and '?' for one that is not a full stop.
bool matches_wildcard(TextView text, TextView pattern);
// The share of pairs of neighbouring characters that the two have in common.
float similarity(TextView text, TextView other);

// -1, 0 or 1. Natural order compares runs of digits as numbers; file order also puts '_' before letters.
int compare_text(TextView left, TextView right);
int compare_naturally(TextView left, TextView right);
int compare_file_names(TextView left, TextView right);

}  // namespace fake_godot::host
