// Mistakes in registering methods, properties, signals and constants.
#include "sample.h"

static void register_enemy_with_accessors(void) {
    REGISTER("Enemy", "Node");
    METHOD("Enemy", "set_health", TAKES(INT));
    METHOD("Enemy", "get_health", RETURNS(INT));
}

// finds: registration/null-field Enemy.hit
// says: class_name
SAMPLE(leaves_class_name_null) {
    REGISTER("Enemy", "Node");
    GDExtensionPropertyInfo damage = DESCRIBE(INT, "damage");
    if (mistaken) damage.class_name = nullptr;
    METHOD("Enemy", "hit", .argument_count = 1, .arguments_info = &damage);  // <- here
}

// finds: registration/null-field Enemy.hit
// says: arguments_metadata
SAMPLE(leaves_metadata_null) {
    REGISTER("Enemy", "Node");
    METHOD("Enemy", "hit", TAKES(INT), .argument_count = mistaken ? 1 : 0, .arguments_metadata = nullptr);  // <- here
}

// finds: registration/null-field Enemy.get_health
// says: return_value_info
SAMPLE(leaves_return_info_null) {
    REGISTER("Enemy", "Node");
    METHOD("Enemy", "get_health", .has_return_value = mistaken);  // <- here
}

// finds: registration/null-field Enemy.died
SAMPLE(leaves_signal_arguments_null) {
    REGISTER("Enemy", "Node");
    const GDExtensionInt count = mistaken ? 1 : 0;
    classdb_register_extension_class_signal(library, name("Enemy"), name("died"), nullptr, count);  // <- here
}

// finds: registration/null-field Enemy.hit
// says: hint_string
SAMPLE(passes_c_text_for_hint) {
    REGISTER("Enemy", "Node");
    GDExtensionPropertyInfo damage = DESCRIBE(INT, "damage");
    alignas(Value) char range[] = "0,100,1";
    damage.hint_string = mistaken ? (void*)range : string(range);
    METHOD("Enemy", "hit", .argument_count = 1, .arguments_info = &damage);  // <- here
}

// finds: registration/missing-callback Enemy.attack
// says: ptrcall_func
SAMPLE(has_no_pointer_call) {
    REGISTER("Enemy", "Node");
    const uint32_t flags = mistaken ? GDEXTENSION_METHOD_FLAG_NORMAL : GDEXTENSION_METHOD_FLAG_VARARG;
    METHOD("Enemy", "attack", .ptrcall_func = nullptr, .method_flags = flags);  // <- here
}

// finds: registration/invalid-name Enemy
SAMPLE(leaves_method_unnamed) {
    REGISTER("Enemy", "Node");
    METHOD("Enemy", mistaken ? "" : "_");  // <- here
}

// finds: registration/duplicate-member Enemy.attack
SAMPLE(registers_method_twice) {
    REGISTER("Enemy", "Node");
    REGISTER("Boss", "Enemy");
    METHOD("Enemy", "attack");
    METHOD(mistaken ? "Enemy" : "Boss", "attack");  // <- here
}

// finds: registration/duplicate-member Enemy.health
SAMPLE(registers_property_twice) {
    register_enemy_with_accessors();
    PROPERTY("Enemy", INT, "health", "set_health", "get_health");
    PROPERTY("Enemy", INT, mistaken ? "health" : "life", "set_health", "get_health");  // <- here
}

// finds: registration/duplicate-member Enemy.ready
SAMPLE(repeats_inherited_signal) {
    REGISTER("Enemy", mistaken ? "Node" : "Object");
    SIGNAL("Enemy", "ready");  // <- here
}

// finds: registration/duplicate-member Enemy.IDLE
SAMPLE(repeats_constant_in_another_enum) {
    REGISTER("Enemy", "Node");
    CONSTANT("Enemy", "State", "IDLE", 0, false);
    CONSTANT("Enemy", "Pose", mistaken ? "IDLE" : "POSE_IDLE", 0, false);  // <- here
}

