// UTF-32 text. Only storage is here; String's methods are free functions in the headers beside this one.
#pragma once

#include <string>
#include <string_view>

#include "host/values/containers/cow_buffer.hpp"

namespace fake_godot::host {

class String {
public:
    String() = default;
    // These three decode UTF-8, and print the engine's error for invalid input.
    String(const char* utf8) : String(std::string_view(utf8)) {}
    String(const std::string& utf8) : String(std::string_view(utf8)) {}
    explicit String(std::string_view utf8);
    explicit String(std::u32string_view text) { append(text); }

    int64_t size() const { return characters_.data() ? characters_.size() - 1 : 0; }
    bool empty() const { return size() == 0; }
    // Always followed by a terminator.
    const char32_t* data() const { return characters_.data() ? characters_.data() : U""; }
    const char32_t* begin() const { return data(); }
    const char32_t* end() const { return data() + size(); }
    char32_t operator[](int64_t index) const { return data()[index]; }
    std::u32string_view view() const { return {data(), static_cast<size_t>(size())}; }
    operator std::u32string_view() const { return view(); }
    const void* block() const { return characters_.block(); }

    std::string utf8() const;
    // The engine's hash.
    uint32_t hash() const;

    // Unshares first. Null while empty.
    char32_t* mutable_data() { return characters_.mutable_data(); }
    void reserve(int64_t length) { characters_.reserve(length + 1); }
    // New characters are zero.
    void resize(int64_t length);
    // The caller writes the `count` new characters, of which there is at least one.
    char32_t* append_uninitialized(int64_t count);
    // `text` may be part of this string.
    void append(std::u32string_view text);

    String& operator+=(const String& text);
    String& operator+=(char32_t character);
    friend String operator+(const String& left, const String& right);
    friend bool operator==(const String& left, const String& right);
    friend bool operator<(const String& left, const String& right) { return left.view() < right.view(); }

private:
    CowBuffer<char32_t, BlockKind::string> characters_;  // With the terminator.
};

String operator+(const String& left, const String& right);
bool operator==(const String& left, const String& right);

}  // namespace fake_godot::host

template <>
struct std::hash<fake_godot::host::String> {
    size_t operator()(const fake_godot::host::String& text) const { return text.hash(); }
};
