// A Dictionary's hash table. Entries lie in small chunks that never move, linked in the order of insertion; the table
// itself holds only their hashes and numbers, so that probing and growing touch no entry.
#pragma once

#include <span>

#include "host/values/containers/dictionary.hpp"

namespace fake_godot::host {

class EntryTable {
public:
    struct Node : Dictionary::Entry {
        Node* next;
        Node* previous;
    };

    EntryTable() = default;
    EntryTable(const EntryTable&) = delete;
    EntryTable& operator=(const EntryTable&) = delete;
    ~EntryTable();

    void swap(EntryTable& other) noexcept;

    int64_t size() const { return state_.size; }
    Node* first() const { return state_.first; }
    Node* find(const Variant& key) const;
    // A new entry's value is nil.
    Node& find_or_add(const Variant& key);
    bool erase(const Variant& key);
    // `nodes` must be all of them.
    void reorder(std::span<Node* const> nodes);

private:
    struct Bucket {
        uint32_t hash;
        uint32_t number;  // The node's, from 1; 0 in an empty bucket.
    };

    struct State {
        Bucket* buckets = nullptr;
        Node* first = nullptr;
        Node* last = nullptr;
        uint32_t size = 0;
        uint32_t last_number = 0;
        uint32_t bucket_bits = 0;
    };

    static constexpr uint32_t nodes_per_chunk = 8;

    uint32_t bucket_mask() const { return (uint32_t{1} << state_.bucket_bits) - 1; }
    uint32_t home_of(uint32_t hash) const { return hash >> (32 - state_.bucket_bits); }
    Node* node_numbered(uint32_t number) const {
        return chunks_[(number - 1) / nodes_per_chunk] + (number - 1) % nodes_per_chunk;
    }
    // The key's bucket, or the empty one where it would go.
    Bucket& probe(const Variant& key, uint32_t hash) const;
    Bucket& first_empty_bucket(uint32_t hash) const;
    void grow();
    void close_gap(uint32_t position);
    uint32_t take_number();
    void link_last(Node& node);

    State state_;
    CowBuffer<Node*, BlockKind::part> chunks_;
    CowBuffer<uint32_t, BlockKind::part> free_numbers_;
};

}  // namespace fake_godot::host
