#include "host/api/extension_api.hpp"
#include "host/classes/models.hpp"
#include "host/classes/resources/resource.hpp"
#include "host/objects/class_db.hpp"
#include "host/objects/engine_method.hpp"
#include "host/values/operations.hpp"
#include "tests/support/extension_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using CoreClasses = ExtensionTest;

// A model's methods cast their receiver, which is safe only while the C++ classes follow the engine's.
TEST_F(CoreClasses, EachModelDerivesFromItsNearestModelledAncestor) {
    for (const auto list : all_models()) {
        for (const ClassModel* model : list) {
            const ClassRecord* type = find_engine_class(StringName(model->name));
            if (!type) continue;
            EXPECT_EQ(model->parent->name, type->parent()->model().name) << model->name;
        }
    }
}

TEST_F(CoreClasses, TheCoreClassesAreModelledInFull) {
    for (const api::ExtensionApi* version : api::embedded_apis()) {
        restart(concat("4.", version->version.minor));
        for (const char* name : {"Object", "RefCounted", "WeakRef", "Resource", "ClassDB", "Script"}) {
            for (const MethodBind* method : find_class(StringName(name))->methods()) {
                EXPECT_EQ(method->kind(), MethodKind::modelled) << method->full_name();
            }
        }
    }
}

TEST_F(CoreClasses, ClassDBAnswersForEngineAndExtensionClasses) {
    add_class("Enemy", "Node");
    add_speed_property("Enemy");
    impl::classdb_register_extension_class_integer_constant(&library(), played_name("Enemy"), played_name("Flags"),
                                                            played_name("FAST"), 2, true);
    const Variant db = get_singleton("ClassDB");
    EXPECT_EQ(call(db, "class_get_property_default_value", "Enemy", "speed"), Variant(7));
    EXPECT_EQ(call(db, "class_get_property_setter", "Enemy", "speed"), Variant("set_speed"_name));
    EXPECT_EQ(call(db, "class_has_method", "Enemy", "add_child", true), Variant(false));
    EXPECT_EQ(call(db, "class_has_method", "Enemy", "_ready"), Variant(false));
    EXPECT_EQ(call(db, "is_class_enum_bitfield", "Enemy", "Flags"), Variant(true));
    EXPECT_EQ(call(db, "class_get_integer_constant_enum", "Enemy", "PROCESS_MODE_ALWAYS"), Variant("ProcessMode"_name));
    EXPECT_EQ(call(db, "can_instantiate", "CanvasItem"), Variant(false));
    EXPECT_EQ(call(db, "class_exists", "EditorPlugin"), Variant(false));
    EXPECT_EQ(call(db, "class_call_static", "Resource", "generate_scene_unique_id").as<String>().size(), 5);
}

TEST_F(CoreClasses, TheOrderOfInheritedSignalsFollowsTheVersion) {
    EXPECT_EQ(find_class("Timer"_name)->signal_list().front().name, "script_changed"_name);
    restart("4.4");
    EXPECT_EQ(find_class("Timer"_name)->signal_list().front().name, "timeout"_name);
}

TEST_F(CoreClasses, AWeakReferenceEndsWithItsTarget) {
    Variant target = make("RefCounted");
    CallError error;
    const Variant weak = call_utility("weakref"_name, ArgumentList(target), error);
    EXPECT_EQ(call(weak, "get_ref"), target);
    target = {};
    EXPECT_TRUE(call(weak, "get_ref").is_nil());
}

TEST_F(CoreClasses, APathBelongsToOneResource) {
    const Ref<Resource> first = make_ref<Resource>();
    first->set_path("res://a.tres");
    {
        const Ref<Resource> second = make_ref<Resource>();
        second->set_path("res://a.tres");
        EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("Another resource is loaded")));
        EXPECT_EQ(Resource::cached("res://a.tres"), first);
        second->set_path("res://a.tres", true);
        EXPECT_TRUE(first->path().empty());
    }
    EXPECT_FALSE(Resource::cached("res://a.tres"));
}

TEST_F(CoreClasses, DeepDuplicationReachesIntoContainersFromFourPointFive) {
    for (const char* version : {"4.4", "4.5"}) {
        restart(version);
        const Variant original = make("Resource");
        const Variant inner = make("Resource");
        set(original, "resource_name", "sword");
        set(original, "resource_path", "res://sword.tres");
        call(original, "set_meta", "parts", Array::of({inner, inner}));
        const Variant copy = call(original, "duplicate", true);
        EXPECT_EQ(get(copy, "resource_name"), Variant("sword"));
        EXPECT_EQ(get(copy, "resource_path"), Variant(""));
        const auto parts = call(copy, "get_meta", "parts").as<Array>();
        EXPECT_EQ(parts[0], parts[1]);
        EXPECT_EQ(parts[0] == inner, !profile().at_least(5));
    }
}

void answer_script_call(void*, const void* method, const void* const*, int64_t, void* result,
                        GDExtensionCallError* error) {
    if (*static_cast<const StringName*>(method) == "greet"_name) {
        *static_cast<Variant*>(result) = "hello";
    } else {
        error->error = GDEXTENSION_CALL_ERROR_INVALID_METHOD;
    }
}

TEST_F(CoreClasses, AScriptExtensionGivesItsObjectAnInstance) {
    static Variant* script = nullptr;
    static int freed = 0;
    static const GDExtensionScriptInstanceInfo3 instance_info{
        .call_func = &answer_script_call,
        .get_script_func = [](void*) -> void* { return script->object(); },
        .free_func = [](void*) { ++freed; }};
    PlayedClass& type = describe_class("Lua", "ScriptExtension");
    type.info.get_virtual_func = [](void*, const void* name, uint32_t) -> GDExtensionClassCallVirtual {
        const auto& wanted = *static_cast<const StringName*>(name);
        if (wanted == "_can_instantiate"_name)
            return [](void*, const void* const*, void* result) { *static_cast<uint8_t*>(result) = 1; };
        if (wanted == "_has_script_signal"_name) return [](void*, const void* const*, void*) {};
        if (wanted != "_instance_create"_name) return nullptr;
        return [](void*, const void* const*, void* result) {
            *static_cast<void**>(result) = impl::script_instance_create3(&instance_info, nullptr);
        };
    };
    add(type, "ScriptExtension");
    Variant lua = make("Lua");
    script = &lua;
    const Variant node = make("Node");
    call(node, "set_script", lua);
    EXPECT_EQ(call(node, "get_script"), lua);
    EXPECT_EQ(call(node, "greet"), Variant("hello"));
    EXPECT_EQ(call(node, "get_class"), Variant("Node"));
    call(lua, "is_tool");
    EXPECT_THAT(take_errors(), ElementsAre("Required virtual method Lua::_is_tool must be overridden before calling."));
    call(node, "set_script", Variant());
    EXPECT_EQ(std::exchange(freed, 0), 1);
    script = nullptr;
}

}  // namespace

}  // namespace fake_godot::host
