#include "inventory.hpp"

#include <godot_cpp/core/class_db.hpp>

using namespace godot;

void Inventory::add(const String& item, int64_t count) {
    ERR_FAIL_COND_MSG(count < 0, "A count cannot be negative.");
    counts_[item] = count_of(item) + count;
}

bool Inventory::take(const String& item) {
    if (count_of(item) == 0) return false;
    counts_[item] = count_of(item) - 1;
    return true;
}

int64_t Inventory::count_of(const String& item) const { return counts_.get(item, 0); }

String Inventory::summary() const {
    PackedStringArray parts;
    const Array items = counts_.keys();
    for (int64_t i = 0; i < items.size(); ++i) parts.append(vformat("%d %s", counts_[items[i]], items[i]));
    return String(", ").join(parts);
}

void Inventory::_bind_methods() {
    ClassDB::bind_method(D_METHOD("add", "item", "count"), &Inventory::add, DEFVAL(1));
    ClassDB::bind_method(D_METHOD("take", "item"), &Inventory::take);
    ClassDB::bind_method(D_METHOD("count_of", "item"), &Inventory::count_of);
}
