#pragma once

#include <memory>
#include <vector>

#include "host/values/text/string_name.hpp"

namespace fake_godot::host {

// Pointers by name. Reading takes no lock; writers must exclude each other. The caller keeps the names alive.
template <class T>
class NameMap {
public:
    T* find(const StringName& name) const {
        const Table* table = __atomic_load_n(&current_, __ATOMIC_ACQUIRE);
        if (!table) return nullptr;
        const Bucket& bucket = table->bucket_for(name.entry());
        return __atomic_load_n(&bucket.key, __ATOMIC_ACQUIRE) == name.entry()
                   ? __atomic_load_n(&bucket.value, __ATOMIC_ACQUIRE)
                   : nullptr;
    }

    void set(const StringName& name, T* value) {
        // Kept sparse, so that nearly every search ends at its first bucket.
        if (!current_ || size_ * 4 > current_->mask) grow();
        Bucket& bucket = current_->bucket_for(name.entry());
        if (!bucket.key) ++size_;
        __atomic_store_n(&bucket.value, value, __ATOMIC_RELEASE);
        __atomic_store_n(&bucket.key, name.entry(), __ATOMIC_RELEASE);
    }

private:
    struct Bucket {
        StringName::Entry* key;
        T* value;
    };

    struct Table {
        size_t mask;
        std::unique_ptr<Bucket[]> buckets;
        std::unique_ptr<Table> outgrown;  // Another thread may still be reading it.

        Bucket& bucket_for(const StringName::Entry* key) const {
            size_t index = reinterpret_cast<uintptr_t>(key) * 0x9E3779B97F4A7C15 >> 40;
            for (;; ++index) {
                Bucket& bucket = buckets[index & mask];
                const StringName::Entry* found = __atomic_load_n(&bucket.key, __ATOMIC_ACQUIRE);
                if (found == key || !found) return bucket;
            }
        }
    };

    void grow() {
        const size_t count = current_ ? (current_->mask + 1) * 2 : 32;
        auto table = std::make_unique<Table>(Table{count - 1, std::make_unique<Bucket[]>(count), std::move(owned_)});
        for (size_t i = 0; current_ && i <= current_->mask; ++i) {
            if (const Bucket& bucket = current_->buckets[i]; bucket.key) table->bucket_for(bucket.key) = bucket;
        }
        owned_ = std::move(table);
        __atomic_store_n(&current_, owned_.get(), __ATOMIC_RELEASE);
    }

    Table* current_ = nullptr;
    std::unique_ptr<Table> owned_;
    size_t size_ = 0;
};

}  // namespace fake_godot::host
