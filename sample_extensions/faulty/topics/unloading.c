// What must not outlive the library, and hot reload.
#include "sample.h"

static GDExtensionObjectPtr kept;
static Value callable;

// finds: unload/singleton-left Scores
static void remove_singleton(void) {
    CALL(boxed(SINGLETON("Engine")), "unregister_singleton", text("Scores"));
    object_destroy(kept);
}

SAMPLE(leaves_singleton_registered) {
    REGISTER("Scores", "Object");
    kept = NEW("Scores");
    CALL(boxed(SINGLETON("Engine")), "register_singleton", text("Scores"), boxed(kept));  // <- here
    if (!mistaken) at_deinitialize(remove_singleton);
}

// finds: unload/callable-left ProjectSettings.settings_changed
SAMPLE(leaves_callable_connected) {
    CUSTOM_CALLABLE(&callable);
    Value* listener = variant_of(TYPE(CALLABLE), &callable);
    Value* settings = boxed(SINGLETON("ProjectSettings"));
    CALL(settings, "connect", text("settings_changed"), listener);  // <- here
    if (!mistaken) CALL(settings, "disconnect", text("settings_changed"), listener);
    DESTROY(CALLABLE, &callable);
}

static void free_nothing(void* userdata) {}

// finds: unload/callable-left Callable
SAMPLE(leaves_callable_in_metadata) {
    CUSTOM_CALLABLE(&callable, .free_func = free_nothing);
    CALL(boxed(SINGLETON("Engine")), "set_meta", text("on_save"), variant_of(TYPE(CALLABLE), &callable));
    if (!mistaken) CALL(boxed(SINGLETON("Engine")), "remove_meta", text("on_save"));
    DESTROY(CALLABLE, &callable);
}

// finds: unload/binding-left OS
static void* create_binding(void* token, void* object) { return mem_alloc2(8, false); }
static void free_binding(void* token, void* object, void* binding) { mem_free2(binding, false); }

SAMPLE(leaves_binding_on_singleton) {
    static const GDExtensionInstanceBindingCallbacks callbacks = {create_binding, free_binding, nullptr};
    object_get_instance_binding(SINGLETON("OS"), library, &callbacks);  // <- here
    if (!mistaken) object_free_instance_binding(SINGLETON("OS"), library);
}

// finds: unload/script-instance-left Engine
SAMPLE(leaves_script_instance) {
    static const GDExtensionScriptInstanceInfo3 info = {.free_func = free_nothing};
    object_set_script_instance(SINGLETON("Engine"), script_instance_create3(&info, nullptr));
    if (!mistaken) object_set_script_instance(SINGLETON("Engine"), nullptr);
}

// finds: unload/still-registered LevelSaver
// says: ResourceSaver
static void remove_saver(void) { CALL(boxed(SINGLETON("ResourceSaver")), "remove_resource_format_saver", boxed(kept)); }

SAMPLE(leaves_saver_installed) {
    REGISTER("LevelSaver", "ResourceFormatSaver");
    kept = NEW("LevelSaver");
    CALL(boxed(SINGLETON("ResourceSaver")), "add_resource_format_saver", boxed(kept));  // <- here
    RELEASE(kept);
    if (!mistaken) at_deinitialize(remove_saver);
}

// finds: registration/not-reloadable Enemy
// manifest: reloadable = true
SAMPLE(has_no_recreate_callback) {
    REGISTER("Enemy", "Node", .recreate_instance_func = mistaken ? nullptr : recreate_instance);  // <- here
}

// finds: reload/needs-restart libfaulty.so
// manifest: reloadable = true
SAMPLE_IN_ENTRY(reloads_from_core_level) {
    if (mistaken) initialization->minimum_initialization_level = GDEXTENSION_INITIALIZATION_CORE;
}

// finds: unload/state-lost-in-reload Enemy
// manifest: reloadable = true
static GDExtensionClassInstancePtr recreate_nothing(void* remembered, GDExtensionObjectPtr object) { return nullptr; }

SAMPLE(recreates_no_instance) {
    REGISTER("Enemy", "Node", .recreate_instance_func = mistaken ? recreate_nothing : recreate_instance);
}

// finds: unload/state-lost-in-reload Enemy.health
// manifest: reloadable = true
static void add_health(void* userdata, GDExtensionClassInstancePtr instance,
                       const GDExtensionConstVariantPtr* arguments, GDExtensionInt count, GDExtensionVariantPtr result,
                       GDExtensionCallError* error) {
    access_by_variant(userdata, instance, arguments, count, result, error);
    if (mistaken) ((Instance*)instance)->value += 10;
}

SAMPLE(reads_back_another_value) {
    REGISTER("Enemy", "Node");
    METHOD("Enemy", "set_health", TAKES(INT), .call_func = add_health);
    METHOD("Enemy", "get_health", RETURNS(INT));
    PROPERTY("Enemy", INT, "health", "set_health", "get_health");
}
