#include "tests/support/object_test.hpp"

#include "host/classes/models.hpp"
#include "host/values/operations.hpp"

namespace fake_godot::host {
namespace {

void reach_scene_level() {
    for (const Level level : {Level::core, Level::servers, Level::scene}) reach_level(level);
    publish_servers();
}

}  // namespace

void ObjectTest::SetUp() {
    ValueTest::SetUp();
    start_world(all_models());
    reach_scene_level();
}

void ObjectTest::TearDown() {
    end();
    ValueTest::TearDown();
}

void ObjectTest::restart(const std::string& version) {
    restart_before_levels(version);
    reach_scene_level();
}

void ObjectTest::restart_before_levels(const std::string& version, BuildKind build, bool editor) {
    end();
    ValueTest::restart(version);
    Profile changed = profile();
    changed.build = build;
    changed.editor_hint = editor;
    simulate(changed);
    start_world(all_models());
}

void ObjectTest::end() {
    for (const ObjectId id : std::exchange(made_, {})) {
        if (auto* object = object_cast<Object>(id)) object->destroy();
    }
    end_world();
}

Variant ObjectTest::make(const char* class_name) {
    Object* object = instantiate(StringName(class_name));
    if (object && !is_refcounted(object->id())) made_.push_back(object->id());
    return object;
}

Variant ObjectTest::get_singleton(const char* name) { return find_singleton(StringName(name)); }

Variant ObjectTest::call_with(Variant self, const char* method, Arguments arguments) {
    CallError error;
    Variant result = call_method(self, StringName(method), arguments, error);
    EXPECT_EQ(error.code, CallError::ok) << "calling " << method;
    return result;
}

Variant ObjectTest::get(const Variant& self, const char* property) {
    const std::optional<Variant> value = get_named(self, StringName(property));
    EXPECT_TRUE(value.has_value()) << "getting " << property;
    return value.value_or(Variant());
}

void ObjectTest::set(const Variant& self, const char* property, const Variant& value) {
    Variant target = self;
    EXPECT_TRUE(set_named(target, StringName(property), value)) << "setting " << property;
}

}  // namespace fake_godot::host
