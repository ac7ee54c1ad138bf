#include "host/values/text/identifiers.hpp"

#include <algorithm>

#include "host/api/changes.hpp"
#include "host/values/text/editing.hpp"
#include "host/values/text/number_text.hpp"
#include "host/values/text/search.hpp"

namespace fake_godot::host {
namespace {

// Leading zeros are allowed, which rules out inet_pton.
bool is_ipv4_address(const String& text) {
    const PackedArray<String> numbers = split(text, U".");
    return numbers.size() == 4 && std::ranges::all_of(numbers, [](const String& number) {
               return !number.empty() && std::ranges::all_of(number, is_ascii_digit) && to_float(number) <= 255;
           });
}

bool is_ipv6_group(const String& group) {
    return !group.empty() && group.size() <= 4 && std::ranges::all_of(group, is_hex_digit);
}

// An IPv4 address may end it, but only after zeros and then "ffff".
bool is_ipv6_address(const String& text) {
    constexpr int64_t group_count = 8;
    const int64_t gaps = count_occurrences(text, U"::");
    if (gaps > 1 || contains(text, U":::")) return false;
    if (begins_with(text, U":") != begins_with(text, U"::") || ends_with(text, U":") != ends_with(text, U"::"))
        return false;
    PackedArray<String> groups = split(text, U":", false);
    const bool has_ipv4 = contains(text, U".");
    if (has_ipv4 && (ends_with(text, U":") || !is_ipv4_address(groups.take_at(groups.size() - 1)))) return false;
    if (!std::ranges::all_of(groups, is_ipv6_group)) return false;
    if (!has_ipv4) return gaps == 0 ? groups.size() == group_count : groups.size() <= group_count;
    if (groups.empty() || (gaps == 0 ? groups.size() != group_count - 2 : groups.size() >= group_count)) return false;
    return hex_to_int(groups.end()[-1]) == 0xffff &&
           std::all_of(groups.begin(), groups.end() - 1, [](const String& group) { return hex_to_int(group) == 0; });
}

// What the engine accepted before it parsed addresses: signed numbers, and any run of IPv6 groups.
bool resembles_ip_address(const String& text) {
    if (contains(text, U":")) {
        const PackedArray<String> groups = split(text, U":", false);
        return std::ranges::all_of(groups, [](const String& group) {
            if (!is_valid_hex_number(group)) return resembles_ip_address(group);
            return static_cast<uint64_t>(hex_to_int(group)) <= 0xffff;
        });
    }
    const PackedArray<String> numbers = split(text, U".");
    return numbers.size() == 4 && std::ranges::all_of(numbers, [](const String& number) {
               return is_valid_int(number) && static_cast<uint64_t>(to_int(number)) <= 255;
           });
}

}  // namespace

bool is_valid_ascii_identifier(TextView text) {
    return !text.empty() && !is_ascii_digit(text.front()) && std::ranges::all_of(text, is_ascii_word_character);
}

bool is_valid_unicode_identifier(TextView text) {
    return !text.empty() && can_start_identifier(text.front()) &&
           std::all_of(text.begin() + 1, text.end(), can_continue_identifier);
}

String validate_node_name(const String& name) { return replace_chars(name, U".:@/\"%", U'_'); }

bool is_valid_ip_address(TextView text) {
    constexpr size_t longest_ipv4 = 15;
    constexpr size_t longest_ipv6 = 39;
    if (!changes::ip_addresses_are_parsed_strictly.applies()) return resembles_ip_address(String(text));
    if (contains(text, U":")) return text.size() <= longest_ipv6 && is_ipv6_address(String(text));
    return text.size() <= longest_ipv4 && is_ipv4_address(String(text));
}

}  // namespace fake_godot::host
