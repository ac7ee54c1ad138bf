#include "host/api/model/native_structures.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "host/api/model/facts.hpp"

namespace fake_godot::host::api {
namespace {

struct NativeLayout {
    uint64_t size;
    uint64_t alignment;
};

constexpr std::pair<std::string_view, NativeLayout> native_member_layouts[] = {
    {"bool", {1, 1}},   {"int8_t", {1, 1}},  {"uint8_t", {1, 1}},  {"int16_t", {2, 2}},   {"uint16_t", {2, 2}},
    {"int", {4, 4}},    {"int32_t", {4, 4}}, {"uint32_t", {4, 4}}, {"int64_t", {8, 8}},   {"uint64_t", {8, 8}},
    {"float", {4, 4}},  {"real_t", {4, 4}},  {"double", {8, 8}},   {"Vector2", {8, 4}},   {"Vector3", {12, 4}},
    {"Rect2", {16, 4}}, {"RID", {8, 8}},     {"String", {8, 8}},   {"StringName", {8, 8}}};

struct UnlistedMember {
    std::string_view structure;
    std::string_view name;
    int minor;
    NativeLayout layout;
};

// The engine's structs have gained last members that their formats leave out.
constexpr UnlistedMember unlisted_native_members[] = {
    {"Glyph", "span_index", 4, {4, 4}},
    {"ScriptLanguageExtensionProfilingInfo", "internal_time", 3, {8, 8}},
};

uint64_t round_up_to(uint64_t size, uint64_t alignment) { return (size + alignment - 1) / alignment * alignment; }

void append_native_member(NativeLayout& whole, const NativeLayout& member) {
    whole.size = round_up_to(whole.size, member.alignment) + member.size;
    whole.alignment = std::max(whole.alignment, member.alignment);
}

class StructureMeasurer {
public:
    StructureMeasurer(const StructureFormats& formats, const Version& version) : formats_(formats), version_(version) {}

    std::optional<NativeLayout> layout_of(std::string_view type) {
        for (const auto& [name, layout] : native_member_layouts) {
            if (name == type) return layout;
        }
        const bool is_enum = type.contains("::");
        if (is_enum) return NativeLayout{4, 4};
        const auto format = formats_.find(type);
        if (format == formats_.end() || steps_left_-- <= 0) return std::nullopt;

        NativeLayout whole{0, 1};
        for (const std::string_view declaration : split_text(format->second, ';')) {
            const auto member = layout_of_member(declaration.substr(0, declaration.find('=')));
            if (!member) return std::nullopt;
            append_native_member(whole, *member);
        }
        for (const UnlistedMember& member : unlisted_native_members) {
            const bool is_unlisted = member.structure == type && !format->second.contains(member.name);
            if (is_unlisted && version_.minor >= member.minor) append_native_member(whole, member.layout);
        }
        whole.size = round_up_to(whole.size, whole.alignment);
        return whole.size <= UINT32_MAX ? std::optional(whole) : std::nullopt;
    }

private:
    // "Object *collider", "Vector3 points[32]".
    std::optional<NativeLayout> layout_of_member(std::string_view declaration) {
        const bool is_pointer = declaration.contains('*');
        auto layout = is_pointer ? NativeLayout{8, 8} : layout_of(declaration.substr(0, declaration.find(' ')));
        const size_t bracket = declaration.find('[');
        if (layout && bracket != std::string_view::npos) {
            uint16_t count = 0;
            std::from_chars(declaration.data() + bracket + 1, declaration.data() + declaration.size(), count);
            layout->size *= count;
        }
        return layout;
    }

    const StructureFormats& formats_;
    Version version_;
    int steps_left_ = 64;  // Ends a cycle.
};

}  // namespace

uint32_t native_structure_size(const StructureFormats& formats, std::string_view name, const Version& version) {
    const auto layout = StructureMeasurer(formats, version).layout_of(name);
    return layout ? static_cast<uint32_t>(layout->size) : 0;
}

}  // namespace fake_godot::host::api
