#include <thread>

#include "host/api/extension_api.hpp"
#include "host/objects/call_hooks.hpp"
#include "host/objects/class_db.hpp"
#include "host/objects/native_callable.hpp"
#include "host/objects/virtuals.hpp"
#include "host/values/text/node_path.hpp"
#include "tests/support/extension_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Objects : public ExtensionTest, public MethodInterceptor, public ExtensionObserver {
protected:
    void hear(std::string what, Arguments arguments) {
        for (const Variant* argument : arguments) what += concat(' ', *argument);
        heard.push_back(what);
    }
    Callable listener(const char* name) {
        return native_callable(name, ObjectId::none, [this, name](Arguments arguments) {
            hear(name, arguments);
            return Variant();
        });
    }

    bool watches(const MethodBind& method) override { return method.name() == "get_child_count"_name; }
    Variant intercept(const MethodBind& method, Object* self, Arguments arguments, CallError& error) override {
        hear(method.full_name(), arguments);
        return method.invoke(self, arguments, error).as<double>() + 40;
    }
    void entering(const ExtensionCall& call) override { hear(call.name.utf8(), call.arguments); }
    void leaving(const ExtensionCall& /*call*/, const Variant& result) override {
        if (!result.is_nil()) heard.push_back(concat("gave ", result));
    }

    std::vector<std::string> heard;
};

TEST_F(Objects, ConnectFlags) {
    Object& node = *object_cast<Object>(make("Node"));
    const Callable counted = listener("counted");
    node.connect("renamed"_name, listener("deferred"), Object::connect_deferred);
    node.connect("renamed"_name, listener("once").bind(ArgumentList("bound")), Object::connect_one_shot);
    node.connect("renamed"_name, counted, Object::connect_reference_counted);
    node.connect("renamed"_name, counted, Object::connect_reference_counted);
    EXPECT_EQ(node.connect("renamed"_name, counted), Error::invalid_parameter);
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("already connected")));
    for (const int round : {1, 2}) {
        node.disconnect("renamed"_name, counted);
        node.emit("renamed"_name, round);
    }
    flush_deferred_calls();
    EXPECT_THAT(heard, ElementsAre("once 1 bound", "counted 1", "deferred 1", "deferred 2"));
    EXPECT_EQ(node.emit("ready"_name), Error::unavailable);
}

TEST_F(Objects, ConnectionsEndWithEitherSide) {
    Object* source = construct("Node");
    Object* target = construct("Node");
    source->connect("ready"_name, Callable(target->id(), "get_class"_name));
    target->connect("ready"_name, Callable(source->id(), "get_class"_name));
    defer_call(Callable(target->id(), "get_class"_name));
    target->destroy();
    flush_deferred_calls();
    EXPECT_THAT(source->connections(), IsEmpty());
    EXPECT_THAT(source->incoming_connections(), IsEmpty());
    source->connect("ready"_name, Callable(source->id(), "free"_name));
    source->emit("ready"_name);
    EXPECT_THAT(take_errors(),
                ElementsAre("Object is locked and can't be freed.", HasSubstr("Error calling from signal")));
    source->connect("renamed"_name,
                    native_callable("end", ObjectId::none, [&](Arguments) { return source->destroy(), Variant(); }));
    source->emit("renamed"_name);
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("while a signal is being emitted")));
}

TEST_F(Objects, PropertiesMetadataAndCancelledFrees) {
    PlayedClass& type = add_class("Enemy", "Node2D");
    const Variant enemy = make("Enemy");
    call(enemy, "set_indexed", NodePath("position:y"), 4);
    EXPECT_EQ(get(enemy, "position"), Variant(Vector2{0, 4}));
    set(enemy, "metadata/team", "red");
    EXPECT_EQ(call(enemy, "get_meta", "team"), Variant("red"));
    EXPECT_EQ(get(enemy, "NOTIFICATION_READY"), Variant(13));
    const std::vector<PropertyInfo> properties = object_cast<Object>(enemy)->property_list();
    EXPECT_EQ(properties.front().name, "Enemy"_name);
    EXPECT_EQ(properties.back().name, "metadata/team"_name);
    type.on_notification = [](Object& object, int) { object.cancel_free(); };
    impl::object_destroy(enemy.object());
    EXPECT_NE(enemy.object(), nullptr);
    type.on_notification = {};
}

TEST_F(Objects, UnmodelledClassesRememberPlainPropertiesAndNameTheRest) {
    const Variant box = make("StyleBoxFlat");
    EXPECT_EQ(get(box, "corner_detail"), Variant(8));
    call(box, "set_border_width", 1, 3.0);
    EXPECT_EQ(get(box, "border_width_top"), Variant(3));
    EXPECT_EQ(get(box, "border_width_left"), Variant(0));
    EXPECT_EQ(get(make("Label"), "mouse_filter"), Variant(2)) << "a subclass's own default";
    const Variant sprite = make("Sprite2D");
    const Vector2 offset{1, 2};
    ptrcall(bind("Sprite2D", "set_offset"), sprite.object(), nullptr, &offset);
    EXPECT_EQ(call(sprite, "get_offset"), Variant(offset));
    call(make("Skeleton3D"), "get_bone_count");
    EXPECT_EQ(only_finding(), "host/unsupported: fake-godot has no behaviour for Skeleton3D.get_bone_count.");
}

