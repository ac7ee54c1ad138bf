#include "host/runtime/leak_graph.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace fake_godot::host {
namespace {

// A block may end in a guard, which AddressSanitizer has been told to watch.
[[gnu::no_sanitize_address]] const void* word_in_block(const void* block, size_t offset) {
    return static_cast<const void* const*>(block)[offset / sizeof(void*)];
}

}  // namespace

bool lies_before(const BlockInfo& left, const BlockInfo& right) { return std::less()(left.address, right.address); }

LeakGraph::LeakGraph(std::vector<BlockInfo> blocks, const LeakedObjectNotes& objects, const ObjectsByWrapper& wrappers)
    : blocks_(std::move(blocks)), objects_(objects), owners_(blocks_.size(), no_owner), cyclic_(blocks_.size()) {
    for (size_t i = 0; i < blocks_.size(); ++i) {
        if (const auto parent = index_at(note_of(i).parent)) children_and_wrappers_[*parent].push_back(i);
    }
    for (const auto& [wrapper_address, object_address] : wrappers) {
        const std::optional<size_t> wrapper = index_at(wrapper_address);
        if (!wrapper || blocks_[*wrapper].kind != BlockKind::extension_memory) continue;
        const std::optional<size_t> object = wrapped_[*wrapper] = index_at(object_address);
        if (object) children_and_wrappers_[*object].push_back(*wrapper);
    }
    // In a cycle, the first to claim the others is the one that is named.
    claim_where([](BlockKind kind) { return kind == BlockKind::object; });
    claim_where([](BlockKind kind) { return kind != BlockKind::part && kind != BlockKind::boxed_value; });
    claim_where([](BlockKind kind) { return kind == BlockKind::boxed_value; });
}

const LeakedObjectNote& LeakGraph::note_of(size_t index) const {
    const auto note = objects_.find(blocks_[index].address);
    return note == objects_.end() ? plain_note_ : note->second;
}

bool LeakGraph::has_objects() const {
    return std::ranges::any_of(blocks_, [](const BlockInfo& block) { return block.kind == BlockKind::object; });
}

std::optional<size_t> LeakGraph::root_of(size_t index) {
    if (owners_[index] == no_owner) return std::nullopt;
    while (owners_[index] != index) {
        owners_[index] = owners_[owners_[index]];
        index = owners_[index];
    }
    return index;
}

std::optional<size_t> LeakGraph::index_at(const void* address) const {
    const auto after =
        std::upper_bound(blocks_.begin(), blocks_.end(), BlockInfo{const_cast<void*>(address)}, lies_before);
    if (after == blocks_.begin()) return std::nullopt;
    const auto offset = reinterpret_cast<uintptr_t>(address) - reinterpret_cast<uintptr_t>(after[-1].address);
    return offset < after[-1].size ? std::optional<size_t>(after - blocks_.begin() - 1) : std::nullopt;
}

size_t LeakGraph::identity_at(size_t index) const {
    const auto wrapped = wrapped_.find(index);
    return wrapped == wrapped_.end() ? index : wrapped->second.value_or(index);
}

std::vector<size_t> LeakGraph::held_by(size_t holder) {
    std::vector<size_t> held = std::move(children_and_wrappers_[holder]);
    const BlockInfo& block = blocks_[holder];
    // A name points at its neighbour in the table, which it does not hold.
    if (block.kind == BlockKind::string || block.kind == BlockKind::string_name) return held;
    for (size_t offset = 0; offset + sizeof(void*) <= block.size; offset += sizeof(void*)) {
        const void* word = word_in_block(block.address, offset);
        const size_t target = identity_at(index_at(word).value_or(holder));
        if (target == identity_at(holder)) continue;
        // A pointer keeps only a RefCounted alive.
        if (blocks_[target].kind != BlockKind::object || note_of(target).references >= 0) held.push_back(target);
    }
    return held;
}

void LeakGraph::claim_where(bool (*wanted)(BlockKind)) {
    for (size_t i = 0; i < blocks_.size(); ++i) {
        if (owners_[i] == no_owner && wanted(blocks_[i].kind)) claim_from(i);
    }
}

void LeakGraph::claim_from(size_t root) {
    owners_[root] = root;
    std::vector<size_t> pending{root};
    while (!pending.empty()) {
        const size_t holder = pending.back();
        pending.pop_back();
        for (const size_t held : held_by(holder)) {
            // Plain memory is linked both ways all the time, and counts no references.
            if (held == root) cyclic_[root] = blocks_[root].kind != BlockKind::extension_memory;
            if (owners_[held] == no_owner) pending.push_back(held);
            if (owners_[held] == no_owner || owners_[held] == held) owners_[held] = root;
        }
    }
}

}  // namespace fake_godot::host
