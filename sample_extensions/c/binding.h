// Registers classes whose methods take at most one integer.
#pragma once

#include "godot.h"

typedef struct {
    const char* name;
    const char* argument;           // Its name; nullptr where the method takes none.
    GDExtensionVariantType result;  // NIL, BOOL or INT.
    int64_t (*run)(void* self, int64_t argument);
} Method;

void register_class(const char* name, const char* parent, const GDExtensionClassCreationInfo* info);
void unregister_class(const char* name);

// `method` must last as long as the class.
void register_method(const char* class_name, const Method* method);
void register_property(const char* class_name, const char* name, const char* setter, const char* getter);
void register_signal(const char* class_name, const char* name, const char* argument);
void register_constant(const char* class_name, const char* name, int64_t value);

// Makes an object of the engine's class `parent`, and gives it `instance`.
GDExtensionObjectPtr construct_object(const char* class_name, const char* parent, void* instance);
// For free_instance_func, where the instance is one block from mem_alloc.
void free_instance(void* class_userdata, GDExtensionClassInstancePtr instance);
