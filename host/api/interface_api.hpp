// gdextension_interface.json, as flat tables.
#pragma once

#include <string>

#include "host/api/flat.hpp"
#include "host/api/version.hpp"

namespace fake_godot::host::api {

enum class InterfaceKind : uint8_t { builtin, enumeration, handle, alias, structure, function };

// How C passes a value, which is all that libffi needs. Handles and function types are pointers; enums are int32, or
// uint32 for bitfields.
enum class Passing : uint8_t {
    none,
    int8,
    uint8,
    int16,
    uint16,
    int32,
    uint32,
    int64,
    uint64,
    float32,
    float64,
    pointer,
    structure
};

struct InterfaceType;

// A type where it is used: "const GDExtensionConstVariantPtr*".
struct TypeUse {
    Text spelling;
    Link<InterfaceType> named;  // The type that the spelling names, which may be an alias such as GDExtensionBool.
    Link<InterfaceType> base;   // The same with aliases resolved.
    uint8_t pointer_depth;      // The stars over `base`. A handle or a function type has none of its own.
    bool is_const;              // Of `base`.
    Passing passing;
};

// An argument, or a member of a struct.
struct Field {
    Text name;  // May be empty for an argument.
    Link<TypeUse> type;
    Text description;   // Lines joined by '\n'. The embedded interface has no descriptions.
    bool has_name_key;  // The file may spell out an empty name.
};

struct Signature {
    Link<TypeUse> result;  // "void" where there is none.
    List<Field> arguments;
    Text result_description;
};

struct Deprecation {
    Version since;
    Text successor;  // May be empty.
    Text message;
};

struct Enumerator {
    Text name;
    Text description;
    int64_t value;
};

struct InterfaceType {
    Text name;
    Text description;
    Link<Deprecation> deprecation;  // Optional.
    NamedList<Enumerator> values;   // Of an enum.
    Link<InterfaceType> parent;     // Of a handle; optional.
    Link<TypeUse> target;           // Of an alias.
    NamedList<Field> members;       // Of a struct.
    Link<Signature> signature;      // Of a function type.
    InterfaceKind kind;
    Passing passing;
    bool is_bitfield;
    bool is_const;  // Of a handle.
    bool is_uninitialized;

    // What a handle points at: GDExtensionVariantPtr for GDExtensionConstVariantPtr. Any other type is its own.
    const InterfaceType& family() const { return parent.is_set() ? parent->family() : *this; }
};

struct InterfaceFunction {
    Text name;
    Text type_name;         // "GDExtensionInterfaceMemAlloc".
    Text legacy_type_name;  // May be empty.
    Text description;
    List<Text> see;
    Link<Signature> signature;
    Link<Deprecation> deprecation;  // Optional.
    Version since;

    bool exists_in(const Version& version) const { return since <= version; }
    bool is_deprecated_in(const Version& version) const {
        return deprecation.is_set() && deprecation->since <= version;
    }
};

struct InterfaceApi {
    NamedList<InterfaceType> types;  // Without C's own.
    NamedList<InterfaceFunction> functions;
};

// Its functions are in the order of FAKE_GODOT_INTERFACE_FUNCTIONS.
const InterfaceApi& embedded_interface();
// Reads a user's file, which then lasts as long as the process. Throws DataError.
const InterfaceApi& load_interface_api(const std::string& path);

}  // namespace fake_godot::host::api
