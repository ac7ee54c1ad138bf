#include "host/api/dumps.hpp"

#include <nlohmann/json.hpp>

#include "host/api/extension_api.hpp"
#include "host/api/model/interface_text.hpp"

namespace fake_godot::host::api {
namespace {

using nlohmann::ordered_json;

// Writes the keys in the engine's order, and leaves out the ones that it does.
class DumpWriter {
public:
    explicit DumpWriter(bool has_deprecated) : has_deprecated_(has_deprecated) {}

    ordered_json describe(const ExtensionApi& api) const {
        ordered_json root;
        root["header"] = header(api);
        for (const Configuration& configuration : api.configurations) {
            root["builtin_class_sizes"].push_back(
                {{"build_configuration", configuration.name.view()}, {"sizes", list(configuration.sizes)}});
        }
        for (const Configuration& configuration : api.configurations) {
            root["builtin_class_member_offsets"].push_back(
                {{"build_configuration", configuration.name.view()}, {"classes", list(configuration.offsets)}});
        }
        root["global_constants"] = list(api.global_constants, &DumpWriter::global_constant);
        root["global_enums"] = list(api.global_enums);
        root["utility_functions"] = list(api.utilities, &DumpWriter::utility);
        root["builtin_classes"] = list(api.builtins);
        root["classes"] = list(api.classes);
        root["singletons"] = list(api.singletons);
        root["native_structures"] = list(api.native_structures);
        return root;
    }

private:
    template <class T>
    using Describe = ordered_json (DumpWriter::*)(const T&) const;

    template <class T>
    ordered_json list(const List<T>& items, Describe<T> describe_one = &DumpWriter::describe) const {
        ordered_json entries = ordered_json::array();
        for (const T& item : items) entries.push_back((this->*describe_one)(item));
        return entries;
    }

    template <class T>
    void put(ordered_json& entry, const char* key, const List<T>& items,
             Describe<T> describe_one = &DumpWriter::describe) const {
        if (!items.empty()) entry[key] = list(items, describe_one);
    }
    static void put(ordered_json& entry, const char* key, const Text& text) {
        if (!text.empty()) entry[key] = text.view();
    }

    // An ordered object copies its members when it grows, which would make nested lists cost many times their size.
    static ordered_json named(const Text& name, size_t keys = 3) {
        ordered_json entry = ordered_json::object();
        entry.get_ref<ordered_json::object_t&>().reserve(keys);
        entry["name"] = name.view();
        return entry;
    }
    static ordered_json named(const Text& name, const char* key, ordered_json value) {
        ordered_json entry = named(name);
        entry[key] = std::move(value);
        return entry;
    }

    static ordered_json header(const ExtensionApi& api) {
        ordered_json entry = {{"version_major", api.version.major}, {"version_minor", api.version.minor},
                              {"version_patch", api.version.patch}, {"version_status", api.status.view()},
                              {"version_build", api.build.view()},  {"version_full_name", api.full_name.view()}};
        put(entry, "precision", api.precision);
        return entry;
    }

    ordered_json describe(const uint32_t& hash) const { return hash; }
    ordered_json describe(const TypeSize& type) const { return named(type.name, "size", type.size); }
    ordered_json describe(const TypeOffsets& type) const { return named(type.name, "members", list(type.members)); }
    ordered_json describe(const Constant& constant) const { return named(constant.name, "value", constant.value); }
    ordered_json describe(const Member& member) const {
        return named(member.name, "type", member.type->spelling.view());
    }
    ordered_json describe(const Singleton& singleton) const {
        return named(singleton.name, "type", singleton.class_name.view());
    }
    ordered_json describe(const NativeStructure& structure) const {
        return named(structure.name, "format", structure.format.view());
    }

    ordered_json describe(const MemberOffset& member) const {
        return {{"member", member.name.view()}, {"offset", member.offset}, {"meta", member.meta.view()}};
    }

    ordered_json global_constant(const Constant& constant) const {
        ordered_json entry = describe(constant);
        entry["is_bitfield"] = constant.is_bitfield;
        return entry;
    }

    ordered_json describe(const Enum& type) const {
        ordered_json entry = named(type.name, "is_bitfield", type.is_bitfield);
        entry["values"] = list(type.values);
        return entry;
    }
    ordered_json builtin_enum(const Enum& type) const { return named(type.name, "values", list(type.values)); }

    ordered_json describe(const BuiltinConstant& constant) const {
        ordered_json entry = named(constant.name, "type", constant.type->spelling.view());
        entry["value"] = constant.value.view();
        return entry;
    }

