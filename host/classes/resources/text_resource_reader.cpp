#include "host/classes/resources/text_resource_reader.hpp"

#include <algorithm>

#include "host/classes/io/file_system.hpp"
#include "host/classes/resources/format_list.hpp"
#include "host/classes/resources/resource_uid.hpp"
#include "host/classes/scene/packed_scene.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/saved_properties.hpp"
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

String path_beside(const String& referrer, const String& path) {
    return is_absolute_path(path) ? path : simplify_path(path_join(get_base_dir(referrer), path));
}

// The id finds a file that has moved. The path spares the search for one that has not.
String dependency_path(const String& referrer, const String& path, const String& uid) {
    const String written = path_beside(referrer, path);
    const String moved = !path.empty() && file_system::is_file(written) ? String() : find_path_of_uid(uid);
    return moved.empty() ? written : moved;
}

// A file may hold an untyped container for a typed property.
void set_stored_property(Resource& resource, const StringName& name, const Variant& value) {
    if (sets_aside(resource, name, value)) return;
    const Variant present = value.is<Array>() ? resource.get(name) : Variant();
    if (!present.is<Array>() || present.get<Array>().element_type().type == VariantType::Nil) {
        resource.set(name, value);
        return;
    }
    Array typed;
    typed.set_typed(present.get<Array>().element_type());
    typed.assign(value.get<Array>());
    resource.set(name, typed);
}

class TextResourceReader {
public:
    TextResourceReader(const String& path, std::string_view bytes, CacheMode mode)
        : path_(path),
          mode_(mode),
          reader_(TextSource::of_file(bytes),
                  {.section_tags = false, .resolve = [this](const ResourceReference& reference, std::string& message) {
                       return resolve(reference, message);
                   }}) {}

    LoadedResource read() {
        while (const std::optional<TextStatement> statement = reader_.next()) {
            const std::string problem = statement->kind == TextStatement::tag ? open(*statement) : assign(*statement);
            if (!problem.empty()) return fail(statement->line, problem);
        }
        if (const auto& error = reader_.error()) return fail(error->line, error->message);
        return main_.resource || main_.is_unsupported ? main_ : fail(1, "The file holds no resource");
    }

private:
    LoadedResource fail(int line, const std::string& message) const {
        engine_error(path_, ':', line, " - Parse Error: ", message, '.');
        return {};
    }

    LoadedResource load_dependency(const String& path, const String& uid) const {
        const bool is_deep = mode_ == CacheMode::ignore_deep || mode_ == CacheMode::replace_deep;
        return load_resource_as(dependency_path(path_, path, uid), {}, is_deep ? mode_ : CacheMode::reuse);
    }

    std::optional<Variant> resolve(const ResourceReference& reference, std::string& message) const {
        if (reference.kind == ResourceReference::file)
            return Variant(load_dependency(reference.id, reference.uid).resource);
        const auto& known = reference.kind == ResourceReference::external ? external_ : internal_;
        const auto found = known.find(reference.id);
        if (found == known.end()) {
            message = concat("There is no resource with the id \"", reference.id, "\" before this line");
            return std::nullopt;
        }
        const LoadedResource& loaded = found->second;
        if (loaded.resource || loaded.is_unsupported || !aborts_on_missing_resources()) return Variant(loaded.resource);
        message = concat("[ext_resource] referenced non-existent resource at: ", external_paths_.at(reference.id));
        return std::nullopt;
    }

    // These return what is wrong, if anything.
    std::string open(const TextStatement& tag) {
        PackedScene* scene = object_cast<PackedScene>(main_.resource.get());
        filling_ = nullptr;
        skips_properties_ = false;
        node_paths_ = {};
        if (tag.name == "gd_scene" || tag.name == "gd_resource") {
            if (tag_field<int64_t>(tag, "format") > newest_text_resource_format)
                return "Saved with newer format version";
            if (tag.name == "gd_scene") main_ = {make_ref<PackedScene>()};
            main_type_ = tag_field<String>(tag, "type");
        } else if (tag.name == "ext_resource") {
            return add_external(tag);
        } else if (tag.name == "sub_resource") {
            return add_internal(tag);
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

    std::string add_external(const TextStatement& tag) {
        for (const char* name : {"path", "type", "id"}) {
            if (!tag.field(name)) return concat("Missing '", name, "' in external resource tag");
        }
        const auto id = tag_field<String>(tag, "id");
        external_paths_[id] = tag_field<String>(tag, "path");
        external_[id] = load_dependency(external_paths_[id], tag_field<String>(tag, "uid"));
        return {};
    }

    std::string add_internal(const TextStatement& tag) {
        const auto id = tag_field<String>(tag, "id");
        const String path = path_ + "::" + id;
        if (Ref<Resource> cached = mode_ == CacheMode::reuse ? Resource::cached(path) : Ref<Resource>()) {
            internal_[id] = {std::move(cached)};
            skips_properties_ = true;
            return {};
        }
        std::string problem = make(tag_field<String>(tag, "type"), internal_[id]);
        if (filling_) {
            assign_loaded_path(*filling_, path, mode_);
            filling_->set_scene_unique_id(id);
        }
        return problem;
    }

    std::string make(const String& type, LoadedResource& made) {
        if (type == "GDScript" || type == "CSharpScript") {
            report_unsupported("ResourceLoader.load", concat("the ", type, " built into ", path_));
            made.is_unsupported = skips_properties_ = true;
            return {};
        }
        Object* object = instantiate(type);
        made.resource = filling_ = object_cast<Resource>(object);
        if (object && !filling_) object->destroy();
        return filling_ ? "" : concat("Can't create a resource of type '", type, "'");
    }

    std::string assign(const TextStatement& assignment) {
        PackedScene* scene = object_cast<PackedScene>(main_.resource.get());
        if (skips_properties_) return {};
        if (filling_) {
            set_stored_property(*filling_, assignment.name, assignment.value);
        } else if (scene && !scene->nodes.empty()) {
            const bool names_nodes = std::ranges::contains(node_paths_, assignment.name);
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
    CacheMode mode_;
    TextReader reader_;
    String main_type_;
    LoadedResource main_;
    Resource* filling_ = nullptr;
    bool skips_properties_ = false;
    PackedStringArray node_paths_;
    std::unordered_map<String, String> external_paths_;
    std::unordered_map<String, LoadedResource> external_;
    std::unordered_map<String, LoadedResource> internal_;
};

}  // namespace

LoadedResource read_text_resource(const String& path, std::string_view bytes, CacheMode mode) {
    return TextResourceReader(path, bytes, mode).read();
}

PackedStringArray text_resource_dependencies(const String& path) {
    PackedStringArray dependencies;
    if (!has_one_of_extensions(path, {"tres", "tscn"})) return dependencies;
    TextReader reader(
        TextSource::of_file(file_system::read(path).value_or("")),
        {.section_tags = false, .resolve = [](const auto& /*reference*/, auto& /*message*/) { return Variant(); }});
    reader.next();
    for (auto tag = reader.next(); tag && tag->name == "ext_resource"; tag = reader.next()) {
        const auto uid = tag_field<String>(*tag, "uid");
        const String file = path_beside(path, tag_field<String>(*tag, "path"));
        dependencies.push_back(uid.empty() ? file : uid + "::::" + file);
    }
    return dependencies;
}

}  // namespace fake_godot::host
