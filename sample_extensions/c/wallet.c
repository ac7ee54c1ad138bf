// Wallet, a RefCounted that holds coins.

#include <stddef.h>

#include "binding.h"
#include "classes.h"

typedef struct {
    int64_t coins;
} Wallet;

static int64_t get_coins(void* self, int64_t unused) {
    (void)unused;
    return ((Wallet*)self)->coins;
}

static int64_t set_coins(void* self, int64_t coins) {
    ((Wallet*)self)->coins = coins < 0 ? 0 : coins;
    return 0;
}

// Tells whether there was enough.
static int64_t spend(void* self, int64_t price) {
    Wallet* wallet = self;
    if (price < 0 || price > wallet->coins) return false;
    wallet->coins -= price;
    return true;
}

static GDExtensionObjectPtr create_wallet(void* class_userdata) {
    (void)class_userdata;
    Wallet* wallet = godot.mem_alloc(sizeof(Wallet));
    if (!wallet) return nullptr;
    wallet->coins = 0;
    return construct_object("Wallet", "RefCounted", wallet);
}

void register_wallet(void) {
    static const Method methods[] = {
        {"get_coins", nullptr, GDEXTENSION_VARIANT_TYPE_INT, get_coins},
        {"set_coins", "coins", GDEXTENSION_VARIANT_TYPE_NIL, set_coins},
        {"spend", "price", GDEXTENSION_VARIANT_TYPE_BOOL, spend},
    };
    const GDExtensionClassCreationInfo info = {.create_instance_func = create_wallet,
                                               .free_instance_func = free_instance};
    register_class("Wallet", "RefCounted", &info);
    for (size_t i = 0; i < sizeof methods / sizeof *methods; ++i) register_method("Wallet", &methods[i]);
    register_property("Wallet", "coins", "set_coins", "get_coins");
}
