#pragma once

#include "host/values/containers/container_storage.hpp"
#include "host/values/error.hpp"

namespace fake_godot::host {

using ArrayItems = CowBuffer<Variant, BlockKind::part>;

// Six gigabytes of Variants.
inline constexpr int64_t max_array_size = int64_t{1} << 28;

struct Array::Storage : Tracked<BlockKind::array>, ContainerStorage {
    ArrayItems items;
    ElementType type;

    bool writable() const { return is_writable("Array"); }
    Admitted admit(const Variant& item, const char* operation) const { return {type, item, operation, "TypedArray"}; }
    Error resize(int64_t size);
};

// Where rfind begins: a negative `from` counts from the end, and one out of range is the end.
inline int64_t backward_search_start(const Array& array, int64_t from) {
    if (from < 0) from += array.size();
    return from >= 0 && from < array.size() ? from : array.size() - 1;
}

inline Array empty_like(const Array& model) {
    Array array;
    array.storage().type = model.element_type();
    return array;
}

}  // namespace fake_godot::host
