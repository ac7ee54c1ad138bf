#include "host/values/containers/entry_table.hpp"

#include <cstring>

#include "host/api/changes.hpp"
#include "host/values/comparison.hpp"

namespace fake_godot::host {
namespace {

// The table's order never shows, so this need not be the engine's hash. Its top bits pick the bucket.
inline uint32_t spread_key_hash(const Variant& key) {
    constexpr uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    uint64_t bits = 0;
    if (key.is<int64_t>()) {
        bits = key.get<int64_t>();
    } else {
        bits = key.is<String>() ? key.get<String>().hash() : key.hash();
    }
    bits *= golden_ratio;
    return static_cast<uint32_t>((bits ^ (bits >> 32)) * golden_ratio >> 32);
}

inline bool keys_match(const Variant& stored, const Variant& key) {
    if (stored.type() == key.type()) {
        if (key.is<int64_t>()) return stored.get<int64_t>() == key.get<int64_t>();
        if (key.is<String>() && stored.get<String>().block() == key.get<String>().block()) return true;
    }
    return is_alike(stored, key);
}

}  // namespace

EntryTable::~EntryTable() {
    for (Node* node = state_.first; node;) std::destroy_at(std::exchange(node, node->next));
    for (Node* chunk : chunks_) free_block(chunk);
    if (state_.buckets) free_block(state_.buckets);
}

void EntryTable::swap(EntryTable& other) noexcept {
    std::swap(state_, other.state_);
    std::swap(chunks_, other.chunks_);
    std::swap(free_numbers_, other.free_numbers_);
}

inline EntryTable::Bucket& EntryTable::probe(const Variant& key, uint32_t hash) const {
    for (uint32_t position = home_of(hash);; position = (position + 1) & bucket_mask()) {
        Bucket& bucket = state_.buckets[position];
        if (bucket.number == 0 || (bucket.hash == hash && keys_match(node_numbered(bucket.number)->key, key))) {
            return bucket;
        }
    }
}

EntryTable::Bucket& EntryTable::first_empty_bucket(uint32_t hash) const {
    uint32_t position = home_of(hash);
    while (state_.buckets[position].number != 0) position = (position + 1) & bucket_mask();
    return state_.buckets[position];
}

EntryTable::Node* EntryTable::find(const Variant& key) const {
    if (state_.size == 0) return nullptr;
    const uint32_t number = probe(key, spread_key_hash(key)).number;
    return number != 0 ? node_numbered(number) : nullptr;
}

EntryTable::Node& EntryTable::find_or_add(const Variant& key) {
    const uint32_t hash = spread_key_hash(key);
    if (!state_.buckets) grow();
    Bucket* bucket = &probe(key, hash);
    if (bucket->number != 0) return *node_numbered(bucket->number);
    if (state_.size > bucket_mask() / 2) {
        grow();
        bucket = &first_empty_bucket(hash);
    }
    *bucket = {hash, take_number()};
    Node& node = *new (node_numbered(bucket->number)) Node{{key, {}}, nullptr, nullptr};
    if (key.is<StringName>() && !changes::dictionaries_keep_string_name_keys.applies()) node.key = *text_of(key);
    link_last(node);
    ++state_.size;
    return node;
}

bool EntryTable::erase(const Variant& key) {
    if (state_.size == 0) return false;
    Bucket& bucket = probe(key, spread_key_hash(key));
    if (bucket.number == 0) return false;
    Node& node = *node_numbered(bucket.number);
    // Dies once the table is whole again, because an object's destructor may come back to it.
    const Dictionary::Entry removed{std::move(node.key), std::move(node.value)};
    (node.previous ? node.previous->next : state_.first) = node.next;
    (node.next ? node.next->previous : state_.last) = node.previous;
    free_numbers_.push_back(bucket.number);
    close_gap(static_cast<uint32_t>(&bucket - state_.buckets));
    --state_.size;
    return true;
}

void EntryTable::reorder(std::span<Node* const> nodes) {
    state_.first = state_.last = nullptr;
    for (Node* node : nodes) link_last(*node);
}

void EntryTable::grow() {
    constexpr uint32_t first_bits = 5;
    const std::span<Bucket> old(state_.buckets, state_.buckets ? bucket_mask() + 1 : 0);
    state_.bucket_bits = old.empty() ? first_bits : state_.bucket_bits + 1;
    const size_t bytes = sizeof(Bucket) << state_.bucket_bits;
    state_.buckets = static_cast<Bucket*>(std::memset(allocate_block(bytes, BlockKind::part), 0, bytes));
    for (const Bucket& bucket : old) {
        if (bucket.number != 0) first_empty_bucket(bucket.hash) = bucket;
    }
    if (!old.empty()) free_block(old.data());
}

// Moves later buckets back over an emptied one, so that no search stops short.
void EntryTable::close_gap(uint32_t position) {
    const uint32_t mask = bucket_mask();
    for (uint32_t later = (position + 1) & mask; state_.buckets[later].number != 0; later = (later + 1) & mask) {
        const uint32_t from_home = (later - home_of(state_.buckets[later].hash)) & mask;
        if (from_home < ((later - position) & mask)) continue;
        state_.buckets[position] = state_.buckets[later];
        position = later;
    }
    state_.buckets[position] = {};
}

uint32_t EntryTable::take_number() {
    if (!free_numbers_.empty()) return free_numbers_.take_at(free_numbers_.size() - 1);
    if (state_.last_number % nodes_per_chunk == 0) {
        chunks_.push_back(static_cast<Node*>(allocate_block(nodes_per_chunk * sizeof(Node), BlockKind::part)));
    }
    return ++state_.last_number;
}

void EntryTable::link_last(Node& node) {
    node.next = nullptr;
    node.previous = state_.last;
    (state_.last ? state_.last->next : state_.first) = &node;
    state_.last = &node;
}

}  // namespace fake_godot::host
