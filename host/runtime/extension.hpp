// One extension in a host: its library, and the host's calls to its entry and its callbacks.
#pragma once

#include <string>

#include "gdextension_interface.h"
#include "host/objects/library.hpp"
#include "host/platform/modules.hpp"

namespace fake_godot::host {

struct ExtensionSource {
    std::string name;          // For messages.
    std::string library_path;  // Absolute; empty where `entry` is linked in.
    std::string entry_symbol;
    GDExtensionInitializationFunction entry = nullptr;

    // From its manifest, if it has one.
    std::string manifest_path;
    int library_line = 0;
    int entry_line = 0;
    std::string promise;  // As report_refused_functions takes it.
    bool reloadable = false;
};

class Extension {
public:
    explicit Extension(ExtensionSource source);

    const ExtensionSource& source() const { return source_; }
    Library& library() const { return library_; }
    bool is_loaded() const { return is_loaded_; }
    Level minimum_level() const { return static_cast<Level>(initialization_.minimum_initialization_level); }

private:
    friend class Host;

    // Opens the library and calls the entry. Reports why, where it cannot. Close it in either case.
    bool open();
    void initialize(Level level);
    void deinitialize(Level level);
    void call_startup() const;
    void call_frame() const;
    void call_shutdown() const;
    // Whether its static destructors have run, or it has none.
    bool close();

    GDExtensionInitializationFunction find_entry();
    bool call_entry(GDExtensionInitializationFunction entry);
    void call_at_level(void (*callback)(void*, GDExtensionInitializationLevel), std::string_view name, Level level);
    void call_main_loop_callback(void (*callback)(), std::string_view name) const;

    ExtensionSource source_;
    Library& library_;
    SharedLibrary shared_library_;
    GDExtensionInitialization initialization_{};
    bool is_loaded_ = false;
};

}  // namespace fake_godot::host
