#include "host/runtime/leaks.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <unordered_set>

#include "host/diagnostics/rules/leaks.hpp"
#include "host/interface/memory.hpp"
#include "host/objects/object_extras.hpp"
#include "host/objects/ref_counted.hpp"
#include "host/objects/reference_history.hpp"
#include "host/runtime/verdict.hpp"
#include "host/values/text/encodings.hpp"
#include "host/values/text/name_table.hpp"

namespace fake_godot::host {
namespace {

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
        if (kind == BlockKind::part || kind == BlockKind::boxed_value || graph.is_wrapper(index)) return;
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
        if (graph.root_of(i) != i || graph.is_explained(i)) continue;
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

// Those that are not meant to last.
int64_t ordinary_references(const StringName::Entry& name) {
    return int64_t{name.references.get()} - name.pinned - name.static_count;
}

// A name that is static or the host's is meant to last, and a name's text is part of the name.
template <class Visit>
void for_each_lasting_block(const Visit& visit) {
    for_each_live_name([&](const StringName::Entry& name) {
        visit(name.text.block());
        if (name.pinned > 0 || name.static_count > 0) visit(&name);
    });
}

// In order of address.
std::vector<BlockInfo> blocks_that_should_end() {
    size_t lasting_count = 0;
    for_each_lasting_block([&](const void* /*block*/) { ++lasting_count; });
    if (lasting_count == live_block_count()) return {};

    std::unordered_set<const void*> lasting;
    for_each_lasting_block([&](const void* block) { lasting.insert(block); });
    std::vector<BlockInfo> blocks = live_blocks();
    std::erase_if(blocks, [&](const BlockInfo& block) { return lasting.contains(block.address); });
    std::sort(blocks.begin(), blocks.end(), lies_before);
    return blocks;
}

}  // namespace

LeakJudge::LeakJudge() : older_blocks_(blocks_that_should_end()) {
    for_each_live_name([&](const StringName::Entry& name) {
        if (const int64_t count = ordinary_references(name); count != 0) older_name_references_[&name] = count;
    });
}

void LeakJudge::note_wrappers() {
    for (const ObjectCore* core : live_objects()) {
        const auto& object = static_cast<const Object&>(*core);
        if (object.state().instance) wrappers_[object.state().instance] = core;
        if (const ObjectExtras* extras = extras_if_any(object)) {
            for (const InstanceBinding& binding : extras->bindings) wrappers_[binding.binding] = core;
        }
    }
}

void LeakJudge::note_objects() {
    for (ObjectCore* object : live_objects()) {
        LeakedObjectNote& note = objects_[object];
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
    std::vector<BlockInfo> blocks = blocks_that_should_end();
    std::erase_if(blocks, [&](const BlockInfo& block) {
        const auto older = std::lower_bound(older_blocks_.begin(), older_blocks_.end(), block, lies_before);
        return older != older_blocks_.end() && older->address == block.address && older->kind == block.kind &&
               older->made_at == block.made_at;
    });
    return blocks;
}

// A name that lasts anyway leaves no block behind, only a count that is too high.
std::optional<Finding> LeakJudge::judge_lasting_names() const {
    std::set<std::string> leaked;
    for_each_live_name([&](const StringName::Entry& name) {
        if (name.pinned == 0 || ordinary_references(name) <= 0) return;
        const auto older = older_name_references_.find(&name);
        if (older == older_name_references_.end() || ordinary_references(name) > older->second) {
            leaked.insert(name.text.utf8());
        }
    });
    if (leaked.empty()) return std::nullopt;
    std::string list;
    for (const std::string& text : leaked) list += concat(list.empty() ? "\"" : ", \"", text, '"');
    return make_finding(rules::leaked_name_reference, "StringName",
                        concat("A StringName was made more often than it was destroyed: ", list, '.'), nullptr);
}

std::vector<Finding> LeakJudge::judge() const {
    LeakGraph graph(suspects(), objects_, wrappers_);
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
    // Anything else that has leaked may hold names.
    if (const auto names = graph.size() == 0 ? judge_lasting_names() : std::nullopt) findings.push_back(*names);
    return findings;
}

}  // namespace fake_godot::host
