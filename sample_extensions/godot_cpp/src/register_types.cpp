#include <godot_cpp/core/class_db.hpp>
#include <godot_cpp/godot.hpp>

#include "turret.hpp"

using namespace godot;

static void register_types(ModuleInitializationLevel level) {
    if (level != MODULE_INITIALIZATION_LEVEL_SCENE) return;
    GDREGISTER_CLASS(Inventory);
    GDREGISTER_CLASS(Turret);
}

extern "C" GDExtensionBool GDE_EXPORT godot_cpp_sample_init(GDExtensionInterfaceGetProcAddress get_proc_address,
                                                            GDExtensionClassLibraryPtr library,
                                                            GDExtensionInitialization* initialization) {
    const GDExtensionBinding::InitObject binding(get_proc_address, library, initialization);
    binding.register_initializer(register_types);
    binding.set_minimum_library_initialization_level(MODULE_INITIALIZATION_LEVEL_SCENE);
    return binding.init();
}
