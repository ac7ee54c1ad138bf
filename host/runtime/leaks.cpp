#include "host/runtime/leaks.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <optional>
#include <unordered_set>

#include "host/diagnostics/rules/leaks.hpp"
#include "host/interface/memory.hpp"
#include "host/objects/ref_counted.hpp"
#include "host/objects/reference_history.hpp"
#include "host/runtime/verdict.hpp"
#include "host/values/text/encodings.hpp"
#include "host/values/text/name_table.hpp"

namespace fake_godot::host {
namespace {

using ObjectNotes = std::unordered_map<const void*, LeakJudge::ObjectNote>;

bool lies_before(const BlockInfo& left, const BlockInfo& right) { return std::less()(left.address, right.address); }

// Who holds whom among the leaked blocks, learnt by reading each for the addresses of the others.
class LeakGraph {
public:
    LeakGraph(std::vector<BlockInfo> blocks, const ObjectNotes& objects)
        : blocks_(std::move(blocks)), objects_(objects), owners_(blocks_.size(), no_owner), cyclic_(blocks_.size()) {
        for (size_t i = 0; i < blocks_.size(); ++i) {
            if (const auto parent = index_at(note_of(i).parent)) children_[*parent].push_back(i);
        }
        // An object and its instance point at each other, and it is the object that should be named.
        claim_where([](BlockKind kind) { return kind == BlockKind::object; });
        claim_where([](BlockKind kind) { return kind != BlockKind::part && kind != BlockKind::boxed_value; });
        claim_where([](BlockKind kind) { return kind == BlockKind::boxed_value; });
    }

    size_t size() const { return blocks_.size(); }
    const BlockInfo& block(size_t index) const { return blocks_[index]; }
    bool has_objects() const {
        return std::any_of(blocks_.begin(), blocks_.end(),
                           [](const BlockInfo& block) { return block.kind == BlockKind::object; });
    }
    bool is_cyclic(size_t index) const { return cyclic_[index]; }
    const LeakJudge::ObjectNote& note_of(size_t index) const {
        static const auto* none = new LeakJudge::ObjectNote{"Object"};
        const auto note = objects_.find(blocks_[index].address);
        return note == objects_.end() ? *none : note->second;
    }
    // The block that nothing holds and that holds this one, which may be itself.
    std::optional<size_t> root_of(size_t index) {
        if (owners_[index] == no_owner) return std::nullopt;
        while (owners_[index] != index) index = owners_[index] = owners_[owners_[index]];
        return index;
    }

private:
    static constexpr size_t no_owner = SIZE_MAX;

    std::optional<size_t> index_at(const void* address) const {
        const auto after =
            std::upper_bound(blocks_.begin(), blocks_.end(), BlockInfo{const_cast<void*>(address)}, lies_before);
        if (after == blocks_.begin()) return std::nullopt;
        const auto offset = reinterpret_cast<uintptr_t>(address) - reinterpret_cast<uintptr_t>(after[-1].address);
        return offset < after[-1].size ? std::optional<size_t>(after - blocks_.begin() - 1) : std::nullopt;
    }

    std::vector<size_t> held_by(size_t holder) {
        std::vector<size_t> held = std::move(children_[holder]);
        const BlockInfo& block = blocks_[holder];
        if (block.kind == BlockKind::string) return held;
        // A name also points at its neighbour in the table, which it does not hold.
        const BlockKind skipped = block.kind == BlockKind::string_name ? block.kind : BlockKind::freed;
        for (size_t offset = 0; offset + sizeof(void*) <= block.size; offset += sizeof(void*)) {
            const void* word = nullptr;
            std::memcpy(&word, static_cast<const char*>(block.address) + offset, sizeof word);
            const std::optional<size_t> target = index_at(word);
            if (!target || *target == holder || blocks_[*target].kind == skipped) continue;
            // A pointer keeps only a RefCounted alive.
            if (blocks_[*target].kind != BlockKind::object || note_of(*target).references >= 0) held.push_back(*target);
        }
        return held;
    }

    void claim_where(bool (*wanted)(BlockKind)) {
        for (size_t i = 0; i < blocks_.size(); ++i) {
            if (owners_[i] == no_owner && wanted(blocks_[i].kind)) claim_from(i);
        }
    }

