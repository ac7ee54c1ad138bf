// The part of the engine that this sample uses. It keeps to the interface of 4.1, which every later version serves.
#pragma once

#include <stdint.h>

#include "gdextension_interface.h"

// The engine's values are opaque, and of these sizes in a 64-bit, single-precision build.
typedef struct {
    uint64_t opaque;
} String;

typedef struct {
    uint64_t opaque;
} StringName;

typedef struct {
    uint64_t opaque[3];
} Variant;

typedef struct {
    GDExtensionClassLibraryPtr library;

    GDExtensionInterfaceMemAlloc mem_alloc;
    GDExtensionInterfaceMemFree mem_free;
    GDExtensionInterfaceStringNewWithUtf8Chars string_new_with_utf8_chars;
    GDExtensionInterfaceVariantDestroy variant_destroy;
    GDExtensionInterfaceVariantGetType variant_get_type;
    GDExtensionInterfaceVariantCanConvertStrict variant_can_convert_strict;
    GDExtensionInterfaceVariantGetPtrConstructor variant_get_ptr_constructor;
    GDExtensionInterfaceVariantGetPtrDestructor variant_get_ptr_destructor;
    GDExtensionInterfaceVariantGetPtrOperatorEvaluator variant_get_ptr_operator_evaluator;
    GDExtensionInterfaceGetVariantFromTypeConstructor get_variant_from_type_constructor;
    GDExtensionInterfaceGetVariantToTypeConstructor get_variant_to_type_constructor;
    GDExtensionInterfaceGlobalGetSingleton global_get_singleton;
    GDExtensionInterfaceObjectSetInstance object_set_instance;
    GDExtensionInterfaceObjectMethodBindCall object_method_bind_call;
    GDExtensionInterfaceObjectMethodBindPtrcall object_method_bind_ptrcall;
    GDExtensionInterfaceClassdbConstructObject classdb_construct_object;
    GDExtensionInterfaceClassdbGetMethodBind classdb_get_method_bind;
    GDExtensionInterfaceClassdbRegisterExtensionClass classdb_register_extension_class;
    GDExtensionInterfaceClassdbRegisterExtensionClassMethod classdb_register_extension_class_method;
    GDExtensionInterfaceClassdbRegisterExtensionClassProperty classdb_register_extension_class_property;
    GDExtensionInterfaceClassdbRegisterExtensionClassSignal classdb_register_extension_class_signal;
    GDExtensionInterfaceClassdbRegisterExtensionClassIntegerConstant classdb_register_extension_class_integer_constant;
    GDExtensionInterfaceClassdbUnregisterExtensionClass classdb_unregister_extension_class;
} Godot;

extern Godot godot;

// False where the engine lacks one of the functions.
bool load_godot(GDExtensionInterfaceGetProcAddress get_proc_address, GDExtensionClassLibraryPtr library);

// Each value that these make must be destroyed once.
String make_string(const char* text);
void destroy_string(String* string);
StringName make_name(const char* text);
void destroy_name(StringName* name);

bool name_equals(GDExtensionConstStringNamePtr name, const char* text);

// Engine methods.
bool input_is_action_pressed(const char* action);
void node_queue_free(GDExtensionObjectPtr node);
void object_emit_signal(GDExtensionObjectPtr object, const char* signal, int64_t argument);
