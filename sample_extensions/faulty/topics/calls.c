// Mistakes in calling the engine's objects.
#include <pthread.h>

#include "sample.h"

#define IS_INSIDE_TREE BIND("Node", "is_inside_tree", CONST_RETURNS_BOOL)
#define ADD_CHILD(parent, child)                                                                                \
    object_method_bind_ptrcall(BIND("Node", "add_child", 3863233950), parent,                                   \
                               (GDExtensionConstTypePtr[]){&(child), &(GDExtensionBool){false}, &(int64_t){0}}, \
                               nullptr)

static GDExtensionBool answer;

// finds: objects/null-object Node.is_inside_tree
SAMPLE(calls_null) {
    GDExtensionObjectPtr node = NEW("Node");
    object_method_bind_ptrcall(IS_INSIDE_TREE, mistaken ? nullptr : node, nullptr, &answer);  // <- here
    object_destroy(node);
}

// finds: objects/null-object object_get_instance_binding
// says: while calling Enemy.follow
// options: --call-methods --seed 1
static void follow(void* userdata, GDExtensionClassInstancePtr instance, const GDExtensionConstTypePtr* arguments,
                   GDExtensionTypePtr result) {
    GDExtensionObjectPtr target = *(const GDExtensionObjectPtr*)arguments[0];
    if (mistaken || target) object_get_instance_binding(target, library, nullptr);  // <- here
}

static void accept_call(void* userdata, GDExtensionClassInstancePtr instance,
                        const GDExtensionConstVariantPtr* arguments, GDExtensionInt count, GDExtensionVariantPtr result,
                        GDExtensionCallError* error) {}

SAMPLE(assumes_argument_is_an_object) {
    REGISTER("Enemy", "Node");
    METHOD("Enemy", "follow", TAKES(OBJECT), .call_func = accept_call, .ptrcall_func = follow);
}

// finds: objects/freed-object Node.is_inside_tree
SAMPLE(calls_freed_object) {
    GDExtensionObjectPtr node = NEW("Node");
    if (mistaken) object_destroy(node);
    object_method_bind_ptrcall(IS_INSIDE_TREE, node, nullptr, &answer);  // <- here
    if (!mistaken) object_destroy(node);
}

// finds: objects/freed-object Node.is_inside_tree
SAMPLE(calls_freed_object_after_creating_another) {
    GDExtensionObjectPtr first = NEW("Node");
    object_destroy(first);
    GDExtensionObjectPtr second = NEW("Node");
    object_method_bind_ptrcall(IS_INSIDE_TREE, mistaken ? first : second, nullptr, &answer);  // <- here
    object_destroy(second);
}

// finds: objects/freed-object object_destroy
SAMPLE(destroys_child_after_its_parent) {
    GDExtensionObjectPtr parent = NEW("Node");
    GDExtensionObjectPtr child = NEW("Node");
    ADD_CHILD(parent, child);
    object_destroy(mistaken ? parent : child);
    object_destroy(mistaken ? child : parent);  // <- here
}

// finds: objects/freed-object Node.add_child
SAMPLE(passes_freed_object) {
    GDExtensionObjectPtr parent = NEW("Node");
    GDExtensionObjectPtr child = NEW("Node");
    if (mistaken) object_destroy(child);
    ADD_CHILD(parent, child);  // <- here
    object_destroy(parent);
}

// finds: objects/not-an-object Node.is_inside_tree
SAMPLE(passes_address_of_object_pointer) {
    GDExtensionObjectPtr node = NEW("Node");
    object_method_bind_ptrcall(IS_INSIDE_TREE, mistaken ? (void*)&node : node, nullptr, &answer);  // <- here
    object_destroy(node);
}

// finds: objects/wrong-class Node.is_inside_tree
SAMPLE(calls_object_of_other_class) {
    GDExtensionObjectPtr object = NEW(mistaken ? "Object" : "Node2D");
    object_method_bind_ptrcall(IS_INSIDE_TREE, object, nullptr, &answer);  // <- here
    object_destroy(object);
}

// finds: objects/wrong-class Node.add_child
SAMPLE(passes_object_of_other_class) {
    GDExtensionObjectPtr parent = NEW("Node");
    GDExtensionObjectPtr child = NEW(mistaken ? "Object" : "Timer");
    ADD_CHILD(parent, child);  // <- here
    object_destroy(child);
    object_destroy(parent);
}

