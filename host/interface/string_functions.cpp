// The interface's functions on String and StringName.
#include <algorithm>
#include <span>
#include <string_view>

#include "host/diagnostics/output.hpp"
#include "host/interface/argument_checks.hpp"
#include "host/interface/c_text.hpp"
#include "host/values/text/encodings.hpp"
#include "host/values/text/name_table.hpp"

namespace fake_godot::host {
namespace {

String& string_at(void* address) { return *static_cast<String*>(address); }
const String& string_at(const void* address) { return *static_cast<const String*>(address); }

Error append_encoded(String& text, std::string_view utf8) { return append_utf8(text, utf8); }
Error append_encoded(String& text, std::u32string_view utf32) { return append_utf32(text, utf32); }
Error append_encoded(String& text, std::wstring_view wide) { return append_utf32(text, wide_as_utf32(wide)); }

template <class Unit>
GDExtensionInt construct_string(const char* function, void* string, const Unit* units, int64_t count = -1) {
    if (!accepts(function, string)) return static_cast<GDExtensionInt>(Error::invalid_parameter);
    const Error error = append_encoded(*new (string) String, c_text(units, count));
    return static_cast<GDExtensionInt>(units ? error : Error::invalid_data);
}

GDExtensionInt construct_from_utf16(const char* function, void* string, const char16_t* units, int64_t count = -1,
                                    bool is_little_endian = true) {
    if (!accepts(function, string)) return static_cast<GDExtensionInt>(Error::invalid_parameter);
    const Error error = append_utf16(*new (string) String, c_text(units, count), is_little_endian);
    return static_cast<GDExtensionInt>(units ? error : Error::invalid_data);
}

template <class Unit>
GDExtensionInt write_string(const char* function, int64_t (*write)(TextView, std::span<Unit>), const void* self,
                            Unit* buffer, int64_t room) {
    if (!accepts(function, self)) return 0;
    return write(string_at(self), {buffer, buffer && room > 0 ? static_cast<size_t>(room) : 0});
}

}  // namespace

namespace impl {

void string_new_with_latin1_chars(void* string, const char* units) {
    if (accepts(__func__, string)) new (string) String(from_latin1(c_text(units)));
}

void string_new_with_latin1_chars_and_len(void* string, const char* units, GDExtensionInt count) {
    if (accepts(__func__, string)) new (string) String(from_latin1(c_text(units, count)));
}

void string_new_with_utf8_chars(void* string, const char* units) { construct_string(__func__, string, units); }

void string_new_with_utf8_chars_and_len(void* string, const char* units, GDExtensionInt count) {
    construct_string(__func__, string, units, count);
}

GDExtensionInt string_new_with_utf8_chars_and_len2(void* string, const char* units, GDExtensionInt count) {
    return construct_string(__func__, string, units, count);
}

void string_new_with_utf16_chars(void* string, const char16_t* units) { construct_from_utf16(__func__, string, units); }

void string_new_with_utf16_chars_and_len(void* string, const char16_t* units, GDExtensionInt count) {
    construct_from_utf16(__func__, string, units, count);
}

GDExtensionInt string_new_with_utf16_chars_and_len2(void* string, const char16_t* units, GDExtensionInt count,
                                                    GDExtensionBool is_little_endian) {
    return construct_from_utf16(__func__, string, units, count, is_little_endian != 0);
}

void string_new_with_utf32_chars(void* string, const char32_t* units) { construct_string(__func__, string, units); }

void string_new_with_utf32_chars_and_len(void* string, const char32_t* units, GDExtensionInt count) {
    construct_string(__func__, string, units, count);
}

void string_new_with_wide_chars(void* string, const wchar_t* units) { construct_string(__func__, string, units); }

void string_new_with_wide_chars_and_len(void* string, const wchar_t* units, GDExtensionInt count) {
    construct_string(__func__, string, units, count);
}

GDExtensionInt string_to_latin1_chars(const void* self, char* buffer, GDExtensionInt room) {
    return write_string(__func__, write_latin1, self, buffer, room);
}

GDExtensionInt string_to_utf8_chars(const void* self, char* buffer, GDExtensionInt room) {
    return write_string(__func__, write_utf8, self, buffer, room);
}

GDExtensionInt string_to_utf16_chars(const void* self, char16_t* buffer, GDExtensionInt room) {
    return write_string(__func__, write_utf16, self, buffer, room);
}

GDExtensionInt string_to_utf32_chars(const void* self, char32_t* buffer, GDExtensionInt room) {
    return write_string(__func__, write_utf32, self, buffer, room);
}

GDExtensionInt string_to_wide_chars(const void* self, wchar_t* buffer, GDExtensionInt room) {
    return write_string(__func__, write_utf32, self, reinterpret_cast<char32_t*>(buffer), room);
}

// The terminator has an index too, except in a string that has no buffer.
char32_t* string_operator_index(void* self, GDExtensionInt index) {
    if (!accepts(__func__, self) || index < 0 || index > string_at(self).size()) return nullptr;
    return string_at(self).mutable_data() + index;
}

const char32_t* string_operator_index_const(const void* self, GDExtensionInt index) {
    if (!accepts(__func__, self) || index < 0 || index > string_at(self).size()) return nullptr;
    return string_at(self).block() ? string_at(self).data() + index : nullptr;
}

void string_operator_plus_eq_string(void* self, const void* other) {
    if (accepts(__func__, self, other)) string_at(self) += string_at(other);
}

void string_operator_plus_eq_char(void* self, char32_t character) {
    if (accepts(__func__, self)) append_utf32(string_at(self), {&character, 1});
}

void string_operator_plus_eq_cstr(void* self, const char* latin1) {
    if (accepts(__func__, self)) append_latin1(string_at(self), c_text(latin1));
}

// The text may be the string's own, so it is decoded apart.
void string_operator_plus_eq_wcstr(void* self, const wchar_t* units) {
    if (accepts(__func__, self)) string_at(self) += from_utf32(wide_as_utf32(c_text(units)));
}

void string_operator_plus_eq_c32str(void* self, const char32_t* units) {
    if (accepts(__func__, self)) string_at(self) += from_utf32(c_text(units));
}

// The size counts the terminator.
GDExtensionInt string_resize(void* self, GDExtensionInt size) {
    if (!accepts(__func__, self)) return static_cast<GDExtensionInt>(Error::invalid_parameter);
    if (size < 0 || size > max_elements) {
        engine_error("Cannot resize a String to ", size, " characters.");
        return static_cast<GDExtensionInt>(size < 0 ? Error::invalid_parameter : Error::out_of_memory);
    }
    String& text = string_at(self);
    text.resize(std::max<int64_t>(size - 1, 0));
    // A size of 1 leaves a terminator that the caller may write to.
    if (size == 1) text.reserve(0);
    return static_cast<GDExtensionInt>(Error::ok);
}

void string_name_new_with_latin1_chars(void* name, const char* units, GDExtensionBool is_static) {
    if (!accepts(__func__, name)) return;
    const StringName& made = *new (name) StringName(name_from_latin1(c_text(units)));
    if (is_static) mark_name_static(made);
}

void string_name_new_with_utf8_chars(void* name, const char* units) {
    if (accepts(__func__, name)) new (name) StringName(c_text(units));
}

void string_name_new_with_utf8_chars_and_len(void* name, const char* units, GDExtensionInt count) {
    if (accepts(__func__, name)) new (name) StringName(c_text(units, count));
}

}  // namespace impl
}  // namespace fake_godot::host
