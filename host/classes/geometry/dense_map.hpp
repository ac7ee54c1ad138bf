#pragma once

#include <functional>
#include <unordered_map>
#include <utility>
#include <vector>

namespace fake_godot::host {

// Keeps the order of the engine's dense hash tables: that of insertion, except that the last entry fills any gap.
template <class Key, class Value, class Hash = std::hash<Key>>
class DenseMap {
public:
    using Entry = std::pair<Key, Value>;

    size_t size() const { return entries_.size(); }
    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }
    const Value& value_at(size_t index) const { return entries_[index].second; }
    bool contains(const Key& key) const { return places_.contains(key); }

    const Value* find(const Key& key) const {
        const auto place = places_.find(key);
        return place == places_.end() ? nullptr : &value_at(place->second);
    }

    // Leaves an existing entry as it is.
    void insert(const Key& key, Value value) {
        if (places_.try_emplace(key, entries_.size()).second) entries_.emplace_back(key, std::move(value));
    }

    void erase(Key key) {
        const auto place = places_.find(key);
        if (place == places_.end()) return;
        const size_t gap = place->second;
        std::swap(entries_[gap], entries_.back());
        places_[entries_[gap].first] = gap;
        places_.erase(key);
        entries_.pop_back();
    }

private:
    std::vector<Entry> entries_;
    std::unordered_map<Key, size_t, Hash> places_;
};

}  // namespace fake_godot::host
