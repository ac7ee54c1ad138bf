#include "host/classes/system/setting_defaults.hpp"

#include <algorithm>

#include "host/platform/concat.hpp"

namespace fake_godot::host {
namespace {

constexpr SettingDefault measured_settings[] = {
    {"application/boot_splash/bg_color", "Color(0.14, 0.14, 0.14, 1)"},
    {"application/boot_splash/image", R"("")"},
    {"application/boot_splash/show_image", "true"},
    {"application/config/auto_accept_quit", "true"},
    {"application/config/custom_user_dir_name", R"("")"},
    {"application/config/description", R"("")"},
    {"application/config/features", "PackedStringArray()"},
    {"application/config/icon", R"("")"},
    {"application/config/name", R"("")"},
    {"application/config/name_localized", "{}"},
    {"application/config/project_settings_override", R"("")"},
    {"application/config/quit_on_go_back", "true"},
    {"application/config/tags", "PackedStringArray()"},
    {"application/config/use_custom_user_dir", "false"},
    {"application/config/use_hidden_project_data_directory", "true"},
    {"application/config/version", R"("")"},
    {"application/run/delta_smoothing", "true"},
    {"application/run/disable_stderr", "false"},
    {"application/run/disable_stdout", "false"},
    {"application/run/flush_stdout_on_print", "false"},
    {"application/run/flush_stdout_on_print.debug", "true"},
    {"application/run/frame_delay_msec", "0"},
    {"application/run/low_processor_mode", "false"},
    {"application/run/low_processor_mode_sleep_usec", "6900"},
    {"application/run/main_loop_type", R"("SceneTree")"},
    {"application/run/main_scene", R"("")"},
    {"application/run/max_fps", "0"},
    {"audio/buses/channel_disable_threshold_db", "-60.0"},
    {"audio/buses/channel_disable_time", "2.0"},
    {"audio/buses/default_bus_layout", R"("res://default_bus_layout.tres")"},
    {"audio/driver/enable_input", "false"},
    {"audio/driver/mix_rate", "44100"},
    {"audio/driver/output_latency", "15"},
    {"audio/general/2d_panning_strength", "0.5"},
    {"audio/general/3d_panning_strength", "0.5"},
    {"audio/general/text_to_speech", "false"},
    {"compression/formats/gzip/compression_level", "-1"},
    {"compression/formats/zlib/compression_level", "-1"},
    {"compression/formats/zstd/compression_level", "3"},
    {"compression/formats/zstd/long_distance_matching", "false"},
    {"compression/formats/zstd/window_log_size", "27"},
    {"debug/file_logging/enable_file_logging", "false"},
    {"debug/file_logging/enable_file_logging.pc", "true"},
    {"debug/file_logging/log_path", R"("user://logs/godot.log")"},
    {"debug/file_logging/max_log_files", "5"},
    {"debug/settings/gdscript/max_call_stack", "1024"},
    {"debug/settings/profiler/max_functions", "16384"},
    {"debug/settings/stdout/print_fps", "false"},
    {"debug/settings/stdout/verbose_stdout", "false"},
    {"debug/shapes/collision/contact_color", "Color(1, 0.2, 0.1, 0.8)"},
    {"debug/shapes/collision/draw_2d_outlines", "true"},
    {"debug/shapes/collision/max_contacts_displayed", "10000"},
    {"debug/shapes/collision/shape_color", "Color(0, 0.6, 0.7, 0.42)"},
    {"display/window/dpi/allow_hidpi", "true"},
    {"display/window/energy_saving/keep_screen_on", "true"},
    {"display/window/handheld/orientation", "0"},
    {"display/window/per_pixel_transparency/allowed", "false"},
    {"display/window/size/always_on_top", "false"},
    {"display/window/size/borderless", "false"},
    {"display/window/size/initial_position", "Vector2i(0, 0)"},
    {"display/window/size/initial_position_type", "1"},
    {"display/window/size/initial_screen", "0"},
    {"display/window/size/mode", "0"},
    {"display/window/size/no_focus", "false"},
    {"display/window/size/resizable", "true"},
    {"display/window/size/transparent", "false"},
    {"display/window/size/viewport_height", "648"},
    {"display/window/size/viewport_width", "1152"},
    {"display/window/size/window_height_override", "0"},
    {"display/window/size/window_width_override", "0"},
    {"display/window/stretch/aspect", R"("keep")"},
    {"display/window/stretch/mode", R"("disabled")"},
    {"display/window/stretch/scale", "1.0"},
    {"display/window/subwindows/embed_subwindows", "true"},
    {"display/window/vsync/vsync_mode", "1"},
    {"editor/naming/node_name_casing", "0"},
    {"editor/naming/node_name_num_separator", "0"},
    {"editor/run/main_run_args", R"("")"},
    {"gui/common/snap_controls_to_pixels", "true"},
    {"gui/theme/custom", R"("")"},
    {"gui/theme/custom_font", R"("")"},
    {"gui/theme/default_theme_scale", "1.0"},
    {"gui/timers/tooltip_delay_sec", "0.5"},
    {"input_devices/pointing/emulate_mouse_from_touch", "true"},
    {"input_devices/pointing/emulate_touch_from_mouse", "false"},
    {"internationalization/locale/fallback", R"("en")"},
    {"internationalization/locale/test", R"("")"},
    {"internationalization/locale/translation_remaps", "PackedStringArray()"},
    {"internationalization/locale/translations", "PackedStringArray()"},
    {"memory/limits/message_queue/max_size_mb", "32"},
    {"navigation/2d/default_cell_size", "1.0"},
    {"navigation/2d/default_edge_connection_margin", "1.0"},
    {"navigation/2d/default_link_connection_radius", "4.0"},
    {"navigation/2d/use_edge_connections", "true"},
    {"navigation/3d/default_cell_height", "0.25"},
    {"navigation/3d/default_cell_size", "0.25"},
    {"navigation/3d/default_edge_connection_margin", "0.25"},
    {"navigation/3d/default_link_connection_radius", "1.0"},
    {"navigation/3d/default_up", "Vector3(0, 1, 0)"},
    {"navigation/3d/use_edge_connections", "true"},
    {"network/limits/debugger/max_chars_per_second", "32768"},
    {"network/limits/debugger/max_errors_per_second", "400"},
    {"network/limits/debugger/max_queued_messages", "2048"},
    {"network/limits/debugger/max_warnings_per_second", "400"},
    {"network/limits/packet_peer_stream/max_buffer_po2", "16"},
    {"network/limits/tcp/connect_timeout_seconds", "30"},
    {"physics/2d/default_angular_damp", "1.0"},
    {"physics/2d/default_gravity", "980.0"},
    {"physics/2d/default_gravity_vector", "Vector2(0, 1)"},
    {"physics/2d/default_linear_damp", "0.1"},
    {"physics/2d/physics_engine", R"("DEFAULT")"},
    {"physics/2d/run_on_separate_thread", "false"},
    {"physics/2d/sleep_threshold_angular", "0.13962634015954636"},
    {"physics/2d/sleep_threshold_linear", "2.0"},
    {"physics/2d/solver/contact_max_allowed_penetration", "0.3"},
    {"physics/2d/solver/contact_max_separation", "1.5"},
    {"physics/2d/solver/contact_recycle_radius", "1.0"},
    {"physics/2d/solver/default_constraint_bias", "0.2"},
    {"physics/2d/solver/default_contact_bias", "0.8"},
    {"physics/2d/solver/solver_iterations", "16"},
    {"physics/2d/time_before_sleep", "0.5"},
    {"physics/3d/default_angular_damp", "0.1"},
    {"physics/3d/default_gravity", "9.8"},
    {"physics/3d/default_gravity_vector", "Vector3(0, -1, 0)"},
    {"physics/3d/default_linear_damp", "0.1"},
    {"physics/3d/physics_engine", R"("DEFAULT")"},
    {"physics/3d/run_on_separate_thread", "false"},
    {"physics/3d/sleep_threshold_angular", "0.13962634015954636"},
    {"physics/3d/sleep_threshold_linear", "0.1"},
    {"physics/3d/solver/contact_max_allowed_penetration", "0.01"},
    {"physics/3d/solver/contact_max_separation", "0.05"},
    {"physics/3d/solver/contact_recycle_radius", "0.01"},
    {"physics/3d/solver/default_contact_bias", "0.8"},
    {"physics/3d/solver/solver_iterations", "16"},
    {"physics/3d/time_before_sleep", "0.5"},
    {"physics/common/enable_object_picking", "true"},
    {"physics/common/max_physics_steps_per_frame", "8"},
    {"physics/common/physics_interpolation", "false"},
    {"physics/common/physics_jitter_fix", "0.5"},
    {"physics/common/physics_ticks_per_second", "60"},
    {"rendering/2d/snap/snap_2d_transforms_to_pixel", "false"},
    {"rendering/2d/snap/snap_2d_vertices_to_pixel", "false"},
    {"rendering/anti_aliasing/quality/msaa_2d", "0"},
    {"rendering/anti_aliasing/quality/msaa_3d", "0"},
    {"rendering/anti_aliasing/quality/screen_space_aa", "0"},
    {"rendering/anti_aliasing/quality/use_debanding", "false"},
    {"rendering/anti_aliasing/quality/use_taa", "false"},
    {"rendering/driver/threads/thread_model", "1"},
    {"rendering/environment/defaults/default_clear_color", "Color(0.3, 0.3, 0.3, 1)"},
    {"rendering/environment/defaults/default_environment", R"("")"},
    {"rendering/occlusion_culling/use_occlusion_culling", "false"},
    {"rendering/renderer/rendering_method", R"("forward_plus")"},
    {"rendering/renderer/rendering_method.mobile", R"("mobile")"},
    {"rendering/renderer/rendering_method.web", R"("gl_compatibility")"},
    {"rendering/scaling_3d/mode", "0"},
    {"rendering/scaling_3d/scale", "1.0"},
    {"rendering/textures/canvas_textures/default_texture_filter", "1"},
    {"rendering/textures/canvas_textures/default_texture_repeat", "0"},
    {"rendering/textures/vram_compression/import_etc2_astc", "false"},
    {"rendering/textures/vram_compression/import_s3tc_bptc", "false"},
    {"rendering/viewport/transparent_background", "false"},
    {"threading/worker_pool/low_priority_thread_ratio", "0.3"},
    {"threading/worker_pool/max_threads", "-1"},
};

constexpr bool is_named_before(const SettingDefault& left, const SettingDefault& right) {
    return left.name < right.name;
}
static_assert(std::is_sorted(std::begin(measured_settings), std::end(measured_settings), is_named_before));

bool is_layer_name_setting(std::string_view name) {
    if (!name.starts_with("layer_names/")) return false;
    for (const std::string_view kind :
         {"2d_render", "3d_render", "2d_physics", "3d_physics", "2d_navigation", "3d_navigation", "avoidance"}) {
        for (int layer = kind.ends_with("render") ? 20 : 32; layer > 0; --layer) {
            if (name == concat("layer_names/", kind, "/layer_", layer)) return true;
        }
    }
    return false;
}

}  // namespace

std::span<const SettingDefault> setting_defaults() { return measured_settings; }

const SettingDefault* find_setting_default(std::string_view name) {
    static constexpr SettingDefault unnamed_layer{"layer_names", R"("")"};
    if (is_layer_name_setting(name)) return &unnamed_layer;
    const auto [first, last] = std::equal_range(std::begin(measured_settings), std::end(measured_settings),
                                                SettingDefault{name, {}}, is_named_before);
    return first == last ? nullptr : first;
}

}  // namespace fake_godot::host
