#include "binding.h"

// The engine copies what it is told, so each name is destroyed again after the call.
typedef struct {
    StringName name;
    StringName class_name;
    String hint;
} PropertyNames;

static GDExtensionPropertyInfo describe(PropertyNames* names, const char* name, GDExtensionVariantType type) {
    const uint32_t stored_and_shown = 6;  // PROPERTY_USAGE_DEFAULT
    *names = (PropertyNames){make_name(name), make_name(""), make_string("")};
    return (GDExtensionPropertyInfo){type, &names->name, &names->class_name, 0, &names->hint, stored_and_shown};
}

static void destroy_names(PropertyNames* names) {
    destroy_string(&names->hint);
    destroy_name(&names->class_name);
    destroy_name(&names->name);
}

// Statically typed callers pass pointers to plain values.
static void call_by_pointer(void* userdata, GDExtensionClassInstancePtr self, const GDExtensionConstTypePtr* arguments,
                            GDExtensionTypePtr result) {
    const Method* method = userdata;
    const int64_t value = method->run(self, method->argument ? *(const int64_t*)arguments[0] : 0);
    if (method->result == GDEXTENSION_VARIANT_TYPE_INT) *(int64_t*)result = value;
    if (method->result == GDEXTENSION_VARIANT_TYPE_BOOL) *(GDExtensionBool*)result = value != 0;
}

// Other callers pass Variants, which the engine has not checked.
static void call_by_variant(void* userdata, GDExtensionClassInstancePtr self,
                            const GDExtensionConstVariantPtr* arguments, GDExtensionInt count,
                            GDExtensionVariantPtr result, GDExtensionCallError* error) {
    const Method* method = userdata;
    const int32_t expected = method->argument ? 1 : 0;
    if (count != expected) {
        error->error =
            count > expected ? GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS : GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS;
        error->expected = expected;
        return;
    }
    int64_t argument = 0;
    if (method->argument) {
        if (!godot.variant_can_convert_strict(godot.variant_get_type(arguments[0]), GDEXTENSION_VARIANT_TYPE_INT)) {
            *error = (GDExtensionCallError){GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, 0, GDEXTENSION_VARIANT_TYPE_INT};
            return;
        }
        godot.get_variant_to_type_constructor(GDEXTENSION_VARIANT_TYPE_INT)(&argument,
                                                                            (GDExtensionVariantPtr)arguments[0]);
    }
    int64_t value = 0;
    call_by_pointer(userdata, self, (GDExtensionConstTypePtr[]){&argument}, &value);
    if (method->result != GDEXTENSION_VARIANT_TYPE_NIL)
        godot.get_variant_from_type_constructor(method->result)(result, &value);
}

void register_class(const char* name, const char* parent, const GDExtensionClassCreationInfo* info) {
    StringName class_name = make_name(name);
    StringName parent_name = make_name(parent);
    godot.classdb_register_extension_class(godot.library, &class_name, &parent_name, info);
    destroy_name(&parent_name);
    destroy_name(&class_name);
}

void unregister_class(const char* name) {
    StringName class_name = make_name(name);
    godot.classdb_unregister_extension_class(godot.library, &class_name);
    destroy_name(&class_name);
}

void register_method(const char* class_name, const Method* method) {
    StringName owner = make_name(class_name);
    StringName name = make_name(method->name);
    PropertyNames argument_names;
    PropertyNames result_names;
    GDExtensionPropertyInfo argument =
        describe(&argument_names, method->argument ? method->argument : "", GDEXTENSION_VARIANT_TYPE_INT);
    GDExtensionPropertyInfo result = describe(&result_names, "", method->result);
    GDExtensionClassMethodArgumentMetadata metadata = GDEXTENSION_METHOD_ARGUMENT_METADATA_INT_IS_INT64;
    const GDExtensionClassMethodInfo info = {
        .name = &name,
        .method_userdata = (void*)method,
        .call_func = call_by_variant,
        .ptrcall_func = call_by_pointer,
        .method_flags = GDEXTENSION_METHOD_FLAGS_DEFAULT,
        .has_return_value = method->result != GDEXTENSION_VARIANT_TYPE_NIL,
        .return_value_info = &result,
        .argument_count = method->argument ? 1 : 0,
        .arguments_info = &argument,
        .arguments_metadata = &metadata,
    };
    godot.classdb_register_extension_class_method(godot.library, &owner, &info);
    destroy_names(&result_names);
    destroy_names(&argument_names);
    destroy_name(&name);
    destroy_name(&owner);
}

void register_property(const char* class_name, const char* name, const char* setter, const char* getter) {
    StringName owner = make_name(class_name);
    StringName setter_name = make_name(setter);
    StringName getter_name = make_name(getter);
    PropertyNames names;
    const GDExtensionPropertyInfo info = describe(&names, name, GDEXTENSION_VARIANT_TYPE_INT);
    godot.classdb_register_extension_class_property(godot.library, &owner, &info, &setter_name, &getter_name);
    destroy_names(&names);
    destroy_name(&getter_name);
    destroy_name(&setter_name);
    destroy_name(&owner);
}

void register_signal(const char* class_name, const char* name, const char* argument) {
    StringName owner = make_name(class_name);
    StringName signal = make_name(name);
    PropertyNames names;
    const GDExtensionPropertyInfo info = describe(&names, argument, GDEXTENSION_VARIANT_TYPE_INT);
    godot.classdb_register_extension_class_signal(godot.library, &owner, &signal, &info, 1);
    destroy_names(&names);
    destroy_name(&signal);
    destroy_name(&owner);
}

void register_constant(const char* class_name, const char* name, int64_t value) {
    StringName owner = make_name(class_name);
    StringName no_enum = make_name("");
    StringName constant = make_name(name);
    godot.classdb_register_extension_class_integer_constant(godot.library, &owner, &no_enum, &constant, value, false);
    destroy_name(&constant);
    destroy_name(&no_enum);
    destroy_name(&owner);
}

GDExtensionObjectPtr construct_object(const char* class_name, const char* parent, void* instance) {
    StringName own_name = make_name(class_name);
    StringName parent_name = make_name(parent);
    const GDExtensionObjectPtr object = godot.classdb_construct_object(&parent_name);
    godot.object_set_instance(object, &own_name, instance);
    destroy_name(&parent_name);
    destroy_name(&own_name);
    return object;
}

void free_instance(void* class_userdata, GDExtensionClassInstancePtr instance) {
    (void)class_userdata;
    godot.mem_free(instance);
}