    void claim_from(size_t root) {
        struct Step {
            size_t block;
            bool is_inside_root;  // Its instance or storage, which may well point back at it.
        };
        owners_[root] = root;
        std::vector<Step> pending{{root, true}};
        while (!pending.empty()) {
            const Step step = pending.back();
            pending.pop_back();
            for (const size_t held : held_by(step.block)) {
                const BlockKind kind = blocks_[held].kind;
                if (held == root) {
                    cyclic_[root] = cyclic_[root] || !step.is_inside_root || blocks_[root].kind != BlockKind::object;
                } else if (owners_[held] == held) {
                    owners_[held] = root;
                } else if (owners_[held] == no_owner) {
                    owners_[held] = root;
                    pending.push_back({held, step.is_inside_root &&
                                                 (kind == BlockKind::extension_memory || kind == BlockKind::part)});
                }
            }
        }
    }

    std::vector<BlockInfo> blocks_;  // By address.
    const ObjectNotes& objects_;
    std::vector<size_t> owners_;
    std::vector<bool> cyclic_;
    std::unordered_map<size_t, std::vector<size_t>> children_;
};

std::string leaked_type_name(const LeakGraph& graph, size_t index) {
    switch (graph.block(index).kind) {
    case BlockKind::extension_memory: return "mem_alloc";
    case BlockKind::string: return "String";
    case BlockKind::string_name: return "StringName";
    case BlockKind::node_path: return "NodePath";
    case BlockKind::array: return "Array";
    case BlockKind::dictionary: return "Dictionary";
    case BlockKind::packed_array: return "PackedArray";
    case BlockKind::callable: return "Callable";
    case BlockKind::object: return graph.note_of(index).class_name;
    default: return "Variant";
    }
}

// ` ("text")` for a String or StringName.
std::string leaked_text(const BlockInfo& block) {
    constexpr size_t longest_shown = 40;
    std::u32string_view text;
    if (block.kind == BlockKind::string_name) {
        text = static_cast<const StringName::Entry*>(block.address)->text.view();
    } else if (const auto* header = static_cast<const CowHeader*>(block.address); block.kind == BlockKind::string) {
        text = {reinterpret_cast<const char32_t*>(header + 1), std::max(header->size, 1U) - 1};
    }
    if (text.empty()) return "";
    return concat(" \"", to_utf8(text.substr(0, longest_shown)), text.size() > longest_shown ? "...\"" : "\"");
}

// The leaks of one type from one call.
struct LeakGroup {
    size_t first = 0;
    std::string type;
    size_t count = 0;
    size_t bytes = 0;
    std::map<std::string, size_t> held;

