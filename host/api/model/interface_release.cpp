#include "host/api/model/interface_release.hpp"

#include <climits>
#include <unordered_set>

namespace fake_godot::host::api {
namespace {

struct LateEnumerator {
    std::string_view name;
    int minor;
};

// The JSON does not date these.
constexpr LateEnumerator late_enumerators[] = {
    {"GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR4_ARRAY", 3},
    {"GDEXTENSION_METHOD_ARGUMENT_METADATA_INT_IS_CHAR16", 4},
    {"GDEXTENSION_METHOD_ARGUMENT_METADATA_INT_IS_CHAR32", 4},
    {"GDEXTENSION_METHOD_ARGUMENT_METADATA_OBJECT_IS_REQUIRED", 6},
    {"GDEXTENSION_METHOD_FLAG_VIRTUAL_REQUIRED", 6},
};

bool is_enumerator_after(std::string_view name, const Version& version) {
    for (const LateEnumerator& late : late_enumerators) {
        if (late.name == name) return version < Version{4, late.minor};
    }
    return false;
}

struct ReachedTypes {
    std::unordered_set<const InterfaceType*> all;

    void add(const Signature& signature) {
        add(*signature.result->named);
        for (const Field& argument : signature.arguments) add(*argument.type->named);
    }
    void add(const InterfaceType& type) {
        if (!all.insert(&type).second) return;
        if (type.parent.is_set()) add(*type.parent);
        if (type.target.is_set()) add(*type.target->named);
        if (type.signature.is_set()) add(*type.signature);
        for (const Field& member : type.members) add(*member.type->named);
    }
};

// The JSON names the newest successor. Until that arrives, its place is held by whatever else it will replace.
template <class T>
std::optional<InterfaceRelease::Notice> notice_among(const std::vector<const T*>& present, const T& old,
                                                     const Version& version) {
    if (!old.deprecation.is_set() || version < old.deprecation->since) return std::nullopt;
    const std::string_view newest = old.deprecation->successor;
    InterfaceRelease::Notice notice{old.deprecation->since, {}};
    for (const T* other : present) {
        const bool stands_in = !newest.empty() && other->deprecation.is_set() &&
                               other->deprecation->successor == newest && version < other->deprecation->since;
        if (other->name == newest || (stands_in && notice.successor.empty())) notice.successor = other->name;
    }
    return notice;
}

}  // namespace

InterfaceRelease::InterfaceRelease(const InterfaceApi& api, std::optional<Version> version)
    : version_(version.value_or(Version{INT_MAX})) {
    ReachedTypes by_any;
    ReachedTypes kept;
    for (const InterfaceFunction& function : api.functions) {
        by_any.add(*function.signature);
        if (!function.exists_in(version_)) continue;
        kept.add(*function.signature);
        functions_.push_back(&function);
    }
    for (const InterfaceType& type : api.types) {
        if (!by_any.all.contains(&type)) kept.add(type);
    }
    for (const InterfaceType& type : api.types) {
        if (kept.all.contains(&type)) types_.push_back(&type);
    }
}

std::vector<InterfaceRelease::Value> InterfaceRelease::values_of(const InterfaceType& enumeration) const {
    std::vector<Value> values;
    int64_t left_out = 0;
    for (const Enumerator& entry : enumeration.values) {
        if (is_enumerator_after(entry.name, version_)) {
            ++left_out;
        } else {
            values.push_back({entry.name, entry.value - (entry.name.view().ends_with("_MAX") ? left_out : 0)});
        }
    }
    return values;
}

std::optional<InterfaceRelease::Notice> InterfaceRelease::deprecation_of(const InterfaceType& type) const {
    return notice_among(types_, type, version_);
}

std::optional<InterfaceRelease::Notice> InterfaceRelease::deprecation_of(const InterfaceFunction& function) const {
    return notice_among(functions_, function, version_);
}

}  // namespace fake_godot::host::api
