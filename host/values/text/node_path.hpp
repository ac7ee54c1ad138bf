#pragma once

#include <span>

#include "host/values/text/string_name.hpp"

namespace fake_godot::host {

// Immutable and shared; the empty path is null.
class NodePath {
public:
    NodePath() = default;
    explicit NodePath(const String& text);
    NodePath(std::span<const StringName> names, std::span<const StringName> subnames, bool is_absolute);
    NodePath(const NodePath& other);
    NodePath(NodePath&& other) noexcept : parts_(std::exchange(other.parts_, nullptr)) {}
    NodePath& operator=(NodePath other) noexcept {
        std::swap(parts_, other.parts_);
        return *this;
    }
    ~NodePath();

    bool empty() const { return parts_ == nullptr; }
    bool is_absolute() const;
    std::span<const StringName> names() const;
    std::span<const StringName> subnames() const;
    // "a/b:c" as ":a/b:c".
    NodePath as_property_path() const;

    String text() const;
    std::string utf8() const { return text().utf8(); }
    uint32_t hash() const;
    const void* block() const { return parts_; }

    bool operator==(const NodePath& other) const;

private:
    struct Parts;

    Parts* parts_ = nullptr;
};

}  // namespace fake_godot::host
