#include "host/objects/registration.hpp"

#include "host/objects/class_db.hpp"
#include "host/objects/hot_reload.hpp"
#include "tests/support/extension_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

using Registration = ExtensionTest;

TEST_F(Registration, AHealthyClassComesAndGoesCleanly) {
    PlayedClass& enemy = add_class("Enemy", "Node");
    add_speed_property("Enemy");
    add_class("Boss", "Enemy", "Node");
    Object* object = construct("Enemy");
    set(object, "speed", 12);
    EXPECT_EQ(get(object, "speed"), Variant(12));
    impl::object_destroy(object);
    EXPECT_THAT(enemy.events, ElementsAre("create", "0", "reversed 1", "reversed 3", "free"));
    EXPECT_EQ(classes_of(library()).size(), 2U);
    EXPECT_EQ(impl::classdb_get_class_tag(played_name("Boss")), impl::classdb_get_class_tag(played_name("Node")));
    remove_class("Boss");
    remove_class("Enemy");
    EXPECT_EQ(impl::classdb_get_class_tag(played_name("Enemy")), nullptr);
    release_library(library());
}

TEST_F(Registration, AMemberAddedLateReachesSubclassesThatAskedBefore) {
    add_class("Enemy", "Node");
    add_class("Boss", "Enemy", "Node");
    const Variant boss = make("Boss");
    EXPECT_EQ(call(boss, "has_method", "get_speed"), Variant(false));
    add_speed_property("Enemy");
    EXPECT_EQ(call(boss, "get_speed"), Variant(7));
}

TEST_F(Registration, AChildBeforeItsParentIsOneFinding) {
    add_class("Boss", "Enemy", "Node");
    add_speed_property("Boss");
    add_class("FinalBoss", "Boss", "Node");
    add_class("Enemy", "Node");
    remove_class("Boss");
    EXPECT_EQ(take_errors().size(), 1U);
    EXPECT_EQ(only_finding(), "registration/parent-registered-later: Boss needs Enemy, which was registered later.");
}

TEST_F(Registration, AMisspeltParentGetsASuggestion) {
    add_class("Enemy", "Node2d");
    settle_registrations();
    EXPECT_THAT(
        only_finding(),
        StartsWith(
            "registration/unknown-parent: Enemy extends Node2d, and there is no such class. Did you mean Node2D"));
}

TEST_F(Registration, EditorClassesExistOnlyFromTheEditorLevel) {
    add_class("Dock", "EditorPlugin");
    EXPECT_THAT(only_finding(),
                HasSubstr("wrong-level: Dock extends EditorPlugin. EditorPlugin exists only from the EDITOR level"));
    reach_level(library().level = Level::editor);
    add_class("Dock", "EditorPlugin");
    add_class("Panel2", "Control");
    add_class("Enemy", "Node2D");
    EXPECT_THAT(only_finding(), StartsWith("registration/editor-only-class: Enemy"));
    EXPECT_EQ(construct("Enemy"), nullptr);
    EXPECT_THAT(take_errors(), ElementsAre("Class 'Enemy' can only be instantiated by editor."));
}

TEST_F(Registration, ADuplicateNamesBothLibrariesAndLeavesTheFirstAlone) {
    PlayedClass& first = add_class("Enemy", "Node");
    Library& other = add_library();
    other = {.name = "libother.so", .in_callback = true};
    impl::classdb_register_extension_class4(&other, &first.name, played_name("Node"), &first.info);
    impl::classdb_unregister_extension_class(&other, &first.name);
    EXPECT_EQ(only_finding(),
              "registration/duplicate-class: libother.so registers Enemy, but libplayed.so registered it.");
    EXPECT_NE(find_class(first.name), nullptr);
    impl::classdb_register_extension_class4(&other, played_name("Boss"), &first.name, &first.info);
    EXPECT_THAT(only_finding(), StartsWith("registration/foreign-parent"));
}

