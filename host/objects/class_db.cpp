#include "host/objects/class_db.hpp"

#include <algorithm>
#include <cstdlib>

#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/diagnostics/output.hpp"
#include "host/diagnostics/suggestions.hpp"
#include "host/objects/extension_class.hpp"
#include "host/objects/ref_counted.hpp"
#include "host/objects/world.hpp"
#include "host/objects/world_lock.hpp"
#include "host/platform/per_host.hpp"

namespace fake_godot::host {
namespace {

struct ClassTable {
    std::vector<const ClassModel*> models{&Object::model, &RefCounted::model};
    std::vector<std::unique_ptr<ClassRecord>> records;
    NameMap<const ClassRecord> engine;
    // What find_class has answered. A class that has appeared stays, until its extension unregisters it.
    NameMap<const ClassRecord> visible;
    std::vector<const ClassRecord*> extensions;
};

PerHost<ClassTable> class_table;

const ClassRecord& add_engine_class(const StringName& name, const ClassRecord* parent, const api::Class* declared) {
    const ClassModel* model = find_class_model(name.utf8());
    ClassTable& table = *class_table;
    const ClassRecord& record =
        *table.records.emplace_back(std::make_unique<ClassRecord>(name, parent, declared, model, nullptr));
    table.engine.set(name, &record);
    return record;
}

bool has_appeared(Level level) {
    if (level == Level::editor && profile().build != BuildKind::editor) return false;
    return level <= std::max(highest_level(), Level::core);
}

[[gnu::noinline]] const ClassRecord* find_class_slowly(const StringName& name) {
    const WorldLock lock;
    const ClassRecord* record = find_engine_class(name);
    if (!record || !has_appeared(record->level())) return nullptr;
    class_table->visible.set(name, record);
    return record;
}

bool model_derives_from(const ClassModel* model, const ClassModel& base) {
    while (model && model != &base) model = model->parent;
    return model != nullptr;
}

}  // namespace

const ClassRecord* find_class(const StringName& name) {
    const ClassRecord* record = class_table->visible.find(name);
    return record ? record : find_class_slowly(name);
}

const ClassRecord* find_engine_class(const StringName& name) {
    const WorldLock lock;
    if (const ClassRecord* record = class_table->engine.find(name)) return record;
    const api::Class* declared = profile().api->classes.find(name.utf8());
    if (!declared) return nullptr;
    return &add_engine_class(name, find_engine_class(StringName(declared->parent.view())), declared);
}

const ClassRecord& class_for_model(const ClassModel& model, std::string_view name) {
    const WorldLock lock;
    const StringName class_name(name);
    const ClassRecord* record = class_table->engine.find(class_name);
    if (!record) {
        add_class_model(model);
        record = find_engine_class(class_name);
    }
    if (!record) {
        const ClassModel& base = name == model.name ? *model.parent : model;
        record = &add_engine_class(class_name, &class_for_model(base, base.name), nullptr);
    }
    if (!model_derives_from(&record->model(), model)) {
        engine_error("The model of ", model.name, " was added after ", name, " was first used.");
        std::abort();
    }
    return *record;
}

bool class_inherits(const StringName& name, const StringName& ancestor) {
    const ClassRecord* record = find_class(name);
    return record && record->inherits(ancestor);
}

std::vector<StringName> class_names() {
    std::vector<StringName> names;
    const api::ExtensionApi& api = *profile().api;
    for (const api::Class& type : api.classes) {
        if (has_appeared(static_cast<Level>(api::level_of(api, type)))) names.emplace_back(type.name.view());
    }
    for (const ClassRecord* type : extension_classes()) names.push_back(type->name());
    return names;
}

std::vector<const ClassRecord*> extension_classes_ever() {
    const WorldLock lock;
    return class_table->extensions;
}

std::vector<const ClassRecord*> extension_classes() {
    std::vector<const ClassRecord*> types = extension_classes_ever();
    std::erase_if(types, [](const ClassRecord* type) { return !type->extension()->is_registered; });
    return types;
}

std::vector<const ClassRecord*> classes_of(const Library& library) {
    std::vector<const ClassRecord*> types = extension_classes();
    std::erase_if(types, [&](const ClassRecord* type) { return type->library() != &library; });
    return types;
}

void add_class_model(const ClassModel& model) {
    const WorldLock lock;
    class_table->models.push_back(&model);
}

const ClassModel* find_class_model(std::string_view name) {
    const auto& models = class_table->models;
    const auto found =
        std::find_if(models.rbegin(), models.rend(), [&](const ClassModel* model) { return model->name == name; });
    return found == models.rend() ? nullptr : *found;
}

const ClassRecord& add_extension_class(const StringName& name, const ClassRecord& parent,
                                       std::unique_ptr<ExtensionClass> extension) {
    const WorldLock lock;
    ClassTable& table = *class_table;
    const ClassRecord& record = *table.records.emplace_back(
        std::make_unique<ClassRecord>(name, &parent, nullptr, nullptr, std::move(extension)));
    if (parent.extension()) parent.extension()->subclasses.push_back(&record);
    table.extensions.push_back(&record);
    table.visible.set(name, &record);
    return record;
}

void remove_extension_class(const ClassRecord& type) {
    const WorldLock lock;
    type.extension()->is_registered = false;
    if (ExtensionClass* parent = type.parent()->extension()) std::erase(parent->subclasses, &type);
    class_table->visible.set(type.name(), nullptr);
}

std::string suggest_name(const StringName& wanted, const std::vector<StringName>& known) {
    std::vector<std::string> texts;
    texts.reserve(known.size());
    for (const StringName& name : known) texts.push_back(name.utf8());
    const std::vector<std::string_view> candidates(texts.begin(), texts.end());
    return did_you_mean(wanted.utf8(), candidates);
}

}  // namespace fake_godot::host
