// finds: unload/binding-left-by-godot-cpp OS
// Stands in for godot-cpp 4.2, which is known by this message and by never asking for the function that frees a
// binding.
#include "sample.h"

EXPORTED const char complaint[] = "Unable to load GDExtension interface function";

static void* create_binding(void* token, void* object) { return mem_alloc2(8, false); }
static void free_binding(void* token, void* object, void* binding) { mem_free2(binding, false); }

SAMPLE(old_godot_cpp) {
    static const GDExtensionInstanceBindingCallbacks callbacks = {create_binding, free_binding, nullptr};
    object_get_instance_binding(SINGLETON("OS"), library, &callbacks);
#ifndef MISTAKEN
    object_free_instance_binding(SINGLETON("OS"), library);
#endif
}
