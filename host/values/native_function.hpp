// A function of the engine, written once in C++. Only its ptrcall is generated; calls by Variant, and calls with an
// older version's signature, are built on that and on the API's description.
#pragma once

#include <string_view>

#include "host/values/slot.hpp"

namespace fake_godot::host {

namespace api {
struct Function;
struct Argument;
struct Type;
}  // namespace api

// GDExtensionPtrBuiltInMethod. For a class's method, `self` is its Object.
using PtrCall = void (*)(void* self, const void* const* arguments, void* result, int32_t count);
using VarargCall = Variant (*)(void* self, Arguments arguments, CallError& error);

struct Signature {
    SlotType result;
    std::span<const SlotType> arguments;
};

struct NativeFunction {
    std::string_view name;
    PtrCall ptrcall = nullptr;
    const Signature* signature = nullptr;
    VarargCall vararg_call = nullptr;  // Only where it takes any number of Variants.
};

// An object result is a reference where its declared class is RefCounted.
SlotType slot_type_of(const api::Type& type);
// Parsed once for each host.
const Variant& default_value_of(const api::Argument& argument);

// Checks and converts the arguments as the engine does for `declared`, and fills in its defaults. Where `native` takes
// more than `declared` has, as when that is an older version's, the rest come from `newest`.
Variant call_native(const NativeFunction& native, const api::Function& declared, const api::Function& newest,
                    void* self, Arguments arguments, CallError& error);

// Whether a call without arguments can go straight to `native`.
bool takes_nothing(const NativeFunction& native, const api::Function& declared, const api::Function& newest);
// Whether a ptrcall made for `declared` can go straight to `native`.
bool has_same_slots(const NativeFunction& native, const api::Function& declared);
// Serves one that cannot.
void ptrcall_adapted(const NativeFunction& native, const api::Function& declared, const api::Function& newest,
                     void* self, const void* const* arguments, void* result, int32_t count);

}  // namespace fake_godot::host
