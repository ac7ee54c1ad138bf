// The functions that the interface hands out for each Variant type, or null where it has none. The indexed accessors
// are only for types that can be indexed.
#pragma once

#include "gdextension_interface.h"
#include "host/api/variant_type.hpp"

namespace fake_godot::host {

struct TypeFunctions {
    GDExtensionVariantFromTypeConstructorFunc to_variant = nullptr;
    GDExtensionTypeFromVariantConstructorFunc from_variant = nullptr;
    GDExtensionPtrDestructor destroy = nullptr;
    GDExtensionPtrKeyedGetter get_keyed = nullptr;
    GDExtensionPtrKeyedSetter set_keyed = nullptr;
    GDExtensionPtrKeyedChecker has_key = nullptr;
    GDExtensionVariantGetInternalPtrFunc contents = nullptr;
    GDExtensionPtrIndexedGetter get_indexed = nullptr;
    GDExtensionPtrIndexedSetter set_indexed = nullptr;
};

const TypeFunctions& functions_of(VariantType type);

}  // namespace fake_godot::host
