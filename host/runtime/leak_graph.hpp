// Who holds whom among leaked blocks, learnt by reading each for the addresses of the others.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "host/diagnostics/blocks.hpp"

namespace fake_godot::host {

struct LeakedObjectNote {
    std::string class_name;
    int references = -1;  // Unless it is RefCounted.
    const void* parent = nullptr;
    std::string history = {};
    bool is_reported = false;  // By a finding that gives the cause.
};
using LeakedObjectNotes = std::unordered_map<const void*, LeakedObjectNote>;

// A wrapper is an extension's instance, or its binding for an engine object.
using ObjectsByWrapper = std::unordered_map<const void*, const void*>;

bool lies_before(const BlockInfo& left, const BlockInfo& right);

class LeakGraph {
public:
    // `blocks` are sorted by address.
    LeakGraph(std::vector<BlockInfo> blocks, const LeakedObjectNotes& objects, const ObjectsByWrapper& wrappers);

    size_t size() const { return blocks_.size(); }
    const BlockInfo& block(size_t index) const { return blocks_[index]; }
    const LeakedObjectNote& note_of(size_t index) const;
    bool has_objects() const;
    bool is_wrapper(size_t index) const { return wrapped_.contains(index); }

    // The block that nothing holds and that holds this one, which may be itself.
    std::optional<size_t> root_of(size_t index);
    // These two are for roots. Another finding says why one that is explained was left.
    bool is_cyclic(size_t index) const { return cyclic_[index]; }
    bool is_explained(size_t index) const { return note_of(index).is_reported || is_wrapper(index); }

private:
    static constexpr size_t no_owner = SIZE_MAX;

    std::optional<size_t> index_at(const void* address) const;
    // A wrapper stands for its object.
    size_t identity_at(size_t index) const;
    std::vector<size_t> held_by(size_t holder);
    void claim_where(bool (*wanted)(BlockKind));
    void claim_from(size_t root);

    std::vector<BlockInfo> blocks_;
    const LeakedObjectNotes& objects_;
    const LeakedObjectNote plain_note_{"Object"};
    std::vector<size_t> owners_;
    std::vector<bool> cyclic_;
    std::unordered_map<size_t, std::optional<size_t>> wrapped_;  // The object, if that has leaked too.
    std::unordered_map<size_t, std::vector<size_t>> children_and_wrappers_;
};

}  // namespace fake_godot::host
