// Checks the arguments that the engine uses unchecked.
#pragma once

#include "host/values/variant.hpp"
#include "interface_functions.hpp"

namespace fake_godot::host {

// Marks an argument that may be anything, so that the later ones keep their positions.
inline constexpr bool any_argument = true;

// An array of Variant pointers, which is followed by its count.
struct CountedVariants {
    const void* const* pointers;
    int64_t count;

    Arguments arguments() const {
        return {reinterpret_cast<const Variant* const*>(pointers), static_cast<size_t>(count)};
    }
};

// A StringName that C code may have passed as text, or destroyed already.
struct CheckedName {
    const void* address;
};

inline Variant* variant_at(void* address) { return static_cast<Variant*>(address); }
inline const Variant* variant_at(const void* address) { return static_cast<const Variant*>(address); }
inline const StringName& name_at(const void* address) { return *static_cast<const StringName*>(address); }
inline VariantType to_variant_type(GDExtensionVariantType type) { return static_cast<VariantType>(type); }

inline bool is_acceptable(bool /*any*/) { return true; }
inline bool is_acceptable(const void* pointer) { return pointer != nullptr; }
inline bool is_acceptable(VariantType type) { return static_cast<uint32_t>(type) < variant_type_count; }
inline bool is_acceptable(const Variant* value) { return value && is_acceptable(value->type()); }
inline bool is_acceptable(CheckedName name) {
    return name.address && (!name_at(name.address).entry() || is_live_block(name_at(name.address).entry()));
}
inline bool is_acceptable(CountedVariants list) {
    if (list.count <= 0 || !list.pointers) return list.count == 0;
    for (const Variant* value : list.arguments()) {
        if (!is_acceptable(value)) return false;
    }
    return true;
}

inline void report_argument(const char* /*function*/, size_t /*position*/, bool /*any*/) {}
[[gnu::cold]] void report_argument(const char* function, size_t position, const void* pointer);
[[gnu::cold]] void report_argument(const char* function, size_t position, VariantType type);
[[gnu::cold]] void report_argument(const char* function, size_t position, const Variant* value);
[[gnu::cold]] void report_argument(const char* function, size_t position, CountedVariants list);
[[gnu::cold]] void report_argument(const char* function, size_t position, CheckedName name);

template <class... Values>
[[gnu::cold, gnu::noinline]] void report_arguments(const char* function, Values... values) {
    size_t position = 0;
    (((is_acceptable(values) ? void() : report_argument(function, position, values)), ++position), ...);
}

// Given a function's leading arguments in order, reports each that would crash the engine.
template <class... Values>
[[gnu::always_inline]] inline bool accepts(const char* function, Values... values) {
    if ((is_acceptable(values) && ...)) [[likely]] {
        return true;
    }
    report_arguments(function, values...);
    return false;
}

// Gives a refused call's output an empty value, so that one fault causes no others.
template <class T>
void leave_empty(void* uninitialized) {
    if (uninitialized) new (uninitialized) T();
}

// The simulated version's VARIANT_MAX.
uint32_t simulated_type_count();
// For the functions where the engine checks a type itself: prints its error.
bool check_variant_type(GDExtensionVariantType type);

}  // namespace fake_godot::host
