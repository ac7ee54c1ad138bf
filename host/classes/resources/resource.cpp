#include "host/classes/resources/resource.hpp"

#include <algorithm>
#include <cctype>

#include "host/api/changes.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/define_class.hpp"
#include "host/objects/extension_class.hpp"
#include "host/objects/remembered.hpp"
#include "host/objects/virtuals.hpp"
#include "host/objects/world_lock.hpp"
#include "host/platform/per_host.hpp"
#include "host/values/nesting.hpp"
#include "host/values/operations.hpp"
#include "host/values/random.hpp"
#include "host/values/rid_allocator.hpp"

namespace fake_godot::host {
namespace {

struct ResourcePaths {
    std::unordered_map<String, Resource*> cache;
    // By the referring file and the resource's path, with a line end between them.
    std::unordered_map<String, String> ids;
    RandomGenerator id_generator;
};

PerHost<ResourcePaths> resource_paths;

void set_resource_id_for_path(Resource& self, const String& referrer, const String& id) {
    const WorldLock lock;
    if (profile().build == BuildKind::editor) resource_paths->ids[referrer + "\n" + self.path()] = id;
}

String resource_id_for_path(Resource& self, const String& referrer) {
    const WorldLock lock;
    const auto found = resource_paths->ids.find(referrer + "\n" + self.path());
    return found == resource_paths->ids.end() ? String() : found->second;
}

// These have a counterpart in a server, even a headless one.
bool has_server_side(const Resource& resource) {
    return resource.is_class("Texture"_name) || resource.is_class("Mesh"_name) || resource.is_class("Material"_name) ||
           resource.is_class("Shader"_name) || resource.is_class("Shape2D"_name) || resource.is_class("Shape3D"_name) ||
           resource.is_class("MultiMesh"_name) || resource.is_class("Environment"_name) ||
           resource.is_class("Sky"_name);
}

Ref<Resource> duplicate_in_mode(Resource& self, int mode) {
    if (!check_index("p_deep_subresources_mode", mode, 3)) return {};
    return self.duplicate_deep(static_cast<Resource::Subresources>(mode));
}

constexpr NativeFunction resource_methods[] = {
    method("set_path", [](Resource& self, const String& path) { self.set_path(path); }),
    method("take_over_path", [](Resource& self, const String& path) { self.set_path(path, true); }),
    method<&Resource::path>("get_path"),
    method<&Resource::set_path_cache>("set_path_cache"),
    method<&Resource::set_name>("set_name"),
    method<&Resource::name>("get_name"),
    method<&Resource::rid>("get_rid"),
    method<&Resource::set_local_to_scene>("set_local_to_scene"),
    method<&Resource::is_local_to_scene>("is_local_to_scene"),
    method<&Resource::local_scene>("get_local_scene"),
    method<&Resource::setup_local_to_scene>("setup_local_to_scene"),
    method<&Resource::reset_state>("reset_state"),
    method<&set_resource_id_for_path>("set_id_for_path"),
    method<&resource_id_for_path>("get_id_for_path"),
    method<&Resource::is_built_in>("is_built_in"),
    static_method<&Resource::generate_scene_unique_id>("generate_scene_unique_id"),
    method<&Resource::set_scene_unique_id>("set_scene_unique_id"),
    method<&Resource::scene_unique_id>("get_scene_unique_id"),
    method<&Resource::emit_changed>("emit_changed"),
    method<&Resource::duplicate>("duplicate"),
    method<&duplicate_in_mode>("duplicate_deep"),
    method<&Resource::copy_from>("copy_from_resource"),
};

}  // namespace

constinit const ClassModel Resource::model = model_of<Resource, RefCounted, resource_methods>("Resource");

class Resource::Duplication {
public:
    // With a scene, the resources that are local to it are copied, whatever `subresources` says.
    Duplication(bool deep, Subresources subresources, Object* scene, Copies& copies)
        : deep_(deep), subresources_(subresources), scene_(scene), copies_(copies) {}

    Ref<Resource> copy_resource(Resource& original, int depth = 0) {
        const Descent descent(depth);
        if (descent.refused()) return {};
        const std::vector<PropertyInfo> properties = original.stored_properties();
        Ref<Resource> copy = object_cast<Resource>(instantiate(original.class_name()));
        if (!copy) return {};
        copies_[&original] = copy;
        if (scene_) copy->local_scene_ = scene_->id();
        copy->set_script(original.get_script());
        original.copy_hidden_state_to(*copy);
        if (has_unread_content(original)) mark_content_unread(*copy);
        for (const PropertyInfo& property : properties) {
            copy->set(property.name, copy_property(original.get(property.name), property.usage, depth + 1));
        }
        return copy;
    }

private:
    Variant copy_property(const Variant& value, uint32_t usage, int depth) {
        if (value.type() == VariantType::Object) return copy_object(value, usage, depth);
        if (!scene_ && !changes::resources_duplicate_nested_values.applies()) return host::duplicate(value, deep_);
        return deep_ ? copy_value(value, depth) : value;
    }

    Variant copy_value(const Variant& value, int depth) {
        if (value.type() == VariantType::Object) return copy_object(value, 0, depth);
        Variant copy = host::duplicate(value, false);
        if (!value.is<Array>() && !value.is<Dictionary>()) return copy;
        const Descent descent(depth);
        if (descent.refused()) return copy;
        if (value.is<Array>()) {
            auto& items = copy.get<Array>();
            for (int64_t i = 0; i < items.size(); ++i) items.set(i, copy_value(items[i], depth + 1));
            return copy;
        }
        copy.get<Dictionary>().clear();
        for (const auto& [key, item] : value.get<Dictionary>()) {
            copy.get<Dictionary>().set(copy_value(key, depth + 1), copy_value(item, depth + 1));
        }
        return copy;
    }

