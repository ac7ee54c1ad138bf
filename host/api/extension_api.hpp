// One Godot version's extension_api.json, as flat tables.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "host/api/flat.hpp"
#include "host/api/variant_type.hpp"
#include "host/api/version.hpp"

namespace fake_godot::host::api {

enum class TypeKind : uint8_t { none, variant, builtin, object, enumeration, bitfield, array, dictionary, pointer };

struct Type {
    Text spelling;             // As in the dump: "typedarray::Node", "enum::Error".
    Text meta;                 // "int32", "float", "required" and so on.
    Text detail;               // The class, the enum, or the container's element types.
    VariantType variant_type;  // Nil for none and variant; Int for enums and pointers.
    TypeKind kind;
};

struct Argument {
    Text name;
    Link<Type> type;
    Text default_value;  // As the dump spells it.
    bool has_default;
};

// A method, virtual, utility function, constructor or signal.
struct Function {
    Text name;
    Link<Type> result;
    List<Argument> arguments;
    List<uint32_t> compatibility_hashes;
    Text category;  // Of a utility function.
    uint32_t hash;  // 0 where the dump has none.
    bool is_const;
    bool is_static;
    bool is_vararg;
    bool is_virtual;
    bool is_required;
};

struct Constant {
    Text name;
    int64_t value;
    bool is_bitfield;  // Only global constants say.
};

struct Enum {
    Text name;
    NamedList<Constant> values;
    bool is_bitfield;
};

struct Property {
    Text name;
    Link<Type> type;
    Text setter;
    Text getter;
    Text default_value;  // Of a new instance, measured on the engine and spelled as by var_to_str.
    int32_t index;       // -1 where it is not indexed.
    bool has_default;    // False where it was not measured, or is an object.
    bool is_plain;       // Measured to read back what is set, and to move no other property.
};

enum class ClassLevel : uint8_t { core, servers, scene, editor };

struct Class {
    Text name;
    Text parent;
    NamedList<Function> methods;
    NamedList<Property> properties;
    NamedList<Property> overridden_properties;  // Inherited ones whose default or plainness differs here.
    NamedList<Function> signals;
    NamedList<Constant> constants;
    NamedList<Enum> enums;
    Text api_type;  // As in the dump: "core", "editor".
    ClassLevel level;
    bool is_refcounted;
    bool is_instantiable;
    bool is_editor;
};

struct BuiltinOperator {
    Link<Type> right;  // Of kind none for a unary operator.
    Link<Type> result;
    Operator op;
};

struct BuiltinConstant {
    Text name;
    Link<Type> type;
    Text value;
};

struct Member {
    Text name;
    Link<Type> type;
};

struct Builtin {
    Text name;
    NamedList<Function> methods;
    List<Function> constructors;  // By index.
    List<BuiltinOperator> operators;
    NamedList<Member> members;
    NamedList<BuiltinConstant> constants;
    NamedList<Enum> enums;
    Link<Type> indexing_result;
    VariantType type;
    bool is_keyed;
    bool has_destructor;
};

struct Singleton {
    Text name;
    Text class_name;
};

struct NativeStructure {
    Text name;
    Text format;
    uint32_t size;
};

struct TypeSize {
    Text name;
    uint32_t size;
};

struct MemberOffset {
    Text name;
    Text meta;
    uint32_t offset;
};

struct TypeOffsets {
    Text name;
    NamedList<MemberOffset> members;
};

// The layout of the builtin types in one kind of build, such as "float_64".
struct Configuration {
    Text name;
    NamedList<TypeSize> sizes;
    NamedList<TypeOffsets> offsets;
};

struct ExtensionApi {
    Version version;     // Of the dump.
    Version last_patch;  // Of its series.
    Text status;         // "stable".
    Text build;          // "official".
    Text full_name;
    Text precision;  // Empty where the dump does not say.
    NamedList<Configuration> configurations;
    NamedList<Class> classes;
    NamedList<Builtin> builtins;
    NamedList<Function> utilities;
    NamedList<Enum> global_enums;
    NamedList<Constant> global_constants;
    NamedList<Singleton> singletons;
    NamedList<NativeStructure> native_structures;

    // Null for Object, and for a type that this version lacks.
    const Builtin* builtin(VariantType type) const { return builtins.find(type_name(type)); }
};

// One for each embedded series, oldest first.
std::span<const ExtensionApi* const> embedded_apis();

// Reads a user's dump, which then lasts as long as the process. Throws DataError.
const ExtensionApi& load_extension_api(const std::string& path);

// The property as `type` has it: its own, or the nearest override or declaration among its ancestors. Null for none.
const Property* find_property(const ExtensionApi& api, const Class& type, std::string_view name);
// The method or virtual that `type` declares or inherits. Null for none.
const Function* find_method(const ExtensionApi& api, const Class& type, std::string_view name);

// The oldest embedded series (patch 0) with that class or builtin type; with that method, declared or inherited; or
// that accepts that hash for it. An empty `owner` stands for the utility functions.
std::optional<Version> first_version_with(std::string_view owner);
std::optional<Version> first_version_with(std::string_view owner, std::string_view method);
std::optional<Version> first_version_with(std::string_view owner, std::string_view method, uint32_t hash);

// The function's hash. Dumps before 4.4 give none for virtuals, so there it is computed as 4.4 does. Engines try this
// one, then each of `compatibility_hashes`, whose signatures signature_for_hash() gives.
uint32_t hash_of(const Function& function);

// The level at which the engine registers the class.
ClassLevel level_of(const ExtensionApi& api, const Class& type);

// The signature that a caller who asks the simulated engine for `hash` was compiled against: `current` itself, or an
// older version's where the engine still honours the hash. Null where the engine would refuse it.
const Function* signature_for_hash(const Class& owner, const Function& current, uint32_t hash);
const Function* signature_for_hash(const Builtin& owner, const Function& current, uint32_t hash);

}  // namespace fake_godot::host::api