TEST_F(Objects, EveryMethodOfEveryVersionResolves) {
    for (const api::ExtensionApi* version : api::embedded_apis()) {
        restart(concat("4.", version->version.minor));
        reach_level(Level::editor);
        for (const api::Class& type : profile().api->classes) {
            const StringName class_name(type.name.view());
            for (const api::Function& method : type.methods) {
                const StringName name(method.name.view());
                ASSERT_TRUE(method.is_virtual || impl::classdb_get_method_bind(&class_name, &name, method.hash));
            }
        }
    }
}

TEST_F(Objects, AnOldHashKeepsItsOldSignature) {
    const api::ExtensionApi& old = *profile_for("4.4").api;
    const void* is_class = impl::classdb_get_method_bind(played_name("Object"), played_name("is_class"),
                                                         old.classes.find("Object")->methods.find("is_class")->hash);
    const String name = "Node";
    uint8_t answer = 0;
    ptrcall(is_class, make("Timer").object(), &answer, &name);
    EXPECT_EQ(answer, 1);
}

TEST_F(Objects, ARetiredMethodStillResolves) {
    const uint32_t hash = profile_for("4.4").api->classes.find("Node")->methods.find("get_rpc_config")->hash;
    EXPECT_NE(impl::classdb_get_method_bind(played_name("Node"), played_name("get_rpc_config"), hash), nullptr);
}

TEST_F(Objects, TheInterceptorHearsEveryKindOfCall) {
    const Variant node = make("Node");
    set_method_interceptor(this);
    const uint8_t yes = 1;
    int64_t count = 0;
    ptrcall(bind("Node", "get_child_count"), node.object(), &count, &yes);
    EXPECT_EQ(count, 40);
    EXPECT_EQ(call(node, "get_child_count"), Variant(40));
    EXPECT_EQ(call(node, "get_class"), Variant("Node"));
    EXPECT_THAT(heard, ElementsAre("Node.get_child_count true", "Node.get_child_count false"));
}

TEST_F(Objects, VirtualsAreLookedUpByHashAndObserved) {
    PlayedClass& type = describe_class("Enemy", "Node");
    type.info.notification_func = nullptr;
    type.info.get_virtual_func = [](void* userdata, const void* name, uint32_t hash) -> GDExtensionClassCallVirtual {
        if (*static_cast<const StringName*>(name) != "_process"_name) return nullptr;
        static_cast<PlayedClass*>(userdata)->events.push_back(concat("asked with ", hash));
        return [](void* instance, const void* const* arguments, void*) {
            class_of_instance(instance).speed += static_cast<int64_t>(*static_cast<const double*>(arguments[0]));
        };
    };
    add(type, "Node");
    add_speed_property("Enemy");
    Object* enemy = construct("Enemy");
    EXPECT_TRUE(call_virtual(*enemy, "_process"_name, 1.0));
    EXPECT_FALSE(call_virtual(*enemy, "_ready"_name));
    set_extension_observer(this);
    call_virtual(*enemy, "_process"_name, 2.0);
    get(enemy, "speed");
    enemy->destroy();
    EXPECT_THAT(heard, ElementsAre("_process 2.0", "get_speed", "gave 10", "free"));
    EXPECT_THAT(type.events, ElementsAre("create", "asked with 373806689", "free"));
}

TEST_F(Objects, ThreadsShareObjectsSafely) {
    const Variant shared = make("Resource");
    const auto work = [&] {
        for (int i = 0; i < 200; ++i) {
            const Variant own = instantiate("Resource"_name);
            call(shared, "connect", "changed", Callable(own.object_handle().id, "get_name"_name));
            call(shared, "has_connections", "changed");
        }
    };
    std::thread other(work);
    work();
    other.join();
    EXPECT_THAT(object_cast<Object>(shared)->connections(), IsEmpty());
    EXPECT_EQ(object_cast<RefCounted>(shared)->reference_count(), 1);
}

TEST_F(Objects, TheScriptPropertyIsInternalFrom47) {
    for (const auto& [version, usage] : {std::pair{"4.6", 0x100006U}, std::pair{"4.7", 0x10000EU}}) {
        restart(version);
        const PropertyInfo last = object_cast<Object>(make("RefCounted"))->property_list().back();
        EXPECT_EQ(last.name, "script"_name);
        EXPECT_EQ(last.usage, usage) << version;
    }
}

}  // namespace

}  // namespace fake_godot::host
