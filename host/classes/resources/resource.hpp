#pragma once

#include <unordered_map>

#include "host/objects/ref_counted.hpp"

namespace fake_godot::host {

class Resource : public RefCounted {
public:
    static const ClassModel model;

    // Resource.DeepDuplicateMode.
    enum class Subresources { none, internal, all };
    // Each original's copy, so that what was shared stays shared.
    using Copies = std::unordered_map<const Resource*, Ref<Resource>>;

    ~Resource() override;

    // The live resource that has this path, if any.
    static Ref<Resource> cached(const String& path);
    const String& path() const { return path_; }
    // Prints the engine's error where another resource has the path, unless it takes the path over.
    void set_path(const String& path, bool take_over = false);
    // Without entering the cache.
    void set_path_cache(const String& path);
    bool is_built_in() const;

    const String& name() const { return name_; }
    void set_name(const String& name);
    const String& scene_unique_id() const { return scene_unique_id_; }
    void set_scene_unique_id(const String& id);
    static String generate_scene_unique_id();

    bool is_local_to_scene() const { return local_to_scene_; }
    void set_local_to_scene(bool local) { local_to_scene_ = local; }
    Object* local_scene() const { return object_cast<Object>(local_scene_); }
    void setup_local_to_scene();

    void emit_changed();
    virtual RID rid();
    virtual void reset_state();

    Ref<Resource> duplicate(bool deep = false);
    Ref<Resource> duplicate_deep(Subresources subresources);
    Ref<Resource> duplicate_for_scene(Object& scene, Copies& copies);
    Error copy_from(const Ref<Resource>& other);

protected:
    // For state that no stored property carries. `copy` is of this object's class.
    virtual void copy_hidden_state_to(Resource& /*copy*/) {}

    void validate_property(PropertyInfo& property) override;
    String native_text() override;

private:
    class Duplication;

    String path_;
    String name_;
    String scene_unique_id_;
    RID rid_;
    ObjectId local_scene_ = ObjectId::none;
    bool local_to_scene_ = false;
    bool holds_back_changed_ = false;
    bool changed_meanwhile_ = false;
};

}  // namespace fake_godot::host
