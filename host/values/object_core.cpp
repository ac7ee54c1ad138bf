#include "host/values/object_core.hpp"

#include <cstdlib>

#include "host/diagnostics/output.hpp"
#include "host/platform/pages.hpp"

namespace fake_godot::host {
namespace {

// Lookups take no lock: the rows never move, and a row's id is checked after its object is read.
class ObjectTable {
public:
    ObjectId add(ObjectCore* object, bool refcounted) {
        const Locked locked(lock_);
        const uint64_t index = take_row();
        validator_ = validator_ % last_validator + 1;
        const uint64_t id = index | validator_ << index_bits | uint64_t{refcounted} << 63;
        __atomic_store_n(&rows_[index].object, object, __ATOMIC_RELEASE);
        __atomic_store_n(&rows_[index].id, id, __ATOMIC_RELEASE);
        return static_cast<ObjectId>(id);
    }

    void remove(ObjectId id) {
        const Locked locked(lock_);
        if (!find(id)) return;
        const uint64_t index = static_cast<uint64_t>(id) & index_mask;
        __atomic_store_n(&rows_[index].id, first_free_, __ATOMIC_RELEASE);
        __atomic_store_n(&rows_[index].object, nullptr, __ATOMIC_RELEASE);
        first_free_ = index;
    }

    ObjectCore* find(ObjectId id) const {
        const uint64_t index = static_cast<uint64_t>(id) & index_mask;
        if (index >= __atomic_load_n(&used_, __ATOMIC_ACQUIRE)) return nullptr;
        ObjectCore* object = __atomic_load_n(&rows_[index].object, __ATOMIC_ACQUIRE);
        return __atomic_load_n(&rows_[index].id, __ATOMIC_ACQUIRE) == static_cast<uint64_t>(id) ? object : nullptr;
    }

    std::vector<ObjectCore*> all() {
        const Locked locked(lock_);
        std::vector<ObjectCore*> objects;
        for (uint64_t index = 0; index < used_; ++index) {
            if (rows_[index].object) objects.push_back(rows_[index].object);
        }
        return objects;
    }

private:
    struct Row {
        uint64_t id;  // In a free row, the index of the next free one.
        ObjectCore* object;
    };

    static constexpr int index_bits = 24;
    static constexpr uint64_t index_mask = (uint64_t{1} << index_bits) - 1;
    static constexpr uint64_t no_row = index_mask;
    static constexpr uint64_t last_validator = (uint64_t{1} << 39) - 1;

    uint64_t take_row() {
        if (first_free_ != no_row) return std::exchange(first_free_, rows_[first_free_].id);
        if (!rows_) rows_ = static_cast<Row*>(reserve_pages(no_row * sizeof(Row)));
        if (!rows_ || used_ == no_row) {
            engine_error("There is no room for more than ", used_, " objects.");
            std::abort();
        }
        return __atomic_fetch_add(&used_, 1, __ATOMIC_RELEASE);
    }

    Row* rows_ = nullptr;
    uint64_t used_ = 0;
    uint64_t first_free_ = no_row;
    // The engine has made this many objects before an extension's first, so no id there fits in 32 bits.
    uint64_t validator_ = 1500;
    Lock lock_;
};

// Outlives each host, as Variants in an extension's static storage do.
constinit ObjectTable object_table;

}  // namespace

constinit ObjectServices object_services;

void ObjectCore::acquire_id(bool refcounted) { id_ = object_table.add(this, refcounted); }

void ObjectCore::retire_id() { object_table.remove(id_); }

ObjectCore* object_from_id(ObjectId id) { return object_table.find(id); }

std::vector<ObjectCore*> live_objects() { return object_table.all(); }

}  // namespace fake_godot::host