TEST_F(Registration, FaultsOfAClassDescription) {
    static int not_code = 0;
    const struct {
        const char* name;
        const char* parent;
        void (*spoil)(GDExtensionClassCreationInfo4&);
        const char* finding;
    } faults[] = {
        {"2Fast", "Node", [](auto&) {}, "invalid-name"},
        {"A", "CanvasItem", [](auto&) {}, "abstract-base: A extends CanvasItem"},
        {"B", "Node", [](auto& info) { info.create_instance_func = nullptr; }, "missing-callback: B is not abstract"},
        {"C", "Node", [](auto& info) { info.free_instance_func = nullptr; },
         "missing-callback: C has no free_instance_func"},
        {"D", "Node", [](auto& info) { info.get_func = reinterpret_cast<GDExtensionClassGet>(&not_code); },
         "bad-callback: The get_func of D"},
        {"E", "Node",
         [](auto& info) {
             info.get_virtual_call_data_func = [](void*, const void*, uint32_t) -> void* { return nullptr; };
         },
         "missing-callback: E has a get_virtual_call_data_func"},
        {"F", "C", [](auto& info) { info.is_runtime = true; }, "runtime-under-tool-class"},
    };
    for (const auto& [name, parent, spoil, finding] : faults) {
        PlayedClass& type = describe_class(name, "Node");
        spoil(type.info);
        add(type, parent);
        EXPECT_THAT(only_finding(), StartsWith(concat("registration/", finding)));
    }
    PlayedClass& abstract = describe_class("Shape", "CanvasItem");
    abstract.info = {.is_abstract = true};
    add(abstract, "CanvasItem");
    add_class("Énergie", "Node");
}

TEST_F(Registration, TokensAndTiming) {
    PlayedClass& type = describe_class("Enemy", "Node");
    library();
    impl::classdb_register_extension_class4(&type, &type.name, played_name("Node"), &type.info);
    add_speed_property("Enemy");
    EXPECT_THAT(only_finding(), StartsWith("registration/foreign-token"));
    library().in_callback = false;
    add_class("Late", "Node");
    EXPECT_THAT(only_finding(), StartsWith("registration/outside-initialization"));
}

TEST_F(Registration, FaultsOfAMethodDescription) {
    add_class("Enemy", "Node");
    const struct {
        const char* name;
        void (*spoil)(GDExtensionClassMethodInfo&);
        const char* finding;
    } faults[] = {
        {"a", [](auto& info) { info.arguments_info->class_name = nullptr; },
         "null-field: GDExtensionClassMethodInfo.arguments_info[0].class_name is null for Enemy.a."},
        {"b", [](auto& info) { info.return_value_info = nullptr; }, "null-field"},
        {"c", [](auto& info) { info.arguments_metadata = nullptr; }, "null-field"},
        {"d", [](auto& info) { info.default_argument_count = 2; }, "invalid-member: Enemy.d has 2 default values"},
        {"e", [](auto& info) { info.arguments_info->type = static_cast<GDExtensionVariantType>(60); },
         "invalid-member"},
        {"f", [](auto& info) { info.call_func = nullptr; }, "missing-callback: Enemy.f has no call_func."},
        {"g", [](auto& info) { info.ptrcall_func = nullptr; }, "missing-callback"},
        {"g", [](auto&) {}, "duplicate-member: Enemy already has the method g."},
    };
    for (const auto& [name, spoil, finding] : faults) {
        PlayedMethod method(name, {VariantType::Int}, VariantType::Int);
        spoil(method.info);
        add_method("Enemy", method);
        EXPECT_THAT(only_finding(), StartsWith(concat("registration/", finding)));
    }
    add_property("Enemy", "follows_a", VariantType::Int, "a", "");
    PlayedMethod vararg("any", {}, std::nullopt);
    vararg.info.method_flags |= method_flags::is_vararg;
    vararg.info.ptrcall_func = nullptr;
    add_method("Enemy", vararg);
    add_speed_property("Enemi");
    EXPECT_THAT(
        only_finding(),
        HasSubstr(
            "unknown-class: The method set_speed names the class Enemi, which is not registered. Did you mean Enemy?"));
}

