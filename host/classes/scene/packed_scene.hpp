#pragma once

#include "host/classes/resources/resource.hpp"
#include "host/values/containers/array.hpp"
#include "host/values/text/node_path.hpp"

namespace fake_godot::host {

class Node;

class PackedScene : public Resource {
public:
    static const ClassModel model;

    struct Property {
        StringName name;
        Variant value;
        bool names_nodes = false;  // Its paths stand for nodes, which are found once all exist.
    };

    // Without a type or an instance, it changes a node that an instanced scene has made.
    struct NodeEntry {
        StringName name;
        StringName type;
        Ref<PackedScene> instance;
        NodePath parent;  // From the root; empty for the root itself.
        int index = -1;
        std::vector<StringName> groups;
        std::vector<Property> properties;
    };

    struct ConnectionEntry {
        StringName signal;
        NodePath from;
        NodePath to;
        StringName method;
        uint32_t flags = connect_persist;
        int unbinds = 0;
        Array binds;
    };

    // Null, with the engine's error, where it cannot.
    Node* instantiate_scene();
    Error pack(Node* root);

    std::vector<NodeEntry> nodes;
    std::vector<ConnectionEntry> connections;

protected:
    void copy_hidden_state_to(Resource& copy) override;
};

}  // namespace fake_godot::host
