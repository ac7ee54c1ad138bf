#pragma once

#include "host/classes/scene/node.hpp"

namespace fake_godot::host {

// `flags` are Node.DuplicateFlags. An instanced scene is copied node by node, like any other subtree.
Node* duplicate_node(Node& original, int flags);
void replace_node(Node& old_node, Node* replacement, bool keep_groups);

}  // namespace fake_godot::host
