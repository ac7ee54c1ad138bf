// Defines entry functions that do one thing at the SCENE level.
#pragma once

#include "gdextension_interface.h"

extern "C" {
#include "sample_extensions/c/binding.h"
}

inline void do_nothing() {}

template <void (*Action)()>
void at_scene_level(void* /*userdata*/, GDExtensionInitializationLevel level) {
    if (level == GDEXTENSION_INITIALIZATION_SCENE) Action();
}

static GDExtensionInterfaceGetProcAddress look_up = nullptr;

#define EXPORTED __attribute__((visibility("default")))

#define SCENARIO(entry, up, down)                                                                                   \
    extern "C" EXPORTED GDExtensionBool entry(GDExtensionInterfaceGetProcAddress get_proc_address,                  \
                                              GDExtensionClassLibraryPtr library, GDExtensionInitialization* out) { \
        look_up = get_proc_address;                                                                                 \
        *out = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, at_scene_level<up>, at_scene_level<down>};               \
        return load_godot(get_proc_address, library);                                                               \
    }
