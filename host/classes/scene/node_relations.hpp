#pragma once

#include <list>
#include <unordered_map>

#include "host/classes/scene/node.hpp"
#include "host/values/containers/dictionary.hpp"

namespace fake_godot::host {

// What most nodes never have, kept apart so that they are cheap to make.
struct NodeRelations {
    struct Membership {
        StringName group;
        bool persistent = false;
        int seat = -1;  // In the group's roster.
    };

    Node* owner = nullptr;
    std::list<Node*>::iterator among_owned;
    std::list<Node*> owned;
    std::unordered_map<StringName, Node*> unique_nodes;
    std::list<Membership> groups;
    String scene_file_path;
    std::optional<int> multiplayer_authority;
    Variant rpc_config;
};

}  // namespace fake_godot::host
