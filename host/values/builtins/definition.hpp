// What each family of builtin types contributes. builtins.hpp matches it against the simulated version's API.
#pragma once

#include "host/values/native_function.hpp"

namespace fake_godot::host {

// The C interface's function types, with the same meaning.
using PtrConstructor = void (*)(void* uninitialized, const void* const* arguments);
using PtrOperator = void (*)(const void* left, const void* right, void* result);
using PtrGetter = void (*)(const void* self, void* value);
using PtrSetter = void (*)(void* self, const void* value);
using PtrUtility = void (*)(void* result, const void* const* arguments, int32_t count);

struct ConstructorDefinition {
    PtrConstructor construct;
    const Signature* signature;  // Its result is the type that it makes.
};

struct OperatorDefinition {
    Operator op;
    PtrOperator evaluate;
    const Signature* signature;  // One or two arguments.
    // Where it can fail. Given the operands' slots, returns the engine's message ("Division by zero error") or null.
    const char* (*refusal)(const void* left, const void* right) = nullptr;
};

struct MemberDefinition {
    std::string_view name;
    SlotType type;
    PtrGetter get;
    PtrSetter set;
};

// The index is in range by the time that `get` or `set` is called.
struct IndexingDefinition {
    SlotType element;
    int64_t (*size)(const void* self) = nullptr;
    void (*get)(const void* self, int64_t index, void* value) = nullptr;
    void (*set)(void* self, int64_t index, const void* value) = nullptr;
};

// A type may have several, which add up.
struct TypeDefinition {
    VariantType type;
    std::span<const NativeFunction> methods = {};
    std::span<const MemberDefinition> members = {};
    IndexingDefinition indexing = {};
};

// Default and copy constructors, the logical operators, comparison with nil, and `in` on Array and Dictionary follow
// one rule for all types, so no family lists them. Constants come from the API.
struct BuiltinFamily {
    std::span<const TypeDefinition> types = {};
    std::span<const ConstructorDefinition> constructors = {};
    std::span<const OperatorDefinition> operators = {};
};

struct UtilityDefinition {
    NativeFunction function;
    PtrUtility ptrcall;
};

std::span<const BuiltinFamily* const> math_families();       // bool, int and float too.
std::span<const BuiltinFamily* const> text_families();       // String, StringName and NodePath.
std::span<const BuiltinFamily* const> container_families();  // Callable, Signal, RID and Object too.
std::span<const std::span<const UtilityDefinition>> utility_families();

}  // namespace fake_godot::host
