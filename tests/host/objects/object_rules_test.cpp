#include "host/objects/script_instance.hpp"
#include "host/objects/singletons.hpp"
#include "tests/support/extension_test.hpp"

namespace fake_godot::host {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class ObjectRules : public ExtensionTest {
protected:
    Callable custom_callable(GDExtensionCallableCustomCall body) {
        GDExtensionCallableCustomInfo2 info{.token = &library(), .call_func = body};
        Callable callable;
        impl::callable_custom_create2(&callable, &info);
        return callable;
    }
};

void answer_nothing(void*, const void* const*, int64_t, void*, GDExtensionCallError* error) { *error = {}; }

TEST_F(ObjectRules, BadReceiversNeverCrash) {
    const void* count_children = bind("Node", "get_child_count");
    const uint8_t no = 0;
    int64_t count = -1;
    Object* node = construct("Node2D");
    ptrcall(count_children, node, &count, &no);
    EXPECT_EQ(count, 0);
    const Variant resource = make("Resource");
    ptrcall(count_children, resource.object(), &count, &no);
    EXPECT_EQ(only_finding(),
              "objects/wrong-class: In a call of Node.get_child_count, the receiver is of class Resource, not Node.");
    ptrcall(count_children, nullptr, &count, &no);
    EXPECT_THAT(only_finding(), StartsWith("objects/null-object"));
    for (void* foreign : {static_cast<void*>(&count), reinterpret_cast<void*>(0x1230)}) {
        ptrcall(count_children, foreign, &count, &no);
        EXPECT_THAT(only_finding(), StartsWith("objects/not-an-object"));
    }
    ptrcall(count_children, node, nullptr, &no);
    EXPECT_THAT(only_finding(), StartsWith("objects/invalid-ptrcall"));
    impl::object_destroy(node);
    ptrcall(count_children, node, &count, &no);
    EXPECT_THAT(only_finding(), HasSubstr("the receiver is an object of class Node2D that was freed"));
    impl::object_destroy(node);
    EXPECT_THAT(only_finding(), StartsWith("objects/freed-object"));
    EXPECT_EQ(impl::object_cast_to(nullptr, &count), nullptr);
}

TEST_F(ObjectRules, ObjectArgumentsAreCheckedAndMayBeNull) {
    const Variant node = make("Node");
    const Variant resource = make("Resource");
    const ObjectCore* wrong = resource.object();
    ptrcall(bind("Node", "set_owner"), node.object(), nullptr, &wrong);
    EXPECT_THAT(only_finding(), HasSubstr("argument `owner` is of class Resource, not Node"));
    ptrcall(bind("Node", "set_owner"), node.object(), nullptr, static_cast<const void*>(nullptr));
}

TEST_F(ObjectRules, ARefusedBindExplainsItselfOnce) {
    ptrcall(nullptr, nullptr, nullptr);
    EXPECT_THAT(only_finding(), StartsWith("objects/invalid-method-bind"));
    ptrcall(impl::classdb_get_method_bind(played_name("Node"), played_name("add_child"), 1), nullptr, nullptr);
    EXPECT_THAT(only_finding(), StartsWith("objects/stale-hash: Node.add_child was asked for with the hash 1,"));
    impl::classdb_get_method_bind(played_name("Node"), played_name("add_chld"), 1);
    EXPECT_THAT(only_finding(), HasSubstr("unknown-method: Node has no method add_chld. Did you mean add_child"));
    impl::object_destroy(construct("Nod"));
    EXPECT_THAT(only_finding(), StartsWith("objects/unknown-class: There is no class Nod."));
    restart("4.3");
    impl::classdb_get_method_bind(played_name("Object"), played_name("has_connections"), 2619796661);
    EXPECT_THAT(only_finding(), HasSubstr("arrived in Godot 4.4"));
}

TEST_F(ObjectRules, SingletonsAppearAtTheirLevels) {
    const struct {
        const char* version;
        const char* name;
        Level level;
    } rows[] = {{"4.3", "OS", Level::scene},
                {"4.6", "ClassDB", Level::scene},
                {"4.7", "Input", Level::scene},
                {"4.7", "TextServerManager", Level::servers}};
    for (const auto& [version, name, level] : rows) {
        restart_before_levels(version);
        reach_level(Level::core);
        impl::object_get_instance_id(impl::global_get_singleton(played_name(name)));
        EXPECT_THAT(only_finding(), HasSubstr(concat("it appears at the ", level_name(level), " level.")));
        reach_level(level);
        EXPECT_NE(impl::global_get_singleton(played_name(name)), nullptr);
    }
    EXPECT_NE(impl::global_get_singleton(played_name("ClassDB")), nullptr);
    reach_level(Level::editor);
    EXPECT_EQ(impl::global_get_singleton(played_name("RenderingServer")), nullptr);
    EXPECT_THAT(only_finding(), StartsWith("objects/singleton-too-early"));
    publish_servers();
    EXPECT_NE(impl::global_get_singleton(played_name("RenderingServer")), nullptr);
}

TEST_F(ObjectRules, SingletonOwnership) {
    register_singleton("Stats"_name, object_cast<Object>(make("RefCounted")));
    EXPECT_THAT(only_finding(),
                StartsWith("objects/singleton-destroyed: The singleton Stats was destroyed while registered."));
    EXPECT_EQ(retrieve_singleton("Stats"_name), nullptr);
    impl::object_destroy(find_singleton("OS"_name));
    EXPECT_THAT(only_finding(), HasSubstr("the engine's own singleton"));

    add_class("Audio", "Object");
    Object* tidy = construct("Audio");
    register_singleton("Tidy"_name, tidy);
    unregister_singleton("Tidy"_name);
    impl::object_destroy(tidy);
    register_singleton("Audio"_name, object_cast<Object>(make("Audio")));
    remove_class("Audio");
    EXPECT_THAT(only_finding(), StartsWith("unload/singleton-left: The singleton Audio"));
}

TEST_F(ObjectRules, ReferencesMustBalance) {
    impl::object_destroy(construct("RefCounted"));
    {
        const Variant holder = make("RefCounted");
        impl::object_destroy(holder.object());
        EXPECT_THAT(only_finding(), StartsWith("objects/destroyed-while-referenced"));
        EXPECT_EQ(impl::object_get_instance_from_id(static_cast<uint64_t>(holder.object_handle().id)), nullptr);
    }
    Object* object = construct("RefCounted");
    uint8_t answer = 0;
    ptrcall(bind("RefCounted", "init_ref"), object, &answer);
    ptrcall(bind("RefCounted", "unreference"), object, &answer);
    EXPECT_EQ(answer, 1);
    ptrcall(bind("RefCounted", "unreference"), object, &answer);
    EXPECT_THAT(only_finding(), HasSubstr("unbalanced-reference: RefCounted was released with no reference left. Its "
                                          "references: init_ref left 1; unreference left 0"));
    impl::object_destroy(object);
}

TEST_F(ObjectRules, ATemporaryReferenceDuringConstruction) {
    PlayedClass& type = add_class("Stats", "RefCounted");
    type.on_notification = [](Object& object, int what) {
        if (what == Object::postinitialize) const Variant temporary = &object;
    };
    EXPECT_EQ(call(make("Stats"), "get_class"), Variant("Stats"));
    EXPECT_THAT(only_finding(), StartsWith("objects/died-during-construction"));
    EXPECT_EQ(type.events.back(), "free");
}

TEST_F(ObjectRules, FaultsOfACreateCallback) {
    PlayedClass& wrong = add_class("Wrong", "Node2D", "Node");
    impl::object_destroy(construct("Wrong"));
    EXPECT_EQ(only_finding(),
              "objects/wrong-native-base: Wrong extends Node2D, but its instance was set on an object of class Node.");
    EXPECT_EQ(wrong.events.back(), "free");

    PlayedClass& bare = describe_class("Bare", "Node");
    bare.info.create_instance_func = [](void*, GDExtensionBool) {
        return impl::classdb_construct_object2(played_name("Node"));
    };
    add(bare, "Node");
    make("Bare");
    EXPECT_THAT(only_finding(), StartsWith("objects/instance-not-set"));

    PlayedClass& quiet = describe_class("Quiet", "Node");
    static GDExtensionClassCreateInstance2 create = nullptr;
    create =
        std::exchange(quiet.info.create_instance_func, [](void* type, GDExtensionBool) { return create(type, false); });
    add(quiet, "Node");
    auto* object = object_cast<Object>(make("Quiet"));
    EXPECT_THAT(only_finding(), StartsWith("objects/missing-postinitialize"));
    object->notify(Object::postinitialize);
    object->notify(Object::postinitialize);
    EXPECT_THAT(only_finding(), StartsWith("objects/repeated-postinitialize"));
    impl::object_set_instance(object, &quiet.name, object->state().instance);
    EXPECT_THAT(only_finding(), StartsWith("objects/instance-set-twice"));
}

TEST_F(ObjectRules, CallbacksMustWriteTheirOutputs) {
    CallError error;
    custom_callable(&answer_nothing).call({}, error);
    custom_callable([](void*, const void* const*, int64_t, void*, GDExtensionCallError*) {}).call({}, error);
    EXPECT_THAT(only_finding(), HasSubstr("output-not-set: A custom callable's call_func did not write r_error."));
    PlayedClass& type = describe_class("Lister", "Object");
    type.info.get_property_list_func = [](void*, uint32_t*) -> const GDExtensionPropertyInfo* { return nullptr; };
    add(type, "Object");
    call(make("Lister"), "get_property_list");
    EXPECT_THAT(only_finding(), HasSubstr("did not write r_count"));
}

TEST_F(ObjectRules, ACallableStillConnectedAtUnload) {
    const Variant node = make("Node");
    const Callable held_by_the_extension = custom_callable(&answer_nothing);
    call(node, "connect", "ready", custom_callable(&answer_nothing).bind(ArgumentList(1)));
    release_library(library());
    EXPECT_EQ(only_finding(), "unload/callable-left: A callable from libplayed.so is still connected to Node.ready.");
    EXPECT_EQ(call(node, "has_connections", "ready"), Variant(false));
}

TEST_F(ObjectRules, BindingsAreMadeOnceAndMustLeaveSingletons) {
    static int alive = 0;
    const GDExtensionInstanceBindingCallbacks callbacks{[](void*, void*) -> void* { return &++alive; },
                                                        [](void*, void*, void*) { --alive; }, nullptr};
    for (const char* name : {"OS", "OS", "Engine", "Input"}) {
        EXPECT_EQ(impl::object_get_instance_binding(find_singleton(StringName(name)), &library(), &callbacks), &alive);
    }
    EXPECT_EQ(alive, 3);
    const GDExtensionInstanceBindingCallbacks none{};
    impl::object_get_instance_binding(find_singleton("Time"_name), &library(), &none);
    EXPECT_THAT(only_finding(), StartsWith("registration/missing-callback"));
    impl::object_free_instance_binding(find_singleton("Engine"_name), &library());
    EXPECT_EQ(impl::object_get_instance_binding(find_singleton("Engine"_name), &library(), nullptr), nullptr);
    reach_level(Level::none);
    release_library(library());
    EXPECT_EQ(only_finding(), "unload/binding-left: The binding on OS was never released.");
    EXPECT_EQ(alive, 0);
}

TEST_F(ObjectRules, RegistriesLetGoBeforeTheClassDoes) {
    add_class("Saver", "RefCounted");
    Variant held = make("Saver");
    on_library_release([&](const Library& owner, const ClassRecord* only) {
        auto* saver = object_cast<Object>(held);
        if (!saver || !is_instance_of(*saver, owner, only)) return;
        report_still_held("ResourceSaver", *saver, "remove_resource_format_saver", nullptr);
        held = {};
    });
    remove_class("Saver");
    EXPECT_EQ(only_finding(), "unload/still-registered: ResourceSaver still holds an object of class Saver.");
}

TEST_F(ObjectRules, AScriptInstanceStillAttachedAtUnload) {
    static int freed = 0;
    static const GDExtensionScriptInstanceInfo3 info{.free_func = [](void*) { ++freed; }};
    const Variant object = make("Object");
    library();
    impl::object_set_script_instance(object.object(), impl::script_instance_create3(&info, nullptr));
    release_library(library());
    EXPECT_EQ(only_finding(), "unload/script-instance-left: Object still has a script instance from libplayed.so.");
    EXPECT_EQ(std::exchange(freed, 0), 1);
}

}  // namespace

}  // namespace fake_godot::host
