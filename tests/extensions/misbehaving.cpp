#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <stdexcept>
#include <thread>

#include "tests/extensions/scenario.hpp"

namespace {

int* volatile nowhere = nullptr;
volatile bool always = true;

template <class Function>
Function function_named(const char* name) {
    return reinterpret_cast<Function>(look_up(name));
}

void print_error(const char* text) {
    function_named<GDExtensionInterfacePrintError>("print_error")(text, "complain", "a,b.c", 7, false);
}

void write_relative_file() {
    if (std::FILE* file = std::fopen("litter.txt", "w")) std::fclose(file);
}

GDExtensionObjectPtr construct(const char* class_text) {
    StringName name = make_name(class_text);
    GDExtensionObjectPtr object = godot.classdb_construct_object(&name);
    destroy_name(&name);
    return object;
}

GDExtensionMethodBindPtr method_named(const char* class_text, const char* method_text, GDExtensionInt hash) {
    StringName owner = make_name(class_text);
    StringName name = make_name(method_text);
    const GDExtensionMethodBindPtr method = godot.classdb_get_method_bind(&owner, &name, hash);
    destroy_name(&name);
    destroy_name(&owner);
    return method;
}

void write_through_null() { *nowhere = 1; }

void recurse() {  // NOLINT(misc-no-recursion)
    if (always) recurse();
    always = true;
}

void recurse_on_a_thread() {
    std::thread([] {
        godot.mem_free(godot.mem_alloc(1));
        recurse();
    }).join();
}

void chatter() {
    while (always) std::puts("chatter");
}

void spin() {
    while (always) usleep(1000);
}

void announce_and_spin() {
    if (fork() == 0) spin();
    std::printf("group %d\n", getpgrp());
    std::fflush(stdout);
    spin();
}

void exit_quietly() { std::exit(0); }
void throw_exception() { throw std::runtime_error("no more cheese"); }
void complain() { print_error("<b>&\"\xff\x1b[2J\n::warning::injected"); }

void greet() {
    StringName name = make_name("print");
    const Variant nil{};
    const void* arguments[] = {&nil};
    function_named<GDExtensionInterfaceVariantGetPtrUtilityFunction>("variant_get_ptr_utility_function")(
        &name, 2648703342)(nullptr, arguments, 1);
    destroy_name(&name);
}

void leak_block() { godot.mem_alloc(48); }

void leak_strings() {
    for (int i = 0; i < 3; ++i) make_string("forgotten");
}

void leak_node_with_child() {
    GDExtensionObjectPtr child = construct("Timer");
    GDExtensionObjectPtr parent = construct("Node");
    const GDExtensionBool readable = false;
    const int64_t internal = 0;
    const GDExtensionConstTypePtr arguments[] = {&child, &readable, &internal};
    godot.object_method_bind_ptrcall(method_named("Node", "add_child", 3863233950), parent, arguments, nullptr);
}

void leak_block_holding_string() { *static_cast<String*>(godot.mem_alloc(sizeof(String))) = make_string("held"); }

void leak_cycle() {
    uint64_t array = 0;
    Variant as_variant;
    godot.variant_get_ptr_constructor(GDEXTENSION_VARIANT_TYPE_ARRAY, 0)(&array, nullptr);
    godot.get_variant_from_type_constructor(GDEXTENSION_VARIANT_TYPE_ARRAY)(&as_variant, &array);
    StringName append = make_name("append");
    Variant result;
    GDExtensionCallError error;
    const GDExtensionConstVariantPtr arguments[] = {&as_variant};
    function_named<GDExtensionInterfaceVariantCall>("variant_call")(&as_variant, &append, arguments, 1, &result,
                                                                    &error);
    destroy_name(&append);
    godot.variant_destroy(&as_variant);
    godot.variant_get_ptr_destructor(GDEXTENSION_VARIANT_TYPE_ARRAY)(&array);
}

void keep_static_name() {
    StringName name;
    function_named<GDExtensionInterfaceStringNameNewWithLatin1Chars>("string_name_new_with_latin1_chars")(
        &name, "for good", true);
}

void call_unsupported() {
    GDExtensionObjectPtr client = construct("HTTPClient");
    int64_t status = 0;
    godot.object_method_bind_ptrcall(method_named("HTTPClient", "get_response_code", 3905245786), client, nullptr,
                                     &status);
    std::printf("response %d\n", static_cast<int>(status));
    function_named<GDExtensionInterfaceObjectDestroy>("object_destroy")(client);
}

void complain_then_call_unsupported() {
    complain();
    call_unsupported();
}

void call_unsupported_then_crash() {
    call_unsupported();
    write_through_null();
}

// Classes whose creation does `Action`.
template <void (*Action)()>
void register_node(const char* name) {
    GDExtensionClassCreationInfo info{};
    info.class_userdata = const_cast<char*>(name);
    info.free_instance_func = free_instance;
    info.create_instance_func = [](void* class_name) {
        Action();
        return construct_object(static_cast<const char*>(class_name), "Node", godot.mem_alloc(1));
    };
    register_class(name, "Node", &info);
}

void register_three_kinds() {
    register_node<write_through_null>("First");
    register_node<std::abort>("Second");
    register_node<leak_block>("Third");
}

void unregister_three_kinds() {
    for (const char* name : {"Third", "Second", "First"}) unregister_class(name);
}

void register_needy() {
    static const Method divide = {"divide", "by", GDEXTENSION_VARIANT_TYPE_INT, [](void*, int64_t by) {
                                      if (by == 0) std::abort();
                                      return 100 / by;
                                  }};
    register_node<complain>("Needy");
    register_method("Needy", &divide);
}

void register_scribbler() {
    static const Method save = {"save", "slot", GDEXTENSION_VARIANT_TYPE_INT, [](void*, int64_t slot) {
                                    std::FILE* file = std::fopen("slot.save", "w");
                                    if (!file) std::abort();
                                    std::fclose(file);
                                    return slot;
                                }};
    register_node<do_nothing>("Scribbler");
    register_method("Scribbler", &save);
}

void unregister_scribbler() { unregister_class("Scribbler"); }

void unregister_needy() { unregister_class("Needy"); }

}  // namespace

