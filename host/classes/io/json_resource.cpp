#include "host/classes/io/json_resource.hpp"

#include "host/diagnostics/output.hpp"
#include "host/objects/define_class.hpp"

namespace fake_godot::host {
namespace {

Variant parse_json_or_complain(const String& text) {
    ParsedJson parsed = parse_json(text);
    if (parsed.error != Error::ok) engine_error("Parse JSON failed. Error at line ", parsed.line, ": ", parsed.message);
    return std::move(parsed.value);
}

constexpr NativeFunction json_methods[] = {
    static_method("stringify",
                  [](const Variant& value, const String& indent, bool sort_keys, bool full_precision) {
                      return write_json(value, {indent, sort_keys, full_precision});
                  }),
    static_method<&parse_json_or_complain>("parse_string"),
    static_method<&to_json_value>("from_native"),
    static_method<&from_json_value>("to_native"),
    method<&JSON::parse>("parse"),
    method<&JSON::data>("get_data"),
    method<&JSON::set_data>("set_data"),
    method<&JSON::parsed_text>("get_parsed_text"),
    method<&JSON::error_line>("get_error_line"),
    method<&JSON::error_message>("get_error_message"),
};

}  // namespace

constinit const ClassModel JSON::model = model_of<JSON, Resource, json_methods>("JSON");

// As in the engine, a failure keeps the old data, unless it is text after a whole value, and a success keeps the old
// message.
Error JSON::parse(const String& text, bool keep_text) {
    ParsedJson parsed = parse_json(text);
    if (parsed.error == Error::ok || parsed.message == "Expected 'EOF'") data_ = std::move(parsed.value);
    if (parsed.error != Error::ok) error_message_ = parsed.message;
    error_line_ = parsed.line;
    if (keep_text) text_ = text;
    return parsed.error;
}

void JSON::set_data(const Variant& data) {
    data_ = data;
    text_ = {};
}

}  // namespace fake_godot::host
