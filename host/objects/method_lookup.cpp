#include "host/objects/method_lookup.hpp"

#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/api/retired_methods.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/diagnostics/rules/objects.hpp"
#include "host/objects/class_db.hpp"
#include "host/objects/extension_method.hpp"
#include "host/objects/instantiate.hpp"
#include "host/platform/per_host.hpp"

namespace fake_godot::host {
namespace {

struct RefusedBind {};

PerHost<RefusedBind> refused_bind;

const MethodBind* own_bind_for_hash(const ClassRecord& owner, const StringName& method, const std::string& name,
                                    uint32_t hash) {
    if (owner.extension()) {
        const auto* bind = static_cast<const ExtensionMethod*>(owner.own_method(method));
        return bind && bind->hash() == hash ? bind : nullptr;
    }
    const api::Class* declared = owner.declared();
    const int index = declared ? declared->methods.index_of(name) : -1;
    if (index < 0 || declared->methods[index].is_virtual) return nullptr;
    const api::Function* signature = api::signature_for_hash(*declared, declared->methods[index], hash);
    return signature ? &owner.engine_method(index, *signature) : nullptr;
}

const MethodBind* retired_bind(const StringName& class_name, const std::string& name, uint32_t hash) {
    const ClassRecord* type = find_class(class_name);
    const api::Class* declared = type ? type->native().declared() : nullptr;
    const auto retired = declared ? api::find_retired_method(*declared, name, hash) : std::nullopt;
    // It has no index among the class's methods.
    return retired ? &find_engine_class(StringName(retired->owner))->engine_method(-1, *retired->signature) : nullptr;
}

void report_stale_hash(const MethodBind& current, const std::string& subject, int64_t hash) {
    const uint32_t accepted =
        current.declared() ? current.declared()->hash : static_cast<const ExtensionMethod&>(current).hash();
    const auto version =
        api::first_version_with(current.owner().name().utf8(), current.name().utf8(), static_cast<uint32_t>(hash));
    report(rules::stale_method_hash, subject,
           concat(subject, " was asked for with the hash ", hash, ", and in Godot ", profile().version, " it has ",
                  accepted,
                  version ? concat(". That hash is from Godot ", *version, '.') : ". No known version has that hash."));
}

void report_unknown_method(const ClassRecord& type, const StringName& method, const std::string& subject) {
    const auto version = api::first_version_with(type.native().name().utf8(), method.utf8());
    if (version && version > profile().version) {
        report(rules::unknown_method_bind, subject,
               concat(subject, " arrived in Godot ", *version, ", and this is ", profile().version, '.'));
        return;
    }
    std::vector<StringName> names;
    for (const ClassRecord* owner : type.lineage()) {
        for (const MethodBind* bind : owner->methods()) names.push_back(bind->name());
    }
    report(rules::unknown_method_bind, subject,
           concat(type.name(), " has no method ", method, '.', suggest_name(method, names)));
}

[[gnu::cold]] void refuse_bind(const StringName& class_name, const StringName& method, int64_t hash) {
    static_cast<void>(*refused_bind);
    const std::string subject = concat(class_name, '.', method);
    const ClassRecord* type = find_class(class_name);
    if (const MethodBind* current = type ? type->find_method(method) : nullptr) {
        engine_error("Method '", subject,
                     "' has changed and no compatibility fallback has been provided. Please open an issue.");
        report_stale_hash(*current, subject, hash);
        return;
    }
    engine_error("Parameter \"mb\" is null.");
    type ? report_unknown_method(*type, method, subject) : report_missing_class(class_name, subject);
}

}  // namespace

const MethodBind* find_method_bind(const StringName& class_name, const StringName& method, int64_t hash) {
    const std::string name = method.utf8();
    for (const ClassRecord* owner = find_class(class_name); owner; owner = owner->parent()) {
        if (const MethodBind* bind = own_bind_for_hash(*owner, method, name, static_cast<uint32_t>(hash))) return bind;
    }
    if (const MethodBind* bind = retired_bind(class_name, name, static_cast<uint32_t>(hash))) return bind;
    refuse_bind(class_name, method, hash);
    return nullptr;
}

void report_invalid_bind(const void* bind, const char* function) {
    if (!bind && refused_bind.if_made()) return;
    report(rules::invalid_method_bind, function,
           concat(function, " got ",
                  bind ? "a pointer that classdb_get_method_bind did not return." : "a null method bind."));
}

}  // namespace fake_godot::host
