#include "host/objects/hot_reload.hpp"

#include <unordered_map>

#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/diagnostics/rules/unloading.hpp"
#include "host/objects/class_db.hpp"
#include "host/objects/extension_class.hpp"
#include "host/objects/instantiate.hpp"
#include "host/platform/per_host.hpp"

namespace fake_godot::host {
namespace {

struct SavedInstance {
    ObjectId id;
    StringName class_name;
    bool is_placeholder;
    Dictionary values;
};

PerHost<std::unordered_map<const Library*, std::vector<SavedInstance>>> saved_instances;

Dictionary changed_property_values(Object& object, const Dictionary& defaults) {
    Dictionary values;
    for (const PropertyInfo& property : object.stored_properties()) {
        const Variant value = object.get(property.name);
        const Variant* initial = defaults.find(property.name);
        if (!initial || !(*initial == value)) values.set(property.name, value);
    }
    return values;
}

void report_lost_in_reload(const std::string& subject, const std::string& message) {
    report(rules::state_lost_in_reload, subject, message, nullptr);
}

void* run_recreate_callback(Object& object, const ClassRecord& type) {
    const GDExtensionClassCreationInfo6& info = type.extension()->info;
    if (!info.recreate_instance_func) return nullptr;
    const OutgoingCall call({ExtensionCall::recreate, type, object.id(), "recreate"_name, {}});
    return info.recreate_instance_func(info.class_userdata, &object);
}

bool recreate_instance(Object& object, const SavedInstance& saved) {
    const std::string name = saved.class_name.utf8();
    const ClassRecord* type = find_class(saved.class_name);
    if (!type || !type->extension() || &type->native() != &object.type().native()) {
        report_lost_in_reload(
            name, name + (type ? " has another engine base" : " was not registered again") + " after the reload.");
        return false;
    }
    if (saved.is_placeholder) {
        become_placeholder(object, *type);
        return true;
    }
    // godot-cpp post-initializes the new instance.
    object.state().is_postinitialized = false;
    void* instance = run_recreate_callback(object, *type);
    if (!instance) {
        engine_error("Unable to recreate GDExtension instance - does this extension support hot reloading?");
        report_lost_in_reload(name, "The recreate callback of " + name + " gave no instance.");
        return false;
    }
    // Some bindings set the instance themselves.
    if (!object.state().has_instance) attach_instance(object, saved.class_name, instance);
    return true;
}

void restore_property_values(Object& object, const SavedInstance& saved) {
    for (const auto& [name, value] : saved.values) object.set(name.as<StringName>(), value);
    for (const auto& [name, value] : saved.values) {
        const Variant now = object.get(name.as<StringName>());
        if (now == value) continue;
        const std::string subject = concat(saved.class_name, '.', name);
        report_lost_in_reload(subject,
                              concat(subject, " was ", value, " before the reload and is ", now, " after it."));
    }
}

}  // namespace

void save_for_reload(Library& library) {
    std::vector<SavedInstance>& saved = (*saved_instances)[&library];
    for (ObjectCore* core : live_objects()) {
        const auto& object = static_cast<const Object&>(*core);
        if (object.type().library() != &library) continue;
        saved.push_back({object.id(), object.class_name(), object.state().is_placeholder, {}});
    }
    std::unordered_map<const ClassRecord*, Dictionary> defaults;
    for (SavedInstance& instance : saved) {
        auto* object = object_cast<Object>(instance.id);
        if (!object) continue;
        const auto [known, is_new] = defaults.try_emplace(&object->type());
        if (is_new) known->second = default_property_values(object->type());
        instance.values = changed_property_values(*object, known->second);
    }
    library.reloading = true;
}

bool has_been_reloaded(const Library& library) { return saved_instances->contains(&library); }

void restore_after_reload(Library& library) {
    library.reloading = false;
    std::vector<SavedInstance> saved = std::exchange((*saved_instances)[&library], {});
    std::erase_if(saved, [](const SavedInstance& instance) {
        auto* object = object_cast<Object>(instance.id);
        return !object || !recreate_instance(*object, instance);
    });
    for (const SavedInstance& instance : saved) {
        if (auto* object = object_cast<Object>(instance.id)) restore_property_values(*object, instance);
    }
    for (const SavedInstance& instance : saved) {
        if (auto* object = object_cast<Object>(instance.id)) object->notify(Object::extension_reloaded);
    }
}

}  // namespace fake_godot::host
