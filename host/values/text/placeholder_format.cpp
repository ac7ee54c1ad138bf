// `String.format`. Values go in one after another, so a value may itself hold a later one's placeholder.
#include "host/api/changes.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/containers/dictionary.hpp"
#include "host/values/object_core.hpp"
#include "host/values/text/editing.hpp"
#include "host/values/text/formatting.hpp"
#include "host/values/text/search.hpp"

namespace fake_godot::host {
namespace {

struct PlaceholderFiller {
    String text;
    const String& placeholder;

    void fill(const Variant& key, const Variant& value) {
        text = replace(text, replace(placeholder, U"_", key.text()), value.text());
    }

    void fill_from(const Array& values) {
        for (int64_t index = 0; index < values.size(); ++index) {
            // A copy, because an object's to_string may change the array.
            const Variant value = values[index];  // NOLINT(performance-unnecessary-copy-initialization)
            if (value.is<Array>()) {
                fill_from_pair(value.get<Array>(), index);
            } else if (contains(placeholder, U"_")) {
                fill(index, value);
            } else {
                text = replace_first(text, placeholder, value.text());
            }
        }
    }

    void fill_from_pair(const Array& pair, int64_t index) {
        if (pair.size() == 2) return fill(pair[0], pair[1]);
        engine_error("Invalid format: the inner Array at index ", index,
                     " needs to contain only 2 elements, as a key-value pair.");
    }

    void fill_from(ObjectCore* object) {
        if (!object) return engine_error("Parameter \"obj\" is null.");
        CallError ignored;
        for (const Variant& property : object->call("get_property_list"_name, {}, ignored).as<Array>()) {
            const Variant name = property.as<Dictionary>().get("name");
            Variant value;
            object->get(name.text(), value);
            fill(name, value);
        }
    }
};

}  // namespace

String format_placeholders(const String& text, const Variant& values, const String& placeholder) {
    PlaceholderFiller filler{text, placeholder};
    if (values.is<Array>()) {
        filler.fill_from(values.get<Array>());
    } else if (values.is<Dictionary>()) {
        for (const auto& [key, value] : values.get<Dictionary>().duplicate()) filler.fill(key, value);
    } else if (values.type() == VariantType::Object && changes::format_reads_objects.applies()) {
        filler.fill_from(values.object());
    } else {
        engine_error("Invalid type: use Array, Dictionary or Object.");
    }
    return std::move(filler.text);
}

}  // namespace fake_godot::host
