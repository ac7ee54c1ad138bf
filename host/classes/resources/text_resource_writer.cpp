#include "host/classes/resources/text_resource_writer.hpp"

#include <unordered_set>

#include "host/api/changes.hpp"
#include "host/classes/resources/resource_loader.hpp"
#include "host/classes/scene/packed_scene.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/class_db.hpp"
#include "host/objects/instantiate.hpp"
#include "host/objects/property_info.hpp"
#include "host/values/serialization/text_writer.hpp"

namespace fake_godot::host {
namespace {

std::string tag_attribute(std::string_view name, const String& text) {
    return concat(' ', name, '=', write_variant(text));
}

bool is_default_value(const StringName& class_name, const StringName& property, const Variant& value) {
    const ClassRecord* type = find_class(class_name);
    if (!type || !type->find_property(property)) return false;
    const Variant initial = default_property_value(*type, property);
    const auto is_null = [](const Variant& any) {
        return any.is_nil() || (any.type() == VariantType::Object && !any.object());
    };
    return value == initial || (is_null(value) && is_null(initial));
}

class TextResourceWriter {
public:
    TextResourceWriter(const Resource& main, String path, bool bundles)
        : main_(main), path_(std::move(path)), bundles_(bundles) {}

    std::optional<std::string> write(Resource& resource) {
        const auto* scene = object_cast<PackedScene>(&resource);
        const std::string body =
            scene ? nodes_of(*scene) + connections_of(*scene) : "\n[resource]\n" + properties_of(resource);
        if (is_too_deep_) {
            engine_error("Resources are nested more than ", max_resource_nesting, " deep in '", path_, "'.");
            return std::nullopt;
        }
        const bool counts_steps = !references_.empty() && !changes::resource_files_omit_load_steps.applies();
        return concat(scene ? "[gd_scene" : "[gd_resource" + tag_attribute("type", resource.class_name().text()),
                      counts_steps ? concat(" load_steps=", references_.size() + 1) : "", " format=3]\n",
                      external_.empty() ? "" : "\n", external_, internal_, body);
    }

private:
    String text_of_value(const Variant& value) {
        return write_variant(
            value, {.refer_to = [this](ObjectCore& object) { return refer_to(static_cast<Resource&>(object)); }});
    }

    // A resource is written when it is first mentioned, and so before whatever holds it.
    String refer_to(Resource& resource) {
        if (const auto known = references_.find(&resource); known != references_.end()) return known->second.text;
        if (&resource == &main_ || resource.path() == path_) {
            engine_error("Circular reference to resource being saved found: '", path_,
                         "' will be null next time it's loaded.");
            return "null";
        }
        is_too_deep_ |= depth_ == max_resource_nesting;
        if (is_too_deep_) return "null";
        const std::string type = tag_attribute("type", resource.class_name().text());
        // Until it is written, what it holds cannot refer back to it.
        Reference& reference = references_[&resource] = {&resource, "null"};
        if (!bundles_ && !resource.is_built_in()) {
            const String id = concat(++external_count_, '_', Resource::generate_scene_unique_id());
            external_ +=
                concat("[ext_resource", type, tag_attribute("path", resource.path()), tag_attribute("id", id), "]\n");
            return reference.text = concat("ExtResource(\"", id, "\")");
        }
        ++depth_;
        const std::string properties = properties_of(resource);
        --depth_;
        const String id = internal_id(resource);
        internal_ += concat("\n[sub_resource", type, tag_attribute("id", id), "]\n", properties);
        return reference.text = concat("SubResource(\"", id, "\")");
    }

    String internal_id(Resource& resource) {
        String id = resource.scene_unique_id();
        while (id.empty() || !used_ids_.insert(id).second)
            id = resource.class_name().text() + "_" + Resource::generate_scene_unique_id();
        return id;
    }

    std::string assignment(const StringName& class_name, const StringName& name, const Variant& value) {
        return is_default_value(class_name, name, value)
                   ? ""
                   : concat(write_key(name.text()), " = ", text_of_value(value), '\n');
    }

    std::string properties_of(Resource& resource) {
        const Variant script = resource.get_script();
        std::string text = script.object() ? assignment({}, "script"_name, script) : "";
        for (const PropertyInfo& property : resource.stored_properties()) {
            text += assignment(resource.class_name(), property.name, resource.get(property.name));
        }
        return text;
    }

    std::string node_tag(const PackedScene::NodeEntry& node, bool is_root) {
        std::string text = "\n[node" + tag_attribute("name", node.name.text());
        if (!node.type.empty()) text += tag_attribute("type", node.type.text());
        if (!is_root) text += tag_attribute("parent", Variant(node.parent).text());
        if (node.index >= 0) text += tag_attribute("index", concat(node.index));
        PackedStringArray node_paths;
        for (const PackedScene::Property& property : node.properties) {
            if (property.names_nodes) node_paths.push_back(property.name.text());
        }
        if (!node_paths.empty()) text += concat(" node_paths=", write_variant(node_paths));
        Array groups;
        for (const StringName& group : node.groups) groups.push_back(group.text());
        if (!groups.empty()) text += concat(" groups=", write_variant(groups));
        if (node.instance) text += concat(" instance=", refer_to(*node.instance));
        return text + "]\n";
    }

    std::string nodes_of(const PackedScene& scene) {
        std::string text;
        for (const PackedScene::NodeEntry& node : scene.nodes) {
            text += node_tag(node, &node == scene.nodes.data());
            for (const PackedScene::Property& property : node.properties)
                text += assignment(node.type, property.name, property.value);
        }
        return text;
    }

    std::string connections_of(const PackedScene& scene) {
        std::string text = scene.connections.empty() ? "" : "\n";
        for (const PackedScene::ConnectionEntry& link : scene.connections) {
            text += concat("[connection", tag_attribute("signal", link.signal.text()),
                           tag_attribute("from", Variant(link.from).text()),
                           tag_attribute("to", Variant(link.to).text()), tag_attribute("method", link.method.text()),
                           link.flags == Object::connect_persist ? "" : concat(" flags=", link.flags),
                           link.unbinds == 0 ? "" : concat(" unbinds=", link.unbinds),
                           link.binds.empty() ? "" : concat(" binds= ", text_of_value(link.binds)), "]\n");
        }
        return text;
    }

    struct Reference {
        Ref<Resource> held;  // A getter may make one for the occasion, whose address must not be used again.
        String text;
    };

    const Resource& main_;
    String path_;
    bool bundles_;
    std::unordered_map<const Resource*, Reference> references_;
    std::unordered_set<String> used_ids_;
    std::string external_;
    std::string internal_;
    int external_count_ = 0;
    size_t depth_ = 0;
    bool is_too_deep_ = false;
};

}  // namespace

std::optional<std::string> write_text_resource(Resource& resource, const String& path, bool bundles) {
    return TextResourceWriter(resource, path, bundles).write(resource);
}

}  // namespace fake_godot::host
