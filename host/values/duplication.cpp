#include "host/values/duplication.hpp"

#include "host/api/changes.hpp"
#include "host/values/all_types.hpp"
#include "host/values/containers/array_storage.hpp"
#include "host/values/containers/dictionary_storage.hpp"
#include "host/values/nesting.hpp"
#include "host/values/object_calls.hpp"
#include "host/values/operations.hpp"
#include "host/values/slot.hpp"

namespace fake_godot::host {
namespace {

ObjectCore* resource_held_by(const Variant& value) {
    ObjectCore* object = value.object();
    return object && object->is_class("Resource"_name) ? object : nullptr;
}

class DeepCopier {
public:
    explicit DeepCopier(ResourceCopies resources) : resources_(resources) {}

    Array copy(const Array& original, int depth) {
        Array result = empty_like(original);
        const Descent descent(depth);
        if (descent.refused()) return result;
        // Held apart, because a Resource's own code may change the array.
        const ArrayItems items = original.storage().items;
        result.storage().items.reserve(items.size());
        for (const Variant& item : items) result.storage().items.push_back(copy(item, depth + 1));
        return result;
    }

    Dictionary copy(const Dictionary& original, int depth) {
        Dictionary result = empty_like(original);
        const Descent descent(depth);
        if (descent.refused()) return result;
        for (const auto& [key, value] : original) {
            Variant copied = copy(value, depth + 1);
            result.storage().entries.find_or_add(copy(key, depth + 1)).value = std::move(copied);
        }
        return result;
    }

private:
    Variant copy(const Variant& value, int depth) {
        switch (value.type()) {
        case VariantType::Array: return copy(value.get<Array>(), depth);
        case VariantType::Dictionary: return copy(value.get<Dictionary>(), depth);
        case VariantType::Object: return copy_object(value);
        default: return duplicate(value, false);
        }
    }

    // A Resource that occurs twice is copied once.
    Variant copy_object(const Variant& value) {
        ObjectCore* resource = resources_ == ResourceCopies::none ? nullptr : resource_held_by(value);
        if (!resource) return value;
        Variant& copied = copied_resources_.find_or_add(value).value;
        if (copied.is_nil()) copied = ask_object(*resource, "duplicate_deep"_name, resources_);
        return copied;
    }

    ResourceCopies resources_;
    EntryTable copied_resources_;
};

Variant duplicate_object(const Variant& value, bool deep) {
    ObjectCore* resource = changes::variants_duplicate_resources.applies() ? resource_held_by(value) : nullptr;
    if (!resource) return value;
    if (deep) return ask_object(*resource, "duplicate_deep"_name, ResourceCopies::none);
    return ask_object(*resource, "duplicate"_name, false);
}

}  // namespace

Array duplicate_deep(const Array& array, ResourceCopies resources) { return DeepCopier(resources).copy(array, 0); }

Dictionary duplicate_deep(const Dictionary& dictionary, ResourceCopies resources) {
    return DeepCopier(resources).copy(dictionary, 0);
}

Variant duplicate(const Variant& value, bool deep) {
    switch (value.type()) {
    case VariantType::Object: return duplicate_object(value, deep);
    case VariantType::Dictionary: return value.get<Dictionary>().duplicate(deep);
    case VariantType::Array: return value.get<Array>().duplicate(deep);
    default: break;
    }
    return Variant::is_packed(value.type()) ? read_slot({value.type(), SlotType::value}, value.slot()) : value;
}

}  // namespace fake_godot::host
