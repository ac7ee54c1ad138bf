#include "host/classes/resources/resource_saver.hpp"

#include "host/api/profile.hpp"
#include "host/classes/io/file_system.hpp"
#include "host/classes/resources/format_list.hpp"
#include "host/classes/resources/resource_uid.hpp"
#include "host/classes/resources/text_resource_writer.hpp"
#include "host/classes/resources/textures.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/define_class.hpp"
#include "host/objects/virtuals.hpp"
#include "host/values/serialization/bytes.hpp"

namespace fake_godot::host {
namespace {

// Those of ResourceSaver.SaverFlags that the host acts on.
constexpr uint32_t saver_bundles_resources = 2;
constexpr uint32_t saver_changes_path = 4;

class SaverSingleton : public Object {
public:
    FormatList savers{"ResourceSaver", "remove_resource_format_saver"};
};

PackedStringArray saver_extensions(RefCounted* saver, const Ref<Resource>& resource) {
    if (saver) {
        return call_virtual<PackedStringArray>(*saver, "_get_recognized_extensions"_name, resource)
            .value_or(PackedStringArray());
    }
    if (resource->is_class("PackedScene"_name)) return {"tscn", "scn", "res"};
    if (resource->is_class("ImageTexture"_name)) return {"tres", "png", "res"};
    return {"tres", "res"};
}

bool saver_recognizes(RefCounted* saver, const Ref<Resource>& resource, const String& path) {
    if (saver && !call_virtual<bool>(*saver, "_recognize"_name, resource).value_or(false)) return false;
    const std::optional<bool> answer =
        saver ? call_virtual<bool>(*saver, "_recognize_path"_name, resource, path) : std::nullopt;
    return answer ? *answer : has_one_of_extensions(path, saver_extensions(saver, resource));
}

Error save_builtin_format(Resource& resource, const String& path, uint32_t flags) {
    std::optional<std::string> content;
    if (has_one_of_extensions(path, {"tres", "tscn"})) {
        content = write_text_resource(resource, file_system::localize(path), (flags & saver_bundles_resources) != 0);
    } else if (!has_one_of_extensions(path, {"png"})) {
        report_unsupported("ResourceSaver.save", concat("the binary file ", path));
    } else if (const Ref<Image> image = static_cast<Texture2D&>(resource).image()) {
        content = byte_text(encode_png(image->bitmap));
    } else {
        engine_error("Can't save empty texture as PNG.");
    }
    if (!content) return Error::invalid_parameter;
    if (file_system::write(path, *content) == Error::ok) return Error::ok;
    engine_error("Cannot save file '", path, "'.");
    return Error::cant_open;
}

Error save_resource(SaverSingleton& self, const Ref<Resource>& resource, const String& given_path, uint32_t flags) {
    const String path = resource && given_path.empty() ? resource->path() : path_behind_uid(given_path);
    if (!resource || path.empty()) {
        engine_error(resource ? "Can't save resource to empty path. Provide non-empty path or a Resource with "
                                "non-empty resource_path."
                              : concat("Can't save empty resource to path '", path, "'."));
        return Error::invalid_parameter;
    }
    Error error = Error::file_unrecognized;
    for (const Ref<RefCounted>& saver : self.savers.in_order()) {
        if (!saver_recognizes(saver.get(), resource, path)) continue;
        const String old_path = resource->path();
        if (flags & saver_changes_path) resource->set_path(file_system::localize(path));
        error = saver
                    ? call_virtual<Error>(*saver, "_save"_name, resource, path, flags).value_or(Error::method_not_found)
                    : save_builtin_format(*resource, path, flags);
        if (error != Error::ok) continue;
        if (flags & saver_changes_path) resource->set_path(old_path);
        break;
    }
    return error;
}

PackedStringArray extensions_for_resource(const SaverSingleton& self, const Ref<Resource>& resource) {
    PackedStringArray all;
    if (!resource) {
        engine_error("It's not a reference to a valid Resource object.");
        return all;
    }
    for (const Ref<RefCounted>& saver : self.savers.in_order()) {
        for (const String& extension : saver_extensions(saver.get(), resource)) all.push_back(extension);
    }
    return all;
}

constexpr NativeFunction resource_saver_methods[] = {
    method<&save_resource>("save"),
    method<&extensions_for_resource>("get_recognized_extensions"),
    method("get_resource_id_for_path",
           [](const Object& /*self*/, const String& path, bool /*generate*/) {
               // Only the editor answers this.
               return profile().editor_hint ? uid_of_path(path) : invalid_uid;
           }),
    method("add_resource_format_saver",
           [](SaverSingleton& self, const Ref<RefCounted>& saver, bool at_front) { self.savers.add(saver, at_front); }),
    method("remove_resource_format_saver",
           [](SaverSingleton& self, const Ref<RefCounted>& saver) { self.savers.remove(saver); }),
};

}  // namespace

constinit const ClassModel resource_saver_model =
    model_of<SaverSingleton, Object, resource_saver_methods>("ResourceSaver");

}  // namespace fake_godot::host