SCENARIO(behaves, do_nothing, do_nothing)
SCENARIO(crashes, write_through_null, do_nothing)
SCENARIO(overflows, recurse, do_nothing)
SCENARIO(overflows_a_thread, recurse_on_a_thread, do_nothing)
SCENARIO(chatters, chatter, do_nothing)
SCENARIO(hangs, spin, do_nothing)
SCENARIO(hangs_with_a_child, announce_and_spin, do_nothing)
SCENARIO(exits, do_nothing, exit_quietly)
SCENARIO(throws, throw_exception, do_nothing)
SCENARIO(litters, write_relative_file, do_nothing)
SCENARIO(greets, greet, do_nothing)
SCENARIO(complains, complain, do_nothing)
SCENARIO(leaks_block, leak_block, do_nothing)
SCENARIO(leaks_strings, leak_strings, do_nothing)
SCENARIO(leaks_node, leak_node_with_child, do_nothing)
SCENARIO(leaks_owner, leak_block_holding_string, do_nothing)
SCENARIO(leaks_cycle, leak_cycle, do_nothing)
SCENARIO(keeps_static_name, keep_static_name, do_nothing)
SCENARIO(calls_unsupported, call_unsupported, do_nothing)
SCENARIO(complains_first, complain_then_call_unsupported, do_nothing)
SCENARIO(crashes_later, call_unsupported_then_crash, do_nothing)
SCENARIO(has_three_bad_classes, register_three_kinds, unregister_three_kinds)
SCENARIO(writes_a_file, register_scribbler, unregister_scribbler)
SCENARIO(has_needy_class, register_needy, unregister_needy)

extern "C" EXPORTED GDExtensionBool refuses() { return false; }

extern "C" EXPORTED GDExtensionBool forgets_callbacks() { return true; }

extern "C" EXPORTED GDExtensionBool needs_4_3(GDExtensionInterfaceGetProcAddress get_proc_address,
                                              GDExtensionClassLibraryPtr library, GDExtensionInitialization* out) {
    return get_proc_address("classdb_register_extension_class3") && behaves(get_proc_address, library, out);
}

EXPORTED GDExtensionBool lacks_c_linkage(GDExtensionInterfaceGetProcAddress /*get_proc_address*/) { return true; }

extern "C" GDExtensionBool is_hidden() { return true; }
