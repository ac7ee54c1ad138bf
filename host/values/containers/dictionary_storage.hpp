#pragma once

#include "host/values/containers/container_storage.hpp"
#include "host/values/containers/entry_table.hpp"

namespace fake_godot::host {

struct Dictionary::Storage : Tracked<BlockKind::dictionary>, ContainerStorage {
    static constexpr const char* key_place = "TypedDictionary.Key";
    static constexpr const char* value_place = "TypedDictionary.Value";

    EntryTable entries;
    ElementType key_type;
    ElementType value_type;

    bool writable() const { return is_writable("Dictionary"); }
    bool is_typed() const { return key_type.type != VariantType::Nil || value_type.type != VariantType::Nil; }
    Admitted admit_key(const Variant& key, const char* operation) const {
        return {key_type, key, operation, key_place};
    }
    Admitted admit_value(const Variant& value, const char* operation) const {
        return {value_type, value, operation, value_place};
    }
    EntryTable::Node* find(const Variant& key, const char* operation) const {
        const Admitted wanted = admit_key(key, operation);
        return wanted ? entries.find(*wanted) : nullptr;
    }
};

inline Dictionary empty_like(const Dictionary& model) {
    Dictionary dictionary;
    dictionary.storage().key_type = model.key_type();
    dictionary.storage().value_type = model.value_type();
    return dictionary;
}

}  // namespace fake_godot::host
