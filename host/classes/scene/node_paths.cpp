#include "host/classes/scene/node_paths.hpp"

#include <algorithm>

#include "host/classes/resources/resource.hpp"
#include "host/classes/scene/node_walk.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/text/search.hpp"

namespace fake_godot::host {
namespace {

using Lineage = std::vector<const Node*>;

// From the topmost ancestor down to the node itself.
Lineage lineage_of(const Node& node) {
    Lineage lineage;
    for (const Node* step = &node; step; step = step->parent()) lineage.push_back(step);
    std::reverse(lineage.begin(), lineage.end());
    return lineage;
}

const Node* follow_name(const Node& from, const StringName& name) {
    if (name == "."_name) return &from;
    if (name == ".."_name) return from.parent();
    if (!name.text().view().starts_with(U'%')) return from.child_named(name);
    if (const Node* own = from.unique_node(name)) return own;
    return from.owner() ? from.owner()->unique_node(name) : nullptr;
}

// Calls `found` for each match until it returns false.
template <class Found>
void search_children(Node& top, const String& pattern, bool recursive, bool owned_only, Found found) {
    bool searching = true;
    NodeWalk::by_index(top, [&](Node& node) {
        if (&node == &top) return true;
        if (!searching || (owned_only && !node.owner())) return false;
        if (pattern.empty() || matches_wildcard(node.name().text(), pattern)) searching = found(node);
        return searching && recursive;
    });
}

}  // namespace

Node* node_at(const Node& from, const NodePath& path) {
    if (path.empty() || !from.allows_caller("get_node")) return nullptr;
    std::span<const StringName> names = path.names();
    const Node* node = &from;
    if (path.is_absolute()) {
        if (!from.tree()) {
            engine_error("Can't use get_node() with absolute paths from outside the active scene tree.");
            return nullptr;
        }
        while (node->parent()) node = node->parent();
        while (!names.empty() && names.front() == "."_name) names = names.subspan(1);
        if (names.empty() || names.front() != node->name()) return nullptr;
        names = names.subspan(1);
    }
    for (const StringName& name : names) {
        node = follow_name(*node, name);
        if (!node) break;
    }
    return const_cast<Node*>(node);
}

Node* required_node_at(const Node& from, const NodePath& path) {
    Node* node = node_at(from, path);
    if (!node) {
        engine_error("Node not found: \"", path,
                     path.is_absolute() ? "\" (absolute path attempted from \"" : "\" (relative to \"",
                     from.description(), "\").");
    }
    return node;
}

Array node_and_resource_at(const Node& from, const NodePath& path) {
    Node* node = node_at(from, path);
    Object* holder = node;
    Variant resource;
    std::span<const StringName> rest = path.subnames();
    for (; node && !rest.empty(); rest = rest.subspan(1)) {
        Variant value;
        if (!holder->get(rest.front(), value)) node = nullptr;
        holder = object_cast<Resource>(value);
        if (!holder) break;
        resource = value;
    }
    if (!node) return Array::of({Variant(), Variant(), NodePath()});
    return Array::of({node, resource, NodePath({}, rest, false)});
}

NodePath absolute_path(const Node& node) {
    if (!node.tree()) {
        engine_error("Cannot get path of node as it is not in a scene tree.");
        return {};
    }
    std::vector<StringName> names;
    for (const Node* step : lineage_of(node)) names.push_back(step->name());
    return {names, {}, true};
}

NodePath path_between(const Node& from, const Node* to, bool use_unique_names) {
    if (!require_argument(to, "node")) return {};
    if (&from == to) return NodePath(".");
    const Lineage start = lineage_of(from);
    const Lineage goal = lineage_of(*to);
    auto [up, down] = std::mismatch(start.begin(), start.end(), goal.begin(), goal.end());
    if (up == start.begin()) {
        engine_error("No path can be resolved between the nodes \"", from.description(), "\" and \"", to->description(),
                     "\" as they share no common ancestor.");
        return {};
    }

    const auto has_unique_name = [&](const Node* node) {
        return use_unique_names && node->is_unique_in_owner() && node->owner() == from.owner();
    };
    std::vector<StringName> names;
    const auto lowest_unique = std::find_if(goal.rbegin(), std::make_reverse_iterator(down), has_unique_name);
    if (lowest_unique.base() != down) {
        names.emplace_back(String("%") + (*lowest_unique)->name().text());
        down = lowest_unique.base();
    } else if (const auto highest_unique = std::find_if(up, start.end(), has_unique_name);
               highest_unique != start.end()) {
        names.emplace_back(String("%") + (*highest_unique)->name().text());
        names.insert(names.end(), highest_unique - up + 1, ".."_name);
    } else {
        names.insert(names.end(), start.end() - up, ".."_name);
    }
    for (; down != goal.end(); ++down) names.push_back((*down)->name());
    return {names, {}, false};
}

bool comes_after(const Node& node, const Node& other) {
    const Node* left = &node;
    const Node* right = &other;
    while (left->depth() > right->depth()) left = left->parent();
    while (right->depth() > left->depth()) right = right->parent();
    if (left == right) return node.depth() > other.depth();
    while (left->parent() != right->parent()) {
        left = left->parent();
        right = right->parent();
    }
    return left->index() > right->index();
}

Node* find_child(Node& top, const String& pattern, bool recursive, bool owned_only) {
    if (pattern.empty()) {
        engine_error("The pattern of find_child is empty.");
        return nullptr;
    }
    Node* first = nullptr;
    search_children(top, pattern, recursive, owned_only, [&](Node& node) {
        first = &node;
        return false;
    });
    return first;
}

Array find_children(Node& top, const String& pattern, const String& type, bool recursive, bool owned_only) {
    std::vector<Node*> matches;
    if (pattern.empty() && type.empty()) {
        engine_error("The pattern and the type of find_children are both empty.");
    } else {
        const StringName class_name(type);
        search_children(top, pattern, recursive, owned_only, [&](Node& node) {
            if (type.empty() || node.is_class(class_name)) matches.push_back(&node);
            return true;
        });
    }
    return node_array(matches);
}

Node* find_parent(const Node& node, const String& pattern) {
    Node* above = node.parent();
    while (above && !matches_wildcard(above->name().text(), pattern)) above = above->parent();
    return above;
}

String tree_text(Node& top) {
    String text;
    NodeWalk::by_index(top, [&](Node& node) {
        text += path_between(top, &node).text();
        text += U'\n';
        return true;
    });
    return text;
}

String pretty_tree_text(Node& top) {
    String text;
    std::vector<const Node*> ancestors;
    std::u32string margin;
    constexpr size_t margin_step = 3;
    NodeWalk::by_index(top, [&](Node& node) {
        while (!ancestors.empty() && ancestors.back() != node.parent()) ancestors.pop_back();
        margin.resize(ancestors.size() * margin_step);
        const bool is_last = &node == &top || node.parent()->children().back() == &node;
        text.append(margin);
        text.append(is_last ? U" ┖╴" : U" ┠╴");
        text += node.name().text();
        text += U'\n';
        margin += is_last ? U"   " : U" ┃ ";
        ancestors.push_back(&node);
        return true;
    });
    return text;
}

Array node_array(std::span<Node* const> nodes) {
    Array array = Array::typed(VariantType::Object, "Node"_name);
    for (const Node* node : nodes) array.push_back(node);
    return array;
}

}  // namespace fake_godot::host