// finds: registration/invalid-member Enemy.hit
// says: 2 default values
SAMPLE(has_more_defaults_than_arguments) {
    REGISTER("Enemy", "Node");
    GDExtensionVariantPtr defaults[] = {number(1), number(2)};
    const uint32_t count = mistaken ? 2 : 1;
    METHOD("Enemy", "hit", TAKES(INT), .default_argument_count = count, .default_arguments = defaults);  // <- here
}

// finds: registration/invalid-member Enemy.hit
// says: default value of type String
SAMPLE(has_default_of_another_type) {
    REGISTER("Enemy", "Node");
    GDExtensionVariantPtr defaults[] = {mistaken ? text("1") : number(1)};
    METHOD("Enemy", "hit", TAKES(FLOAT), .default_argument_count = 1, .default_arguments = defaults);  // <- here
}

// finds: registration/invalid-member Enemy.died
// says: no Variant type
SAMPLE(names_no_variant_type) {
    REGISTER("Enemy", "Node");
    const GDExtensionPropertyInfo cause = DESCRIBE(INT, "cause", .type = TYPE(VARIANT_MAX) - (mistaken ? 0 : 1));
    classdb_register_extension_class_signal(library, name("Enemy"), name("died"), &cause, 1);  // <- here
}

// finds: registration/invalid-member Enemy.FLIES
// says: bitfield
SAMPLE(mixes_enum_and_bitfield) {
    REGISTER("Enemy", "Node");
    CONSTANT("Enemy", "Traits", "SWIMS", 1, true);
    CONSTANT("Enemy", "Traits", "FLIES", 2, !mistaken);  // <- here
}

// finds: registration/missing-accessor Enemy.health
// says: Did you mean set_health
SAMPLE(misspells_setter) {
    register_enemy_with_accessors();
    PROPERTY("Enemy", INT, "health", mistaken ? "set_helth" : "set_health", "get_health");  // <- here
}

// finds: registration/missing-accessor Enemy.health
// options: --build release
SAMPLE(misspells_getter_in_release) {
    register_enemy_with_accessors();
    PROPERTY("Enemy", INT, "health", "", mistaken ? "health" : "get_health");  // <- here
}

// finds: registration/accessor-arity Enemy.armour
// says: takes 2 arguments and this property passes 1
SAMPLE(loses_index_of_property) {
    REGISTER("Enemy", "Node");
    GDExtensionPropertyInfo arguments[] = {DESCRIBE(INT, "index"), DESCRIBE(INT, "value")};
    METHOD("Enemy", "set_stat", .argument_count = 2, .arguments_info = arguments);
    if (mistaken) {
        PROPERTY("Enemy", INT, "armour", "set_stat", "");  // <- here
    } else {
        classdb_register_extension_class_property_indexed(library, name("Enemy"), &DESCRIBE(INT, "armour"),
                                                          name("set_stat"), name(""), 0);
    }
}

// finds: registration/accessor-type Enemy.health
SAMPLE(gives_property_another_type) {
    register_enemy_with_accessors();
    if (mistaken) PROPERTY("Enemy", VECTOR2, "health", "set_health", "get_health");  // <- here
    if (!mistaken) PROPERTY("Enemy", FLOAT, "health", "set_health", "get_health");
}

// finds: registration/accessor-type Enemy.health
// says: returns nothing
SAMPLE(has_getter_without_result) {
    REGISTER("Enemy", "Node");
    METHOD("Enemy", "get_health", RETURNS(INT), .has_return_value = !mistaken);
    PROPERTY("Enemy", INT, "health", "", "get_health");  // <- here
}

// finds: registration/accessor-type Enemy.health
// says: gave a value of type String
static void get_health_as_text(void* userdata, GDExtensionClassInstancePtr instance,
                               const GDExtensionConstVariantPtr* arguments, GDExtensionInt count,
                               GDExtensionVariantPtr result, GDExtensionCallError* error) {
    variant_new_copy(result, mistaken ? text("100") : number(100));
}

SAMPLE(returns_other_type_than_declared) {
    REGISTER("Enemy", "Node");
    METHOD("Enemy", "get_health", RETURNS(INT), .call_func = get_health_as_text);
    PROPERTY("Enemy", INT, "health", "", "get_health");
}
