#include "host/values/text/text_builder.hpp"

#include "host/diagnostics/output.hpp"

namespace fake_godot::host {

bool check_text_length(int64_t length) {
    if (length <= max_elements) return true;
    engine_error("A String cannot hold ", length, " characters; the limit is ", max_elements, ".");
    return false;
}

void TextBuilder::insert(int64_t position, int64_t count, char32_t character) {
    if (count <= 0 || !make_room(count)) return;
    std::copy_backward(data_ + position, data_ + size_, data_ + size_ + count);
    std::fill_n(data_ + position, count, character);
    size_ += count;
}

bool TextBuilder::grow(int64_t count) {
    is_too_long_ = is_too_long_ || !check_text_length(size_ + count);
    if (is_too_long_) return false;
    const bool was_inline = spilled_.empty();
    capacity_ = std::clamp(capacity_ * 2, size_ + count, max_elements);
    spilled_.append_uninitialized(capacity_ - spilled_.size());
    data_ = spilled_.mutable_data();
    if (was_inline) std::copy_n(inline_, size_, data_);
    return true;
}

}  // namespace fake_godot::host
