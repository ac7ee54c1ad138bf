#include "host/values/text/string.hpp"

#include <algorithm>
#include <functional>

#include "host/api/changes.hpp"
#include "host/values/text/copying.hpp"
#include "host/values/text/encodings.hpp"
#include "host/values/text/text_builder.hpp"
#include "host/values/text/text_hash.hpp"

namespace fake_godot::host {

String::String(std::string_view utf8) { append_utf8(*this, utf8); }

std::string String::utf8() const { return to_utf8(view()); }

uint32_t String::hash() const { return hash_text(view()); }

void String::resize(int64_t length) {
    const int64_t added = length - size();
    if (length <= 0) {
        characters_.clear();
    } else if (added > 0) {
        std::fill_n(append_uninitialized(added), added, 0);
    } else if (added < 0) {
        characters_.resize(length + 1);
        characters_.mutable_data()[length] = 0;
    }
}

char32_t* String::append_uninitialized(int64_t count) {
    char32_t* added =
        characters_.empty() ? characters_.append_uninitialized(count + 1) : characters_.append_uninitialized(count) - 1;
    added[count] = 0;
    return added;
}

void String::append(std::u32string_view text) {
    if (text.empty()) return;
    // Growing may move this string's own characters.
    const bool is_own_part = std::less_equal<>()(begin(), text.data()) && std::less<>()(text.data(), end());
    const int64_t offset = is_own_part ? text.data() - begin() : 0;
    char32_t* added = append_uninitialized(static_cast<int64_t>(text.size()));
    copy_text({is_own_part ? data() + offset : text.data(), text.size()}, added);
}

String& String::operator+=(const String& text) {
    if (!block()) return *this = text;
    if (check_text_length(size() + text.size())) append(text);
    return *this;
}

String& String::operator+=(char32_t character) {
    if (character != 0 || changes::nul_characters_are_replaced.applies()) {
        *append_uninitialized(1) = checked_character(character);
    }
    return *this;
}

String operator+(const String& left, const String& right) {
    if (left.empty()) return right;
    if (right.empty()) return left;
    String sum;
    if (const int64_t length = left.size() + right.size(); check_text_length(length)) {
        copy_text(right, copy_text(left, sum.append_uninitialized(length)));
    }
    return sum;
}

bool operator==(const String& left, const String& right) {
    return left.size() == right.size() &&
           (left.data() == right.data() || std::equal(left.begin(), left.end(), right.begin()));
}

}  // namespace fake_godot::host
