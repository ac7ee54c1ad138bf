#pragma once

#include "host/values/serialization/stored_values.hpp"
#include "host/values/text/text_builder.hpp"

namespace fake_godot::host {

// The base of the writers that turn one nested value into text of at most max_encoded_size.
class BoundedWriter {
public:
    // Empty past the limit.
    String finish() const { return is_too_long_ ? String() : text_.finish(); }

protected:
    void add(std::string_view ascii) { text_.add_latin1(ascii); }
    bool is_full(std::string_view function) { return exceeds_encoded_size(function, text_.size(), is_too_long_); }

    TextBuilder text_;
    std::vector<const void*> open_;  // The containers being written, outermost first.

private:
    bool is_too_long_ = false;
};

}  // namespace fake_godot::host
