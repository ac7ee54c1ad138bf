// What ClassDB knows of one class, the engine's or an extension's. A record lasts as long as this host.
#pragma once

#include <memory>
#include <optional>

#include "host/objects/class_model.hpp"
#include "host/objects/library.hpp"
#include "host/objects/method_bind.hpp"
#include "host/objects/name_map.hpp"

namespace fake_godot::host {

namespace api {
struct Class;
struct Property;
}  // namespace api

struct ExtensionClass;

// A property, or by its usage a group or subgroup.
struct PropertyRecord {
    PropertyInfo info;
    StringName setter_name = {};
    StringName getter_name = {};
    int index = -1;                      // What the accessors take first, if it is not negative.
    const MethodBind* setter = nullptr;  // Null where it has none, or none that the API shows.
    const MethodBind* getter = nullptr;
    const api::Property* declared = nullptr;  // Null for an extension's.
};

struct ConstantRecord {
    StringName name;
    StringName enum_name;  // Empty outside an enum.
    int64_t value = 0;
    bool is_bitfield = false;
};

// All that one name means in a class, with its ancestors.
struct Member {
    enum Meaning : uint8_t { nothing, is_property, is_constant, is_method, is_signal };

    StringName name = {};
    Meaning nearest = nothing;  // What `get` answers with.
    bool has_signal = false;
    const MethodBind* method = nullptr;
    const PropertyRecord* property = nullptr;
    std::optional<int64_t> constant = {};
};

class ClassRecord {
public:
    // An engine class, or with `extension` an extension's.
    ClassRecord(StringName name, const ClassRecord* parent, const api::Class* declared, const ClassModel* model,
                std::unique_ptr<ExtensionClass> extension);
    ClassRecord(const ClassRecord&) = delete;
    ClassRecord& operator=(const ClassRecord&) = delete;
    ~ClassRecord();

    const StringName& name() const { return name_; }
    const ClassRecord* parent() const { return parent_; }
    // From Object down to this class.
    std::span<const ClassRecord* const> lineage() const { return lineage_; }
    // A class inherits itself.
    bool inherits(const ClassRecord& ancestor) const {
        return ancestor.depth_ <= depth_ && lineage_[ancestor.depth_] == &ancestor;
    }
    bool inherits(const StringName& ancestor) const;
    // The nearest engine class, which may be this one.
    const ClassRecord& native() const { return *native_; }
    // Its own, or its nearest ancestor's.
    const ClassModel& model() const { return *model_; }
    // Null for an extension's class, and for one that the engine does not expose.
    const api::Class* declared() const { return declared_; }
    // Null for the engine's. See extension_class.hpp.
    ExtensionClass* extension() const { return extension_.get(); }
    Library* library() const;

    // The level at which it is registered.
    Level level() const { return level_; }
    bool is_refcounted() const { return is_refcounted_; }
    bool is_editor_only() const { return level_ == Level::editor; }
    bool is_abstract() const;
    bool is_virtual() const;
    bool is_exposed() const;
    bool is_runtime() const;
    // What ClassDB.can_instantiate says.
    bool can_instantiate() const;

    // These include what is inherited.
    const Member& member(const StringName& name) const {
        const Member* known = members_.find(name);
        return known ? *known : resolve_member(name);
    }
    const MethodBind* find_method(const StringName& name) const { return member(name).method; }
    const PropertyRecord* find_property(const StringName& name) const { return member(name).property; }
    bool has_signal(const StringName& name) const { return member(name).has_signal; }
    std::optional<MethodInfo> find_signal(const StringName& name) const;

    // These are the class's own, in order of registration.
    const MethodBind* own_method(const StringName& name) const;
    std::vector<const MethodBind*> methods() const;
    std::vector<MethodInfo> virtual_methods() const;
    std::vector<const PropertyRecord*> properties() const;  // With groups and subgroups.
    std::vector<MethodInfo> signals() const;
    std::vector<ConstantRecord> constants() const;

    // As the engine lists them: the nearest class's first.
    std::vector<MethodInfo> method_list(bool own_only = false) const;
    std::vector<MethodInfo> signal_list(bool own_only = false) const;

    // The bind for an engine method of this class, with `signature` as its callers know it.
    const MethodBind& engine_method(int index, const api::Function& signature) const;
    // The models' notification handlers, from Object down.
    std::span<void (*const)(Object&, int)> notification_handlers() const { return notification_handlers_; }
    // Call after an extension added a member to this class.
    void refresh_member(const StringName& name) const;

private:
    struct Made;

    const Member& resolve_member(const StringName& name) const;
    Member compute_member(const StringName& name) const;
    const PropertyRecord& engine_property(int index) const;
    Made& made() const;

    StringName name_;
    const ClassRecord* parent_;
    const ClassRecord* native_;
    const api::Class* declared_;
    const ClassModel* model_;
    std::unique_ptr<ExtensionClass> extension_;
    uint32_t depth_;
    Level level_ = Level::core;
    bool is_refcounted_ = false;
    std::vector<const ClassRecord*> lineage_;
    std::vector<void (*)(Object&, int)> notification_handlers_;
    mutable NameMap<Member> members_;
    mutable std::unique_ptr<Made> made_;
};

}  // namespace fake_godot::host
