// The interface's functions on arrays and dictionaries. An index out of range gives null and is no fault: bindings ask
// for element 0 of an empty array, and gdext's `get` relies on it.
#include "host/diagnostics/output.hpp"
#include "host/interface/argument_checks.hpp"
#include "host/values/containers/dictionary.hpp"

namespace fake_godot::host {
namespace {

template <class Container>
[[gnu::always_inline]] inline bool has_element(const char* function, const void* self, int64_t index) {
    return accepts(function, self) &&
           static_cast<uint64_t>(index) < static_cast<uint64_t>(static_cast<const Container*>(self)->size());
}

template <class Container>
auto* mutable_element(const char* function, void* self, int64_t index) {
    return has_element<Container>(function, self, index) ? static_cast<Container*>(self)->mutable_data() + index
                                                         : nullptr;
}

// The interface returns some of these without their const.
template <class Container>
auto* shared_element(const char* function, const void* self, int64_t index) {
    using Element = std::remove_cvref_t<decltype(*static_cast<const Container*>(self)->begin())>;
    if (!has_element<Container>(function, self, index)) return static_cast<Element*>(nullptr);
    return const_cast<Element*>(static_cast<const Container*>(self)->begin() + index);
}

// Stands in for a value that is not there.
Variant* absent_element() {
    alignas(Variant) static thread_local char storage[sizeof(Variant)];
    return new (storage) Variant;
}

ElementType element_type_from(GDExtensionVariantType type, const void* class_name, const void* script) {
    return {to_variant_type(type), name_at(class_name), *variant_at(script)};
}

}  // namespace

namespace impl {

#define FAKE_GODOT_DEFINE_INDEXING(name, Packed, Pointer, ConstPointer)                               \
    Pointer packed_##name##_array_operator_index(void* self, GDExtensionInt index) {                  \
        return mutable_element<Packed>(__func__, self, index);                                        \
    }                                                                                                 \
    ConstPointer packed_##name##_array_operator_index_const(const void* self, GDExtensionInt index) { \
        return shared_element<Packed>(__func__, self, index);                                         \
    }
FAKE_GODOT_DEFINE_INDEXING(byte, PackedByteArray, uint8_t*, const uint8_t*)
FAKE_GODOT_DEFINE_INDEXING(int32, PackedInt32Array, int32_t*, const int32_t*)
FAKE_GODOT_DEFINE_INDEXING(int64, PackedInt64Array, int64_t*, const int64_t*)
FAKE_GODOT_DEFINE_INDEXING(float32, PackedFloat32Array, float*, const float*)
FAKE_GODOT_DEFINE_INDEXING(float64, PackedFloat64Array, double*, const double*)
FAKE_GODOT_DEFINE_INDEXING(string, PackedStringArray, void*, void*)
FAKE_GODOT_DEFINE_INDEXING(vector2, PackedVector2Array, void*, void*)
FAKE_GODOT_DEFINE_INDEXING(vector3, PackedVector3Array, void*, void*)
FAKE_GODOT_DEFINE_INDEXING(vector4, PackedVector4Array, void*, void*)
FAKE_GODOT_DEFINE_INDEXING(color, PackedColorArray, void*, void*)
#undef FAKE_GODOT_DEFINE_INDEXING

void* array_operator_index(void* self, GDExtensionInt index) {
    return has_element<Array>(__func__, self, index) ? &static_cast<Array*>(self)->element_for_writing(index) : nullptr;
}

void* array_operator_index_const(const void* self, GDExtensionInt index) {
    return shared_element<Array>(__func__, self, index);
}

void array_ref(void* self, const void* other) {
    if (accepts(__func__, self, other)) *static_cast<Array*>(self) = *static_cast<const Array*>(other);
}

void array_set_typed(void* self, GDExtensionVariantType type, const void* class_name, const void* script) {
    if (!accepts(__func__, self, to_variant_type(type), class_name, variant_at(script))) return;
    static_cast<Array*>(self)->set_typed(element_type_from(type, class_name, script));
}

void* dictionary_operator_index(void* self, const void* key) {
    return accepts(__func__, self, variant_at(key)) ? &(*static_cast<Dictionary*>(self))[*variant_at(key)]
                                                    : absent_element();
}

void* dictionary_operator_index_const(const void* self, const void* key) {
    if (!accepts(__func__, self, variant_at(key))) return absent_element();
    if (const Variant* value = static_cast<const Dictionary*>(self)->find(*variant_at(key)))
        return const_cast<Variant*>(value);
    engine_error("Bug: Dictionary::operator[] used when there was no value for the given key \"", *variant_at(key),
                 "\". Please report.");
    return absent_element();
}

void dictionary_set_typed(void* self, GDExtensionVariantType key_type, const void* key_class, const void* key_script,
                          GDExtensionVariantType value_type, const void* value_class, const void* value_script) {
    if (!accepts(__func__, self, to_variant_type(key_type), key_class, variant_at(key_script),
                 to_variant_type(value_type), value_class, variant_at(value_script))) {
        return;
    }
    static_cast<Dictionary*>(self)->set_typed(element_type_from(key_type, key_class, key_script),
                                              element_type_from(value_type, value_class, value_script));
}

}  // namespace impl
}  // namespace fake_godot::host
