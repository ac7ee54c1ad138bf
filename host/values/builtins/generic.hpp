#pragma once

#include <deque>

#include "host/values/builtins/definition.hpp"

namespace fake_godot::host {

// Makes the constructors and operators that follow one rule for all types, and owns their signatures.
class GenericDefinitions {
public:
    ConstructorDefinition default_constructor(VariantType type);
    ConstructorDefinition copy_constructor(VariantType type);
    // Its `evaluate` is null where no such rule applies. A Nil operand is never read.
    OperatorDefinition operation(Operator op, VariantType left, VariantType right);

private:
    struct StoredSignature {
        Signature signature;
        SlotType arguments[2];
    };

    const Signature* signature_for(SlotType result, std::initializer_list<SlotType> arguments);

    std::deque<StoredSignature> signatures_;
};

}  // namespace fake_godot::host
