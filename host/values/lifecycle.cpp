#include "host/values/lifecycle.hpp"

#include <array>

#include "host/diagnostics/call_site.hpp"
#include "host/values/all_types.hpp"

namespace fake_godot::host {
namespace {

template <class T>
struct LifecycleOf {
    using Stored = typename Slot<T>::Stored;
    static constexpr bool owns_memory = !std::is_trivially_destructible_v<T>;

    static void make_default(void* slot, const void* const* /*arguments*/) {
        if constexpr (owns_memory) note_call_site(__builtin_return_address(0));
        new (slot) Stored();
    }
    static void make_copy(void* slot, const void* const* arguments) { new (slot) Stored(Slot<T>::read(arguments[0])); }
    static void destroy([[maybe_unused]] void* slot) {
        if constexpr (owns_memory) {
            note_call_site(__builtin_return_address(0));
            std::destroy_at(static_cast<T*>(slot));
        }
    }
    static Variant to_variant(const void* slot) { return Variant(Slot<T>::read(slot)); }
    static void assign(void* slot, const Variant& value) {
        if constexpr (std::is_same_v<T, Variant>) {
            Slot<T>::write(slot, value);
        } else if constexpr (std::is_pointer_v<T>) {
            Slot<T>::write(slot, value.object());
        } else {
            Slot<T>::write(slot, value.as<T>());
        }
    }
    static bool is_default(const void* slot) {
        const auto& value = Slot<T>::read(slot);
        if constexpr (requires { value.empty(); }) {
            return value.empty();
        } else {
            return value == T();
        }
    }

    static constexpr Lifecycle functions{sizeof(Stored), make_default, make_copy, destroy,
                                         to_variant,     assign,       is_default};
};

constexpr std::array<Lifecycle, variant_type_count> all_lifecycles = [] {
    std::array<Lifecycle, variant_type_count> table{};
    const auto at = [&](VariantType type) -> Lifecycle& { return table[static_cast<uint32_t>(type)]; };
    at(VariantType::Nil) = LifecycleOf<Variant>::functions;
    at(VariantType::Bool) = LifecycleOf<bool>::functions;
    at(VariantType::Int) = LifecycleOf<int64_t>::functions;
    at(VariantType::Float) = LifecycleOf<double>::functions;
    at(VariantType::Object) = LifecycleOf<ObjectCore*>::functions;
#define FAKE_GODOT_LIFECYCLE(Name) at(VariantType::Name) = LifecycleOf<Name>::functions;
    FAKE_GODOT_NAMED_TYPES(FAKE_GODOT_LIFECYCLE)
#undef FAKE_GODOT_LIFECYCLE
    return table;
}();

}  // namespace

const Lifecycle& lifecycle_of(VariantType type) { return all_lifecycles[static_cast<uint32_t>(type)]; }

}  // namespace fake_godot::host
