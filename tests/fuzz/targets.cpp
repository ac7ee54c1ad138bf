#include "tests/fuzz/targets.hpp"

#include <algorithm>
#include <vector>

#include "host/api/profile.hpp"
#include "host/classes/models.hpp"
#include "host/classes/resources/text_resource_reader.hpp"
#include "host/classes/resources/text_resource_writer.hpp"
#include "host/classes/scene/packed_scene.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/object_checks.hpp"
#include "host/objects/world.hpp"
#include "host/platform/per_host.hpp"
#include "host/runtime/manifest.hpp"
#include "host/values/serialization/binary.hpp"
#include "host/values/serialization/config_document.hpp"
#include "host/values/serialization/json.hpp"
#include "host/values/serialization/text_writer.hpp"
#include "tests/support/test_project.hpp"

namespace fake_godot::host {
namespace {

void use_in_every_format(const Variant& value) {
    value.hash();
    value.text();
    write_variant(value);
    write_json(to_json_value(value, true));
    encode_variant(value, true);
}

bool read_as_text(std::string_view bytes) {
    const std::optional<Variant> value = parse_variant(String(bytes));
    if (value) use_in_every_format(*value);
    return value.has_value();
}

bool read_as_binary(std::string_view bytes) {
    const ByteSpan span(reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size());
    decode_variant(span, false);
    const DecodedVariant decoded = decode_variant(span, true);
    use_in_every_format(decoded.value);
    return decoded.size > 0;
}

bool read_as_json(std::string_view bytes) {
    const ParsedJson parsed = parse_json(String(bytes));
    write_json(parsed.value, {.indent = " "});
    use_in_every_format(from_json_value(parsed.value, true));
    return parsed.error == Error::ok;
}

bool read_as_config(std::string_view bytes) {
    ConfigDocument document;
    const bool failed = document.read(TextSource::of_file(bytes)).has_value();
    document.text();
    return !failed;
}

bool read_as_resource(std::string_view bytes) {
    const Ref<Resource> resource = read_text_resource("res://fuzzed.tres", bytes, CacheMode::ignore).resource;
    if (!resource) return false;
    write_text_resource(*resource, "res://fuzzed.tres", false);
    resource->duplicate(true);
    auto* scene = object_cast<PackedScene>(resource.get());
    return !scene || scene->instantiate_scene();
}

bool read_as_manifest(std::string_view bytes) {
    static const TestProject project;
    return read_manifest(project.write("fuzzed.gdextension", std::string(bytes)), project.folder()).has_value();
}

constexpr FuzzTarget all_targets[] = {
    {"text", read_as_text},     {"binary", read_as_binary},     {"json", read_as_json},
    {"config", read_as_config}, {"resource", read_as_resource}, {"manifest", read_as_manifest},
};

// Objects that are not RefCounted belong to whoever asked for the parse.
void free_unowned_objects() {
    std::vector<ObjectId> ids;
    visit_live_objects([&](Object& object) {
        if (!object.state().is_singleton && !is_refcounted(object.id())) ids.push_back(object.id());
    });
    for (const ObjectId id : ids) {
        if (auto* object = object_cast<Object>(id)) object->destroy();
    }
}

}  // namespace

FuzzHost::FuzzHost() {
    simulate(default_profile());
    redirect_output([](const Printed& /*printed*/) {});
    start_world(all_models());
    for (const Level level : {Level::core, Level::servers, Level::scene}) reach_level(level);
}

FuzzHost::~FuzzHost() {
    end_world();
    destroy_per_host_state();
}

bool FuzzTarget::accepts(std::string_view bytes) const {
    const bool accepted = read(bytes);
    flush_deferred_calls();
    free_unowned_objects();
    take_findings();
    return accepted;
}

std::span<const FuzzTarget> fuzz_targets() { return all_targets; }

const FuzzTarget* find_fuzz_target(std::string_view name) {
    const auto* found = std::ranges::find(all_targets, name, &FuzzTarget::name);
    return found == std::end(all_targets) ? nullptr : found;
}

}  // namespace fake_godot::host
