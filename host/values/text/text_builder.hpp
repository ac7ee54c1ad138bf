// Gathers text of unknown length on the stack, so that a short result costs one allocation.
#pragma once

#include <algorithm>

#include "host/values/text/characters.hpp"
#include "host/values/text/copying.hpp"
#include "host/values/text/string.hpp"

namespace fake_godot::host {

// Whether a String can be this long. Prints an error if not.
bool check_text_length(int64_t length);

class TextBuilder {
public:
    TextBuilder() {}  // Leaves the buffer uninitialized.
    TextBuilder(const TextBuilder&) = delete;
    TextBuilder& operator=(const TextBuilder&) = delete;

    void add(char32_t character) {
        if (make_room(1)) data_[size_++] = character;
    }
    // `text` must not lie in this builder.
    void add(TextView text) {
        if (make_room(std::ssize(text))) size_ = copy_text(text, data_ + size_) - data_;
    }
    void add_latin1(std::string_view text) {
        if (!make_room(std::ssize(text))) return;
        size_ = std::copy_n(reinterpret_cast<const uint8_t*>(text.data()), text.size(), data_ + size_) - data_;
    }
    // A count below one inserts nothing.
    void insert(int64_t position, int64_t count, char32_t character);
    void truncate(int64_t size) { size_ = std::min(size, size_); }

    int64_t size() const { return size_; }
    TextView view() const { return {data_, static_cast<size_t>(size_)}; }
    // Once the text has outgrown max_elements, an error is printed and the result is empty.
    bool is_too_long() const { return is_too_long_; }
    String finish() const { return is_too_long_ ? String() : String(view()); }

private:
    static constexpr int64_t inline_capacity = 256;

    bool make_room(int64_t count) { return size_ + count <= capacity_ || grow(count); }
    bool grow(int64_t count);

    char32_t* data_ = inline_;
    int64_t size_ = 0;
    int64_t capacity_ = inline_capacity;
    bool is_too_long_ = false;
    CowBuffer<char32_t, BlockKind::part> spilled_;
    char32_t inline_[inline_capacity];
};

}  // namespace fake_godot::host
