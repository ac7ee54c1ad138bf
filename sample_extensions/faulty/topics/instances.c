// Mistakes in the callbacks of a class.
#include "sample.h"

static GDExtensionObjectPtr create_without_instance(void* remembered, GDExtensionBool postinitialize) {
    return mistaken ? NEW("Node") : create_instance(remembered, postinitialize);
}

// finds: objects/instance-not-set Enemy
SAMPLE(never_sets_instance) { REGISTER("Enemy", "Node", .create_instance_func = create_without_instance); }

static GDExtensionObjectPtr create_nothing(void* remembered, GDExtensionBool postinitialize) {
    return mistaken ? nullptr : create_instance(remembered, postinitialize);
}

// finds: objects/instance-not-set Enemy
// says: returned null
SAMPLE(creates_null) { REGISTER("Enemy", "Node", .create_instance_func = create_nothing); }

// finds: objects/wrong-native-base Enemy
static GDExtensionObjectPtr create_on_base(void* remembered, GDExtensionBool postinitialize) {
    GDExtensionObjectPtr object = NEW(mistaken ? "Node" : "Node2D");
    object_set_instance(object, name("Enemy"), new_instance(object));  // <- here
    if (postinitialize) NOTIFY(object, POSTINITIALIZE);
    return object;
}

SAMPLE(constructs_wrong_base) { REGISTER("Enemy", "Node2D", .create_instance_func = create_on_base); }

// finds: objects/instance-set-twice Enemy
static GDExtensionObjectPtr create_twice(void* remembered, GDExtensionBool postinitialize) {
    GDExtensionObjectPtr object = create_instance(remembered, postinitialize);
    if (mistaken) object_set_instance(object, name("Enemy"), new_instance(object));  // <- here
    return object;
}

SAMPLE(sets_instance_twice) { REGISTER("Enemy", "Node", .create_instance_func = create_twice); }

// finds: objects/instance-set-twice Node
SAMPLE(sets_binding_twice) {
    static const GDExtensionInstanceBindingCallbacks callbacks;
    GDExtensionObjectPtr node = NEW("Node");
    object_set_instance_binding(node, library, &node, &callbacks);
    if (mistaken) object_set_instance_binding(node, library, &node, &callbacks);  // <- here
    object_destroy(node);
}

static GDExtensionObjectPtr create_ignoring_flag(void* remembered, GDExtensionBool postinitialize) {
    return create_instance(remembered, mistaken ? false : postinitialize);
}

// finds: objects/missing-postinitialize Enemy
SAMPLE(never_sends_postinitialize) { REGISTER("Enemy", "Node", .create_instance_func = create_ignoring_flag); }

// finds: objects/repeated-postinitialize Enemy
static GDExtensionObjectPtr create_and_notify(void* remembered, GDExtensionBool postinitialize) {
    GDExtensionObjectPtr object = create_instance(remembered, mistaken);
    if (postinitialize) NOTIFY(object, POSTINITIALIZE);  // <- here
    return object;
}

SAMPLE(sends_postinitialize_twice) { REGISTER("Enemy", "Node", .create_instance_func = create_and_notify); }

// finds: objects/died-during-construction Wallet
static void refer_to_self(GDExtensionClassInstancePtr instance, int32_t what, GDExtensionBool reversed) {
    if (what != POSTINITIALIZE) return;
    GDExtensionObjectPtr self = ((Instance*)instance)->object;
    COUNT(self, "init_ref");
    RELEASE(self);  // <- here
}

// An object from classdb_construct_object2 is unclaimed, so the first reference is its only one.
static GDExtensionObjectPtr create_wallet(void* remembered, GDExtensionBool postinitialize) {
    GDExtensionObjectPtr object = classdb_construct_object2(name("RefCounted"));
    object_set_instance(object, name("Wallet"), new_instance(object));
    if (postinitialize) NOTIFY(object, POSTINITIALIZE);
    return object;
}

// options: --godot 4.4
SAMPLE(refers_to_self_during_construction) {
    const GDExtensionClassCreationInfo4 info = {.is_exposed = true,
                                                .notification_func = mistaken ? refer_to_self : nullptr,
                                                .create_instance_func = create_wallet,
                                                .free_instance_func = free_instance,
                                                .class_userdata = remember_class("Wallet", "RefCounted")};
    classdb_register_extension_class4(library, name("Wallet"), name("RefCounted"), &info);
}

// finds: objects/output-not-set Enemy
// says: r_is_valid
static void describe_enemy(GDExtensionClassInstancePtr instance, GDExtensionBool* is_valid, GDExtensionStringPtr out) {
    string_new_with_utf8_chars(out, "an enemy");
    if (!mistaken) *is_valid = true;
}

SAMPLE(leaves_text_validity_unset) { REGISTER("Enemy", "Node", .to_string_func = describe_enemy); }

// finds: objects/output-not-set Enemy
// says: r_count
static const GDExtensionPropertyInfo* list_nothing(GDExtensionClassInstancePtr instance, uint32_t* count) {
    if (!mistaken) *count = 0;
    return nullptr;
}

SAMPLE(leaves_property_count_unset) { REGISTER("Enemy", "Node", .get_property_list_func = list_nothing); }

// finds: objects/output-not-set Callable
// says: r_error
static void ignore_call(void* userdata, const GDExtensionConstVariantPtr* arguments, GDExtensionInt count,
                        GDExtensionVariantPtr result, GDExtensionCallError* error) {}

SAMPLE(leaves_call_error_unset) {
    Value callable;
    CUSTOM_CALLABLE(&callable, .call_func = mistaken ? ignore_call : answer_call);
    CALL(variant_of(TYPE(CALLABLE), &callable), "call");
    DESTROY(CALLABLE, &callable);
}

// finds: registration/bad-callback a custom callable
// says: free_func
SAMPLE(leaves_garbage_in_callable_info) {
    Value callable;
    CUSTOM_CALLABLE(&callable, .free_func = (GDExtensionCallableCustomFree)(intptr_t)(mistaken ? 8 : 0));  // <- here
    DESTROY(CALLABLE, &callable);
}
