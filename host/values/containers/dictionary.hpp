#pragma once

#include "host/values/containers/array.hpp"

namespace fake_godot::host {

// Keeps insertion order, and is shared as Array is. A value stays at its address until its key is erased.
class Dictionary {
public:
    struct Entry {
        Variant key;
        Variant value;
    };

    class Iterator {
    public:
        explicit Iterator(const Entry* entry) : entry_(entry) {}
        const Entry& operator*() const { return *entry_; }
        const Entry* operator->() const { return entry_; }
        Iterator& operator++();
        bool operator==(const Iterator&) const = default;

    private:
        const Entry* entry_;
    };

    Dictionary();
    Dictionary(const Dictionary& other);
    Dictionary(Dictionary&& other) noexcept : shared_(std::exchange(other.shared_, nullptr)) {}
    Dictionary& operator=(Dictionary other) noexcept {
        std::swap(shared_, other.shared_);
        return *this;
    }
    ~Dictionary();

    static Dictionary of(std::initializer_list<Entry> entries);

    int64_t size() const;
    bool empty() const { return size() == 0; }
    Iterator begin() const;
    Iterator end() const { return Iterator(nullptr); }
    const Variant* find(const Variant& key) const;
    bool has(const Variant& key) const { return find(key) != nullptr; }
    Variant get(const Variant& key, const Variant& fallback = {}) const;
    Array keys() const;
    Array values() const;

    // Inserts a missing key. Does not check the value's type, as the engine's does not.
    Variant& operator[](const Variant& key);
    bool set(const Variant& key, Variant value);
    bool erase(const Variant& key);
    void clear();
    // Converts the entries to this dictionary's types.
    void assign(const Dictionary& source);
    void merge(const Dictionary& source, bool overwrite);
    Dictionary duplicate(bool deep = false) const;

    const ElementType& key_type() const;
    const ElementType& value_type() const;
    void set_typed(ElementType key, ElementType value);
    bool is_read_only() const;
    void make_read_only();
    // Also the dictionary's identity.
    const void* block() const { return shared_; }

    // Defined in dictionary_storage.hpp, for the code that implements Dictionary's methods.
    struct Storage;
    Storage& storage() const;

private:
    mutable Storage* shared_;
};

}  // namespace fake_godot::host
