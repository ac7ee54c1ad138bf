#pragma once

#include "host/values/text/string.hpp"

namespace fake_godot::host {

// Interned text: equal names share one entry, and the empty name is null.
class StringName {
public:
    struct Entry : Tracked<BlockKind::string_name> {
        RefCount references;
        uint32_t hash = 0;
        uint32_t pinned = 0;        // References that the host holds for good.
        uint32_t static_count = 0;  // References that extensions made with the static flag.
        String text;
        Entry* next_in_bucket = nullptr;
    };

    constexpr StringName() = default;
    StringName(const String& text);
    explicit StringName(std::string_view utf8);
    explicit StringName(const char* utf8) : StringName(std::string_view(utf8)) {}
    explicit StringName(const std::string& utf8) : StringName(std::string_view(utf8)) {}
    StringName(const StringName& other) : entry_(other.entry_) {
        if (entry_) entry_->references.increment();
    }
    StringName(StringName&& other) noexcept : entry_(std::exchange(other.entry_, nullptr)) {}
    StringName& operator=(StringName other) noexcept {
        std::swap(entry_, other.entry_);
        return *this;
    }
    ~StringName() {
        if (entry_ && entry_->references.decrement() == 0) forget(entry_);
    }

    // A name that lasts as long as the process and never counts as a leak.
    static const StringName& pin(std::string_view utf8);

    bool empty() const { return entry_ == nullptr; }
    const String& text() const { return entry_ ? entry_->text : no_text; }
    std::string utf8() const { return text().utf8(); }
    uint32_t hash() const { return entry_ ? entry_->hash : String().hash(); }
    Entry* entry() const { return entry_; }

    bool operator==(const StringName& other) const { return entry_ == other.entry_; }

private:
    static const String no_text;

    static void forget(Entry* entry);

    Entry* entry_ = nullptr;
};

template <size_t Size>
struct NameLiteral {
    char text[Size] = {};

    constexpr NameLiteral(const char (&literal)[Size]) {
        for (size_t i = 0; i < Size; ++i) text[i] = literal[i];
    }
};

// "ready"_name is interned once.
template <NameLiteral Literal>
inline const StringName& operator""_name() {
    static const StringName& name = StringName::pin({Literal.text, sizeof Literal.text - 1});
    return name;
}

}  // namespace fake_godot::host

template <>
struct std::hash<fake_godot::host::StringName> {
    size_t operator()(const fake_godot::host::StringName& name) const { return name.hash(); }
};
