#include "tests/support/extension_test.hpp"

#include "host/api/extension_api.hpp"

namespace fake_godot::host {
namespace {

struct PlayedInstance {
    PlayedClass* type;
    Object* object;
};

void* create_played_instance(void* userdata, GDExtensionBool postinitialize) {
    auto& type = *static_cast<PlayedClass*>(userdata);
    auto* object = static_cast<Object*>(impl::classdb_construct_object2(&type.native));
    type.events.emplace_back("create");
    impl::object_set_instance(object, &type.name, new PlayedInstance{&type, object});
    if (postinitialize) object->notify(Object::postinitialize);
    return object;
}

void* recreate_played_instance(void* userdata, void* object) {
    auto& type = *static_cast<PlayedClass*>(userdata);
    type.events.emplace_back("recreate");
    return new PlayedInstance{&type, static_cast<Object*>(object)};
}

void free_played_instance(void* userdata, void* instance) {
    static_cast<PlayedClass*>(userdata)->events.emplace_back("free");
    delete static_cast<PlayedInstance*>(instance);
}

void notify_played_instance(void* instance, int32_t what, GDExtensionBool reversed) {
    const auto [type, object] = *static_cast<PlayedInstance*>(instance);
    type->events.push_back(concat(reversed ? "reversed " : "", what));
    if (type->on_notification) type->on_notification(*object, what);
}

}  // namespace

void* played_name(const char* text) { return const_cast<StringName*>(&StringName::pin(text)); }

GDExtensionPropertyInfo played_property(const char* name, VariantType type) {
    static String no_hint;
    return {static_cast<GDExtensionVariantType>(type),
            played_name(name),
            played_name(""),
            0,
            &no_hint,
            property_usage::standard};
}

PlayedClass& class_of_instance(void* instance) { return *static_cast<PlayedInstance*>(instance)->type; }

PlayedMethod::PlayedMethod(const char* name, const std::vector<VariantType>& arguments,
                           std::optional<VariantType> result)
    : name_(name), metadata_(arguments.size()) {
    for (const VariantType type : arguments) infos_.push_back(played_property("value", type));
    infos_.push_back(played_property("", result.value_or(VariantType::Nil)));
    info.name = &name_;
    info.method_flags = method_flags::normal;
    info.has_return_value = result.has_value();
    info.return_value_info = &infos_.back();
    info.argument_count = static_cast<uint32_t>(arguments.size());
    info.arguments_info = infos_.data();
    info.arguments_metadata = metadata_.data();
    info.call_func = [](void*, void* instance, const void* const* values, int64_t count, void* answer,
                        GDExtensionCallError*) {
        int64_t& speed = class_of_instance(instance).speed;
        if (count > 0) speed = static_cast<const Variant*>(values[count - 1])->as<int64_t>();
        *static_cast<Variant*>(answer) = speed;
    };
    info.ptrcall_func = [](void*, void* instance, const void* const*, void* answer) {
        if (answer) *static_cast<int64_t*>(answer) = class_of_instance(instance).speed;
    };
}

void ExtensionTest::TearDown() {
    ObjectTest::TearDown();
    classes_.clear();
}

Library& ExtensionTest::library() {
    if (!find_library(library_)) {
        library_ = &add_library();
        *library_ = {.name = "libplayed.so", .level = Level::scene, .in_callback = true};
    }
    return *library_;
}

PlayedClass& ExtensionTest::describe_class(const char* name, const char* native) {
    PlayedClass& type = classes_.emplace_back(PlayedClass{StringName(name), StringName(native)});
    type.info.is_exposed = true;
    type.info.class_userdata = &type;
    type.info.create_instance_func = &create_played_instance;
    type.info.recreate_instance_func = &recreate_played_instance;
    type.info.free_instance_func = &free_played_instance;
    type.info.notification_func = &notify_played_instance;
    return type;
}

void ExtensionTest::add(PlayedClass& type, const char* parent) {
    impl::classdb_register_extension_class4(&library(), &type.name, played_name(parent), &type.info);
}

PlayedClass& ExtensionTest::add_class(const char* name, const char* parent, const char* native) {
    PlayedClass& type = describe_class(name, native ? native : parent);
    add(type, parent);
    return type;
}

void ExtensionTest::remove_class(const char* name) {
    impl::classdb_unregister_extension_class(&library(), played_name(name));
}

void ExtensionTest::add_method(const char* owner, const PlayedMethod& method) {
    impl::classdb_register_extension_class_method(&library(), played_name(owner), &method.info);
}

void ExtensionTest::add_property(const char* owner, const char* name, VariantType type, const char* setter,
                                 const char* getter, int index) {
    const GDExtensionPropertyInfo info = played_property(name, type);
    impl::classdb_register_extension_class_property_indexed(&library(), played_name(owner), &info, played_name(setter),
                                                            played_name(getter), index);
}

void ExtensionTest::add_speed_property(const char* owner) {
    add_method(owner, {"set_speed", {VariantType::Int}, std::nullopt});
    add_method(owner, {"get_speed", {}, VariantType::Int});
    add_property(owner, "speed", VariantType::Int, "set_speed", "get_speed");
}

Object* ExtensionTest::construct(const char* class_name) {
    return static_cast<Object*>(impl::classdb_construct_object(played_name(class_name)));
}

const void* ExtensionTest::bind(const char* owner, const char* method) {
    const api::ExtensionApi& api = *profile().api;
    const uint32_t hash = api::find_method(api, *api.classes.find(owner), method)->hash;
    return impl::classdb_get_method_bind(played_name(owner), played_name(method), hash);
}

std::string ExtensionTest::only_finding() {
    take_errors();
    std::string text;
    const std::vector<Finding> findings = take_findings();
    for (const Finding& finding : findings)
        text += concat(text.empty() ? "" : "\n", finding.rule, ": ", finding.message);
    EXPECT_EQ(findings.size(), 1U) << text;
    return text;
}

}  // namespace fake_godot::host
