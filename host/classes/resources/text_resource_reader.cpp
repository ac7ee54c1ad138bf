#include "host/classes/resources/text_resource_reader.hpp"

#include <algorithm>

#include "host/classes/resources/resource_loader.hpp"
#include "host/classes/scene/packed_scene.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/serialization/text_reader.hpp"
#include "host/values/text/paths.hpp"

namespace fake_godot::host {
namespace {

constexpr int64_t newest_text_resource_format = 4;

template <class T>
T tag_field(const TextStatement& tag, const char* name, const T& fallback = {}) {
    const Variant* value = tag.field(name);
    return value ? value->as<T>() : fallback;
}

class TextResourceReader {
public:
    TextResourceReader(const String& path, std::string_view bytes)
        : path_(path),
          reader_(TextSource::of_file(bytes),
                  {.section_tags = false, .resolve = [this](const ResourceReference& reference, std::string& message) {
                       return resolve(reference, message);
                   }}) {}

    Ref<Resource> read() {
        while (const std::optional<TextStatement> statement = reader_.next()) {
            const std::string problem = statement->kind == TextStatement::tag ? open(*statement) : assign(*statement);
            if (!problem.empty()) return fail(statement->line, problem);
        }
        if (const auto& error = reader_.error()) return fail(error->line, error->message);
        return main_ ? main_ : fail(1, "The file holds no resource");
    }

private:
    Ref<Resource> fail(int line, const std::string& message) const {
        engine_error(path_, ':', line, " - Parse Error: ", message, '.');
        return {};
    }

    Ref<Resource> load_beside(const String& path) const {
        return load_resource(is_absolute_path(path) ? path : path_join(get_base_dir(path_), path));
    }

    std::optional<Variant> resolve(const ResourceReference& reference, std::string& message) const {
        if (reference.kind == ResourceReference::file) return Variant(load_beside(reference.id));
        const auto& known = reference.kind == ResourceReference::external ? external_ : internal_;
        if (const auto found = known.find(reference.id); found != known.end()) return Variant(found->second);
        message = concat("There is no resource with the id \"", reference.id, "\" before this line");
        return std::nullopt;
    }

    // These three return what is wrong, if anything.
    std::string open(const TextStatement& tag) {
        PackedScene* scene = object_cast<PackedScene>(main_.get());
        filling_ = nullptr;
        node_paths_ = {};
        if (tag.name == "gd_scene" || tag.name == "gd_resource") {
            if (tag_field<int64_t>(tag, "format") > newest_text_resource_format)
                return "Saved with newer format version";
            if (tag.name == "gd_scene") main_ = make_ref<PackedScene>();
            main_type_ = tag_field<String>(tag, "type");
        } else if (tag.name == "ext_resource") {
            external_[tag_field<String>(tag, "id")] = load_beside(tag_field<String>(tag, "path"));
        } else if (tag.name == "sub_resource") {
            const auto id = tag_field<String>(tag, "id");
            if (std::string problem = make(tag_field<String>(tag, "type"), internal_[id]); !problem.empty())
                return problem;
            filling_->set_path(path_ + "::" + id, true);
            filling_->set_scene_unique_id(id);
        } else if (tag.name == "resource" && !scene) {
            return make(main_type_, main_);
        } else if (tag.name == "node" && scene) {
            add_node(*scene, tag);
        } else if (tag.name == "connection" && scene) {
            add_connection(*scene, tag);
        } else if (tag.name != "editable") {
            return concat("Unknown tag '", tag.name, "' in file");
        }
        return {};
    }

    std::string make(const String& type, Ref<Resource>& resource) {
        Object* object = instantiate(type);
        resource = filling_ = object_cast<Resource>(object);
        if (object && !resource) object->destroy();
        return resource ? "" : concat("Can't create a resource of type '", type, "'");
    }

    std::string assign(const TextStatement& assignment) {
        PackedScene* scene = object_cast<PackedScene>(main_.get());
        if (filling_) {
            filling_->set(assignment.name, assignment.value);
        } else if (scene && !scene->nodes.empty()) {
            const bool names_nodes =
                std::find(node_paths_.begin(), node_paths_.end(), assignment.name) != node_paths_.end();
            scene->nodes.back().properties.push_back({assignment.name, assignment.value, names_nodes});
        } else {
            return concat("'", assignment.name, "' stands outside any resource or node");
        }
        return {};
    }

    void add_node(PackedScene& scene, const TextStatement& tag) {
        PackedScene::NodeEntry& node = scene.nodes.emplace_back();
        node.name = tag_field<StringName>(tag, "name");
        node.type = tag_field<StringName>(tag, "type");
        node.parent = tag_field<NodePath>(tag, "parent");
        node.index = static_cast<int>(tag_field<int64_t>(tag, "index", -1));
        if (const Variant* instance = tag.field("instance")) node.instance = object_cast<PackedScene>(*instance);
        for (const Variant& group : tag_field<Array>(tag, "groups")) node.groups.push_back(group.as<StringName>());
        node_paths_ = tag_field<PackedStringArray>(tag, "node_paths");
    }

    static void add_connection(PackedScene& scene, const TextStatement& tag) {
        scene.connections.push_back({tag_field<StringName>(tag, "signal"), tag_field<NodePath>(tag, "from"),
                                     tag_field<NodePath>(tag, "to"), tag_field<StringName>(tag, "method"),
                                     static_cast<uint32_t>(tag_field<int64_t>(tag, "flags", Object::connect_persist)),
                                     static_cast<int>(tag_field<int64_t>(tag, "unbinds")),
                                     tag_field<Array>(tag, "binds")});
    }

    String path_;
    TextReader reader_;
    String main_type_;
    Ref<Resource> main_;
    Resource* filling_ = nullptr;
    PackedStringArray node_paths_;
    std::unordered_map<String, Ref<Resource>> external_;
    std::unordered_map<String, Ref<Resource>> internal_;
};

}  // namespace

Ref<Resource> read_text_resource(const String& path, std::string_view bytes) {
    static thread_local std::vector<String> being_read;
    if (std::find(being_read.begin(), being_read.end(), path) != being_read.end()) {
        engine_error("Circular dependency: '", path, "' is needed to load itself.");
        return {};
    }
    if (being_read.size() == max_resource_nesting) {
        engine_error("Resources refer to one another more than ", max_resource_nesting, " deep at '", path, "'.");
        return {};
    }
    being_read.push_back(path);
    Ref<Resource> resource = TextResourceReader(path, bytes).read();
    being_read.pop_back();
    return resource;
}

}  // namespace fake_godot::host