// finds: objects/invalid-method-bind object_method_bind_ptrcall
SAMPLE(calls_bind_that_was_never_fetched) {
    GDExtensionObjectPtr node = NEW("Node");
    object_method_bind_ptrcall(mistaken ? nullptr : IS_INSIDE_TREE, node, nullptr, &answer);  // <- here
    object_destroy(node);
}

// finds: objects/invalid-ptrcall Node.is_inside_tree
SAMPLE(gives_no_place_for_result) {
    GDExtensionObjectPtr node = NEW("Node");
    object_method_bind_ptrcall(IS_INSIDE_TREE, node, nullptr, mistaken ? nullptr : &answer);  // <- here
    object_destroy(node);
}

// finds: objects/unknown-class classdb_construct_object3
// says: Did you mean Sprite2D
SAMPLE(creates_unknown_class) {
    GDExtensionObjectPtr sprite = NEW(mistaken ? "Sprite2d" : "Sprite2D");  // <- here
    object_destroy(sprite);
}

// finds: objects/unknown-method Node.is_in_tree
SAMPLE(asks_for_unknown_method) {
    BIND("Node", mistaken ? "is_in_tree" : "is_inside_tree", CONST_RETURNS_BOOL);  // <- here
}

// finds: objects/stale-hash Node.is_inside_tree
SAMPLE(asks_with_stale_hash) {
    GDExtensionObjectPtr node = NEW("Node");
    const GDExtensionInt hash = mistaken ? RETURNS_BOOL : CONST_RETURNS_BOOL;
    GDExtensionMethodBindPtr method = BIND("Node", "is_inside_tree", hash);  // <- here
    object_method_bind_ptrcall(method, node, nullptr, &answer);
    object_destroy(node);
}

// finds: objects/singleton-too-early RenderingServer
static void fetch_rendering_server(void) {
    SINGLETON("RenderingServer");  // <- here
}

SAMPLE(asks_for_server_at_scene_level) {
    if (mistaken) fetch_rendering_server();
    register_main_loop_callbacks(library, &(GDExtensionMainLoopCallbacks){.startup_func = fetch_rendering_server});
}

// finds: variant/freed-object get_class
SAMPLE(calls_variant_of_freed_object) {
    GDExtensionObjectPtr node = NEW("Node");
    Value* variant = boxed(node);
    if (mistaken) object_destroy(node);
    CALL(variant, "get_class");  // <- here
    if (!mistaken) object_destroy(node);
}

// finds: tree/off-main-thread Player.add_child
static void* add_child_from_thread(void* player) {
    Value* child = boxed(NEW("Node"));
    if (mistaken) CALL(boxed(player), "add_child", child);  // <- here
    CALL(boxed(player), "call_deferred", text("add_child"), child);
    return nullptr;
}

static void start_thread(GDExtensionObjectPtr player) {
    pthread_t thread;
    pthread_create(&thread, nullptr, add_child_from_thread, player);
    pthread_join(thread, nullptr);
}

SAMPLE(changes_tree_from_thread) { register_player(READY, start_thread); }

// finds: tree/freed-while-busy Player
static void free_self(GDExtensionObjectPtr player) {
    if (mistaken) object_destroy(player);  // <- here
    if (!mistaken) CALL(boxed(player), "queue_free");
}

SAMPLE(frees_node_as_it_enters_tree) { register_player(ENTER_TREE, free_self); }

// finds: math/search-disturbed Maze
static void compute_cost(GDExtensionClassInstancePtr instance, const GDExtensionConstTypePtr* arguments,
                         GDExtensionTypePtr cost) {
    CALL(boxed(((Instance*)instance)->object), mistaken ? "clear" : "get_point_count");  // <- here
}

static GDExtensionClassCallVirtual override_cost(void* remembered, GDExtensionConstStringNamePtr method,
                                                 uint32_t hash) {
    OPERATOR(EQUAL, STRING_NAME, STRING_NAME)(method, name("_compute_cost"), &answer);
    return answer ? compute_cost : nullptr;
}

SAMPLE(clears_graph_during_search) {
    REGISTER("Maze", "AStar2D", .get_virtual_func = override_cost);
    GDExtensionObjectPtr maze = NEW("Maze");
    CALL(boxed(maze), "add_point", number(1), variant_of(TYPE(VECTOR2), (float[]){0, 0}));
    CALL(boxed(maze), "add_point", number(2), variant_of(TYPE(VECTOR2), (float[]){1, 0}));
    CALL(boxed(maze), "connect_points", number(1), number(2));
    CALL(boxed(maze), "get_id_path", number(1), number(2));
    RELEASE(maze);
}
