#include "host/objects/class_record.hpp"

#include <algorithm>
#include <list>

#include "host/api/changes.hpp"
#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/objects/class_db.hpp"
#include "host/objects/engine_method.hpp"
#include "host/objects/extension_class.hpp"
#include "host/objects/unstored_properties.hpp"
#include "host/objects/world_lock.hpp"

namespace fake_godot::host {
namespace {

// Names that mean nothing in a class are cached too, up to this many members.
constexpr size_t most_cached_members = 4096;

std::optional<int64_t> declared_constant(const api::Class& type, std::string_view name) {
    if (const api::Constant* constant = type.constants.find(name)) return constant->value;
    for (const api::Enum& group : type.enums) {
        if (const api::Constant* constant = group.values.find(name)) return constant->value;
    }
    return std::nullopt;
}

void overlay_member(Member& member, const Member& own) {
    if (own.has_signal) member.nearest = Member::is_signal, member.has_signal = true;
    if (own.method) member.nearest = Member::is_method, member.method = own.method;
    if (own.constant) member.nearest = Member::is_constant, member.constant = own.constant;
    if (own.property) member.nearest = Member::is_property, member.property = own.property;
}

}  // namespace

// The parts that are made on first use.
struct ClassRecord::Made {
    std::vector<std::unique_ptr<EngineMethod>> methods;  // By their index in the API.
    std::vector<std::unique_ptr<EngineMethod>> older_methods;
    std::vector<std::unique_ptr<PropertyRecord>> properties;
    std::list<Member> members;
};

ClassRecord::ClassRecord(StringName name, const ClassRecord* parent, const api::Class* declared,
                         const ClassModel* model, std::unique_ptr<ExtensionClass> extension)
    : name_(std::move(name)),
      parent_(parent),
      native_(extension ? parent->native_ : this),
      declared_(declared),
      model_(model ? model : parent->model_),
      extension_(std::move(extension)),
      depth_(parent ? parent->depth_ + 1 : 0) {
    lineage_.reserve(depth_ + 1);
    if (parent) lineage_.assign(parent->lineage_.begin(), parent->lineage_.end());
    lineage_.push_back(this);
    is_refcounted_ = declared ? declared->is_refcounted : parent->is_refcounted_;
    level_ = extension_ ? extension_->level
             : declared ? static_cast<Level>(api::level_of(*profile().api, *declared))
                        : parent->level_;
    for (const ClassModel* step = model_; step; step = step->parent) {
        if (step->notify) notification_handlers_.insert(notification_handlers_.begin(), step->notify);
    }
}

ClassRecord::~ClassRecord() = default;

ClassRecord::Made& ClassRecord::made() const {
    if (!made_) made_ = std::make_unique<Made>();
    return *made_;
}

bool ClassRecord::inherits(const StringName& ancestor) const {
    return std::ranges::any_of(lineage_, [&](const ClassRecord* type) { return type->name_ == ancestor; });
}

Library* ClassRecord::library() const { return extension_ ? extension_->library : nullptr; }

bool ClassRecord::is_abstract() const {
    return extension_ ? extension_->info.is_abstract != 0 : !declared_ || !declared_->is_instantiable;
}

bool ClassRecord::is_virtual() const { return extension_ && extension_->info.is_virtual; }

bool ClassRecord::is_exposed() const { return extension_ ? extension_->info.is_exposed != 0 : declared_ != nullptr; }

bool ClassRecord::is_runtime() const { return extension_ && extension_->info.is_runtime; }

bool ClassRecord::can_instantiate() const {
    if (is_abstract() || (is_editor_only() && !profile().editor_hint)) return false;
    return !extension_ || (extension_->has_create_callback() && (is_exposed() || extension_->generation < 5));
}

const Member& ClassRecord::resolve_member(const StringName& name) const {
    static constinit const union Nothing {
        constexpr Nothing() : member() {}
        ~Nothing() {}  // NOLINT(modernize-use-equals-default): it must outlast static destructors.
        Member member;
    } nothing;
    if (name.empty()) return nothing.member;
    const WorldLock lock;
    if (const Member* known = members_.find(name)) return *known;
    Member member = compute_member(name);
    if (member.nearest == Member::nothing && made().members.size() >= most_cached_members) return nothing.member;
    Member& kept = made().members.emplace_back(std::move(member));
    members_.set(name, &kept);
    return kept;
}

Member ClassRecord::compute_member(const StringName& name) const {
    Member member = parent_ ? parent_->member(name) : Member{};
    member.name = name;
    if (extension_) {
        const auto own = extension_->own_members.find(name);
        if (own != extension_->own_members.end()) overlay_member(member, own->second);
    } else if (declared_) {
        const std::string text = name.utf8();
        const int property = declared_->properties.index_of(text);
        overlay_member(member, {.has_signal = declared_->signals.find(text) != nullptr,
                                .method = own_method(name),
                                .property = property < 0 ? nullptr : &engine_property(property),
                                .constant = declared_constant(*declared_, text)});
    }
    return member;
}

void ClassRecord::refresh_member(const StringName& name) const {
    const WorldLock lock;
    if (Member* known = members_.find(name)) *known = compute_member(name);
    for (const ClassRecord* subclass : extension_->subclasses) subclass->refresh_member(name);
}

const MethodBind& ClassRecord::engine_method(int index, const api::Function& signature) const {
    const WorldLock lock;
    Made& parts = made();
    if (index >= 0 && &signature == &declared_->methods[index]) {
        parts.methods.resize(declared_->methods.size());
        if (!parts.methods[index]) parts.methods[index] = std::make_unique<EngineMethod>(*this, signature);
        return *parts.methods[index];
    }
    for (const auto& older : parts.older_methods) {
        if (older->declared() == &signature) return *older;
    }
    return *parts.older_methods.emplace_back(std::make_unique<EngineMethod>(*this, signature));
}

const PropertyRecord& ClassRecord::engine_property(int index) const {
    const WorldLock lock;
    made().properties.resize(declared_->properties.size());
    if (const auto& known = made().properties[index]) return *known;
    // The API leaves out accessors that start with an underscore. Most wrap the public method of the same name.
    const auto accessor = [this](std::string_view name, size_t argument_count) -> const MethodBind* {
        const StringName visible(name.substr(name.starts_with('_') ? 1 : 0));
        for (const ClassRecord* type = this; type; type = type->parent_) {
            const MethodBind* method = type->own_method(visible);
            if (!method) continue;
            const auto& parameters = method->declared()->arguments;
            const bool fits = parameters.size() == argument_count ||
                              (parameters.size() > argument_count && parameters[argument_count].has_default);
            return fits ? method : nullptr;
        }
        return nullptr;
    };
    const api::Property& declared = declared_->properties[index];
    const size_t leading = declared.index < 0 ? 0 : 1;
    made().properties[index] = std::make_unique<PropertyRecord>(
        PropertyRecord{property_info_of(*declared.type, StringName(declared.name.view())),
                       StringName(declared.setter.view()), StringName(declared.getter.view()), declared.index,
                       accessor(declared.setter, leading + 1), accessor(declared.getter, leading), &declared});
    PropertyRecord& record = *made().properties[index];
    if (is_unstored_property(declared_->name, declared.name)) record.info.usage &= ~property_usage::storage;
    // Image's _get_data, for one, is not its get_data.
    const bool is_hidden = declared.getter.view().starts_with('_');
    if (is_hidden && record.getter && record.getter->declared()->result->variant_type != record.info.type) {
        record.getter = nullptr;
    }
    return record;
}

std::optional<MethodInfo> ClassRecord::find_signal(const StringName& name) const {
    for (const ClassRecord* type = this; type && type->has_signal(name); type = type->parent_) {
        for (MethodInfo& signal : type->signals()) {
            if (signal.name == name) return std::move(signal);
        }
    }
    return std::nullopt;
}

const MethodBind* ClassRecord::own_method(const StringName& name) const {
    if (extension_) {
        const auto own = extension_->own_members.find(name);
        return own == extension_->own_members.end() ? nullptr : own->second.method;
    }
    const int index = declared_ ? declared_->methods.index_of(name.utf8()) : -1;
    if (index < 0 || declared_->methods[index].is_virtual) return nullptr;
    return &engine_method(index, declared_->methods[index]);
}

std::vector<const MethodBind*> ClassRecord::methods() const {
    std::vector<const MethodBind*> binds;
    if (extension_) {
        for (const auto& method : extension_->methods) binds.push_back(method.get());
    }
    for (int i = 0; declared_ && i < static_cast<int>(declared_->methods.size()); ++i) {
        if (!declared_->methods[i].is_virtual) binds.push_back(&engine_method(i, declared_->methods[i]));
    }
    return binds;
}

std::vector<MethodInfo> ClassRecord::virtual_methods() const {
    if (!declared_) return extension_ ? extension_->virtual_methods : std::vector<MethodInfo>();
    std::vector<MethodInfo> infos;
    for (const api::Function& method : declared_->methods) {
        if (method.is_virtual) infos.push_back(method_info_of(method));
    }
    return infos;
}

std::vector<const PropertyRecord*> ClassRecord::properties() const {
    std::vector<const PropertyRecord*> records;
    if (extension_) {
        for (const PropertyRecord& property : extension_->properties) records.push_back(&property);
    }
    for (int i = 0; declared_ && i < static_cast<int>(declared_->properties.size()); ++i) {
        records.push_back(&engine_property(i));
    }
    return records;
}

std::vector<MethodInfo> ClassRecord::signals() const {
    if (!declared_) return extension_ ? extension_->signals : std::vector<MethodInfo>();
    std::vector<MethodInfo> infos;
    for (const api::Function& signal : declared_->signals) infos.push_back(method_info_of(signal));
    return infos;
}

std::vector<ConstantRecord> ClassRecord::constants() const {
    if (!declared_) return extension_ ? extension_->constants : std::vector<ConstantRecord>();
    std::vector<ConstantRecord> records;
    for (const api::Constant& constant : declared_->constants) {
        records.push_back({StringName(constant.name.view()), {}, constant.value});
    }
    for (const api::Enum& group : declared_->enums) {
        for (const api::Constant& constant : group.values) {
            records.push_back(
                {StringName(constant.name.view()), StringName(group.name.view()), constant.value, group.is_bitfield});
        }
    }
    return records;
}

std::vector<MethodInfo> ClassRecord::method_list(bool own_only) const {
    std::vector<MethodInfo> infos;
    for (const ClassRecord* type = this; type; type = own_only ? nullptr : type->parent_) {
        if (!type->parent_ && profile().is_debug()) infos.push_back({"free"_name});
        if (profile().is_debug()) {
            for (MethodInfo& info : type->virtual_methods()) infos.push_back(std::move(info));
        }
        for (const MethodBind* method : type->methods()) infos.push_back(method->info());
    }
    return infos;
}

std::vector<const ClassRecord*> listing_order(const ClassRecord& type, bool own_only) {
    if (own_only) return {&type};
    std::vector<const ClassRecord*> types(type.lineage().begin(), type.lineage().end());
    if (!changes::inherited_members_are_listed_first.applies()) std::reverse(types.begin(), types.end());
    return types;
}

std::vector<MethodInfo> ClassRecord::signal_list(bool own_only) const {
    std::vector<MethodInfo> infos;
    for (const ClassRecord* type : listing_order(*this, own_only)) {
        for (MethodInfo& info : type->signals()) infos.push_back(std::move(info));
    }
    return infos;
}

}  // namespace fake_godot::host
