// The engine's ways of comparing Variants, beside Variant's own == and `evaluate`.
#pragma once

#include "host/values/variant.hpp"

namespace fake_godot::host {

// How keys and searches match: as ==, but a String is also like the StringName with its text.
bool is_alike(const Variant& left, const Variant& right);

// The == operators, under which a NaN element differs from itself.
bool arrays_equal(const Array& left, const Array& right, int depth = 0);
bool dictionaries_equal(const Dictionary& left, const Dictionary& right, int depth = 0);

// The < operator, and false where there is none: what `sort` uses.
bool sorts_before(const Variant& left, const Variant& right);
// By type, then by the < operator. Negative, zero or positive.
int compare_variants(const Variant& left, const Variant& right);
int compare_arrays(const Array& left, const Array& right);
// As compare_variants, but Strings and StringNames go together by their text: the order of keys in saved text.
bool key_sorts_before(const Variant& left, const Variant& right);

// The text of a String or a StringName; null for other types.
const String* text_of(const Variant& value);

}  // namespace fake_godot::host
