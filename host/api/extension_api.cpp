#include "host/api/extension_api.hpp"

#include "host/api/signature_hash.hpp"

namespace fake_godot::host::api {
namespace {

const Function* find_function_of(const ExtensionApi& api, std::string_view owner, std::string_view name) {
    if (owner.empty()) return api.utilities.find(name);
    if (const Class* type = api.classes.find(owner)) return find_method(api, *type, name);
    const Builtin* builtin = api.builtins.find(owner);
    return builtin ? builtin->methods.find(name) : nullptr;
}

template <class Test>
std::optional<Version> first_version_where(Test holds) {
    for (const ExtensionApi* api : embedded_apis()) {
        if (holds(*api)) return Version{api->version.major, api->version.minor};
    }
    return std::nullopt;
}

}  // namespace

ClassLevel level_of(const ExtensionApi&, const Class& type) { return type.level; }

const Property* find_property(const ExtensionApi& api, const Class& type, std::string_view name) {
    for (const Class* owner = &type; owner; owner = api.classes.find(owner->parent)) {
        if (const Property* property = owner->properties.find(name)) return property;
        if (const Property* property = owner->overridden_properties.find(name)) return property;
    }
    return nullptr;
}

const Function* find_method(const ExtensionApi& api, const Class& type, std::string_view name) {
    for (const Class* owner = &type; owner; owner = api.classes.find(owner->parent)) {
        if (const Function* method = owner->methods.find(name)) return method;
    }
    return nullptr;
}

std::optional<Version> first_version_with(std::string_view owner) {
    return first_version_where(
        [&](const ExtensionApi& api) { return api.classes.find(owner) || api.builtins.find(owner); });
}

std::optional<Version> first_version_with(std::string_view owner, std::string_view method) {
    return first_version_where(
        [&](const ExtensionApi& api) { return find_function_of(api, owner, method) != nullptr; });
}

std::optional<Version> first_version_with(std::string_view owner, std::string_view method, uint32_t hash) {
    return first_version_where([&](const ExtensionApi& api) {
        const Function* function = find_function_of(api, owner, method);
        return function && (hash_of(*function) == hash || has_compatibility_hash(*function, hash));
    });
}

}  // namespace fake_godot::host::api
