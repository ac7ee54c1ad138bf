// Mistakes in registering and unregistering classes.
#include <string.h>

#include "sample.h"

// finds: registration/foreign-token p_library
SAMPLE(passes_address_of_token) {
    REGISTER("Enemy", "Node");
    classdb_unregister_extension_class(mistaken ? (void*)&library : library, forget_class("Enemy"));  // <- here
}

// finds: registration/bad-callback Enemy
// says: set_func
SAMPLE(leaves_garbage_in_class_info) {
    GDExtensionClassCreationInfo6 info = {.create_instance_func = create_instance, .free_instance_func = free_instance};
    if (mistaken) memset(&info.set_func, 0xCC, sizeof info.set_func);
    info.class_userdata = remember_class("Enemy", "Node");
    classdb_register_extension_class6(library, name("Enemy"), name("Node"), &info);  // <- here
}

// finds: registration/missing-callback Enemy
// says: create_instance_func
SAMPLE(has_no_create_callback) {
    REGISTER("Enemy", "Node", .create_instance_func = nullptr, .is_abstract = !mistaken);  // <- here
}

// finds: registration/missing-callback Enemy
// says: free_instance_func
SAMPLE(has_no_free_callback) {
    REGISTER("Enemy", "Node", .free_instance_func = mistaken ? nullptr : free_instance);  // <- here
}

static void* find_no_virtual(void* remembered, GDExtensionConstStringNamePtr method, uint32_t hash) { return nullptr; }

// finds: registration/missing-callback Enemy
// says: call_virtual_with_data_func
SAMPLE(has_half_of_virtual_pair) {
    REGISTER("Enemy", "Node", .get_virtual_call_data_func = mistaken ? find_no_virtual : nullptr);  // <- here
}

// finds: registration/invalid-name 2DEnemy
SAMPLE(starts_class_name_with_digit) {
    REGISTER(mistaken ? "2DEnemy" : "Enemy2D", "Node");  // <- here
}

// finds: registration/duplicate-class Enemy
SAMPLE(registers_class_twice) {
    REGISTER("Enemy", "Node");
    REGISTER(mistaken ? "Enemy" : "enemy", "Node");  // <- here
}

// finds: registration/duplicate-class Timer
// says: the engine has a class of that name
SAMPLE(takes_name_of_engine_class) {
    REGISTER(mistaken ? "Timer" : "GameTimer", "Node");  // <- here
}

// finds: registration/duplicate-class Enemy
// says: libother.so registered it
// beside: registers_enemy
SAMPLE(takes_name_of_other_extensions_class) {
    const char* class_name = mistaken ? "Enemy" : "Foe";
    REGISTER(class_name, "Node");  // <- here
    SIGNAL(class_name, "died");
}

// finds: registration/unknown-parent Enemy
// says: Did you mean Node2D
SAMPLE(misspells_parent) {
    REGISTER("Enemy", mistaken ? "Node2d" : "Node2D");  // <- here
    METHOD("Enemy", "attack");
    REGISTER("Boss", "Enemy");
}

// finds: registration/parent-registered-later Boss
SAMPLE(registers_child_first) {
    if (!mistaken) REGISTER("Enemy", "Node");
    REGISTER("Boss", "Enemy");  // <- here
    METHOD("Boss", "attack");
    if (mistaken) REGISTER("Enemy", "Node");
}

// finds: registration/wrong-level Toolbar
// says: EDITOR
SAMPLE(extends_editor_class_at_scene_level) {
    REGISTER("Toolbar", mistaken ? "EditorPlugin" : "Control");  // <- here
}

// finds: registration/wrong-level classdb_construct_object3
// says: SCENE
SAMPLE_AT(CORE, creates_node_at_core_level) {
    GDExtensionObjectPtr object = NEW(mistaken ? "Node" : "Object");  // <- here
    object_destroy(object);
}

// finds: registration/editor-only-class Enemy
SAMPLE_AT(EDITOR, registers_game_node_at_editor_level) { REGISTER("Enemy", mistaken ? "Node2D" : "EditorPlugin"); }

// finds: registration/abstract-base Sketch
SAMPLE(extends_abstract_class) {
    REGISTER("Sketch", "CanvasItem", .is_abstract = !mistaken);  // <- here
}

// finds: registration/runtime-under-tool-class Boss
SAMPLE(mixes_runtime_and_tool_classes) {
    REGISTER("Enemy", "Node", .is_runtime = !mistaken);
    REGISTER("Boss", "Enemy", .is_runtime = true);  // <- here
}

// finds: registration/foreign-parent Boss
// beside: registers_enemy
SAMPLE(extends_other_extensions_class) {
    REGISTER("Boss", mistaken ? "Enemy" : "Node", .is_abstract = true);  // <- here
}

// finds: registration/unknown-class Enemi
// says: Did you mean Enemy
SAMPLE(adds_members_to_unknown_class) {
    const char* class_name = mistaken ? "Enemi" : "Enemy";
    REGISTER("Enemy", "Node");
    METHOD(class_name, "attack");  // <- here
    SIGNAL(class_name, "died");
}

// finds: registration/unknown-class Enemy
SAMPLE(unregisters_class_twice) {
    REGISTER("Enemy", "Node");
    UNREGISTER("Enemy");
    if (mistaken) UNREGISTER("Enemy");  // <- here
}

// finds: registration/subclass-still-registered Enemy
// says: Boss
SAMPLE(unregisters_parent_first) {
    REGISTER("Enemy", "Node");
    REGISTER("Boss", "Enemy");
    UNREGISTER(mistaken ? "Enemy" : "Boss");  // <- here
    UNREGISTER(mistaken ? "Boss" : "Enemy");
}

// finds: registration/live-instances Enemy
// says: 1 live object
SAMPLE(unregisters_class_before_its_object) {
    REGISTER("Enemy", "Node");
    GDExtensionObjectPtr enemy = NEW("Enemy");
    if (!mistaken) object_destroy(enemy);
    UNREGISTER("Enemy");  // <- here
    if (mistaken) object_destroy(enemy);
}

// finds: registration/left-registered Enemy
SAMPLE(never_unregisters_class) {
    REGISTER("Enemy", "Node");  // <- here
    if (mistaken) forget_class("Enemy");
}

static void register_enemy(void) { REGISTER("Enemy", "Node"); }

// finds: registration/outside-initialization Enemy
// options: --build debug
SAMPLE(registers_class_at_startup) {
    if (mistaken) {
        register_main_loop_callbacks(library, &(GDExtensionMainLoopCallbacks){.startup_func = register_enemy});
    } else {
        register_enemy();
    }
}