    Variant copy_object(const Variant& value, uint32_t usage, int depth) {
        auto* resource = object_cast<Resource>(value);
        if (!resource || !wants_copy_of(*resource, usage)) return value;
        const auto known = copies_.find(resource);
        return known != copies_.end() ? known->second : copy_resource(*resource, depth);
    }

    bool wants_copy_of(Resource& resource, uint32_t usage) const {
        if (usage & (property_usage::always_duplicate | property_usage::never_duplicate)) {
            return (usage & property_usage::always_duplicate) != 0;
        }
        if (scene_) return resource.is_local_to_scene();
        if (!deep_ || resource.as_script()) return false;
        return subresources_ == Subresources::all ||
               (subresources_ == Subresources::internal && resource.is_built_in());
    }

    bool deep_;
    Subresources subresources_;
    Object* scene_;
    Copies& copies_;
};

Resource::~Resource() {
    if (path_.empty()) return;
    const WorldLock lock;
    ResourcePaths* paths = resource_paths.if_made();
    if (!paths) return;
    if (const auto entry = paths->cache.find(path_); entry != paths->cache.end() && entry->second == this)
        paths->cache.erase(entry);
}

Ref<Resource> Resource::cached(const String& path) {
    const WorldLock lock;
    const auto entry = resource_paths->cache.find(path);
    return entry == resource_paths->cache.end() ? nullptr : entry->second;
}

void Resource::set_path(const String& path, bool take_over) {
    const WorldLock lock;
    if (path == path_) return;
    auto& cache = resource_paths->cache;
    if (const auto own = cache.find(std::exchange(path_, {})); own != cache.end() && own->second == this)
        cache.erase(own);
    if (path.empty()) return;
    Resource*& holder = cache[path];
    if (holder && holder->reference_count() > 0 && !take_over) {
        engine_error("Another resource is loaded from path '", path, "' (possible cyclic resource inclusion).");
        return;
    }
    path_ = path;
    if (holder) holder->path_ = {};
    holder = this;
}

void Resource::set_path_cache(const String& path) {
    set_path({});
    path_ = path;
    call_virtual(*this, "_set_path_cache"_name, path);
}

bool Resource::is_built_in() const {
    return path_.empty() || path_.view().contains(U"::") || path_.view().starts_with(U"local://");
}

void Resource::set_name(const String& name) {
    name_ = name;
    emit_changed();
}

void Resource::set_scene_unique_id(const String& id) {
    const bool is_valid = std::ranges::all_of(id, [](char32_t character) {
        return character == U'_' || (character < 128 && std::isalnum(static_cast<int>(character)));
    });
    scene_unique_id_ = is_valid ? id : generate_scene_unique_id();
    if (!is_valid) engine_error("The scene unique ID must contain only letters, numbers, and underscores.");
}

String Resource::generate_scene_unique_id() {
    constexpr std::u32string_view alphabet = U"abcdefghijklmnopqrstuvwxy012345678";  // The engine's has no z or 9.
    const WorldLock lock;
    String id;
    while (id.size() < 5) id += alphabet[resource_paths->id_generator.below(alphabet.size())];
    return id;
}

void Resource::setup_local_to_scene() {
    emit("setup_local_to_scene_requested"_name);
    call_virtual(*this, "_setup_local_to_scene"_name);
}

void Resource::emit_changed() {
    changed_meanwhile_ = holds_back_changed_;
    if (!holds_back_changed_) emit("changed"_name);
}

RID Resource::rid() {
    if (const std::optional<RID> own = call_virtual<RID>(*this, "_get_rid"_name)) return *own;
    const auto get_rid = state().has_instance ? type().extension()->older.get_rid : nullptr;
    if (get_rid) return {get_rid(state().instance)};
    if (rid_.id == 0 && has_server_side(*this)) rid_ = allocate_rid();
    return rid_;
}

void Resource::reset_state() { call_virtual(*this, "_reset_state"_name); }

Ref<Resource> Resource::duplicate(bool deep) {
    Copies copies;
    const bool copies_all = !changes::resources_duplicate_nested_values.applies();
    return Duplication(deep, copies_all ? Subresources::all : Subresources::internal, nullptr, copies)
        .copy_resource(*this);
}

Ref<Resource> Resource::duplicate_deep(Subresources subresources) {
    Copies copies;
    return Duplication(true, subresources, nullptr, copies).copy_resource(*this);
}

Ref<Resource> Resource::duplicate_for_scene(Object& scene, Copies& copies) {
    return Duplication(true, Subresources::none, &scene, copies).copy_resource(*this);
}

Error Resource::copy_from(const Ref<Resource>& other) {
    if (!other) engine_error("Condition \"p_resource.is_null()\" is true. Returning: ERR_INVALID_PARAMETER");
    if (!other || other->class_name() != class_name()) return Error::invalid_parameter;
    holds_back_changed_ = true;
    reset_state();
    set_script(other->get_script());
    other->copy_hidden_state_to(*this);
    for (const PropertyInfo& property : other->stored_properties()) set(property.name, other->get(property.name));
    holds_back_changed_ = false;
    if (changed_meanwhile_) emit_changed();
    return Error::ok;
}

void Resource::validate_property(PropertyInfo& property) {
    if (property.name == "resource_path"_name) property.usage = property_usage::editor;
    if (property.name == "resource_scene_unique_id"_name) property.usage = 0;
}

String Resource::native_text() {
    if (!changes::resources_print_their_path.applies()) return Object::native_text();
    return (name_.empty() ? name_ : name_ + " ") + "(" + path_ + "):" + Object::native_text();
}

}  // namespace fake_godot::host
