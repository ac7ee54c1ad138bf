// Finding nodes, and naming the way to them.
#pragma once

#include "host/classes/scene/node.hpp"

namespace fake_godot::host {

Node* node_at(const Node& from, const NodePath& path);
// Prints the engine's error where there is none.
Node* required_node_at(const Node& from, const NodePath& path);
// Node.get_node_and_resource: the node, the last resource that the subnames reach, and the subnames left over.
Array node_and_resource_at(const Node& from, const NodePath& path);
NodePath absolute_path(const Node& node);
NodePath path_between(const Node& from, const Node* to, bool use_unique_names = false);
// Both must be inside the tree.
bool comes_after(const Node& node, const Node& other);

Node* find_child(Node& top, const String& pattern, bool recursive, bool owned_only);
Array find_children(Node& top, const String& pattern, const String& type, bool recursive, bool owned_only);
Node* find_parent(const Node& node, const String& pattern);

String tree_text(Node& top);
String pretty_tree_text(Node& top);

Array node_array(std::span<Node* const> nodes);

}  // namespace fake_godot::host
