// Enemy, a node. It takes half damage while "block" is pressed, dies at 0 health, and heals a point each second.

#include <stddef.h>

#include "binding.h"
#include "classes.h"

enum { max_health = 100 };

typedef struct {
    GDExtensionObjectPtr node;
    int64_t health;
    double seconds_since_healing;
} Enemy;

static int64_t get_health(void* self, int64_t unused) {
    (void)unused;
    return ((Enemy*)self)->health;
}

static int64_t set_health(void* self, int64_t health) {
    ((Enemy*)self)->health = health < 0 ? 0 : health > max_health ? max_health : health;
    return 0;
}

static int64_t take_damage(void* self, int64_t amount) {
    Enemy* enemy = self;
    if (enemy->health == 0 || amount <= 0) return 0;
    const int64_t damage = input_is_action_pressed("block") ? amount / 2 : amount;
    set_health(enemy, enemy->health - damage);
    if (enemy->health == 0) {
        // First, since a listener may free the node at once.
        node_queue_free(enemy->node);
        object_emit_signal(enemy->node, "died", damage);
    }
    return 0;
}

static void process(GDExtensionClassInstancePtr self, const GDExtensionConstTypePtr* arguments,
                    GDExtensionTypePtr result) {
    (void)result;
    Enemy* enemy = self;
    enemy->seconds_since_healing += *(const double*)arguments[0];
    const int64_t seconds = (int64_t)enemy->seconds_since_healing;
    enemy->seconds_since_healing -= (double)seconds;
    if (enemy->health > 0) set_health(enemy, enemy->health + seconds);
}

static GDExtensionClassCallVirtual find_virtual(void* class_userdata, GDExtensionConstStringNamePtr name) {
    (void)class_userdata;
    return name_equals(name, "_process") ? process : nullptr;
}

static GDExtensionObjectPtr create_enemy(void* class_userdata) {
    (void)class_userdata;
    Enemy* enemy = godot.mem_alloc(sizeof(Enemy));
    if (!enemy) return nullptr;
    *enemy = (Enemy){.health = max_health};
    enemy->node = construct_object("Enemy", "Node", enemy);
    return enemy->node;
}

void register_enemy(void) {
    static const Method methods[] = {
        {"get_health", nullptr, GDEXTENSION_VARIANT_TYPE_INT, get_health},
        {"set_health", "health", GDEXTENSION_VARIANT_TYPE_NIL, set_health},
        {"take_damage", "amount", GDEXTENSION_VARIANT_TYPE_NIL, take_damage},
    };
    const GDExtensionClassCreationInfo info = {
        .create_instance_func = create_enemy,
        .free_instance_func = free_instance,
        .get_virtual_func = find_virtual,
    };
    register_class("Enemy", "Node", &info);
    for (size_t i = 0; i < sizeof methods / sizeof *methods; ++i) register_method("Enemy", &methods[i]);
    register_property("Enemy", "health", "set_health", "get_health");
    register_signal("Enemy", "died", "damage");
    register_constant("Enemy", "MAX_HEALTH", max_health);
}
