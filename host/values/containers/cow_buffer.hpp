// The copy-on-write storage of strings, arrays and packed arrays: one pointer, null while empty.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <type_traits>
#include <utility>

#include "host/diagnostics/blocks.hpp"
#include "host/platform/threading.hpp"

namespace fake_godot::host {

// The most elements in one string or array. Check sizes that come from outside against it.
inline constexpr int64_t max_elements = (int64_t{1} << 31) - 2;

struct alignas(16) CowHeader {
    RefCount references;
    uint32_t size = 0;
    uint32_t capacity = 0;
};

// Both return the elements' address. Growing needs an unshared buffer, and moves the elements bit by bit.
void* allocate_cow(int64_t capacity, size_t element_size, BlockKind kind);
void* grow_cow(void* elements, int64_t capacity, size_t element_size);

template <class T, BlockKind Kind>
class CowBuffer {
public:
    using value_type = T;

    CowBuffer() = default;
    CowBuffer(const T* items, int64_t count) { append(items, count); }
    CowBuffer(const CowBuffer& other) : elements_(other.elements_) {
        if (elements_) header().references.increment();
    }
    CowBuffer(CowBuffer&& other) noexcept : elements_(std::exchange(other.elements_, nullptr)) {}
    CowBuffer& operator=(CowBuffer other) noexcept {
        std::swap(elements_, other.elements_);
        return *this;
    }
    ~CowBuffer() {
        if (elements_ && header().references.decrement() == 0) destroy();
    }

    int64_t size() const { return elements_ ? header().size : 0; }
    bool empty() const { return size() == 0; }
    const T* data() const { return elements_; }
    const T* begin() const { return elements_; }
    const T* end() const { return elements_ + size(); }
    const T& operator[](int64_t index) const { return elements_[index]; }
    // The tracked block, or null.
    const void* block() const { return elements_ ? &header() : nullptr; }

    // Unshares first.
    T* mutable_data() {
        if (elements_ && header().references.get() > 1) [[unlikely]] {
            make_room(size());
        }
        return elements_;
    }

    void reserve(int64_t capacity) {
        if (!has_room(capacity) && capacity > 0) make_room(capacity);
    }
    void clear() { *this = CowBuffer(); }

    void push_back(T item) { new (append_uninitialized(1)) T(std::move(item)); }
    // `items` must not lie in this buffer.
    void append(const T* items, int64_t count) {
        if (count > 0) std::uninitialized_copy_n(items, count, append_uninitialized(count));
    }
    // The caller constructs the `count` new elements, of which there is at least one.
    T* append_uninitialized(int64_t count) {
        const int64_t old_size = size();
        if (!has_room(old_size + count)) make_room(old_size + count);
        header().size = static_cast<uint32_t>(old_size + count);
        return elements_ + old_size;
    }

    void resize(int64_t new_size) {
        const int64_t old_size = size();
        if (new_size <= 0) {
            clear();
        } else if (new_size > old_size) {
            std::uninitialized_value_construct_n(append_uninitialized(new_size - old_size), new_size - old_size);
        } else if (new_size < old_size) {
            T* items = mutable_data();
            header().size = static_cast<uint32_t>(new_size);
            std::destroy_n(items + new_size, old_size - new_size);
        }
    }

    void insert(int64_t index, T item) {
        const int64_t after = size() - index;
        append_uninitialized(1);
        __builtin_memmove(static_cast<void*>(elements_ + index + 1), elements_ + index, after * sizeof(T));
        new (elements_ + index) T(std::move(item));
    }

    T take_at(int64_t index) {
        T* items = mutable_data();
        T taken = std::move(items[index]);
        std::destroy_at(items + index);
        const int64_t after = --header().size - index;
        __builtin_memmove(static_cast<void*>(items + index), items + index + 1, after * sizeof(T));
        if (empty()) clear();
        return taken;
    }

private:
    CowHeader& header() const { return reinterpret_cast<CowHeader*>(elements_)[-1]; }

    bool has_room(int64_t capacity) const {
        return elements_ && capacity <= header().capacity && header().references.get() == 1;
    }

    [[gnu::noinline]] void make_room(int64_t capacity) {
        if (elements_ && header().references.get() == 1) {
            elements_ = static_cast<T*>(grow_cow(elements_, capacity, sizeof(T)));
            return;
        }
        const int64_t count = size();
        CowBuffer copy;
        copy.elements_ = static_cast<T*>(allocate_cow(capacity > count ? capacity : count, sizeof(T), Kind));
        std::uninitialized_copy_n(elements_, count, copy.elements_);
        copy.header().size = static_cast<uint32_t>(count);
        std::swap(elements_, copy.elements_);
    }

    [[gnu::noinline]] void destroy_elements() { std::destroy_n(elements_, header().size); }

    void destroy() {
        if constexpr (!std::is_trivially_destructible_v<T>) destroy_elements();
        free_block(&header());
    }

    T* elements_ = nullptr;
};

// Sixteen bytes, as bindings expect.
template <class T>
class PackedArray : public CowBuffer<T, BlockKind::packed_array> {
public:
    using CowBuffer<T, BlockKind::packed_array>::CowBuffer;
    PackedArray(std::initializer_list<T> items)
        : CowBuffer<T, BlockKind::packed_array>(items.begin(), static_cast<int64_t>(items.size())) {}

private:
    [[maybe_unused]] void* padding_ = nullptr;
};

}  // namespace fake_godot::host
