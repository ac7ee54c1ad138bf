#include <algorithm>

#include "host/api/changes.hpp"
#include "host/api/profile.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/builtins/define.hpp"
#include "host/values/object_calls.hpp"
#include "host/values/operations.hpp"
#include "host/values/rid_allocator.hpp"
#include "host/values/serialization/binary.hpp"
#include "host/values/serialization/text_reader.hpp"
#include "host/values/serialization/text_writer.hpp"
#include "host/values/text/formatting.hpp"
#include "host/values/utilities/families.hpp"

namespace fake_godot::host {
namespace general {
namespace {

// In the order of Error.
constexpr std::string_view error_texts[] = {
    "OK",
    "Failed",
    "Unavailable",
    "Unconfigured",
    "Unauthorized",
    "Parameter out of range",
    "Out of memory",
    "File not found",
    "File: Bad drive",
    "File: Bad path",
    "File: Permission denied",
    "File already in use",
    "Can't open file",
    "Can't write file",
    "Can't read file",
    "File unrecognized",
    "File corrupt",
    "Missing dependencies for file",
    "End of file",
    "Can't open",
    "Can't create",
    "Query failed",
    "Already in use",
    "Locked",
    "Timeout",
    "Can't connect",
    "Can't resolve",
    "Connection error",
    "Can't acquire resource",
    "Can't fork",
    "Invalid data",
    "Invalid parameter",
    "Already exists",
    "Does not exist",
    "Can't read database",
    "Can't write database",
    "Compilation failed",
    "Method not found",
    "Link failed",
    "Script failed",
    "Cyclic link detected",
    "Invalid declaration",
    "Duplicate symbol",
    "Parse error",
    "Busy",
    "Skip",
    "Help",
    "Bug",
    "Printer on fire",
};
static_assert(std::size(error_texts) == static_cast<size_t>(Error::printer_on_fire) + 1);

constexpr std::string_view rich_text_tags[] = {"b",   "i",      "u",     "s",     "indent",  "code",
                                               "url", "center", "right", "color", "bgcolor", "fgcolor"};

String joined(Arguments arguments, std::string_view separator = {}) {
    TextBuilder text;
    for (size_t index = 0; index < arguments.size(); ++index) {
        if (index > 0) text.add_latin1(separator);
        add_text_of(text, *arguments[index]);
    }
    return text.finish();
}

void print_for_extension(PrintKind kind, std::string text) {
    Printed printed;
    printed.kind = kind;
    printed.text = std::move(text);
    printed.from_extension = true;
    print(printed);
}

void print_line(const String& text) { print_for_extension(PrintKind::output, text.utf8() + '\n'); }

// The engine turns these tags into a terminal's colours. Captured output is plain, so here they are left out.
std::string without_rich_text_tags(std::string_view text) {
    std::string plain;
    for (size_t open = text.find('['); open != std::string_view::npos; open = text.find('[')) {
        plain += text.substr(0, open);
        text.remove_prefix(open + 1);
        const size_t close = text.find_first_of("[]");
        std::string_view name = text.substr(0, close);
        name = name.substr(0, name.find('='));
        if (name.starts_with('/')) name.remove_prefix(1);
        const bool is_closed = close != std::string_view::npos && text[close] == ']';
        if (is_closed && std::count(std::begin(rich_text_tags), std::end(rich_text_tags), name) > 0) {
            text.remove_prefix(close + 1);
        } else {
            plain += '[';
        }
    }
    return plain += text;
}

bool is_verbose() {
    ObjectCore* system = object_services.singleton ? object_services.singleton("OS"_name) : nullptr;
    return system && ask_object(*system, "is_stdout_verbose"_name).as<bool>();
}

bool is_type(int type) {
    return type >= 0 && type < static_cast<int>(variant_type_count) - !changes::packed_vector4_array_exists.applies();
}

String type_string(int type) {
    if (is_type(type)) return String(type_name(static_cast<VariantType>(type)));
    engine_error("Invalid type argument to type_string(), use the TYPE_* constants.");
    return "<invalid type>";
}

Variant type_convert(const Variant& value, int type) {
    if (is_type(type)) return coerce(value, static_cast<VariantType>(type));
    // The engine complains about TYPE_MAX alone.
    if (type > 0 && is_type(type - 1)) {
        engine_error(
            "Invalid type argument to type_convert(), use the TYPE_* constants. Returning the unconverted Variant.");
    }
    return value;
}

Variant weakref(const Variant& value) {
    if (!value.is_nil() && value.type() != VariantType::Object) return {};
    return object_services.weak_reference ? object_services.weak_reference(value.object()) : Variant();
}

template <bool WithObjects>
constexpr auto to_bytes =
    [](const Variant& value) { return encode_variant(value, WithObjects).value_or(PackedByteArray()); };
template <bool WithObjects>
constexpr auto from_bytes = [](const PackedByteArray& bytes) { return decode_variant(bytes, WithObjects).value; };

constexpr UtilityDefinition utilities[] = {
    utility("weakref", [](const Variant& value) { return weakref(value); }),
    utility("typeof", [](const Variant& value) { return value.type(); }),
    utility("type_convert", [](const Variant& value, int type) { return type_convert(value, type); }),
    utility("type_string", [](int type) { return type_string(type); }),
    utility("error_string",
            [](int error) {
                return String(error >= 0 && error < std::ssize(error_texts) ? error_texts[error]
                                                                            : "(invalid error code)");
            }),
    vararg_utility("str",
                   [](Arguments arguments, CallError& error) {
                       if (arguments.empty()) error = {CallError::too_few_arguments, 0, 1};
                       return joined(arguments);
                   }),
    vararg_utility("print", [](Arguments arguments, CallError&) { print_line(joined(arguments)); }),
    vararg_utility("printt", [](Arguments arguments, CallError&) { print_line(joined(arguments, "\t")); }),
    vararg_utility("prints", [](Arguments arguments, CallError&) { print_line(joined(arguments, " ")); }),
    vararg_utility("print_rich", [](Arguments arguments,
                                    CallError&) { print_line(without_rich_text_tags(joined(arguments).utf8())); }),
    vararg_utility("print_verbose",
                   [](Arguments arguments, CallError&) {
                       if (is_verbose()) print_line(joined(arguments));
                   }),
    vararg_utility("printraw", [](Arguments arguments,
                                  CallError&) { print_for_extension(PrintKind::output, joined(arguments).utf8()); }),
    vararg_utility("printerr",
                   [](Arguments arguments, CallError&) {
                       print_for_extension(PrintKind::error_output, joined(arguments).utf8() + '\n');
                   }),
    vararg_utility("push_error", [](Arguments arguments,
                                    CallError&) { print_for_extension(PrintKind::error, joined(arguments).utf8()); }),
    vararg_utility(
        "push_warning",
        [](Arguments arguments, CallError&) { print_for_extension(PrintKind::warning, joined(arguments).utf8()); }),
    utility("var_to_str", [](const Variant& value) { return write_variant(value); }),
    utility("str_to_var", [](const String& text) { return parse_variant(text).value_or(Variant()); }),
    utility("var_to_bytes", to_bytes<false>),
    utility("bytes_to_var", from_bytes<false>),
    utility("var_to_bytes_with_objects", to_bytes<true>),
    utility("bytes_to_var_with_objects", from_bytes<true>),
    utility("hash", [](const Variant& value) { return value.hash(); }),
    utility("instance_from_id", [](ObjectId id) { return object_from_id(id); }),
    utility("is_instance_id_valid", [](ObjectId id) { return object_from_id(id) != nullptr; }),
    utility("is_instance_valid", [](const Variant& value) { return value.object() != nullptr; }),
    utility("rid_allocate_id", [] { return allocate_rid().id; }),
    utility("rid_from_int64", [](uint64_t id) { return RID{id}; }),
    utility("is_same", [](const Variant& left, const Variant& right) { return is_identical(left, right); }),
};

}  // namespace
}  // namespace general

std::span<const UtilityDefinition> general_utilities() { return general::utilities; }

}  // namespace fake_godot::host