    ordered_json describe(const BuiltinOperator& operation) const {
        ordered_json entry;
        entry["name"] = operator_name(operation.op);
        put(entry, "right_type", operation.right->spelling);
        put(entry, "return_type", operation.result->spelling);
        return entry;
    }

    ordered_json describe(const Argument& argument) const {
        ordered_json entry = named(argument.name, "type", argument.type->spelling.view());
        put(entry, "meta", argument.type->meta);
        if (argument.has_default) entry["default_value"] = argument.default_value.view();
        return entry;
    }

    void put_hashes(ordered_json& entry, const Function& function) const {
        if (function.hash != 0) entry["hash"] = function.hash;
        if (has_deprecated_) put(entry, "hash_compatibility", function.compatibility_hashes);
    }

    ordered_json utility(const Function& function) const {
        ordered_json entry = named(function.name);
        put(entry, "return_type", function.result->spelling);
        entry["category"] = function.category.view();
        entry["is_vararg"] = function.is_vararg;
        put_hashes(entry, function);
        put(entry, "arguments", function.arguments);
        return entry;
    }

    ordered_json builtin_method(const Function& function) const {
        ordered_json entry = named(function.name);
        put(entry, "return_type", function.result->spelling);
        entry["is_vararg"] = function.is_vararg;
        entry["is_const"] = function.is_const;
        entry["is_static"] = function.is_static;
        put_hashes(entry, function);
        put(entry, "arguments", function.arguments);
        return entry;
    }

    ordered_json class_method(const Function& function) const {
        ordered_json entry = named(function.name, 10);
        entry["is_const"] = function.is_const;
        entry["is_vararg"] = function.is_vararg;
        entry["is_static"] = function.is_static;
        // Virtuals gained this key and their hashes together, in 4.4.
        if (function.is_virtual && function.hash != 0) entry["is_required"] = function.is_required;
        entry["is_virtual"] = function.is_virtual;
        put_hashes(entry, function);
        if (!function.result->spelling.empty()) {
            put(entry["return_value"], "type", function.result->spelling);
            put(entry["return_value"], "meta", function.result->meta);
        }
        put(entry, "arguments", function.arguments);
        return entry;
    }

    ordered_json signal(const Function& function) const {
        ordered_json entry = named(function.name);
        put(entry, "arguments", function.arguments);
        return entry;
    }

    ordered_json describe(const Property& property) const {
        ordered_json entry;
        entry["type"] = property.type->spelling.view();
        entry["name"] = property.name.view();
        put(entry, "setter", property.setter);
        put(entry, "getter", property.getter);
        if (property.index != -1) entry["index"] = property.index;
        return entry;
    }

    ordered_json describe(const Builtin& type) const {
        ordered_json entry = named(type.name, 10);
        put(entry, "indexing_return_type", type.indexing_result->spelling);
        entry["is_keyed"] = type.is_keyed;
        put(entry, "members", type.members);
        put(entry, "constants", type.constants);
        put(entry, "enums", type.enums, &DumpWriter::builtin_enum);
        put(entry, "operators", type.operators);
        put(entry, "methods", type.methods, &DumpWriter::builtin_method);
        for (size_t index = 0; index < type.constructors.size(); ++index) {
            ordered_json& constructor = entry["constructors"].emplace_back();
            constructor["index"] = index;
            put(constructor, "arguments", type.constructors[index].arguments);
        }
        entry["has_destructor"] = type.has_destructor;
        return entry;
    }

    ordered_json describe(const Class& type) const {
        ordered_json entry = named(type.name, 10);
        entry["is_refcounted"] = type.is_refcounted;
        entry["is_instantiable"] = type.is_instantiable;
        put(entry, "inherits", type.parent);
        entry["api_type"] = type.api_type.view();
        put(entry, "constants", type.constants);
        put(entry, "enums", type.enums);
        put(entry, "methods", type.methods, &DumpWriter::class_method);
        put(entry, "signals", type.signals, &DumpWriter::signal);
        put(entry, "properties", type.properties);
        return entry;
    }

    bool has_deprecated_;
};

InterfaceRelease simulated_interface(const Profile& profile) {
    return InterfaceRelease(*profile.interface_api, profile.version);
}

}  // namespace

std::string dump_extension_api(const Profile& profile) {
    return DumpWriter(profile.has_deprecated).describe(*profile.api).dump(1, '\t') + '\n';
}

std::string dump_interface_header(const Profile& profile) {
    return interface_header_text(simulated_interface(profile));
}

std::string dump_interface_json(const Profile& profile) {
    return interface_json_text(simulated_interface(profile), JsonPurpose::bindings);
}

}  // namespace fake_godot::host::api
