// The servers as a headless engine has them: they take commands, hand out RIDs, and draw and simulate nothing.

#include <unordered_set>

#include "host/classes/system/models.hpp"
#include "host/classes/system/project_settings.hpp"
#include "host/classes/system/stateless_model.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/world.hpp"

namespace fake_godot::host {
namespace {

class RenderingSingleton : public Object {
public:
    Color clear_color =
        singleton<ProjectSettings>().setting("rendering/environment/defaults/default_clear_color").as<Color>();
};

constexpr NativeFunction rendering_methods[] = {
    fixed_text<"">("get_video_adapter_name"),
    fixed_text<"">("get_video_adapter_vendor"),
    fixed_text<"">("get_video_adapter_api_version"),
    fixed_answer<0>("get_video_adapter_type"),
    fixed_text<"dummy">("get_current_rendering_driver_name"),
    fixed_text<"dummy">("get_current_rendering_method"),
    empty_answer<Object*>("get_rendering_device"),
    empty_answer<Object*>("create_local_rendering_device"),
    empty_answer<int64_t, int>("get_rendering_info"),
    method("is_on_render_thread", [](const Object& /*self*/) { return on_main_thread(); }),
    method("get_default_clear_color", [](const RenderingSingleton& self) { return self.clear_color; }),
    method("set_default_clear_color", [](RenderingSingleton& self, const Color& color) { self.clear_color = color; }),
    method("call_on_render_thread",
           [](const Object& /*self*/, const Callable& callable) {
               if (!on_main_thread()) return defer_call(callable);
               CallError error;
               callable.call({}, error);
               if (error.failed())
                   engine_error("Error calling method from 'call': ", call_error_text(callable, {}, error));
           }),
};
constexpr std::string_view rendering_sinks[] = {"*"};

template <NameLiteral Feature, class Result>
Result refuse_display_feature(const Object& /*self*/) {
    engine_error(Feature.text, " is not supported by this display server.");
    return {};
}

template <auto Value, class Result = decltype(Value)>
constexpr NativeFunction answer_for_any_screen(std::string_view name) {
    return method(name, [](const Object& /*self*/, int /*screen_or_window*/) -> Result { return Value; });
}

constexpr NativeFunction display_methods[] = {
    fixed_text<"headless">("get_name"),
    answer_for_any_screen<false>("has_feature"),
    fixed_answer<0>("get_screen_count"),
    fixed_answer<0>("get_primary_screen"),
    fixed_answer<0>("get_keyboard_focus_screen"),
    fixed_answer<false>("get_swap_cancel_ok"),
    fixed_answer<false>("is_touchscreen_available"),
    fixed_answer<false>("is_dark_mode_supported"),
    fixed_answer<false>("is_dark_mode"),
    fixed_answer<true>("has_hardware_keyboard"),
    fixed_answer<0>("cursor_get_shape"),
    fixed_answer<0>("mouse_get_mode"),
    fixed_answer<0>("keyboard_get_layout_count"),
    fixed_answer<-1>("keyboard_get_current_layout"),
    fixed_answer<-1>("window_get_active_popup"),
    method("screen_get_max_scale", [](const Object& /*self*/) { return 1.0; }),
    empty_answer<Vector2i>("mouse_get_position"),
    empty_answer<Rect2i>("get_display_safe_area"),
    empty_answer<PackedInt32Array>("get_window_list"),
    answer_for_any_screen<96>("screen_get_dpi"),
    answer_for_any_screen<1, double>("screen_get_scale"),
    answer_for_any_screen<-1, double>("screen_get_refresh_rate"),
    answer_for_any_screen<0>("screen_get_orientation"),
    answer_for_any_screen<1>("window_get_mode"),
    answer_for_any_screen<1>("window_get_vsync_mode"),
    answer_for_any_screen<-1>("window_get_current_screen"),
    answer_for_any_screen<true>("window_is_focused"),
    answer_for_any_screen<false>("window_can_draw"),
    empty_answer<Vector2i, int>("screen_get_position"),
    empty_answer<Vector2i, int>("screen_get_size"),
    empty_answer<Rect2i, int>("screen_get_usable_rect"),
    empty_answer<Vector2i, int>("window_get_position"),
    empty_answer<Vector2i, int>("window_get_position_with_decorations"),
    empty_answer<Vector2i, int>("window_get_size"),
    empty_answer<Vector2i, int>("window_get_size_with_decorations"),
    empty_answer<Vector2i, int>("window_get_min_size"),
    empty_answer<Vector2i, int>("window_get_max_size"),
    empty_answer<bool, int, int>("window_get_flag"),
    empty_answer<int64_t, int, int>("window_get_native_handle"),
    method<&refuse_display_feature<"Clipboard", String>>("clipboard_get"),
    method<&refuse_display_feature<"Clipboard", bool>>("clipboard_has"),
    method<&refuse_display_feature<"Primary clipboard", String>>("clipboard_get_primary"),
};
constexpr std::string_view display_sinks[] = {"*_set*", "set_*", "window_*", "*process*_events", "warp_mouse", "beep"};

constexpr std::string_view physics_sinks[] = {"*"};
// Not those that fill in an argument, such as query_path.
constexpr std::string_view navigation_sinks[] = {"*_create", "*set_*", "free_rid", "map_force_update"};

class ServerManager : public Object {
public:
    void register_server(const String& name, const Callable& /*create*/) {
        if (!names_.insert(name).second) return engine_error("Condition \"find_server_id(p_name) != -1\" is true.");
        const char* choice =
            is_class("PhysicsServer2DManager"_name) ? "physics/2d/physics_engine" : "physics/3d/physics_engine";
        if (singleton<ProjectSettings>().setting(choice).as<String>() == name) {
            report_unsupported(concat(class_name(), ".register_server"),
                               concat("running the project on the server \"", name, '"'));
        }
    }

    void set_default_server(const String& name, int /*priority*/) const {
        if (!names_.contains(name)) engine_error("Condition \"id == -1\" is true.");
    }

private:
    std::unordered_set<String> names_;
};

constexpr NativeFunction server_manager_methods[] = {
    method<&ServerManager::register_server>("register_server"),
    method<&ServerManager::set_default_server>("set_default_server"),
};

constexpr ClassModel server_model_table[] = {
    model_of<RenderingSingleton, Object, rendering_methods>("RenderingServer", rendering_sinks),
    stateless_model<Object, display_methods>("DisplayServer", display_sinks),
    stateless_model<Object>("PhysicsServer2D", physics_sinks),
    stateless_model<Object>("PhysicsServer3D", physics_sinks),
    stateless_model<Object>("NavigationServer2D", navigation_sinks),
    stateless_model<Object>("NavigationServer3D", navigation_sinks),
    model_of<ServerManager, Object, server_manager_methods>("PhysicsServer2DManager"),
    model_of<ServerManager, Object, server_manager_methods>("PhysicsServer3DManager"),
};

}  // namespace

std::span<const ClassModel> server_models() { return server_model_table; }

}  // namespace fake_godot::host
