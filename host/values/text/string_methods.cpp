// String's methods and indexing. StringName's methods are the same code, run on the name's text.
#include <array>

#include "host/diagnostics/output.hpp"
#include "host/platform/charsets.hpp"
#include "host/values/builtins/define.hpp"
#include "host/values/math/color.hpp"
#include "host/values/text/digests.hpp"
#include "host/values/text/editing.hpp"
#include "host/values/text/encodings.hpp"
#include "host/values/text/escaping.hpp"
#include "host/values/text/families.hpp"
#include "host/values/text/formatting.hpp"
#include "host/values/text/identifiers.hpp"
#include "host/values/text/letter_case.hpp"
#include "host/values/text/number_text.hpp"
#include "host/values/text/paths.hpp"
#include "host/values/text/search.hpp"

namespace fake_godot::host {
namespace string_methods {
namespace {

using Text = const String&;

// These make methods of functions that take views.
template <auto Function>
auto of_text(Text self) {
    return Function(self);
}

template <auto Function>
auto of_two_texts(Text self, Text other) {
    return Function(self, other);
}

template <auto Function, auto Fold>
auto ignoring_case(Text self, Text other) {
    return Function(Fold(self), Fold(other));
}

template <class Unit>
PackedByteArray bytes_of_units(std::basic_string_view<Unit> units) {
    return {reinterpret_cast<const uint8_t*>(units.data()), static_cast<int64_t>(units.size() * sizeof(Unit))};
}

PackedByteArray utf32_buffer(Text self) { return bytes_of_units(self.view()); }

// Unlike the other buffers, this one has a terminator.
PackedByteArray multibyte_buffer(Text self, Text encoding) {
    const Transcoded converted = transcode(self.empty() ? "" : self.utf8() + '\0', "UTF-8", encoding.utf8());
    if (!converted.error.empty()) engine_error("Conversion failed: ", converted.error);
    return bytes_of_units<char>(converted.bytes);
}

template <DigestKind Kind>
PackedByteArray digest_buffer(Text self) {
    return digest(Kind, bytes_of(self.utf8()));
}

template <DigestKind Kind>
String digest_text(Text self) {
    return hex_encode(digest_buffer<Kind>(self));
}

// Unlike get_slice, text without the separator is only its own first slice.
String slice_at_character(Text self, char32_t separator, int index) {
    const TextView separators(&separator, 1);
    return index > 0 && !contains(self, separators) ? String() : get_slice(self, separators, index);
}

PackedFloat64Array split_floats(Text self, Text separator, bool allow_empty) {
    PackedFloat64Array numbers;
    if (self.empty()) return numbers;
    if (separator.empty()) return {to_float(self)};
    for (const String& piece : split(self, separator, allow_empty)) numbers.push_back(to_float(piece));
    return numbers;
}

PackedStringArray bigrams(Text self) {
    PackedStringArray pairs;
    for (int64_t at = 0; at + 1 < self.size(); ++at) pairs.push_back(substr(self, at, 2));
    return pairs;
}

String reversed(Text self) {
    String result = self;
    std::reverse_copy(self.begin(), self.end(), result.mutable_data());
    return result;
}

constexpr NativeFunction shared[] = {
    method("length", [](Text self) { return self.size(); }),
    method("is_empty", [](Text self) { return self.empty(); }),
    method("hash", [](Text self) { return self.hash(); }),
    method("unicode_at", [](Text self, int at) { return check_index("p_idx", at, self.size()) ? self[at] : U'\0'; }),

    method<&of_two_texts<compare_text>>("casecmp_to"),
    method<&ignoring_case<compare_text, to_upper>>("nocasecmp_to"),
    method<&of_two_texts<compare_naturally>>("naturalcasecmp_to"),
    method<&ignoring_case<compare_naturally, to_upper>>("naturalnocasecmp_to"),
    method<&of_two_texts<compare_file_names>>("filecasecmp_to"),
    method<&ignoring_case<compare_file_names, to_upper>>("filenocasecmp_to"),
    method<&of_two_texts<similarity>>("similarity"),

    method("find", [](Text self, Text what, int from) { return find(self, what, from); }),
    method("findn", [](Text self, Text what, int from) { return find(to_lower(self), to_lower(what), from); }),
    method("rfind", [](Text self, Text what, int from) { return rfind(self, what, from); }),
    method("rfindn", [](Text self, Text what, int from) { return rfind(to_lower(self), to_lower(what), from); }),
    method("count", [](Text self, Text what, int from, int to) { return count_occurrences(self, what, from, to); }),
    method("countn", [](Text self, Text what, int from,
                        int to) { return count_occurrences(to_lower(self), to_lower(what), from, to); }),
    method("contains", [](Text self, Text what) { return contains(self, what); }),
    method("containsn", [](Text self, Text what) { return contains(to_lower(self), to_lower(what)); }),
    method<&of_two_texts<begins_with>>("begins_with"),
    method<&of_two_texts<ends_with>>("ends_with"),
    method<&of_two_texts<matches_wildcard>>("match"),
    method<&ignoring_case<matches_wildcard, to_upper>>("matchn"),
    method<&of_two_texts<is_subsequence_of>>("is_subsequence_of"),
    method<&ignoring_case<is_subsequence_of, to_lower>>("is_subsequence_ofn"),

    method("substr", [](Text self, int from, int length) { return substr(self, from, length); }),
    method("left", [](Text self, int length) { return left_part(self, length); }),
    method("right", [](Text self, int length) { return right_part(self, length); }),
    method("get_slice", [](Text self, Text separator, int index) { return get_slice(self, separator, index); }),
    method<&slice_at_character>("get_slicec"),
    method<&of_two_texts<get_slice_count>>("get_slice_count"),
    method("split", [](Text self, Text separator, bool allow_empty,
                       int most) { return split(self, separator, allow_empty, most); }),
    method("rsplit", [](Text self, Text separator, bool allow_empty,
                        int most) { return rsplit(self, separator, allow_empty, most); }),
    method<&split_floats>("split_floats"),
    method<&bigrams>("bigrams"),
    method("join", [](Text self, const PackedStringArray& parts) { return join(self, parts); }),

    method<&format_placeholders>("format"),
    method("replace", [](Text self, Text what, Text with) { return replace(self, what, with); }),
    method("replacen", [](Text self, Text what, Text with) { return replace_ignoring_case(self, what, with); }),
    method("replace_char",
           [](Text self, char32_t what, char32_t with) { return replace_chars(self, {&what, 1}, with); }),
    method("replace_chars", [](Text self, Text what, char32_t with) { return replace_chars(self, what, with); }),
    method("remove_char", [](Text self, char32_t what) { return remove_chars(self, {&what, 1}); }),
    method<&of_two_texts<remove_chars>>("remove_chars"),
    method("insert", [](Text self, int at, Text what) { return insert_text(self, at, what); }),
    method("erase", [](Text self, int at, int length) { return erase_text(self, at, length); }),
    method("repeat", [](Text self, int count) { return repeat(self, count); }),
    method<&reversed>("reverse"),
    method<&strip_edges>("strip_edges"),
    method<&of_text<strip_escapes>>("strip_escapes"),
    method<&of_two_texts<lstrip>>("lstrip"),
    method<&of_two_texts<rstrip>>("rstrip"),
    method<&of_two_texts<trim_prefix>>("trim_prefix"),
    method<&of_two_texts<trim_suffix>>("trim_suffix"),
    method<&of_two_texts<indent>>("indent"),
    method<&of_text<dedent>>("dedent"),
    method("lpad", [](Text self, int length, Text padding) { return lpad(self, length, padding); }),
    method("rpad", [](Text self, int length, Text padding) { return rpad(self, length, padding); }),
    method("pad_decimals", [](Text self, int digits) { return pad_decimals(self, digits); }),
    method("pad_zeros", [](Text self, int digits) { return pad_zeros(self, digits); }),

    method<&of_text<to_upper>>("to_upper"),
    method<&of_text<to_lower>>("to_lower"),
    method<&of_text<capitalize>>("capitalize"),
    method<&of_text<to_camel_case>>("to_camel_case"),
    method<&of_text<to_pascal_case>>("to_pascal_case"),
    method<&of_text<to_snake_case>>("to_snake_case"),
    method<&of_text<to_kebab_case>>("to_kebab_case"),

    method<&of_text<is_absolute_path>>("is_absolute_path"),
    method("is_relative_path", [](Text self) { return !is_absolute_path(self); }),
    method<&simplify_path>("simplify_path"),
    method<&get_base_dir>("get_base_dir"),
    method<&get_file>("get_file"),
    method<&get_extension>("get_extension"),
    method<&get_basename>("get_basename"),
    method<&path_join>("path_join"),

    method("xml_escape", [](Text self, bool escape_quotes) { return xml_escape(self, escape_quotes); }),
    method<&of_text<xml_unescape>>("xml_unescape"),
    method<&of_text<uri_encode>>("uri_encode"),
    method<&of_text<uri_decode>>("uri_decode"),
    method<&of_text<uri_file_decode>>("uri_file_decode"),
    method<&of_text<c_escape>>("c_escape"),
    method<&c_unescape>("c_unescape"),
    method<&of_text<json_escape>>("json_escape"),

    method<&validate_node_name>("validate_node_name"),
    method<&validate_filename>("validate_filename"),
    method<&is_valid_filename>("is_valid_filename"),
    method<&of_text<is_valid_ascii_identifier>>("is_valid_identifier"),
    method<&of_text<is_valid_ascii_identifier>>("is_valid_ascii_identifier"),
    method<&of_text<is_valid_unicode_identifier>>("is_valid_unicode_identifier"),
    method<&math::html_is_valid>("is_valid_html_color"),
    method<&of_text<is_valid_ip_address>>("is_valid_ip_address"),
    method<&of_text<is_valid_int>>("is_valid_int"),
    method<&of_text<is_valid_float>>("is_valid_float"),
    method("is_valid_hex_number", [](Text self, bool with_prefix) { return is_valid_hex_number(self, with_prefix); }),

    method("to_int", [](Text self) { return to_int(self.view()); }),
    method("to_float", [](Text self) { return to_float(self.view()); }),
    method<&of_text<hex_to_int>>("hex_to_int"),
    method<&of_text<bin_to_int>>("bin_to_int"),

    method("to_ascii_buffer", [](Text self) { return bytes_of_units<char>(to_ascii(self)); }),
    method("to_utf8_buffer", [](Text self) { return bytes_of_units<char>(self.utf8()); }),
    method("to_utf16_buffer", [](Text self) { return bytes_of_units<char16_t>(to_utf16(self)); }),
    method<&utf32_buffer>("to_utf32_buffer"),
    method<&utf32_buffer>("to_wchar_buffer"),
    method<&multibyte_buffer>("to_multibyte_char_buffer"),
    method<&of_text<hex_decode>>("hex_decode"),
    method<&digest_buffer<DigestKind::md5>>("md5_buffer"),
    method<&digest_buffer<DigestKind::sha1>>("sha1_buffer"),
    method<&digest_buffer<DigestKind::sha256>>("sha256_buffer"),
    method<&digest_text<DigestKind::md5>>("md5_text"),
    method<&digest_text<DigestKind::sha1>>("sha1_text"),
    method<&digest_text<DigestKind::sha256>>("sha256_text"),
};

constexpr NativeFunction statics[] = {
    static_method<&decimal_text>("num"),
    static_method("num_scientific", [](double number) { return scientific_text(number); }),
    static_method<&int_text>("num_int64"),
    static_method<&unsigned_text>("num_uint64"),
    static_method<&from_character>("chr"),
    static_method<&humanize_size>("humanize_size"),
};

[[gnu::noinline]] void call_on_name(void* name, const void* const* arguments, void* result, CallSite site,
                                    size_t index) {
    note_call_site(site);
    const String& text = static_cast<const StringName*>(name)->text();
    shared[index].ptrcall(const_cast<String*>(&text), arguments, result, 0);
}

template <size_t Index>
void name_ptrcall(void* name, const void* const* arguments, void* result, int32_t /*count*/) {
    call_on_name(name, arguments, result, __builtin_return_address(0), Index);
}

template <size_t... Index>
constexpr std::array<NativeFunction, sizeof...(Index)> make_name_methods(std::index_sequence<Index...> /*indices*/) {
    return {NativeFunction{shared[Index].name, &name_ptrcall<Index>, shared[Index].signature}...};
}

constexpr auto of_names = make_name_methods(std::make_index_sequence<std::size(shared)>{});

// Assigning empty text removes the character, and longer text gives its first.
constexpr IndexingDefinition indexing{
    Slot<String>::type,
    [](const void* self) { return Slot<String>::read(self).size(); },
    [](const void* self, int64_t index, void* value) {
        Slot<String>::write(value, from_character(Slot<String>::read(self)[index]));
    },
    [](void* self, int64_t index, const void* value) {
        String& text = *static_cast<String*>(self);
        if (const String& given = Slot<String>::read(value); given.empty()) {
            text = erase_text(text, index);
        } else {
            const char32_t character = given[0];
            text.mutable_data()[index] = character;
        }
    },
};

constexpr TypeDefinition types[] = {
    {.type = VariantType::String, .methods = shared, .indexing = indexing},
    {.type = VariantType::String, .methods = statics},
    {.type = VariantType::StringName, .methods = of_names},
};

}  // namespace
}  // namespace string_methods

constinit const BuiltinFamily string_method_family{.types = string_methods::types};

}  // namespace fake_godot::host
