#include "host/values/text/editing.hpp"

#include <algorithm>

#include "host/diagnostics/output.hpp"
#include "host/values/text/copying.hpp"
#include "host/values/text/letter_case.hpp"
#include "host/values/text/search.hpp"
#include "host/values/text/text_builder.hpp"

namespace fake_godot::host {
namespace {

bool is_blank_or_control(char32_t character) { return character <= U' '; }

// Finds `what` in `searched`, which is `text` or a copy of it in another case.
String replace_matches(const String& text, TextView searched, TextView what, TextView with) {
    size_t match = what.empty() ? TextView::npos : searched.find(what);
    if (match == TextView::npos) return text;
    TextBuilder result;
    size_t done = 0;
    for (; match != TextView::npos; match = searched.find(what, done)) {
        result.add(TextView(text.data() + done, match - done));
        result.add(with);
        done = match + what.size();
    }
    result.add(text.view().substr(done));
    return result.finish();
}

String splice_text(const String& text, size_t position, size_t removed, TextView inserted) {
    const TextView whole = text;
    return concatenate({whole.substr(0, position), inserted, whole.substr(std::min(position + removed, whole.size()))});
}

// With its line feed.
TextView take_text_line(TextView& text) {
    const TextView line = text.substr(0, std::min(text.find(U'\n'), text.size() - 1) + 1);
    text.remove_prefix(line.size());
    return line;
}

}  // namespace

String part_of(const String& text, TextView part) { return std::ssize(part) == text.size() ? text : String(part); }

String concatenate(std::initializer_list<TextView> pieces) {
    int64_t length = 0;
    for (const TextView piece : pieces) length += std::ssize(piece);
    String whole;
    if (length == 0 || !check_text_length(length)) return whole;
    char32_t* next = whole.append_uninitialized(length);
    for (const TextView piece : pieces) next = copy_text(piece, next);
    return whole;
}

String substr(const String& text, int64_t from, int64_t length) {
    if (from < 0 || from >= text.size() || length < -1) return {};
    return part_of(text, text.view().substr(from, length));
}

String left_part(const String& text, int64_t length) {
    return substr(text, 0, length < 0 ? std::max<int64_t>(text.size() + length, 0) : length);
}

String right_part(const String& text, int64_t length) {
    return substr(text, length < 0 ? -length : std::max<int64_t>(text.size() - length, 0));
}

TextView stripped(TextView text, bool left, bool right) {
    while (left && !text.empty() && is_blank_or_control(text.front())) text.remove_prefix(1);
    while (right && !text.empty() && is_blank_or_control(text.back())) text.remove_suffix(1);
    return text;
}

String strip_edges(const String& text, bool left, bool right) { return part_of(text, stripped(text, left, right)); }

String lstrip(const String& text, TextView characters) {
    return substr(text, static_cast<int64_t>(text.view().find_first_not_of(characters)));
}

String rstrip(const String& text, TextView characters) {
    return substr(text, 0, static_cast<int64_t>(text.view().find_last_not_of(characters) + 1));
}

String trim_prefix(const String& text, TextView prefix) {
    return begins_with(text, prefix) ? substr(text, std::ssize(prefix)) : text;
}

String trim_suffix(const String& text, TextView suffix) {
    return ends_with(text, suffix) ? substr(text, 0, text.size() - std::ssize(suffix)) : text;
}

String replace(const String& text, TextView what, TextView with) { return replace_matches(text, text, what, with); }

String replace_ignoring_case(const String& text, const String& what, TextView with) {
    return replace_matches(text, to_lower(text), to_lower(what), with);
}

String replace_first(const String& text, TextView what, TextView with) {
    const int64_t match = find(text, what);
    return match < 0 ? text : splice_text(text, match, what.size(), with);
}

String replace_chars(const String& text, TextView characters, char32_t with) {
    if (with == 0) {
        engine_error("`with` must not be the NUL character.");
        return text;
    }
    String result = text;
    const TextView old = text;
    for (size_t at = old.find_first_of(characters); at != TextView::npos; at = old.find_first_of(characters, at + 1)) {
        result.mutable_data()[at] = with;
    }
    return result;
}

String remove_chars(const String& text, TextView characters) {
    TextBuilder kept;
    for (const char32_t character : text) {
        if (!characters.contains(character)) kept.add(character);
    }
    return part_of(text, kept.view());
}

String insert_text(const String& text, int64_t position, TextView what) {
    return position < 0 || what.empty() ? text : splice_text(text, position, 0, what);
}

String erase_text(const String& text, int64_t position, int64_t length) {
    if (position < 0) {
        engine_error("Invalid starting position for `String.erase()`: ", position,
                     ". Starting position must be positive or zero.");
    } else if (length < 0) {
        engine_error("Invalid character count for `String.erase()`: ", length,
                     ". Character count must be positive or zero.");
    } else {
        return splice_text(text, position, length, {});
    }
    return {};
}

String repeat(const String& text, int64_t count) {
    if (count < 0) engine_error("Parameter count should be a positive number.");
    String repeated;
    const int64_t length = text.size() * std::min(count, max_elements + 1);
    if (length <= 0 || !check_text_length(length)) return repeated;
    char32_t* characters = repeated.append_uninitialized(length);
    copy_text(text, characters);
    for (int64_t done = text.size(); done < length; done *= 2) {
        std::copy_n(characters, std::min(done, length - done), characters + done);
    }
    return repeated;
}

String lpad(const String& text, int64_t length, const String& padding) {
    return length > text.size() ? repeat(padding, length - text.size()) + text : text;
}

String rpad(const String& text, int64_t length, const String& padding) {
    return length > text.size() ? text + repeat(padding, length - text.size()) : text;
}

String pad_zeros(const String& text, int64_t digits) {
    const TextView whole = text.view().substr(0, text.view().find(U'.'));
    const auto first_digit = std::ranges::find_if(whole, is_ascii_digit);
    const int64_t missing = digits - (whole.end() - first_digit);
    if (whole.empty() || missing <= 0) return text;
    return insert_text(text, first_digit - whole.begin(), repeat("0", missing));
}

String pad_decimals(const String& text, int64_t digits) {
    const int64_t point = find(text, U".");
    if (digits <= 0) return substr(text, 0, point);
    if (point < 0) return concatenate({text, U".", repeat("0", digits)});
    const int64_t length = point + 1 + digits;
    return length < text.size() ? substr(text, 0, length) : rpad(text, length, "0");
}

String indent(TextView text, TextView prefix) {
    TextBuilder result;
    while (!text.empty()) {
        const TextView line = take_text_line(text);
        if (line != U"\n") result.add(prefix);
        result.add(line);
    }
    return result.finish();
}

// The first line with text sets the indentation, and every line loses as much of that as it has.
String dedent(TextView text) {
    TextBuilder result;
    const TextView before_text = text.substr(0, text.size() - stripped(text, true, false).size());
    const TextView indentation = before_text.substr(before_text.rfind(U'\n') + 1);
    while (!text.empty()) {
        const TextView line = take_text_line(text);
        if (!stripped(line).empty()) {
            const auto kept = std::mismatch(line.begin(), line.end(), indentation.begin(), indentation.end()).first;
            result.add(line.substr(kept - line.begin()));
        } else if (line.back() == U'\n') {
            result.add(U'\n');
        }
    }
    return result.finish();
}

}  // namespace fake_godot::host
