// The function that c_sample.gdextension names.

#include "binding.h"
#include "classes.h"

static void initialize(void* userdata, GDExtensionInitializationLevel level) {
    (void)userdata;
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    register_wallet();
    register_enemy();
}

static void deinitialize(void* userdata, GDExtensionInitializationLevel level) {
    (void)userdata;
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    unregister_class("Enemy");
    unregister_class("Wallet");
}

__attribute__((visibility("default"))) GDExtensionBool
c_sample_init(GDExtensionInterfaceGetProcAddress get_proc_address, GDExtensionClassLibraryPtr library,
              GDExtensionInitialization* initialization) {
    *initialization = (GDExtensionInitialization){
        .minimum_initialization_level = GDEXTENSION_INITIALIZATION_SCENE,
        .initialize = initialize,
        .deinitialize = deinitialize,
    };
    return load_godot(get_proc_address, library);
}
