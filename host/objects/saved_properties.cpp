#include "host/objects/saved_properties.hpp"

#include <algorithm>

#include "host/diagnostics/finding.hpp"
#include "host/objects/remembered.hpp"

namespace fake_godot::host {
namespace {

struct GeneratedProperties {
    std::u32string_view prefix;
    std::string_view owner;
};

constexpr GeneratedProperties generated_properties[] = {
    {U"blend_shapes/", "MeshInstance3D"},
    {U"bones/", "Skeleton3D"},
    {U"instance_shader_parameters/", "CanvasItem"},
    {U"instance_shader_parameters/", "GeometryInstance3D"},
    {U"item/", "MeshLibrary"},
    {U"item_", "ItemList"},
    {U"item_", "PopupMenu"},
    {U"layer_", "TileMap"},
    {U"libraries", "AnimationMixer"},
    {U"libraries", "AnimationPlayer"},
    {U"parameters/", "AnimationTree"},
    {U"parameters/", "AudioStreamPlayer"},
    {U"parameters/", "AudioStreamPlayer2D"},
    {U"parameters/", "AudioStreamPlayer3D"},
    {U"point_", "Curve2D"},
    {U"point_", "Curve3D"},
    {U"popup/", "MenuButton"},
    {U"popup/", "OptionButton"},
    {U"slot/", "GraphNode"},
    {U"sources/", "TileSet"},
    {U"surface_", "ArrayMesh"},
    {U"surface_material_override/", "MeshInstance3D"},
    {U"tab_", "TabBar"},
    {U"tracks/", "Animation"},
};

bool is_generated_property(const Object& object, const StringName& name) {
    return std::any_of(std::begin(generated_properties), std::end(generated_properties), [&](const auto& group) {
        return name.text().view().starts_with(group.prefix) && object.is_class(StringName(group.owner));
    });
}

}  // namespace

bool sets_aside(Object& object, const StringName& name, const Variant& value) {
    const PropertyRecord* record = object.type().find_property(name);
    return record ? keep_saved_value(object, *record, value) : is_generated_property(object, name);
}

void report_if_generated(const Object& object, const StringName& name) {
    if (is_generated_property(object, name)) report_unsupported(concat(object.type().native().name(), '.', name));
}

}  // namespace fake_godot::host
