#include "host/classes/scene/node_duplication.hpp"

#include "host/classes/resources/resource.hpp"
#include "host/classes/scene/node_relations.hpp"
#include "host/classes/scene/node_walk.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/property_info.hpp"
#include "host/values/argument_buffer.hpp"
#include "host/values/bound_callable.hpp"
#include "host/values/operations.hpp"

namespace fake_godot::host {
namespace {

enum DuplicateFlags { with_signals = 1, with_groups = 2, with_scripts = 4, with_instances = 8 };

void copy_groups(const Node& from, Node& to) {
    if (!from.relations()) return;
    for (const auto& membership : from.relations()->groups) to.add_to_group(membership.group, membership.persistent);
}

// The same method, with the same bound and unbound arguments, on another object.
Callable retargeted(const Callable& callable, const Object& target) {
    const auto [unbound, bound] = bindings_of(callable);
    Callable result(target.id(), callable.method());
    if (!bound.empty()) result = result.bind(ArgumentBuffer().add_all(bound));
    return unbound > 0 ? result.unbind(static_cast<int>(unbound)) : result;
}

class NodeCopier {
public:
    explicit NodeCopier(int flags) : flags_(flags) {}

    Node* copy(Node& top) {
        NodeWalk::by_index(top, [&](Node& node) {
            const bool is_internal = &node != &top && node.is_internal();
            if (!is_internal) originals_.push_back(&node);
            return !is_internal;
        });
        for (Node* original : originals_) {
            if (make_copy(*original, original == &top)) continue;
            engine_error("Failed to duplicate node.");
            if (Node* partial = copy_of(&top)) partial->destroy();
            return nullptr;
        }
        for (Node* original : originals_) copy_properties(*original);
        if ((flags_ & with_signals) != 0) {
            for (Node* original : originals_) copy_connections(*original);
        }
        return copy_of(&top);
    }

private:
    Node* copy_of(const ObjectCore* original) const {
        const auto found = copies_.find(original);
        return found == copies_.end() ? nullptr : found->second;
    }

    bool make_copy(Node& original, bool is_top) {
        Node* copy = object_cast<Node>(instantiate(original.class_name()));
        if (!copy) return false;
        copies_[&original] = copy;
        if (!original.name().empty()) copy->set_name(original.name());
        if (!original.scene_file_path().empty()) copy->set_scene_file_path(original.scene_file_path());
        if ((flags_ & with_groups) != 0) copy_groups(original, *copy);
        if (!is_top) copy_of(original.parent())->add_child(copy);
        // Only nodes that a scene would make again keep their owner.
        Node* owner = copy_of(original.owner());
        if (owner && (flags_ & with_instances) != 0 && !owner->scene_file_path().empty()) copy->set_owner(owner);
        return true;
    }

    Variant redirected(const Variant& value) const {
        const Node* copy = copy_of(value.object());
        return copy ? Variant(copy) : value;
    }

    void copy_properties(Node& original) {
        Node& copy = *copy_of(&original);
        if ((flags_ & with_scripts) != 0 && original.get_script().object()) copy.set_script(original.get_script());
        for (const PropertyInfo& property : original.stored_properties()) {
            Variant value = original.get(property.name);
            if ((property.usage & property_usage::always_duplicate) != 0) {
                if (auto* resource = object_cast<Resource>(value)) copy.set(property.name, resource->duplicate());
                continue;
            }
            value = value.type() == VariantType::Object ? redirected(value) : duplicate(value, true);
            if (value.is<Array>() && value.get<Array>().element_type().type == VariantType::Object) {
                auto& nodes = value.get<Array>();
                for (int64_t i = 0; i < nodes.size(); ++i) nodes.set(i, redirected(nodes[i]));
            }
            copy.set(property.name, value);
        }
    }

    void copy_connections(const Node& original) {
        Node& copy = *copy_of(&original);
        for (const Connection& connection : original.connections()) {
            const Node* target = object_cast<Node>(connection.callable.object_id());
            if ((connection.flags & Object::connect_persist) == 0 || !target || connection.callable.method().empty()) {
                continue;
            }
            const Callable callable = retargeted(connection.callable, copy_of(target) ? *copy_of(target) : *target);
            if (!copy.is_connected(connection.signal.name, callable)) {
                copy.connect(connection.signal.name, callable, connection.flags);
            }
        }
    }

    int flags_;
    std::vector<Node*> originals_;
    std::unordered_map<const ObjectCore*, Node*> copies_;
};

void redirect_persistent_connections(const Node& old_target, const Node& new_target) {
    for (const Connection& connection : old_target.incoming_connections()) {
        auto* source = object_cast<Object>(connection.signal.object);
        if (!source || (connection.flags & Object::connect_persist) == 0) continue;
        source->disconnect(connection.signal.name, connection.callable);
        source->connect(connection.signal.name, retargeted(connection.callable, new_target), connection.flags);
    }
}

}  // namespace

Node* duplicate_node(Node& original, int flags) { return NodeCopier(flags).copy(original); }

void replace_node(Node& old_node, Node* replacement, bool keep_groups) {
    if (!old_node.allows_caller("replace_by") || !require_argument(replacement, "node")) return;
    if (replacement->parent() || replacement == &old_node)
        return engine_error("The replacing node must have no parent.");
    if (keep_groups) copy_groups(old_node, *replacement);
    redirect_persistent_connections(old_node, *replacement);

    std::vector<std::pair<ObjectId, ObjectId>> ownerships;
    NodeWalk::by_index(old_node, [&](Node& node) {
        const auto successor = [&](const Node* each) { return (each == &old_node ? replacement : each)->id(); };
        if (node.owner()) ownerships.emplace_back(successor(&node), successor(node.owner()));
        return true;
    });

    if (Node* parent = old_node.parent()) {
        const int index = old_node.index(false);
        parent->remove_child(&old_node);
        parent->add_child(replacement);
        parent->move_child(replacement, index);
    }
    old_node.emit("replacing_by"_name, replacement);
    const auto children = old_node.children(false);
    for (Node* child : std::vector(children.begin(), children.end())) {
        old_node.remove_child(child);
        child->set_owner(nullptr);
        replacement->add_child(child);
    }
    old_node.set_owner(nullptr);
    for (const auto& [owned, owner] : ownerships) {
        Node* node = object_cast<Node>(owned);
        Node* new_owner = object_cast<Node>(owner);
        if (node && new_owner && new_owner->is_ancestor_of(node)) node->set_owner(new_owner);
    }
    replacement->set_scene_file_path(old_node.scene_file_path());
}

}  // namespace fake_godot::host
