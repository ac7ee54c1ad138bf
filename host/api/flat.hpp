// The pieces of a flat table. Each points at its data by an offset from itself, so a table needs no parsing and no
// relocation, and none of them can be copied: hold references.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace fake_godot::host::api {

template <class T>
class Link {
public:
    Link() = default;
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;

    const T* get() const { return reinterpret_cast<const T*>(reinterpret_cast<intptr_t>(this) + offset_); }
    const T& operator*() const { return *get(); }
    const T* operator->() const { return get(); }
    // False only for a link whose comment says that it is optional.
    bool is_set() const { return offset_ != 0; }

private:
    int32_t offset_ = 0;
};

// UTF-8, with a terminator after it.
class Text {
public:
    std::string_view view() const { return {characters_.get(), size_}; }
    operator std::string_view() const { return view(); }
    const char* c_str() const { return characters_.get(); }
    bool empty() const { return size_ == 0; }
    bool operator==(std::string_view other) const { return view() == other; }

private:
    Link<char> characters_;
    uint32_t size_ = 0;
};

// In the dump's order.
template <class T>
class List {
public:
    struct Iterator {
        const Link<T>* link;
        const T& operator*() const { return **link; }
        Iterator& operator++() {
            ++link;
            return *this;
        }
        bool operator==(const Iterator&) const = default;
    };

    Iterator begin() const { return {links_.get()}; }
    Iterator end() const { return {links_.get() + size_}; }
    size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    const T& operator[](size_t index) const { return *links_.get()[index]; }

private:
    Link<Link<T>> links_;
    uint32_t size_ = 0;
};

template <class T>
class NamedList : public List<T> {
public:
    // -1 where there is none.
    int index_of(std::string_view name) const {
        size_t low = 0;
        size_t high = this->size();
        while (low < high) {
            const size_t middle = (low + high) / 2;
            const uint16_t index = order_by_name_.get()[middle];
            const int order = (*this)[index].name.view().compare(name);
            if (order == 0) return index;
            if (order < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return -1;
    }
    const T* find(std::string_view name) const {
        const int index = index_of(name);
        return index < 0 ? nullptr : &(*this)[index];
    }

private:
    Link<uint16_t> order_by_name_;
};

}  // namespace fake_godot::host::api
