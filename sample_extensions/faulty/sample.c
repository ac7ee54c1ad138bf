#include "sample.h"

#include <stdlib.h>
#include <string.h>

GDExtensionInterfaceGetProcAddress get_proc_address;
bool mistaken;
GDExtensionClassLibraryPtr library;
GDExtensionInitialization* initialization;
bool entry_result;
GDExtensionClassMethodArgumentMetadata plain_metadata[2];

enum { POOL_SIZE = 512 };

typedef struct {
    Value values[POOL_SIZE];
    int count;
} Pool;

typedef struct {
    const char* name;
    const char* native;
    bool is_forgotten;
} RememberedClass;

static Pool names, strings, variants;
static RememberedClass classes[8];
static int class_count;

static void (*run_sample)(void);
static void (*end_sample)(void);
static int sample_level;

static Value* take_from(Pool* pool) {
    if (pool->count == POOL_SIZE) abort();
    return memset(&pool->values[pool->count++], 0, sizeof(Value));
}

static void empty(Pool* pool, GDExtensionPtrDestructor destroy) {
    while (pool->count > 0) destroy(&pool->values[--pool->count]);
}

GDExtensionStringNamePtr name(const char* text) {
    Value* value = take_from(&names);
    string_name_new_with_latin1_chars(value, text, false);
    return value;
}

GDExtensionStringPtr string(const char* text) {
    Value* value = take_from(&strings);
    string_new_with_utf8_chars(value, text);
    return value;
}

Value* new_variant(void) { return take_from(&variants); }

Value* variant_of(GDExtensionVariantType type, void* value) {
    Value* variant = new_variant();
    get_variant_from_type_constructor(type)(variant, value);
    return variant;
}

Value* number(int64_t value) { return variant_of(TYPE(INT), &value); }

Value* text(const char* value) { return variant_of(TYPE(STRING), string(value)); }

Value* boxed(GDExtensionObjectPtr object) { return variant_of(TYPE(OBJECT), &object); }

GDExtensionObjectPtr unboxed(Value* variant) {
    GDExtensionObjectPtr object = nullptr;
    get_variant_to_type_constructor(TYPE(OBJECT))(&object, variant);
    return object;
}

void drop_variants(void) { empty(&variants, variant_destroy); }

void answer_call(void* userdata, const GDExtensionConstVariantPtr* arguments, GDExtensionInt count,
                 GDExtensionVariantPtr result, GDExtensionCallError* error) {
    error->error = GDEXTENSION_CALL_OK;
}

static RememberedClass* find_class(const char* class_name) {
    for (int i = 0; i < class_count; ++i) {
        if (strcmp(classes[i].name, class_name) == 0) return &classes[i];
    }
    return nullptr;
}

void* remember_class(const char* class_name, const char* parent) {
    const RememberedClass* own_parent = find_class(parent);
    classes[class_count] = (RememberedClass){class_name, own_parent ? own_parent->native : parent, false};
    return &classes[class_count++];
}

GDExtensionStringNamePtr forget_class(const char* class_name) {
    RememberedClass* remembered = find_class(class_name);
    if (remembered) remembered->is_forgotten = true;
    return name(class_name);
}

Instance* new_instance(GDExtensionObjectPtr object) {
    Instance* instance = malloc(sizeof(Instance));
    *instance = (Instance){.object = object};
    return instance;
}

GDExtensionObjectPtr create_instance(void* remembered, GDExtensionBool postinitialize) {
    const RememberedClass* type = remembered;
    GDExtensionObjectPtr object = NEW(type->native);
    object_set_instance(object, name(type->name), new_instance(object));
    if (postinitialize) NOTIFY(object, POSTINITIALIZE);
    return object;
}

GDExtensionClassInstancePtr recreate_instance(void* remembered, GDExtensionObjectPtr object) {
    return new_instance(object);
}

void free_instance(void* remembered, GDExtensionClassInstancePtr instance) { free(instance); }

static int32_t awaited_notification;
static void (*on_notification)(GDExtensionObjectPtr);

static void notify_player(GDExtensionClassInstancePtr instance, int32_t what, GDExtensionBool reversed) {
    if (what == awaited_notification) on_notification(((Instance*)instance)->object);
}

void register_player(int32_t notification, void (*function)(GDExtensionObjectPtr)) {
    awaited_notification = notification;
    on_notification = function;
    REGISTER("Player", "Node", .notification_func = notify_player);
}

void access_by_variant(void* userdata, GDExtensionClassInstancePtr instance,
                       const GDExtensionConstVariantPtr* arguments, GDExtensionInt count, GDExtensionVariantPtr result,
                       GDExtensionCallError* error) {
    int64_t* value = &((Instance*)instance)->value;
    if (count > 0) {
        get_variant_to_type_constructor(TYPE(INT))(value, (GDExtensionVariantPtr)arguments[count - 1]);
    } else {
        get_variant_from_type_constructor(TYPE(INT))(result, value);
    }
}

void access_by_pointer(void* userdata, GDExtensionClassInstancePtr instance, const GDExtensionConstTypePtr* arguments,
                       GDExtensionTypePtr result) {}

void at_deinitialize(void (*function)(void)) { end_sample = function; }

static void initialize(void* userdata, GDExtensionInitializationLevel level) {
    if ((int)level == sample_level) run_sample();
}

static void deinitialize(void* userdata, GDExtensionInitializationLevel level) {
    if ((int)level != (sample_level == IN_ENTRY ? GDEXTENSION_INITIALIZATION_CORE : sample_level)) return;
    if (end_sample) end_sample();
    drop_variants();
    for (; class_count > 0; --class_count) {
        const RememberedClass* last = &classes[class_count - 1];
        if (!last->is_forgotten) classdb_unregister_extension_class(library, name(last->name));
    }
    empty(&strings, variant_get_ptr_destructor(TYPE(STRING)));
    empty(&names, variant_get_ptr_destructor(TYPE(STRING_NAME)));
}

GDExtensionBool enter(GDExtensionInterfaceGetProcAddress get, GDExtensionClassLibraryPtr token,
                      GDExtensionInitialization* callbacks, void (*sample)(void), int level, bool makes_the_mistake) {
    get_proc_address = get;
    library = token;
    initialization = callbacks;
    mistaken = makes_the_mistake;
    run_sample = sample;
    sample_level = level;
    entry_result = true;
    *callbacks = (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, nullptr, initialize, deinitialize};
    if (level == IN_ENTRY) sample();
    return entry_result;
}
