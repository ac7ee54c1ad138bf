// Style boxes and shader materials, which keep numbers for a renderer that is not there.

#include <algorithm>

#include "host/classes/resources/resource.hpp"
#include "host/classes/scene/everyday_models.hpp"
#include "host/classes/system/stateless_model.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/class_record.hpp"
#include "host/objects/property_info.hpp"
#include "host/objects/virtuals.hpp"
#include "host/values/containers/dictionary.hpp"
#include "host/values/text/editing.hpp"

namespace fake_godot::host {
namespace {

using StyleParts = std::array<const char*, 4>;
constexpr StyleParts style_sides = {"left", "top", "right", "bottom"};
constexpr StyleParts style_corners = {"top_left", "top_right", "bottom_right", "bottom_left"};

// Each part is a remembered property.
template <NameLiteral Prefix, class Value, const StyleParts& Parts = style_sides>
void set_all_parts(Resource& self, Value value) {
    for (const char* part : Parts) self.set(StringName(concat(Prefix.text, part)), value);
    self.emit_changed();
}

real_t style_margin(Resource& self, int side) {
    if (!check_index("(int)p_side", side, 4)) return 0;
    const auto measure = [&](const char* prefix) {
        return static_cast<real_t>(self.get(StringName(concat(prefix, style_sides.at(side)))).as<double>());
    };
    if (const real_t content = measure("content_margin_"); content >= 0) return content;
    if (self.is_class("StyleBoxFlat"_name)) return measure("border_width_");
    if (self.is_class("StyleBoxTexture"_name)) return measure("texture_margin_");
    if (self.is_class("StyleBoxLine"_name)) report_unsupported("StyleBox.get_margin", "a StyleBoxLine");
    return 0;
}

Vector2 style_offset(Resource& self) { return {style_margin(self, 0), style_margin(self, 1)}; }

Vector2 style_minimum_size(Resource& self) {
    const Vector2 own = call_virtual<Vector2>(self, "_get_minimum_size"_name).value_or(Vector2());
    return {std::max(own.x, style_margin(self, 0) + style_margin(self, 2)),
            std::max(own.y, style_margin(self, 1) + style_margin(self, 3))};
}

constexpr NativeFunction style_box_methods[] = {
    method<&set_all_parts<"content_margin_", double>>("set_content_margin_all"),
    method<&style_margin>("get_margin"),
    method<&style_offset>("get_offset"),
    method<&style_minimum_size>("get_minimum_size"),
    method("draw",
           [](Resource& self, const RID& item, const Rect2& area) { call_virtual(self, "_draw"_name, item, area); }),
};

constexpr NativeFunction flat_style_box_methods[] = {
    method<&set_all_parts<"border_width_", int64_t>>("set_border_width_all"),
    method<&set_all_parts<"expand_margin_", double>>("set_expand_margin_all"),
    method<&set_all_parts<"corner_radius_", int64_t, style_corners>>("set_corner_radius_all"),
};

class StyleBox : public Resource {
public:
    static const ClassModel model;
};
constinit const ClassModel StyleBox::model = model_of<StyleBox, Resource, style_box_methods>("StyleBox");
constexpr ClassModel flat_style_box_model = stateless_model<StyleBox, flat_style_box_methods>("StyleBoxFlat");

constexpr std::u32string_view shader_parameter_prefix = U"shader_parameter/";

// The shader's code is not read, so any name is taken for one of its uniforms.
class ShaderMaterial : public Resource {
public:
    Variant parameter(const StringName& name) const { return parameters_.get(name.text()); }
    void set_parameter(const StringName& name, const Variant& value) {
        if (value.is_nil()) {
            parameters_.erase(name.text());
        } else {
            parameters_.set(name.text(), value);
        }
    }

protected:
    bool get_dynamic(const StringName& property, Variant& value) override {
        const Variant* found = names_parameter(property) ? parameters_.find(parameter_of(property)) : nullptr;
        if (found) value = *found;
        return found != nullptr;
    }
    bool set_dynamic(const StringName& property, const Variant& value) override {
        if (names_parameter(property)) set_parameter(parameter_of(property), value);
        return names_parameter(property);
    }
    void list_dynamic(std::vector<PropertyInfo>& properties) override {
        for (const auto& [name, value] : parameters_) {
            properties.push_back({value.type(), String(shader_parameter_prefix) + name.as<String>()});
        }
    }

private:
    static bool names_parameter(const StringName& property) {
        return property.text().view().starts_with(shader_parameter_prefix);
    }
    static String parameter_of(const StringName& property) {
        return trim_prefix(property.text(), shader_parameter_prefix);
    }

    Dictionary parameters_;
};

constexpr NativeFunction shader_material_methods[] = {
    method<&ShaderMaterial::parameter>("get_shader_parameter"),
    method<&ShaderMaterial::set_parameter>("set_shader_parameter"),
};
constexpr ClassModel shader_material_model =
    model_of<ShaderMaterial, Resource, shader_material_methods>("ShaderMaterial");

constexpr const ClassModel* look_model_list[] = {&StyleBox::model, &flat_style_box_model, &shader_material_model};

}  // namespace

std::span<const ClassModel* const> look_models() { return look_model_list; }

}  // namespace fake_godot::host