TEST_F(Registration, FaultsOfAccessors) {
    add_class("Enemy", "Node");
    add_speed_property("Enemy");
    add_method("Enemy", {"set_stat", {VariantType::Int, VariantType::Int}, std::nullopt});
    add_method("Enemy", {"poke", {}, std::nullopt});
    add_property("Enemy", "a", VariantType::Int, "set_sped", "get_speed");
    EXPECT_THAT(only_finding(),
                testing::AllOf(StartsWith("registration/missing-accessor"), HasSubstr("Did you mean set_speed")));
    add_property("Enemy", "b", VariantType::Int, "set_stat", "");
    EXPECT_EQ(only_finding(),
              "registration/accessor-arity: The setter set_stat takes 2 arguments and this property passes 1.");
    add_property("Enemy", "c", VariantType::Vector2, "set_speed", "get_speed");
    EXPECT_THAT(only_finding(), StartsWith("registration/accessor-type: Enemy.c is of type Vector2"));
    add_property("Enemy", "d", VariantType::Int, "", "poke");
    EXPECT_THAT(only_finding(), HasSubstr("getter poke returns nothing"));
    add_property("Enemy", "speed", VariantType::Int, "", "get_speed");
    EXPECT_THAT(only_finding(), StartsWith("registration/duplicate-member"));
    impl::classdb_register_extension_class_signal(&library(), played_name("Enemy"), played_name("ready"), nullptr, 0);
    EXPECT_THAT(only_finding(), HasSubstr("already has the signal ready"));

    add_property("Enemy", "indexed", VariantType::Int, "set_stat", "", 3);
    add_property("Enemy", "as_float", VariantType::Float, "set_speed", "get_speed");
    EXPECT_EQ(find_class("Enemy"_name)->find_property("b"_name), nullptr);
    EXPECT_EQ(find_class("Enemy"_name)->find_property("indexed"_name)->index, 3);
}

TEST_F(Registration, TeardownInTheWrongOrderIsOneFinding) {
    add_class("Enemy", "Node");
    add_class("Boss", "Enemy", "Node");
    remove_class("Enemy");
    remove_class("Boss");
    release_library(library());
    EXPECT_EQ(only_finding(), "registration/subclass-still-registered: Enemy still has the subclass Boss.");
}

TEST_F(Registration, AnInstanceThatOutlivesItsClassCanStillBeFreed) {
    PlayedClass& enemy = add_class("Enemy", "Node");
    Object* object = construct("Enemy");
    remove_class("Enemy");
    EXPECT_EQ(only_finding(), "registration/live-instances: Enemy was unregistered with 1 live object: Enemy.");
    impl::object_destroy(object);
    EXPECT_EQ(enemy.events.back(), "free");
}

TEST_F(Registration, DefaultArgumentsGoWithTheirClass) {
    add_class("Options", "RefCounted");
    add_class("Parser", "Object");
    {
        Variant options = make("Options");
        void* defaults[] = {&options};
        PlayedMethod parse("parse", {VariantType::Object}, std::nullopt);
        parse.info.default_argument_count = 1;
        parse.info.default_arguments = defaults;
        add_method("Parser", parse);
    }
    EXPECT_EQ(live_objects().size(), 1U);
    remove_class("Parser");
    EXPECT_EQ(live_objects().size(), 0U);
}

TEST_F(Registration, AClassLeftRegisteredIsDisarmed) {
    PlayedClass& enemy = add_class("Enemy", "Node");
    const Variant object = make("Enemy");
    release_library(library());
    EXPECT_THAT(only_finding(), StartsWith("registration/left-registered"));
    call(object, "notification", 5000);
    EXPECT_THAT(enemy.events, ElementsAre("create", "0"));
}

