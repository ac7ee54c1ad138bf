#include <fake_godot/gtest.hpp>
#include <fake_godot/interface_mock.hpp>

namespace {

using namespace fake_godot;

GDExtensionInterfaceGetProcAddress factory_look_up = nullptr;
GDExtensionClassLibraryPtr factory_library = nullptr;

template <class Function, class... Arguments>
auto call_interface(const char* name, Arguments... arguments) {
    return reinterpret_cast<Function>(factory_look_up(name))(arguments...);
}

void* lasting_name(const char* text) {
    void* name = nullptr;
    call_interface<GDExtensionInterfaceStringNameNewWithLatin1Chars>("string_name_new_with_latin1_chars", &name, text,
                                                                     true);
    return name;
}

GDExtensionObjectPtr construct(const char* class_name) {
    void* name = lasting_name(class_name);
    return call_interface<GDExtensionInterfaceClassdbConstructObject>("classdb_construct_object", &name);
}

GDExtensionObjectPtr create_factory(void* /*class_data*/) {
    GDExtensionObjectPtr object = construct("RefCounted");
    void* name = lasting_name("Factory");
    call_interface<GDExtensionInterfaceObjectSetInstance>("object_set_instance", object, &name, object);
    return object;
}

// Factory.make returns a new Resource as godot-cpp returns a `Resource*`: it takes no reference.
void register_factory(void* /*data*/, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    void* name = lasting_name("Factory");
    void* parent = lasting_name("RefCounted");
    GDExtensionClassCreationInfo type{};
    type.create_instance_func = create_factory;
    type.free_instance_func = [](void*, GDExtensionClassInstancePtr) {};
    call_interface<GDExtensionInterfaceClassdbRegisterExtensionClass>("classdb_register_extension_class",
                                                                      factory_library, &name, &parent, &type);

    void* method_name = lasting_name("make");
    void* result_class = lasting_name("Resource");
    void* empty = nullptr;
    GDExtensionPropertyInfo result{GDEXTENSION_VARIANT_TYPE_OBJECT, &empty, &result_class, 0, &empty, 0};
    GDExtensionClassMethodInfo method{};
    method.name = &method_name;
    method.call_func = [](void*, GDExtensionClassInstancePtr, const GDExtensionConstVariantPtr*, GDExtensionInt,
                          GDExtensionVariantPtr, GDExtensionCallError*) {};
    method.ptrcall_func = [](void*, GDExtensionClassInstancePtr, const GDExtensionConstTypePtr*, void* made) {
        *static_cast<GDExtensionObjectPtr*>(made) = construct("Resource");
    };
    method.has_return_value = true;
    method.return_value_info = &result;
    call_interface<GDExtensionInterfaceClassdbRegisterExtensionClassMethod>("classdb_register_extension_class_method",
                                                                            factory_library, &name, &method);
}

void unregister_factory(void* /*data*/, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    void* name = lasting_name("Factory");
    call_interface<GDExtensionInterfaceClassdbUnregisterExtensionClass>("classdb_unregister_extension_class",
                                                                        factory_library, &name);
}

GDExtensionBool enter_factory(GDExtensionInterfaceGetProcAddress look_up, GDExtensionClassLibraryPtr library,
                              GDExtensionInitialization* initialization) {
    factory_look_up = look_up;
    factory_library = library;
    *initialization = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, register_factory, unregister_factory};
    return true;
}

TEST(Ptrcalls, OwnANewObjectThatIsReturnedAsABarePointer) {
    load(enter_factory);
    const Value made = create("Factory").ptrcall("make");
    ASSERT_TRUE(made.is_alive());
    EXPECT_EQ(made.call("get_reference_count"), 1);
}

}  // namespace
