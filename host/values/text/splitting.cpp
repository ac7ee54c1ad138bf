#include <algorithm>

#include "host/values/text/editing.hpp"
#include "host/values/text/search.hpp"
#include "host/values/text/text_builder.hpp"

namespace fake_godot::host {

// An empty separator lies between each two characters, here and in rsplit.
PackedArray<String> split(const String& text, TextView separator, bool allow_empty, int64_t max_splits) {
    constexpr int64_t usual_piece_count = 8;
    PackedArray<String> pieces;
    for (TextView rest = text;;) {
        const size_t length = std::min(separator.empty() ? 1 : rest.find(separator), rest.size());
        if (allow_empty || length > 0) {
            const bool is_last = max_splits > 0 && pieces.size() == max_splits;
            pieces.reserve(usual_piece_count);
            pieces.push_back(part_of(text, is_last ? rest : rest.substr(0, length)));
            if (is_last) break;
        }
        if (length == rest.size()) break;
        rest.remove_prefix(length + separator.size());
    }
    return pieces;
}

PackedArray<String> rsplit(const String& text, TextView separator, bool allow_empty, int64_t max_splits) {
    PackedArray<String> pieces;
    TextView rest = text;
    while (max_splits <= 0 || pieces.size() < max_splits) {
        const size_t cut = !separator.empty() ? rest.rfind(separator)
                           : rest.size() > 1  ? rest.size() - 1
                                              : TextView::npos;
        if (cut == TextView::npos) break;
        const TextView piece = rest.substr(cut + separator.size());
        if (allow_empty || !piece.empty()) pieces.push_back(String(piece));
        rest = rest.substr(0, cut);
    }
    // The engine keeps the one piece of empty text that has an empty separator.
    if (allow_empty || !rest.empty() || separator.empty()) pieces.push_back(part_of(text, rest));
    std::reverse(pieces.mutable_data(), pieces.mutable_data() + pieces.size());
    return pieces;
}

// Text without the separator is every slice of itself.
String get_slice(const String& text, TextView separator, int64_t index) {
    if (separator.empty() || index < 0) return {};
    if (!contains(text, separator)) return text;
    TextView rest = text;
    for (; index > 0; --index) {
        const size_t cut = rest.find(separator);
        if (cut == TextView::npos) return {};
        rest.remove_prefix(cut + separator.size());
    }
    return String(rest.substr(0, rest.find(separator)));
}

int64_t get_slice_count(TextView text, TextView separator) {
    return text.empty() || separator.empty() ? 0 : count_occurrences(text, separator) + 1;
}

String join(TextView separator, std::span<const String> parts) {
    TextBuilder whole;
    for (const String& part : parts) {
        if (&part != parts.data()) whole.add(separator);
        whole.add(part);
    }
    return whole.finish();
}

}  // namespace fake_godot::host
