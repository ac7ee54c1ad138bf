// Writes the tables of flat.hpp. Equal texts, lists and records are stored once.
#pragma once

#include <cstring>
#include <new>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "host/api/flat.hpp"

namespace fake_godot::host::api {

// Where a finished T lies in the table.
template <class T>
struct At {
    uint32_t position = 0;

    explicit operator bool() const { return position != 0; }
};

// The bytes of a table. They start with the link to its root.
using Table = std::string;

template <class T>
const T& root_of(const void* table) {
    return **static_cast<const Link<T>*>(table);
}

class FlatWriter {
public:
    uint32_t add_characters(std::string_view text);
    uint32_t add_links(const std::vector<uint32_t>& positions);
    // The records' indices in the order of their names.
    uint32_t add_name_order(const std::vector<uint32_t>& positions);
    // `links` has a bit for each 32-bit word of `record` that holds a position.
    uint32_t add_record(std::string_view record, size_t alignment, uint64_t links);

    // Valid until the next addition.
    template <class T>
    const T& operator[](At<T> at) const {
        return *reinterpret_cast<const T*>(table_.data() + at.position);
    }

    template <class T>
    Table finish(At<T> root) {
        std::memcpy(table_.data(), &root.position, sizeof root.position);
        return std::move(table_);
    }

private:
    // Whether the bytes are new, and where they lie.
    std::pair<bool, uint32_t> store(std::string_view bytes, size_t alignment, uint64_t tag);
    void make_relative(uint32_t link_position);

    // Long enough to be on the heap, which aligns it.
    Table table_ = Table(32, '\0');
    std::unordered_map<std::string, uint32_t> stored_;
    std::unordered_map<uint32_t, uint32_t> name_orders_;
};

// A record under construction: assign its plain fields through ->, and the others with set().
template <class T>
class Draft {
public:
    explicit Draft(FlatWriter& writer) : writer_(writer) {}

    T* operator->() { return &**this; }
    T& operator*() { return *std::launder(reinterpret_cast<T*>(bytes_)); }

    void set(Text& field, std::string_view text) {
        if (!text.empty()) put_span(&field, writer_.add_characters(text), text.size());
    }
    template <class U>
    void set(Link<U>& field, At<U> target) {
        if (target) put_link(word_of(&field), target.position);
    }
    template <class U>
    void set(List<U>& field, const std::vector<At<U>>& items) {
        if (!items.empty()) put_span(&field, writer_.add_links(positions_of(items)), items.size());
    }
    template <class U>
    void set(NamedList<U>& field, const std::vector<At<U>>& items) {
        if (items.empty()) return;
        set(static_cast<List<U>&>(field), items);
        put_link(word_of(&field) + 2, writer_.add_name_order(positions_of(items)));
    }

    At<T> finish() { return {writer_.add_record({bytes_, sizeof bytes_}, alignof(T), links_)}; }

private:
    static_assert(sizeof(T) <= 64 * sizeof(uint32_t));
    static_assert(sizeof(Text) == 8 && sizeof(List<Text>) == 8 && sizeof(NamedList<Text>) == 12);

    template <class U>
    static std::vector<uint32_t> positions_of(const std::vector<At<U>>& items) {
        std::vector<uint32_t> positions(items.size());
        std::memcpy(positions.data(), items.data(), items.size() * sizeof(uint32_t));
        return positions;
    }

    size_t word_of(const void* field) const { return (static_cast<const char*>(field) - bytes_) / sizeof(uint32_t); }
    void put(size_t word, uint32_t value) { std::memcpy(bytes_ + word * sizeof value, &value, sizeof value); }
    void put_link(size_t word, uint32_t position) {
        put(word, position);
        links_ |= uint64_t{1} << word;
    }
    void put_span(const void* field, uint32_t position, size_t size) {
        put_link(word_of(field), position);
        put(word_of(field) + 1, static_cast<uint32_t>(size));
    }

    FlatWriter& writer_;
    uint64_t links_ = 0;
    alignas(T) char bytes_[sizeof(T)] = {};  // Padding too, so that equal records have equal bytes.
};

// Keeps a table for the rest of the process, and returns its address.
const void* keep_table(Table table);

}  // namespace fake_godot::host::api
