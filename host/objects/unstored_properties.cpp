#include "host/objects/unstored_properties.hpp"

#include <algorithm>

#include "host/platform/concat.hpp"

namespace fake_godot::host {
namespace {

struct UnstoredProperties {
    std::string_view owner;
    std::string_view names;
};

// Measured on the engine: those that have a setter and lack PROPERTY_USAGE_STORAGE.
constexpr UnstoredProperties unstored_properties[] = {
    {"AnimatedTexture", "current_frame"},
    {"AnimationNodeBlendSpace1D", "sync"},
    {"AnimationNodeBlendSpace2D", "sync"},
    {"AnimationPlayer", "current_animation assigned_animation"},
    {"AudioEffectAmplify", "volume_linear"},
    {"AudioStreamPlayer", "volume_linear playing"},
    {"AudioStreamPlayer2D", "volume_linear playing"},
    {"AudioStreamPlayer3D", "volume_linear playing"},
    {"AudioStreamRandomizer", "random_pitch_semitones"},
    {"Camera2D", "custom_viewport"},
    {"CanvasLayer", "custom_viewport"},
    {"CapsuleShape2D", "mid_height"},
    {"CapsuleShape3D", "mid_height"},
    {"Control", "size position global_position rotation_degrees auto_translate"},
    {"Curve", "min_domain max_domain min_value max_value"},
    {"Environment", "sdfgi_cascade0_distance sdfgi_max_distance"},
    {"FileDialog", "current_dir current_file current_path"},
    {"GeometryInstance3D", "gi_lightmap_scale"},
    {"HTTPClient", "connection"},
    {"LightmapGIData", "light_texture light_textures"},
    {"MissingNode", "original_class original_scene recording_properties recording_signals"},
    {"MissingResource", "original_class recording_properties"},
    {"MultiMesh", "transform_array transform_2d_array color_array custom_data_array"},
    {"MultiplayerAPI", "multiplayer_peer"},
    {"Node", "name scene_file_path owner"},
    {"Node2D",
     "rotation_degrees transform global_position global_rotation global_rotation_degrees global_scale global_skew "
     "global_transform"},
    {"Node3D",
     "global_transform position rotation rotation_degrees quaternion basis scale global_position global_basis "
     "global_rotation global_rotation_degrees"},
    {"PacketPeerStream", "stream_peer"},
    {"ParticleProcessMaterial",
     "angle initial_velocity angular_velocity directional_velocity orbit_velocity radial_velocity linear_accel "
     "radial_accel tangential_accel damping scale scale_over_velocity hue_variation anim_speed anim_offset "
     "turbulence_influence turbulence_initial_displacement"},
    {"PathFollow2D", "progress_ratio"},
    {"PathFollow3D", "progress_ratio"},
    {"RDPipelineSpecializationConstant", "value"},
    {"Range", "ratio"},
    {"Resource", "resource_path resource_scene_unique_id"},
    {"SceneTree", "edited_scene_root current_scene"},
    {"Script", "source_code"},
    {"SkeletonIK3D", "interpolation"},
    {"SpringBoneCollisionCapsule3D", "mid_height"},
    {"Sprite2D", "frame_coords"},
    {"Sprite3D", "frame_coords"},
    {"TabContainer", "all_tabs_in_front"},
    {"Texture2DRD", "texture_rd_rid"},
    {"Texture3DRD", "texture_rd_rid"},
    {"TextureLayeredRD", "texture_rd_rid"},
    {"ThemeDB", "fallback_font fallback_icon fallback_stylebox"},
    {"Timer", "paused"},
    {"VideoStreamPlayer", "volume stream_position"},
    {"Viewport", "world_2d canvas_transform global_canvas_transform"},
    {"VisualInstance3D", "sorting_offset sorting_use_aabb_center"},
    {"Window", "auto_translate"},
};

}  // namespace

bool is_unstored_property(std::string_view owner, std::string_view property) {
    return std::any_of(
        std::begin(unstored_properties), std::end(unstored_properties), [&](const UnstoredProperties& row) {
            return row.owner == owner && concat(' ', row.names, ' ').contains(concat(' ', property, ' '));
        });
}

}  // namespace fake_godot::host
