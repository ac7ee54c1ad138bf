// The builtin types and utility functions of the simulated version. Lookups give null for what that version lacks.
#pragma once

#include "host/values/builtins/definition.hpp"

namespace fake_godot::host {

struct BuiltinFunction {
    const NativeFunction* native = nullptr;  // Null where a user's own dump has a function that the host lacks.
    const api::Function* declared = nullptr;
    const api::Function* newest = nullptr;
    PtrUtility utility_ptrcall = nullptr;
    // Where it takes no arguments, all that a call needs, without a look into the three above.
    PtrCall bare_call = nullptr;
    SlotType bare_result = {};
};

const BuiltinFunction* find_builtin_method(VariantType type, const StringName& name);
const BuiltinFunction* find_utility(const StringName& name);
const MemberDefinition* find_member(VariantType type, const StringName& name);
// Null for Dictionary, whose index is a key.
const IndexingDefinition* find_indexing(VariantType type);
int constructor_count(VariantType type);
const ConstructorDefinition* find_constructor(VariantType type, int index);
// Nil stands for a missing right operand, and for a whole Variant.
const OperatorDefinition* find_operator(Operator op, VariantType left, VariantType right);

}  // namespace fake_godot::host
