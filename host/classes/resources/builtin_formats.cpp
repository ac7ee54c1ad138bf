#include "host/classes/resources/builtin_formats.hpp"

#include "host/classes/io/file_system.hpp"
#include "host/classes/resources/format_list.hpp"
#include "host/classes/resources/text_resource_reader.hpp"
#include "host/classes/resources/textures.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/class_db.hpp"
#include "host/objects/remembered.hpp"
#include "host/values/serialization/config_document.hpp"
#include "host/values/text/editing.hpp"
#include "host/values/text/letter_case.hpp"
#include "host/values/text/paths.hpp"

namespace fake_godot::host {
namespace {

struct BuiltinFormat {
    const char* type;
    const char* extensions;
    bool is_imported = false;  // So it loads only from res://.
};

constexpr BuiltinFormat builtin_formats[] = {
    {"PackedScene", "tscn scn"},
    {"GDScript", "gd"},
    {"CSharpScript", "cs"},
    {"Shader", "gdshader"},
    {"ShaderInclude", "gdshaderinc"},
    {"JSON", "json"},
    {"Translation", "po mo translation"},
    {"Material", "material"},
    {"Mesh", "mesh"},
    {"Theme", "theme"},
    {"Animation", "anim"},
    {"VideoStream", "ogv"},
    {"GDExtension", "gdextension"},
    {"CompressedTexture2D", "png jpg jpeg webp svg bmp tga exr hdr", true},
    {"AudioStreamWAV", "wav", true},
    {"AudioStreamOggVorbis", "ogg", true},
    {"AudioStreamMP3", "mp3", true},
    {"FontFile", "ttf otf woff woff2", true},
    {"PackedScene", "glb gltf fbx blend", true},
};

PackedStringArray extensions_of_type(const StringName& type, bool with_imported) {
    PackedStringArray extensions;
    if (type != "PackedScene"_name) extensions.push_back("tres");
    extensions.push_back("res");
    for (const BuiltinFormat& format : builtin_formats) {
        const StringName own(format.type);
        const bool is_related = type.empty() || type == "Resource"_name || class_inherits(own, type) ||
                                class_inherits(type, own) ||
                                (type == "Script"_name && own.text().view().ends_with(U"Script"));
        if (!is_related || (format.is_imported && !with_imported)) continue;
        for (const String& extension : split(format.extensions, U" ")) extensions.push_back(extension);
    }
    return extensions;
}

// "texture" for a picture that the editor has yet to see.
String importer_of(const String& path) {
    ConfigDocument settings;
    settings.read(TextSource::of_file(file_system::read(path + ".import").value_or("")), {.skip_objects = true});
    const ConfigDocument::Entry* importer = settings.find("remap", "importer");
    return importer ? importer->value.as<String>() : "texture";
}

// A picture, sound, font or shader: a scene can hold it, and only a question about its content is unsupported.
Ref<Resource> unread_resource(const String& path) {
    for (const BuiltinFormat& format : builtin_formats) {
        const StringName type(format.type);
        const bool is_leaf = (format.is_imported && type != "PackedScene"_name) || type == "Shader"_name;
        if (!is_leaf || !has_one_of_extensions(path, split(format.extensions, U" "))) continue;
        if (type == "CompressedTexture2D"_name && importer_of(path) != "texture") break;
        const Ref<Resource> resource = object_cast<Resource>(instantiate(type));
        if (resource) mark_content_unread(*resource);
        return resource;
    }
    return {};
}

Ref<Resource> read_json_resource(const String& path, const std::string& text) {
    Ref<Resource> json = object_cast<Resource>(instantiate("JSON"_name));
    CallError error;
    if (json->call("parse"_name, ArgumentList(String(text)), error).as<int64_t>() == 0) return json;
    engine_error("Error parsing JSON file at '", path, "', on line ", json->call("get_error_line"_name, {}, error),
                 ": ", json->call("get_error_message"_name, {}, error));
    return {};
}

}  // namespace

PackedStringArray builtin_extensions_for(const StringName& type) { return extensions_of_type(type, true); }

bool is_builtin_format(const String& path, const StringName& type) {
    return has_one_of_extensions(path, extensions_of_type(type, path.view().starts_with(U"res://"))) ||
           file_system::is_file(path + ".import");
}

LoadedResource load_builtin_format(const String& path, CacheMode mode) {
    if (!file_system::is_file(path)) {
        engine_error("Cannot open file '", path, "'.");
        return {};
    }
    const auto content = [&] { return file_system::read(path).value_or(""); };
    const String extension = to_lower(get_extension(path));
    if (extension == "tres" || extension == "tscn") return read_text_resource(path, content(), mode);
    if (extension == "json") return {read_json_resource(path, content())};
    const String importer = extension == "png" ? importer_of(path) : String();
    if (importer == "texture" || importer == "image") {
        const Ref<Image> image = make_ref<Image>();
        if (image->load_png(content()) != Error::ok) return {};
        return {importer == "image" ? Ref<Resource>(image) : StoredTexture::imported(image->bitmap)};
    }
    if (Ref<Resource> resource = unread_resource(path)) return {std::move(resource)};
    const bool is_script = extension == "gd" || extension == "cs";
    report_unsupported("ResourceLoader.load", concat(is_script ? "the script " : "the file ", path));
    return {{}, true};
}

}  // namespace fake_godot::host
