#include "host/interface/type_functions.hpp"

#include <array>

#include "host/api/profile.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/diagnostics/rules/memory.hpp"
#include "host/interface/argument_checks.hpp"
#include "host/interface/value_destruction.hpp"
#include "host/objects/object_checks.hpp"
#include "host/values/builtins/builtins.hpp"

namespace fake_godot::host {
namespace {

constexpr const char* to_variant_label = "A converter to Variant";
constexpr const char* from_variant_label = "A converter from Variant";
constexpr const char* accessor_label = "An indexed or keyed accessor";

template <class T>
void convert_to_variant(void* variant, void* value) {
    note_call_site(__builtin_return_address(0));
    if (!accepts(to_variant_label, variant, value)) return leave_empty<Variant>(variant);
    new (variant) Variant(Slot<T>::read(value));
}

void convert_object_to_variant(void* variant, void* slot) {
    note_call_site(__builtin_return_address(0));
    if (!accepts(to_variant_label, variant)) return;
    const ObjectCore* object = Slot<ObjectCore*>::read(slot);
    new (variant) Variant(object ? checked_object(object, to_variant_label) : nullptr);
}

template <class T>
void convert_from_variant(void* value, void* variant) {
    note_call_site(__builtin_return_address(0));
    if (!accepts(from_variant_label, value, variant_at(variant))) return leave_empty<T>(value);
    new (value) T(variant_at(variant)->as<T>());
}

// As in the engine, a freed object's pointer comes back as it is.
void convert_variant_to_object(void* slot, void* variant) {
    note_call_site(__builtin_return_address(0));
    if (!accepts(from_variant_label, slot, variant_at(variant))) return leave_empty<ObjectCore*>(slot);
    Slot<ObjectCore*>::write(slot, variant_at(variant)->object_handle().pointer);
}

template <class T>
void destroy_typed_value(void* value) {
    note_call_site(__builtin_return_address(0));
    if (accepts("A destructor", value) && may_destroy(*static_cast<const T*>(value))) static_cast<T*>(value)->~T();
}

// Zeroed memory is a valid value of every type, so the extension can carry on.
[[gnu::cold, gnu::noinline]] void* refuse_variant_contents(VariantType wanted, const Variant* variant) {
    if (accepts("An internal getter", variant)) {
        report(rules::variant_of_wrong_type, std::string(type_name(wanted)),
               concat("The internal getter of ", type_name(wanted), " was given a Variant of type ",
                      type_name(variant->type()), "."));
    }
    alignas(8) static thread_local std::array<char, sizeof(Projection)> stand_in;
    return (stand_in = {}).data();
}

template <VariantType Type>
void* variant_contents(void* address) {
    Variant* variant = variant_at(address);
    if (variant && variant->type() == Type) [[likely]] {
        return variant->slot();
    }
    note_call_site(__builtin_return_address(0));
    return refuse_variant_contents(Type, variant);
}

// Only debug engines check these.
[[gnu::cold]] void refuse_element(VariantType type, const std::string& message) {
    if (profile().is_debug()) return engine_error(message);
    report(rules::value_index_invalid, std::string(type_name(type)), message);
}

// Strings and arrays count a negative index from their end.
bool resolve_element_index(VariantType type, int64_t size, int64_t& index) {
    if (index < 0 && (type == VariantType::String || type >= VariantType::Array)) index += size;
    if (index >= 0 && index < size) return true;
    refuse_element(type, concat("Index p_index = ", index, " is out of bounds (size = ", size, ")."));
    return false;
}

void get_dictionary_entry(const void* self, const void* key, void* value) {
    note_call_site(__builtin_return_address(0));
    if (!accepts(accessor_label, self, variant_at(key), value)) return;
    if (const Variant* found = static_cast<const Dictionary*>(self)->find(*variant_at(key))) {
        *variant_at(value) = *found;
    } else {
        refuse_element(VariantType::Dictionary,
                       concat("Parameter \"ptr\" is null: there is no key ", *variant_at(key), "."));
    }
}

void set_dictionary_entry(void* self, const void* key, const void* value) {
    note_call_site(__builtin_return_address(0));
    if (!accepts(accessor_label, self, variant_at(key), variant_at(value))) return;
    static_cast<Dictionary*>(self)->set(*variant_at(key), *variant_at(value));
}

uint32_t has_dictionary_entry(const void* self, const void* key) {
    note_call_site(__builtin_return_address(0));
    return accepts(accessor_label, self, variant_at(key)) &&
           static_cast<const Dictionary*>(self)->has(*variant_at(key));
}

// Null, with the engine's error or a finding, where there is none.
ObjectCore* keyed_object(const void* slot) {
    ObjectCore* object = Slot<ObjectCore*>::read(slot);
    if (!object) engine_error("Parameter \"obj\" is null.");
    return object ? checked_object(object, accessor_label) : nullptr;
}

bool is_property_key(const Variant& key) { return key.is<String>() || key.is<StringName>(); }

void get_object_property(const void* self, const void* key, void* value) {
    note_call_site(__builtin_return_address(0));
    ObjectCore* object = keyed_object(self);
    if (!object || !accepts(accessor_label, self, variant_at(key), value)) return;
    Variant found;
    if (is_property_key(*variant_at(key))) object->get(variant_at(key)->as<StringName>(), found);
    *variant_at(value) = std::move(found);
}

void set_object_property(void* self, const void* key, const void* value) {
    note_call_site(__builtin_return_address(0));
    ObjectCore* object = keyed_object(self);
    if (!object || !accepts(accessor_label, self, variant_at(key), variant_at(value))) return;
    if (is_property_key(*variant_at(key))) object->set(variant_at(key)->as<StringName>(), *variant_at(value));
}

uint32_t has_object_property(const void* self, const void* key) {
    note_call_site(__builtin_return_address(0));
    ObjectCore* object = keyed_object(self);
    Variant found;
    return object && accepts(accessor_label, self, variant_at(key)) && is_property_key(*variant_at(key)) &&
           object->get(variant_at(key)->as<StringName>(), found);
}

[[gnu::noinline]] void get_typed_element(const void* self, int64_t index, void* value, VariantType type,
                                         CallSite site) {
    note_call_site(site);
    if (!accepts(accessor_label, self, any_argument, value)) return;
    if (type == VariantType::Dictionary) {
        const Variant key = index;
        return get_dictionary_entry(self, &key, value);
    }
    const IndexingDefinition& indexing = *find_indexing(type);
    if (resolve_element_index(type, indexing.size(self), index)) indexing.get(self, index, value);
}

[[gnu::noinline]] void set_typed_element(void* self, int64_t index, const void* value, VariantType type,
                                         CallSite site) {
    note_call_site(site);
    if (!accepts(accessor_label, self, any_argument, value)) return;
    if (type == VariantType::Dictionary) {
        const Variant key = index;
        return set_dictionary_entry(self, &key, value);
    }
    const IndexingDefinition& indexing = *find_indexing(type);
    if (resolve_element_index(type, indexing.size(self), index)) indexing.set(self, index, value);
}

template <VariantType Type>
void get_element_of(const void* self, int64_t index, void* value) {
    get_typed_element(self, index, value, Type, __builtin_return_address(0));
}

template <VariantType Type>
void set_element_of(void* self, int64_t index, const void* value) {
    set_typed_element(self, index, value, Type, __builtin_return_address(0));
}

template <class T>
constexpr TypeFunctions make_type_functions() {
    constexpr VariantType type = variant_type_of<T>;
    TypeFunctions functions{.to_variant = convert_to_variant<T>,
                            .from_variant = convert_from_variant<T>,
                            .contents = variant_contents<type>};
    if constexpr (!std::is_trivially_destructible_v<T>) functions.destroy = destroy_typed_value<T>;
    functions.get_indexed = get_element_of<type>;
    functions.set_indexed = set_element_of<type>;
    return functions;
}

template <class... Types>
constexpr auto make_type_function_table() {
    std::array<TypeFunctions, variant_type_count> table{};
    ((table[static_cast<size_t>(variant_type_of<Types>)] = make_type_functions<Types>()), ...);
    TypeFunctions& dictionary = table[static_cast<size_t>(VariantType::Dictionary)];
    dictionary.get_keyed = get_dictionary_entry;
    dictionary.set_keyed = set_dictionary_entry;
    dictionary.has_key = has_dictionary_entry;
    table[static_cast<size_t>(VariantType::Object)] = {convert_object_to_variant,
                                                       convert_variant_to_object,
                                                       nullptr,
                                                       get_object_property,
                                                       set_object_property,
                                                       has_object_property,
                                                       variant_contents<VariantType::Object>};
    return table;
}

#define FAKE_GODOT_LIST_TYPE(Name) , Name
constexpr auto type_function_table =
    make_type_function_table<bool, int64_t, double FAKE_GODOT_NAMED_TYPES(FAKE_GODOT_LIST_TYPE)>();
#undef FAKE_GODOT_LIST_TYPE

}  // namespace

const TypeFunctions& functions_of(VariantType type) { return type_function_table[static_cast<size_t>(type)]; }

}  // namespace fake_godot::host
