// A Theme's own items. Controls do not look into it, and the engine's fallback font, icon and style do not exist.

#include "host/classes/resources/resource.hpp"
#include "host/classes/scene/everyday_models.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/define_class.hpp"
#include "host/objects/property_info.hpp"
#include "host/values/containers/dictionary.hpp"
#include "host/values/text/editing.hpp"

namespace fake_godot::host {
namespace {

class Theme : public Resource {
public:
    // By property name: "Button/colors/font_color".
    Dictionary items;

protected:
    bool get_dynamic(const StringName& property, Variant& value) override {
        const Variant* found = items.find(property.text());
        if (found) value = *found;
        return found != nullptr;
    }
    bool set_dynamic(const StringName& property, const Variant& value) override {
        if (split(property.text(), U"/").size() < 2) return false;
        items.set(property.text(), value);
        emit_changed();
        return true;
    }
    void list_dynamic(std::vector<PropertyInfo>& properties) override {
        for (const auto& [name, value] : items) properties.push_back({value.type(), name.as<StringName>()});
    }
};

template <class Value, NameLiteral Kind>
struct ThemeEntries {
    static String key(const StringName& name, const StringName& type) {
        return String(concat(type, '/', Kind.text, '/', name));
    }
    static void set(Theme& self, const StringName& name, const StringName& type, const Value& value) {
        self.items.set(key(name, type), Variant(value));
        self.emit_changed();
    }
    static bool has(const Theme& self, const StringName& name, const StringName& type) {
        const Variant* found = self.items.find(key(name, type));
        return found && (ValueType<Value> || found->object());
    }
    static Value get(const Theme& self, const StringName& name, const StringName& type) {
        const Variant value = self.items.get(key(name, type));
        if constexpr (ValueType<Value>) {
            return value.is_nil() ? Value() : value.as<Value>();
        } else {
            if (!value.object()) report_unsupported("Theme", concat("the fallback for ", key(name, type)));
            return object_cast<Resource>(value);
        }
    }
    static void clear(Theme& self, const StringName& name, const StringName& type) {
        if (!self.items.has(key(name, type))) {
            return engine_error("Cannot clear the item '", name, "' because it does not exist.");
        }
        self.items.erase(key(name, type));
        self.emit_changed();
    }
};

#define FAKE_GODOT_THEME_ENTRIES(Value, kind, word)                                                             \
    method<&ThemeEntries<Value, kind>::set>("set_" word), method<&ThemeEntries<Value, kind>::get>("get_" word), \
        method<&ThemeEntries<Value, kind>::has>("has_" word), method<&ThemeEntries<Value, kind>::clear>("clear_" word)

// Fonts and their sizes fall back on the theme's defaults, so only their setters are here.
constexpr NativeFunction theme_methods[] = {
    FAKE_GODOT_THEME_ENTRIES(Color, "colors", "color"),
    FAKE_GODOT_THEME_ENTRIES(int64_t, "constants", "constant"),
    FAKE_GODOT_THEME_ENTRIES(Ref<Resource>, "icons", "icon"),
    FAKE_GODOT_THEME_ENTRIES(Ref<Resource>, "styles", "stylebox"),
    method<&ThemeEntries<Ref<Resource>, "fonts">::set>("set_font"),
    method<&ThemeEntries<int64_t, "font_sizes">::set>("set_font_size"),
};
#undef FAKE_GODOT_THEME_ENTRIES

}  // namespace

constinit const ClassModel theme_model = model_of<Theme, Resource, theme_methods>("Theme");

}  // namespace fake_godot::host
