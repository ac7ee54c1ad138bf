#pragma once

#include <string>
#include <vector>

namespace fake_godot::host {

// Numbered as GDExtensionInitializationLevel is.
enum class Level { none = -1, core, servers, scene, editor };

// "CORE", "SERVERS", "SCENE" or "EDITOR".
std::string_view level_name(Level level);

// A loaded extension. Its address is the token that the extension gets.
struct Library {
    std::string path;  // Absolute; empty for an entry function that is linked into the process.
    std::string name;  // For messages.
    bool reloadable = false;
    Level level = Level::none;  // The highest that has begun and not ended.
    bool in_callback = false;   // Inside its entry, initialize or deinitialize function.
    bool reloading = false;     // Between save_for_reload and restore_after_reload.
    void (*on_startup)() = nullptr;
    void (*on_shutdown)() = nullptr;
    void (*on_frame)() = nullptr;
    void (*list_classes_used)(void* packed_string_array) = nullptr;
};

// Lasts as long as this host.
Library& add_library();
// Null for a token that this host never gave out.
Library* find_library(const void* token);
std::vector<Library*> all_libraries();
// Whether a callback that came with `token` is the library's. Without a library's token, its address decides.
bool is_callback_of(const Library& library, const void* token, const void* callback);

}  // namespace fake_godot::host
