// A dump lists a method's old hashes but not the signatures that they stood for. This finds them.
#include <map>
#include <mutex>

#include "host/api/model/member_builder.hpp"
#include "host/api/profile.hpp"
#include "host/api/retired_methods.hpp"
#include "host/api/signature_hash.hpp"
#include "host/platform/concat.hpp"

namespace fake_godot::host::api {
namespace {

struct Retirement {
    int minor;  // The first 4.x whose dump lacks it.
    std::string_view owner;
    std::string_view name;
    std::string_view successor = {};
};

// From the engine's compatibility binds. Other methods that a dump has lost are gone from the engine too.
constexpr Retirement retirements[] = {
    {2, "GraphEdit", "is_arrange_nodes_button_hidden"},
    {2, "GraphEdit", "set_arrange_nodes_button_hidden"},
    {2, "TileMap", "get_quadrant_size", "get_rendering_quadrant_size"},
    {2, "TileMap", "set_quadrant_size", "set_rendering_quadrant_size"},
    {3, "BoneAttachment3D", "on_bone_pose_update"},
    {3, "GDExtension", "close_library"},
    {3, "GDExtension", "initialize_library"},
    {3, "GDExtension", "open_library"},
    {5, "JSONRPC", "set_scope"},
    {5, "Node", "get_rpc_config", "get_node_rpc_config"},
    {5, "RenderingServer", "instance_reset_physics_interpolation"},
    {5, "RenderingServer", "instance_set_interpolated"},
    {6, "EditorFileDialog", "get_access", "get_access"},
    {6, "EditorFileDialog", "get_display_mode", "get_display_mode"},
    {6, "EditorFileDialog", "get_file_mode", "get_file_mode"},
    {6, "EditorFileDialog", "set_access", "set_access"},
    {6, "EditorFileDialog", "set_display_mode", "set_display_mode"},
    {6, "EditorFileDialog", "set_file_mode", "set_file_mode"},
    {7, "AudioEffectSpectrumAnalyzer", "get_tap_back_pos"},
    {7, "AudioEffectSpectrumAnalyzer", "set_tap_back_pos"},
};

// `find` gives a release's candidate. The newest is tried first, since it has the fullest metadata.
template <class Find>
const Function* embedded_function_with(uint32_t hash, Find find) {
    const auto apis = embedded_apis();
    for (auto api = apis.rbegin(); api != apis.rend(); ++api) {
        const Function* function = find(**api);
        if (function && hash_of(*function) == hash) return function;
    }
    return nullptr;
}

const Function* same_method_with(std::string_view owner, std::string_view name, uint32_t hash) {
    return embedded_function_with(hash, [&](const ExtensionApi& api) {
        const Class* type = api.classes.find(owner);
        return type ? find_method(api, *type, name) : nullptr;
    });
}

// The method may have moved up from a subclass.
const Function* namesake_with(std::string_view name, uint32_t hash) {
    return embedded_function_with(hash, [&](const ExtensionApi& api) -> const Function* {
        for (const Class& type : api.classes) {
            const Function* method = type.methods.find(name);
            if (method && hash_of(*method) == hash) return method;
        }
        return nullptr;
    });
}

std::optional<SignatureShape> shape_with(const Function& current, uint32_t hash) {
    const SignatureShape full = SignatureShape::of(current);
    for (size_t count = 0; count <= full.argument_count; ++count) {
        for (const SignatureShape shape : {SignatureShape{count, full.has_result, false},
                                           {count, full.has_result, true},
                                           {count, false, false},
                                           {count, false, true}}) {
            if (signature_hash(current, shape) == hash) return shape;
        }
    }
    return std::nullopt;
}

std::string typed_field_of(const Type& type) { return concat(type.spelling, '@', type.meta); }

const Function& reshaped(const Function& current, const SignatureShape& shape, uint32_t hash) {
    std::vector<std::string> fields = {"method", std::string(current.name),
                                       flag_list({{"const", shape.is_const},
                                                  {"static", current.is_static},
                                                  {"vararg", current.is_vararg},
                                                  {"virtual", current.is_virtual}}),
                                       std::to_string(hash), shape.has_result ? typed_field_of(*current.result) : ""};
    for (size_t index = 0; index < shape.argument_count; ++index) {
        const Argument& argument = current.arguments[index];
        fields.push_back(concat(argument.name, ':', typed_field_of(*argument.type), argument.has_default ? "=" : "",
                                argument.default_value));
    }
    const std::string line = fact_line(fields);
    FlatWriter writer;
    return root_of<Function>(keep_table(writer.finish(MemberBuilder(writer).function(line))));
}

// For a hash that no embedded dump gives this method. Most came and went between two releases, or stand for today's
// signature under the formula of 4.1, so that is the last resort.
const Function* derived_signature(const Function& current, uint32_t hash) {
    static std::mutex mutex;
    static auto* const derived = new std::map<std::pair<const Function*, uint32_t>, const Function*>;
    const std::lock_guard lock(mutex);
    const Function*& signature = (*derived)[{&current, hash}];
    if (!signature) signature = namesake_with(current.name, hash);
    if (signature) return signature;
    const std::optional<SignatureShape> shape = shape_with(current, hash);
    return signature = shape ? &reshaped(current, *shape, hash) : &current;
}

bool honours_old_hash(const Function& current, uint32_t hash) {
    return profile().has_deprecated && has_compatibility_hash(current, hash);
}

}  // namespace

const Function* signature_for_hash(const Class& owner, const Function& current, uint32_t hash) {
    if (hash == hash_of(current)) return &current;
    if (!honours_old_hash(current, hash)) return nullptr;
    const Function* released = same_method_with(owner.name, current.name, hash);
    return released ? released : derived_signature(current, hash);
}

const Function* signature_for_hash(const Builtin& owner, const Function& current, uint32_t hash) {
    if (hash == current.hash) return &current;
    if (!honours_old_hash(current, hash)) return nullptr;
    const Function* released = embedded_function_with(hash, [&](const ExtensionApi& api) {
        const Builtin* type = api.builtin(owner.type);
        return type ? type->methods.find(current.name) : nullptr;
    });
    return released ? released : &current;
}

std::optional<RetiredMethod> find_retired_method(const Class& type, std::string_view name, uint32_t hash) {
    for (const Retirement& entry : retirements) {
        if (entry.name != name || !profile().at_least(entry.minor) || !profile().has_deprecated) continue;
        const Class* owner = &type;
        while (owner && owner->name != entry.owner) owner = profile().api->classes.find(owner->parent);
        const Function* signature = owner ? same_method_with(entry.owner, name, hash) : nullptr;
        if (signature) return RetiredMethod{entry.owner, signature, entry.successor};
    }
    return std::nullopt;
}

}  // namespace fake_godot::host::api
