// One Godot version's extension_api.json, as flat tables.
#pragma once

#include <span>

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
    int32_t index;  // -1 where it is not indexed.
};

enum class ClassLevel : uint8_t { core, servers, scene, editor };

struct Class {
    Text name;
    Text parent;
    NamedList<Function> methods;
    NamedList<Property> properties;
    NamedList<Function> signals;
    NamedList<Constant> constants;
    NamedList<Enum> enums;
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

struct ExtensionApi {
    Version version;  // Of the dump.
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

// The level at which the engine registers the class.
ClassLevel level_of(const ExtensionApi& api, const Class& type);

// The signature that a caller who asks the simulated engine for `hash` was compiled against: `current` itself, or an
// older version's where the engine still honours the hash. Null where the engine would refuse it.
const Function* signature_for_hash(const Class& owner, const Function& current, uint32_t hash);
const Function* signature_for_hash(const Builtin& owner, const Function& current, uint32_t hash);

}  // namespace fake_godot::host::api
