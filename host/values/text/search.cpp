#include "host/values/text/search.hpp"

#include <algorithm>
#include <vector>

#include "host/api/changes.hpp"

namespace fake_godot::host {
namespace {

int64_t signed_position(size_t position) { return position == TextView::npos ? -1 : static_cast<int64_t>(position); }

bool fits_wildcard_character(char32_t character, char32_t pattern) {
    return pattern == U'?' ? character != U'.' : character == pattern;
}

// `piece` has no stars.
bool begins_with_wildcard_piece(TextView text, TextView piece) {
    return text.size() >= piece.size() &&
           std::equal(text.begin(), text.begin() + piece.size(), piece.begin(), fits_wildcard_character);
}

template <class Value>
int sign_of_order(const Value& left, const Value& right) {
    return left < right ? -1 : right < left ? 1 : 0;
}

// Removes the digits at the front, and returns them without leading zeros.
TextView take_natural_number(TextView& text) {
    const TextView digits = text.substr(0, text.find_first_not_of(U"0123456789"));
    text.remove_prefix(digits.size());
    return digits.substr(std::min(digits.find_first_not_of(U'0'), digits.size()));
}

uint64_t character_pair_at(TextView text, size_t position) {
    return uint64_t{text[position]} << 32 | text[position + 1];
}

}  // namespace

int64_t find(TextView text, TextView what, int64_t from) {
    if (from < 0 && changes::searches_count_from_the_end.applies()) from += std::ssize(text) - std::ssize(what) + 1;
    return from < 0 || what.empty() ? -1 : signed_position(text.find(what, from));
}

int64_t rfind(TextView text, TextView what, int64_t from) {
    const int64_t last_start = std::ssize(text) - std::ssize(what);
    if (changes::searches_count_from_the_end.applies()) {
        if (from < 0) from += last_start + 1;
    } else if (from < 0 || from > last_start) {
        from = last_start;
    }
    return from < 0 || from > last_start || what.empty() ? -1 : signed_position(text.rfind(what, from));
}

int64_t count_occurrences(TextView text, TextView what, int64_t from, int64_t to) {
    if (from < 0 || to < 0 || what.empty()) return 0;
    if (to > 0) text = text.substr(0, to);
    int64_t count = 0;
    for (size_t at = text.find(what, from); at != TextView::npos; at = text.find(what, at + what.size())) ++count;
    return count;
}

bool is_subsequence_of(TextView part, TextView text) {
    for (const char32_t character : text) {
        if (part.starts_with(character)) part.remove_prefix(1);
    }
    return part.empty();
}

// Each piece between stars takes its earliest place, which never spoils a later piece's.
bool matches_wildcard(TextView text, TextView pattern) {
    if (text.empty() || pattern.empty()) return false;
    bool is_anchored = true;
    for (size_t star = pattern.find(U'*'); star != TextView::npos; star = pattern.find(U'*')) {
        const TextView piece = pattern.substr(0, star);
        while (!begins_with_wildcard_piece(text, piece)) {
            if (is_anchored || text.empty()) return false;
            text.remove_prefix(1);
        }
        text.remove_prefix(star);
        pattern.remove_prefix(star + 1);
        is_anchored = false;
    }
    if (is_anchored ? text.size() != pattern.size() : text.size() < pattern.size()) return false;
    return begins_with_wildcard_piece(text.substr(text.size() - pattern.size()), pattern);
}

float similarity(TextView text, TextView other) {
    if (text == other) return 1;
    if (text.size() < 2 || other.size() < 2) return 0;
    std::vector<uint64_t> other_pairs(other.size() - 1);
    for (size_t at = 0; at < other_pairs.size(); ++at) other_pairs[at] = character_pair_at(other, at);
    std::sort(other_pairs.begin(), other_pairs.end());
    int64_t shared = 0;
    for (size_t at = 0; at + 1 < text.size(); ++at) {
        if (std::binary_search(other_pairs.begin(), other_pairs.end(), character_pair_at(text, at))) ++shared;
    }
    return 2 * static_cast<float>(shared) / static_cast<float>(text.size() + other.size() - 2);
}

int compare_text(TextView left, TextView right) { return sign_of_order(left.compare(right), 0); }

int compare_naturally(TextView left, TextView right) {
    // Leading dots come first, even before empty text.
    while (left.starts_with(U'.') || right.starts_with(U'.')) {
        if (!left.starts_with(U'.')) return 1;
        if (!right.starts_with(U'.')) return -1;
        left.remove_prefix(1);
        right.remove_prefix(1);
        if (right.empty()) return 1;
        if (left.empty()) return -1;
    }
    while (!left.empty() && !right.empty()) {
        const bool is_number = is_ascii_digit(left.front());
        if (is_number != is_ascii_digit(right.front())) return is_number ? -1 : 1;
        if (is_number) {
            const TextView ours = take_natural_number(left);
            const TextView theirs = take_natural_number(right);
            if (ours.size() != theirs.size()) return sign_of_order(ours.size(), theirs.size());
            if (ours != theirs) return compare_text(ours, theirs);
        } else {
            if (left.front() != right.front()) return sign_of_order(left.front(), right.front());
            left.remove_prefix(1);
            right.remove_prefix(1);
        }
    }
    return sign_of_order(left.size(), right.size());
}

int compare_file_names(TextView left, TextView right) {
    while (left.starts_with(U'_') && right.starts_with(U'_')) {
        left.remove_prefix(1);
        right.remove_prefix(1);
    }
    if (left.starts_with(U'_') && !right.empty()) return right.front() == U'.' ? 1 : -1;
    if (right.starts_with(U'_') && !left.empty()) return left.front() == U'.' ? -1 : 1;
    return compare_naturally(left, right);
}

}  // namespace fake_godot::host