TEST_F(Registration, TheFirstGenerationGetsNoPostinitialize) {
    static std::vector<int> heard;
    GDExtensionClassCreationInfo info{};
    info.create_instance_func = [](void*) -> void* {
        void* object = impl::classdb_construct_object(played_name("Object"));
        impl::object_set_instance(object, played_name("Old"), &heard);
        return object;
    };
    info.free_instance_func = [](void*, void*) {};
    info.notification_func = [](void*, int32_t what) { heard.push_back(what); };
    impl::classdb_register_extension_class(&library(), played_name("Old"), played_name("Object"), &info);
    impl::object_destroy(construct("Old"));
    EXPECT_THAT(std::exchange(heard, {}), ElementsAre(1, 3));
}

TEST_F(Registration, GenerationsAndCallersAgreeOnWhoOwnsTheFirstReference) {
    GDExtensionClassCreationInfo6 info{.is_exposed = true};
    info.create_instance_func = [](void*, GDExtensionBool postinitialize) -> void* {
        auto* object = static_cast<Object*>(impl::classdb_construct_object3(played_name("RefCounted")));
        impl::object_set_instance(object, played_name("New"), object);
        if (postinitialize) object->notify(Object::postinitialize);
        return object;
    };
    info.free_instance_func = [](void*, void*) {};
    impl::classdb_register_extension_class6(&library(), played_name("New"), played_name("RefCounted"), &info);
    add_class("Older", "RefCounted");
    for (const char* name : {"New", "Older"}) {
        EXPECT_EQ(call(construct(name), "get_reference_count"), Variant(2)) << "one for each Variant on the way";
        auto* owned = static_cast<RefCounted*>(impl::classdb_construct_object3(played_name(name)));
        EXPECT_EQ(call(owned, "get_reference_count"), Variant(3));
        owned->release();
        remove_class(name);
    }
}

TEST_F(Registration, ARuntimeClassIsAPlaceholderInTheEditor) {
    restart_before_levels("4.7", BuildKind::editor, true);
    reach_level(Level::scene);
    PlayedClass& enemy = describe_class("Enemy", "Node");
    enemy.info.is_runtime = true;
    add(enemy, "Node");
    add_speed_property("Enemy");
    const Variant object = make("Enemy");
    EXPECT_EQ(get(object, "speed"), Variant(7));
    set(object, "speed", 9);
    EXPECT_EQ(get(object, "speed"), Variant(9));
    EXPECT_EQ(enemy.speed, 7);
    call(object, "get_speed");
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("on placeholder instance")));
}

TEST_F(Registration, AReloadKeepsTheObjectAndItsProperties) {
    library().reloadable = true;
    PlayedClass& before = add_class("Enemy", "Node");
    add_speed_property("Enemy");
    const Variant object = make("Enemy");
    call(object, "set_meta", "tag", 3);
    // Shared by the played class's instances, so the default must be measured with another value.
    before.on_notification = [&](Object&, int what) { before.speed = what == Object::postinitialize ? 7 : 12; };
    save_for_reload(library());
    remove_class("Enemy");
    release_library(library());
    EXPECT_EQ(call(object, "get_class"), Variant("Node"));
    PlayedClass& after = add_class("Enemy", "Node");
    add_speed_property("Enemy");
    restore_after_reload(library());
    EXPECT_EQ(call(object, "get_class"), Variant("Enemy"));
    EXPECT_EQ(after.speed, 12);
    EXPECT_THAT(after.events, ElementsAre("recreate", "2"));
    call(object, "notification", 0);  // As godot-cpp does for the new instance.

    save_for_reload(library());
    remove_class("Enemy");
    restore_after_reload(library());
    EXPECT_EQ(only_finding(), "unload/state-lost-in-reload: Enemy was not registered again after the reload.");
    PlayedClass& fixed = describe_class("Fixed", "Node");
    fixed.info.recreate_instance_func = nullptr;
    add(fixed, "Node");
    EXPECT_THAT(only_finding(), StartsWith("registration/not-reloadable"));
}

}  // namespace

}  // namespace fake_godot::host
