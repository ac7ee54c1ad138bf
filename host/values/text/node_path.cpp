#include "host/values/text/node_path.hpp"

#include <algorithm>
#include <memory>

#include "host/api/changes.hpp"
#include "host/api/hash_steps.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/text/name_table.hpp"
#include "host/values/text/node_path_parts.hpp"
#include "host/values/text/text_builder.hpp"
#include "host/values/text/text_hash.hpp"

namespace fake_godot::host {

// One block: the names, then the subnames, follow this header.
struct alignas(StringName) NodePath::Parts {
    RefCount references;
    uint32_t name_count = 0;
    uint32_t subname_count = 0;
    bool is_absolute = false;

    // With room for `capacity` names, and none in it yet.
    static Parts* make(size_t capacity, bool is_absolute) {
        auto* parts = new (allocate_block(sizeof(Parts) + capacity * sizeof(StringName), BlockKind::node_path)) Parts;
        parts->is_absolute = is_absolute;
        return parts;
    }

    std::span<StringName> all() { return {reinterpret_cast<StringName*>(this + 1), name_count + subname_count}; }

    // Adds the pieces between separators that are not empty, and counts them in `count`.
    void add_pieces(TextView text, char32_t separator, uint32_t& count) {
        while (!text.empty()) {
            const size_t length = std::min(text.find(separator), text.size());
            if (length > 0) {
                new (all().data() + all().size()) StringName(name_from_text(text.substr(0, length)));
                ++count;
            }
            text.remove_prefix(std::min(length + 1, text.size()));
        }
    }
};

namespace {

void add_joined_names(TextBuilder& text, std::span<const StringName> names, char32_t separator) {
    for (const StringName& name : names) {
        if (&name != names.data()) text.add(separator);
        text.add(name.text());
    }
}

uint64_t hash_joined_names(std::span<const StringName> names, char32_t separator) {
    TextBuilder text;
    add_joined_names(text, names, separator);
    return hash_text(text.view());
}

}  // namespace

String join_names(std::span<const StringName> names, char32_t separator) {
    TextBuilder text;
    add_joined_names(text, names, separator);
    return text.finish();
}

NodePath slice_path(const NodePath& path, int begin, int end) {
    const int64_t name_count = std::ssize(path.names());
    const int64_t total = name_count + std::ssize(path.subnames());
    const auto position = [total](int64_t index) {
        return std::clamp<int64_t>(index < 0 ? index + total : index, 0, total);
    };
    const auto part = [](std::span<const StringName> names, int64_t from, int64_t to) {
        from = std::clamp<int64_t>(from, 0, std::ssize(names));
        to = std::clamp<int64_t>(to, 0, std::ssize(names));
        if (from > to) engine_error("Condition \"begin > end\" is true. Returning: result");
        return names.subspan(from, std::max<int64_t>(to - from, 0));
    };
    const int64_t first = position(begin);
    const int64_t first_subname = first - name_count - (changes::node_path_slices_count_subnames.applies() ? 0 : 1);
    return {part(path.names(), first, position(end)), part(path.subnames(), first_subname, position(end) - name_count),
            path.is_absolute() && first == 0};
}

NodePath::NodePath(const String& text) {
    const TextView whole = text;
    const size_t colon = std::min(whole.find(U':'), whole.size());
    if (whole.find(U"::", colon) != TextView::npos) {
        engine_error("Invalid NodePath '", text, "'.");
        return;
    }
    if (whole.empty() || whole == U":") return;
    const auto separators =
        std::ranges::count_if(whole, [](char32_t character) { return character == U'/' || character == U':'; });
    parts_ = Parts::make(separators + 1, whole.front() == U'/');
    parts_->add_pieces(whole.substr(0, colon), U'/', parts_->name_count);
    parts_->add_pieces(whole.substr(colon), U':', parts_->subname_count);
}

NodePath::NodePath(std::span<const StringName> names, std::span<const StringName> subnames, bool is_absolute) {
    if (names.empty() && subnames.empty() && !is_absolute) return;
    parts_ = Parts::make(names.size() + subnames.size(), is_absolute);
    parts_->name_count = static_cast<uint32_t>(names.size());
    parts_->subname_count = static_cast<uint32_t>(subnames.size());
    StringName* after_names = std::uninitialized_copy(names.begin(), names.end(), parts_->all().data());
    std::uninitialized_copy(subnames.begin(), subnames.end(), after_names);
}

NodePath::NodePath(const NodePath& other) : parts_(other.parts_) {
    if (parts_) parts_->references.increment();
}

NodePath::~NodePath() {
    if (!parts_ || parts_->references.decrement() != 0) return;
    std::destroy_n(parts_->all().data(), parts_->all().size());
    free_block(parts_);
}

bool NodePath::is_absolute() const { return parts_ && parts_->is_absolute; }

std::span<const StringName> NodePath::names() const {
    return parts_ ? parts_->all().first(parts_->name_count) : std::span<StringName>();
}

std::span<const StringName> NodePath::subnames() const {
    return parts_ ? parts_->all().last(parts_->subname_count) : std::span<StringName>();
}

NodePath NodePath::as_property_path() const {
    if (names().empty()) return *this;
    std::vector<StringName> properties{join_names(names(), U'/')};
    properties.insert(properties.end(), subnames().begin(), subnames().end());
    return {{}, properties, false};
}

String NodePath::text() const {
    TextBuilder text;
    if (is_absolute()) text.add(U'/');
    add_joined_names(text, names(), U'/');
    if (!subnames().empty()) text.add(U':');
    add_joined_names(text, subnames(), U':');
    return text.finish();
}

uint32_t NodePath::hash() const {
    if (!parts_) return 0;
    if (changes::node_path_hash_heeds_order.applies()) {
        const uint32_t hash =
            hash_integer(hash_joined_names(names(), U'/') << 32 | hash_joined_names(subnames(), U':'));
        return is_absolute() ? hash : ~hash;
    }
    uint32_t hash = is_absolute() ? 1 : 0;
    for (const StringName& name : parts_->all()) hash ^= name.hash();
    return hash;
}

bool NodePath::operator==(const NodePath& other) const {
    if (!parts_ || !other.parts_ || parts_ == other.parts_) return parts_ == other.parts_;
    const std::span<const StringName> ours = parts_->all();
    const std::span<const StringName> theirs = other.parts_->all();
    return is_absolute() == other.is_absolute() && parts_->name_count == other.parts_->name_count &&
           std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end());
}

}  // namespace fake_godot::host
