#include "host/classes/scene/packed_scene.hpp"

#include "host/classes/scene/node_paths.hpp"
#include "host/classes/scene/node_relations.hpp"
#include "host/classes/scene/node_walk.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/class_db.hpp"
#include "host/objects/define_class.hpp"
#include "host/objects/property_info.hpp"
#include "host/objects/saved_properties.hpp"
#include "host/values/argument_buffer.hpp"
#include "host/values/bound_callable.hpp"
#include "host/values/operations.hpp"

namespace fake_godot::host {
namespace {

class SceneBuilder {
public:
    explicit SceneBuilder(const PackedScene& scene) : scene_(scene) {}

    Node* build() {
        for (const PackedScene::NodeEntry& entry : scene_.nodes) {
            if (!add(entry) && !root_) return nullptr;
        }
        for (const auto& [id, property] : node_references_) {
            if (Node* node = object_cast<Node>(id)) node->set(property->name, nodes_named_by(*node, *property));
        }
        for (const auto& [original, copy] : local_resources_) copy->setup_local_to_scene();
        for (const PackedScene::ConnectionEntry& connection : scene_.connections) connect(connection);
        return root_;
    }

private:
    Node* make(const PackedScene::NodeEntry& entry) const {
        if (entry.instance) return entry.instance->instantiate_scene();
        Object* object = instantiate(entry.type);
        if (Node* node = object_cast<Node>(object)) return node;
        if (object) object->destroy();
        engine_warning("Node ", entry.name, " of type ", entry.type,
                       " cannot be created. A placeholder will be created instead.");
        return make_object<Node>();
    }

    bool add(const PackedScene::NodeEntry& entry) {
        Node* parent = root_ ? node_at(*root_, entry.parent) : nullptr;
        const bool is_new = entry.instance || !entry.type.empty();
        Node* node = root_ && !parent ? nullptr
                     : is_new         ? make(entry)
                     : parent         ? parent->child_named(entry.name)
                                      : nullptr;
        if (!node) {
            engine_error("The node '", entry.name, "' has no place in the scene '", scene_.path(), "'.");
            return false;
        }
        if (!root_) root_ = node;
        for (const PackedScene::Property& property : entry.properties) assign(*node, property);
        for (const StringName& group : entry.groups) node->add_to_group(group, true);
        if (!is_new) return true;
        node->name_silently(entry.name);
        if (parent) {
            parent->add_child(node);
            if (entry.index >= 0 && entry.index < node->index(false)) parent->move_child(node, entry.index);
            node->set_owner(root_);
        }
        return true;
    }

    void assign(Node& node, const PackedScene::Property& property) {
        if (property.names_nodes) {
            node_references_.emplace_back(node.id(), &property);
        } else if (auto* resource = object_cast<Resource>(property.value); resource && resource->is_local_to_scene()) {
            const auto known = local_resources_.find(resource);
            const Ref<Resource> copy = known != local_resources_.end()
                                           ? known->second
                                           : resource->duplicate_for_scene(*root_, local_resources_);
            restore(node, property.name, local_resources_[resource] = copy);
        } else {
            // Instances must not share a container.
            restore(node, property.name, property.value.object() ? property.value : duplicate(property.value, true));
        }
    }

    static void restore(Node& node, const StringName& name, const Variant& value) {
        if (!sets_aside(node, name, value)) node.set(name, value);
    }

    static Variant nodes_named_by(Node& node, const PackedScene::Property& property) {
        if (!property.value.is<Array>()) return node_at(node, property.value.as<NodePath>());
        // A copy of the present value has the right element type.
        Array found = node.get(property.name).as<Array>().duplicate();
        found.clear();
        for (const Variant& path : property.value.get<Array>()) found.push_back(node_at(node, path.as<NodePath>()));
        return found;
    }

    void connect(const PackedScene::ConnectionEntry& entry) const {
        Node* source = node_at(*root_, entry.from);
        const Node* target = node_at(*root_, entry.to);
        if (!source || !target) return;
        Callable callable(target->id(), entry.method);
        if (!entry.binds.empty()) {
            callable = callable.bind(ArgumentBuffer().add_all(std::span(entry.binds.begin(), entry.binds.end())));
        }
        if (entry.unbinds > 0) callable = callable.unbind(entry.unbinds);
        source->connect(entry.signal, callable, entry.flags | Object::connect_persist);
    }

    const PackedScene& scene_;
    Node* root_ = nullptr;
    std::vector<std::pair<ObjectId, const PackedScene::Property*>> node_references_;
    Resource::Copies local_resources_;
};

PackedScene::NodeEntry packed_node(Node& root, Node& node) {
    PackedScene::NodeEntry entry{node.name(), node.class_name()};
    if (&node != &root) entry.parent = path_between(root, node.parent());
    if (const NodeRelations* relations = node.relations()) {
        for (const auto& membership : relations->groups) {
            if (membership.persistent) entry.groups.push_back(membership.group);
        }
    }
    for (const PropertyInfo& property : node.stored_properties()) {
        const Variant value = node.get(property.name);
        if (const Node* other = object_cast<Node>(value)) {
            entry.properties.push_back({property.name, path_between(node, other), true});
        } else {
            entry.properties.push_back({property.name, value.object() ? value : duplicate(value, true)});
        }
    }
    return entry;
}

void pack_connections(Node& root, const Node& node, std::vector<PackedScene::ConnectionEntry>& entries) {
    for (const Connection& connection : node.connections()) {
        const Node* target = object_cast<Node>(connection.callable.object_id());
        if ((connection.flags & Object::connect_persist) == 0 || !target) continue;
        if (target != &root && !root.is_ancestor_of(target)) continue;
        const auto [unbinds, bound] = bindings_of(connection.callable);
        Array binds;
        for (const Variant& value : bound) binds.push_back(value);
        entries.push_back({connection.signal.name, path_between(root, &node), path_between(root, target),
                           connection.callable.method(), connection.flags, static_cast<int>(unbinds), binds});
    }
}

}  // namespace

Node* PackedScene::instantiate_scene() {
    if (nodes.empty()) {
        engine_error("Failed to instantiate scene state of \"", path(), "\", node count is 0.");
        return nullptr;
    }
    Node* root = SceneBuilder(*this).build();
    if (!root) return nullptr;
    if (!is_built_in()) root->set_scene_file_path(path());
    root->notify(Node::scene_instantiated);
    return root;
}

Error PackedScene::pack(Node* root) {
    if (!require_argument(root, "path")) return Error::invalid_parameter;
    nodes.clear();
    connections.clear();
    NodeWalk::by_index(*root, [&](Node& node) {
        // An instanced scene's own nodes are packed too, since the instance is not kept as one.
        const Node* owner = node.owner();
        if (&node != root && owner != root && !(owner && root->is_ancestor_of(owner))) return false;
        nodes.push_back(packed_node(*root, node));
        pack_connections(*root, node, connections);
        return true;
    });
    return Error::ok;
}

void PackedScene::copy_hidden_state_to(Resource& copy) {
    static_cast<PackedScene&>(copy).nodes = nodes;
    static_cast<PackedScene&>(copy).connections = connections;
}

namespace {

constexpr NativeFunction packed_scene_methods[] = {
    method("instantiate", [](PackedScene& self, int /*edit_state*/) { return self.instantiate_scene(); }),
    method("can_instantiate", [](const PackedScene& self) { return !self.nodes.empty(); }),
    method<&PackedScene::pack>("pack"),
};

}  // namespace

constinit const ClassModel PackedScene::model = model_of<PackedScene, Resource, packed_scene_methods>("PackedScene");

}  // namespace fake_godot::host
