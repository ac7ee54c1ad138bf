#include "godot.h"

#include <stddef.h>

Godot godot;

// The engine gives every function as the same type of pointer.
#define LOAD(function) (godot.function = (__typeof__(godot.function))get_proc_address(#function))

bool load_godot(GDExtensionInterfaceGetProcAddress get_proc_address, GDExtensionClassLibraryPtr library) {
    godot.library = library;
    return LOAD(mem_alloc) && LOAD(mem_free) && LOAD(string_new_with_utf8_chars) && LOAD(variant_destroy) &&
           LOAD(variant_get_type) && LOAD(variant_can_convert_strict) && LOAD(variant_get_ptr_constructor) &&
           LOAD(variant_get_ptr_destructor) && LOAD(variant_get_ptr_operator_evaluator) &&
           LOAD(get_variant_from_type_constructor) && LOAD(get_variant_to_type_constructor) &&
           LOAD(global_get_singleton) && LOAD(object_set_instance) && LOAD(object_method_bind_call) &&
           LOAD(object_method_bind_ptrcall) && LOAD(classdb_construct_object) && LOAD(classdb_get_method_bind) &&
           LOAD(classdb_register_extension_class) && LOAD(classdb_register_extension_class_method) &&
           LOAD(classdb_register_extension_class_property) && LOAD(classdb_register_extension_class_signal) &&
           LOAD(classdb_register_extension_class_integer_constant) && LOAD(classdb_unregister_extension_class);
}

String make_string(const char* text) {
    String string;
    godot.string_new_with_utf8_chars(&string, text);
    return string;
}

void destroy_string(String* string) { godot.variant_get_ptr_destructor(GDEXTENSION_VARIANT_TYPE_STRING)(string); }

StringName make_name(const char* text) {
    const int32_t from_string = 2;  // The constructor's index in extension_api.json.
    String string = make_string(text);
    StringName name;
    godot.variant_get_ptr_constructor(GDEXTENSION_VARIANT_TYPE_STRING_NAME, from_string)(
        &name, (GDExtensionConstTypePtr[]){&string});
    destroy_string(&string);
    return name;
}

void destroy_name(StringName* name) { godot.variant_get_ptr_destructor(GDEXTENSION_VARIANT_TYPE_STRING_NAME)(name); }

bool name_equals(GDExtensionConstStringNamePtr name, const char* text) {
    StringName other = make_name(text);
    GDExtensionBool is_equal = false;
    godot.variant_get_ptr_operator_evaluator(GDEXTENSION_VARIANT_OP_EQUAL, GDEXTENSION_VARIANT_TYPE_STRING_NAME,
                                             GDEXTENSION_VARIANT_TYPE_STRING_NAME)(name, &other, &is_equal);
    destroy_name(&other);
    return is_equal;
}

// The hash stands for the method's signature, and comes from extension_api.json.
static GDExtensionMethodBindPtr find_method(const char* class_text, const char* method_text, GDExtensionInt hash) {
    StringName class_name = make_name(class_text);
    StringName method_name = make_name(method_text);
    const GDExtensionMethodBindPtr method = godot.classdb_get_method_bind(&class_name, &method_name, hash);
    destroy_name(&method_name);
    destroy_name(&class_name);
    return method;
}

bool input_is_action_pressed(const char* action) {
    StringName singleton_name = make_name("Input");
    StringName action_name = make_name(action);
    const GDExtensionBool exact_match = false;
    GDExtensionBool is_pressed = false;
    godot.object_method_bind_ptrcall(find_method("Input", "is_action_pressed", 1558498928),
                                     godot.global_get_singleton(&singleton_name),
                                     (GDExtensionConstTypePtr[]){&action_name, &exact_match}, &is_pressed);
    destroy_name(&action_name);
    destroy_name(&singleton_name);
    return is_pressed;
}

void node_queue_free(GDExtensionObjectPtr node) {
    godot.object_method_bind_ptrcall(find_method("Node", "queue_free", 3218959716), node, nullptr, nullptr);
}

// emit_signal takes any number of arguments, so it is called with Variants.
void object_emit_signal(GDExtensionObjectPtr object, const char* signal, int64_t argument) {
    StringName signal_name = make_name(signal);
    Variant values[2];
    godot.get_variant_from_type_constructor(GDEXTENSION_VARIANT_TYPE_STRING_NAME)(&values[0], &signal_name);
    godot.get_variant_from_type_constructor(GDEXTENSION_VARIANT_TYPE_INT)(&values[1], &argument);
    Variant result;
    GDExtensionCallError error;
    godot.object_method_bind_call(find_method("Object", "emit_signal", 4047867050), object,
                                  (GDExtensionConstVariantPtr[]){&values[0], &values[1]}, 2, &result, &error);
    godot.variant_destroy(&result);
    godot.variant_destroy(&values[1]);
    godot.variant_destroy(&values[0]);
    destroy_name(&signal_name);
}