    void add_held(const LeakGraph& graph, size_t index) {
        const BlockKind kind = graph.block(index).kind;
        if (kind == BlockKind::part || kind == BlockKind::boxed_value) return;
        ++held[kind == BlockKind::extension_memory ? "block" : leaked_type_name(graph, index)];
    }
};

std::string held_list(const std::map<std::string, size_t>& held) {
    std::string text;
    for (const auto& [type, count] : held) text += concat(text.empty() ? "" : ", ", count, ' ', type);
    return text;
}

Finding describe_leak(const LeakGraph& graph, const LeakGroup& group) {
    const BlockInfo& block = graph.block(group.first);
    const bool is_one = group.count == 1;
    const char* was = is_one ? " made here was" : " made here were";
    const Rule* rule = &rules::leaked_value;
    std::string message;
    if (block.kind == BlockKind::extension_memory) {
        rule = &rules::leaked_memory;
        message = concat(counted(group.count, "block"), " of ", counted(group.bytes, "byte"), is_one ? "" : " in all",
                         was, " never freed.");
    } else if (graph.is_cyclic(group.first)) {
        rule = &rules::leaked_cycle;
        message = concat(group.count, ' ', group.type, was, " kept alive by a cycle of references.");
    } else if (block.kind == BlockKind::object) {
        rule = &rules::leaked_object;
        message = concat(counted(group.count, group.type + " object"), was, " never freed.");
        if (const int references = graph.note_of(group.first).references; references >= 0) {
            message += concat(is_one ? " It" : " The first", " still has ", counted(references, "reference"), '.',
                              graph.note_of(group.first).history);
        }
    } else {
        const std::string text = leaked_text(block);
        message = concat(counted(group.count, group.type + " value"), was, " never destroyed",
                         text.empty() ? ""
                         : is_one     ? ":"
                                      : ", such as",
                         text, '.');
    }
    if (!group.held.empty()) message += concat(is_one ? " It holds " : " They hold ", held_list(group.held), '.');
    return make_finding(*rule, group.type, std::move(message), block.made_at);
}

std::vector<LeakGroup> group_leaks(LeakGraph& graph) {
    std::vector<LeakGroup> groups;
    std::map<std::pair<CallSite, std::string>, size_t> positions;
    std::unordered_map<size_t, size_t> group_of_root;
    for (size_t i = 0; i < graph.size(); ++i) {
        if (graph.root_of(i) != i || graph.note_of(i).is_reported) continue;
        const std::string type = leaked_type_name(graph, i);
        const auto [position, is_new] = positions.try_emplace({graph.block(i).made_at, type}, groups.size());
        if (is_new) groups.push_back({i, type});
        LeakGroup& group = groups[group_of_root[i] = position->second];
        ++group.count;
        if (graph.block(i).kind == BlockKind::extension_memory) group.bytes += requested_size(graph.block(i));
    }
    for (size_t i = 0; i < graph.size(); ++i) {
        const auto group = group_of_root.find(graph.root_of(i).value_or(i));
        if (group != group_of_root.end() && group->first != i) groups[group->second].add_held(graph, i);
    }
    return groups;
}

}  // namespace

LeakJudge::LeakJudge() : older_blocks_(live_blocks()) {
    std::sort(older_blocks_.begin(), older_blocks_.end(), lies_before);
}

void LeakJudge::note_objects() {
    for (ObjectCore* object : live_objects()) {
        ObjectNote& note = objects_[object];
        note.class_name = object->class_name().utf8();
        note.is_reported = static_cast<Object*>(object)->state().is_reported;
        if (const auto* counted_object = object_cast<RefCounted>(object)) {
            note.references = counted_object->reference_count();
            note.history = describe_reference_history(*counted_object);
        } else if (object->is_class("Node"_name)) {
            CallError error;
            note.parent = object->call("get_parent"_name, {}, error).object();
        }
    }
}

std::vector<BlockInfo> LeakJudge::suspects() const {
    // A name that is static or the host's is meant to last, and a name's text is part of the name.
    std::unordered_set<const void*> lasting;
    for (const LiveName& name : live_names()) {
        lasting.insert(name.text.block());
        if (name.pinned > 0 || name.static_count > 0) lasting.insert(name.block);
    }
    std::vector<BlockInfo> blocks = live_blocks();
    std::erase_if(blocks, [&](const BlockInfo& block) {
        const auto older = std::lower_bound(older_blocks_.begin(), older_blocks_.end(), block, lies_before);
        return lasting.contains(block.address) || (older != older_blocks_.end() && older->address == block.address &&
                                                   older->kind == block.kind && older->made_at == block.made_at);
    });
    std::sort(blocks.begin(), blocks.end(), lies_before);
    return blocks;
}

std::vector<Finding> LeakJudge::judge() const {
    LeakGraph graph(suspects(), objects_);
    std::vector<LeakGroup> groups = group_leaks(graph);
    const auto values = std::stable_partition(groups.begin(), groups.end(), [&](const LeakGroup& group) {
        const BlockKind kind = graph.block(group.first).kind;
        return kind == BlockKind::object || kind == BlockKind::extension_memory || graph.is_cyclic(group.first);
    });
    std::vector<Finding> findings;
    for (auto group = groups.begin(); group != values; ++group) findings.push_back(describe_leak(graph, *group));

    // Objects also hold values through memory that is not tracked, such as a Rust instance or a std::vector.
    const auto object = std::find_if(groups.begin(), values, [&](const LeakGroup& group) {
        return graph.block(group.first).kind == BlockKind::object;
    });
    const bool has_objects = graph.has_objects();
    std::map<std::string, size_t> perhaps_held;
    for (auto group = values; group != groups.end(); ++group) {
        if (!has_objects) findings.push_back(describe_leak(graph, *group));
        perhaps_held[group->type] += group->count;
    }
    if (object != values && !perhaps_held.empty()) {
        findings[object - groups.begin()].message +=
            concat(" Also left, and perhaps held by a leaked object: ", held_list(perhaps_held), '.');
    }
    return findings;
}

}  // namespace fake_godot::host
