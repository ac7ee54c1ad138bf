// What the samples share. Calls to the engine are macros, so that a finding names the sample's own line.
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define EXPORTED extern "C" __attribute__((visibility("default")))
extern "C" {
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

#include "interface.h"

// True in the entry NAME, and false in NAME_corrected.
extern bool mistaken;
extern GDExtensionClassLibraryPtr library;
// What the entry function fills in. Only a SAMPLE_IN_ENTRY may change it.
extern GDExtensionInitialization* initialization;
extern bool entry_result;

#define IN_ENTRY (-1)
GDExtensionBool enter(GDExtensionInterfaceGetProcAddress, GDExtensionClassLibraryPtr, GDExtensionInitialization*,
                      void (*sample)(void), int level, bool makes_the_mistake);

#define ENTRY(symbol, sample, level, makes_the_mistake)                                                       \
    EXPORTED GDExtensionBool symbol(GDExtensionInterfaceGetProcAddress get, GDExtensionClassLibraryPtr token, \
                                    GDExtensionInitialization* callbacks) {                                   \
        return enter(get, token, callbacks, sample, level, makes_the_mistake);                                \
    }
#define SAMPLE_RUN_AT(level, sample)                      \
    static void run_##sample(void);                       \
    ENTRY(sample, run_##sample, level, true)              \
    ENTRY(sample##_corrected, run_##sample, level, false) \
    static void run_##sample(void)

// Each defines two entry functions, and the body that they run.
#define SAMPLE(sample) SAMPLE_RUN_AT(GDEXTENSION_INITIALIZATION_SCENE, sample)
#define SAMPLE_AT(LEVEL, sample) SAMPLE_RUN_AT(GDEXTENSION_INITIALIZATION_##LEVEL, sample)
#define SAMPLE_IN_ENTRY(sample) SAMPLE_RUN_AT(IN_ENTRY, sample)

// Runs when the sample's level ends, before its classes are unregistered.
void at_deinitialize(void (*function)(void));

// Values

// Room for a Variant, or for any smaller value.
typedef struct {
    uint64_t opaque[3];
} Value;

#define TYPE(NAME) GDEXTENSION_VARIANT_TYPE_##NAME
#define CONSTRUCT(NAME, value) variant_get_ptr_constructor(TYPE(NAME), 0)(value, nullptr)
#define DESTROY(NAME, value) variant_get_ptr_destructor(TYPE(NAME))(value)
#define OPERATOR(OP, LEFT, RIGHT) \
    variant_get_ptr_operator_evaluator(GDEXTENSION_VARIANT_OP_##OP, TYPE(LEFT), TYPE(RIGHT))

// These last until the sample's level ends.
GDExtensionStringNamePtr name(const char* text);
GDExtensionStringPtr string(const char* text);
Value* new_variant(void);
Value* variant_of(GDExtensionVariantType type, void* value);
Value* number(int64_t value);
Value* text(const char* value);
Value* boxed(GDExtensionObjectPtr object);
GDExtensionObjectPtr unboxed(Value* variant);
// Ends them early, and with them their references.
void drop_variants(void);

// Calls

#define NEW(class_name) classdb_construct_object3(name(class_name))
#define SINGLETON(singleton_name) global_get_singleton(name(singleton_name))

// Calls a method of a Variant, with Variants.
#define CALL(self, method, ...)                                                                               \
    ({                                                                                                        \
        GDExtensionConstVariantPtr arguments_[] = {nullptr, __VA_ARGS__};                                     \
        Value* result_ = new_variant();                                                                       \
        variant_call(self, name(method), arguments_ + 1, sizeof arguments_ / sizeof *arguments_ - 1, result_, \
                     &(GDExtensionCallError){0});                                                             \
        result_;                                                                                              \
    })

// The hashes of signatures, from extension_api.json.
#define RETURNS_BOOL 2240911060
#define CONST_RETURNS_BOOL 36873697
#define BIND(class_name, method, hash) classdb_get_method_bind(name(class_name), name(method), hash)

// `method` is init_ref, reference or unreference.
#define COUNT(object, method)                                                                            \
    ({                                                                                                   \
        GDExtensionBool answer_ = false;                                                                 \
        object_method_bind_ptrcall(BIND("RefCounted", method, RETURNS_BOOL), object, nullptr, &answer_); \
        answer_;                                                                                         \
    })
#define RELEASE(object) (COUNT(object, "unreference") ? object_destroy(object) : (void)0)

enum { POSTINITIALIZE = 0, ENTER_TREE = 10, READY = 13 };
#define NOTIFY(object, what)                                                       \
    object_method_bind_ptrcall(BIND("Object", "notification", 4023243586), object, \
                               (GDExtensionConstTypePtr[]){&(int64_t){what}, &(GDExtensionBool){false}}, nullptr)

// A Callable that does nothing, unless the further fields say otherwise.
#define CUSTOM_CALLABLE(callable, ...) \
    callable_custom_create2(           \
        callable, &(GDExtensionCallableCustomInfo2){.token = library, .call_func = answer_call, __VA_ARGS__})
void answer_call(void*, const GDExtensionConstVariantPtr*, GDExtensionInt, GDExtensionVariantPtr,
                 GDExtensionCallError*);

// Classes. Each macro describes something healthy, and further fields override that.

typedef struct {
    GDExtensionObjectPtr object;
    int64_t value;
} Instance;

// It is unregistered when the sample's level ends, unless it is forgotten.
void* remember_class(const char* class_name, const char* parent);
GDExtensionStringNamePtr forget_class(const char* class_name);

Instance* new_instance(GDExtensionObjectPtr object);
GDExtensionObjectPtr create_instance(void* remembered, GDExtensionBool postinitialize);
GDExtensionClassInstancePtr recreate_instance(void* remembered, GDExtensionObjectPtr object);
void free_instance(void* remembered, GDExtensionClassInstancePtr instance);

#define REGISTER(class_name, parent, ...)                                                      \
    classdb_register_extension_class6(                                                         \
        library, name(class_name), name(parent),                                               \
        &(GDExtensionClassCreationInfo6){.is_exposed = true,                                   \
                                         .create_instance_func = create_instance,              \
                                         .free_instance_func = free_instance,                  \
                                         .recreate_instance_func = recreate_instance,          \
                                         .class_userdata = remember_class(class_name, parent), \
                                         __VA_ARGS__})
#define UNREGISTER(class_name) classdb_unregister_extension_class(library, forget_class(class_name))

// Registers the Node "Player", which runs the function on that notification. `check` puts one in the tree.
void register_player(int32_t notification, void (*function)(GDExtensionObjectPtr self));

#define DESCRIBE(NAME, member, ...)                               \
    ((GDExtensionPropertyInfo){.type = TYPE(NAME),                \
                               .name = name(member),              \
                               .class_name = name(""),            \
                               .hint_string = string(""),         \
                               .usage = 6 /* stored and shown */, \
                               __VA_ARGS__})

// With an argument it sets the instance's value, and without one it returns it.
void access_by_variant(void*, GDExtensionClassInstancePtr, const GDExtensionConstVariantPtr*, GDExtensionInt,
                       GDExtensionVariantPtr, GDExtensionCallError*);
void access_by_pointer(void*, GDExtensionClassInstancePtr, const GDExtensionConstTypePtr*, GDExtensionTypePtr);

extern GDExtensionClassMethodArgumentMetadata plain_metadata[2];

#define METHOD(class_name, method, ...)                                                                         \
    classdb_register_extension_class_method(library, name(class_name),                                          \
                                            &(GDExtensionClassMethodInfo){.name = name(method),                 \
                                                                          .call_func = access_by_variant,       \
                                                                          .ptrcall_func = access_by_pointer,    \
                                                                          .arguments_metadata = plain_metadata, \
                                                                          __VA_ARGS__})
#define TAKES(NAME) .argument_count = 1, .arguments_info = &DESCRIBE(NAME, "value")
#define RETURNS(NAME) .has_return_value = true, .return_value_info = &DESCRIBE(NAME, "")

#define PROPERTY(class_name, NAME, property, setter, getter)                                                      \
    classdb_register_extension_class_property(library, name(class_name), &DESCRIBE(NAME, property), name(setter), \
                                              name(getter))
#define SIGNAL(class_name, signal) \
    classdb_register_extension_class_signal(library, name(class_name), name(signal), nullptr, 0)
#define CONSTANT(class_name, group, constant, value, is_bitfield)                                                    \
    classdb_register_extension_class_integer_constant(library, name(class_name), name(group), name(constant), value, \
                                                      is_bitfield)

#ifdef __cplusplus
}
#endif
