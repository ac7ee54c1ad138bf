#include "host/values/text/characters.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <span>

namespace fake_godot::host {
namespace {

struct CodeRange {
    char32_t first;
    char32_t last;
};

bool is_in_ranges(char32_t character, std::span<const CodeRange> ranges) {
    return std::ranges::any_of(ranges,
                               [&](CodeRange range) { return character >= range.first && character <= range.last; });
}

utf8proc_category_t category_of(char32_t character) { return utf8proc_category(static_cast<int32_t>(character)); }

// Where Unicode's derived properties differ from the general categories, which are all that utf8proc has.
constexpr CodeRange other_upper_case[] = {
    {0x2160, 0x216f}, {0x24b6, 0x24cf}, {0x1f130, 0x1f149}, {0x1f150, 0x1f169}, {0x1f170, 0x1f189}};
constexpr CodeRange other_lower_case[] = {
    {0xaa, 0xaa},       {0xba, 0xba},      {0x2b0, 0x2b8},   {0x2c0, 0x2c1},   {0x2e0, 0x2e4},   {0x345, 0x345},
    {0x37a, 0x37a},     {0x10fc, 0x10fc},  {0x1d2c, 0x1d6a}, {0x1d78, 0x1d78}, {0x1d9b, 0x1dbf}, {0x2071, 0x2071},
    {0x207f, 0x207f},   {0x2090, 0x209c},  {0x2170, 0x217f}, {0x24d0, 0x24e9}, {0x2c7c, 0x2c7d}, {0xa69c, 0xa69d},
    {0xa770, 0xa770},   {0xa7f2, 0xa7f4},  {0xa7f8, 0xa7f9}, {0xab5c, 0xab5f}, {0xab69, 0xab69}, {0x10780, 0x10780},
    {0x10783, 0x107ba}, {0x1e030, 0x1e06d}};
constexpr CodeRange other_identifier_start[] = {{0x1885, 0x1886}, {0x2118, 0x2118}, {0x212e, 0x212e}};
constexpr CodeRange other_identifier_continue[] = {
    {0xb7, 0xb7},     {0x387, 0x387},   {0xe33, 0xe33},   {0xeb3, 0xeb3},   {0x1369, 0x1371},
    {0x19da, 0x19da}, {0x200c, 0x200d}, {0x30fb, 0x30fb}, {0xff65, 0xff65}, {0xff9e, 0xff9f}};
constexpr CodeRange never_identifier_start[] = {{0x37a, 0x37a},   {0xe33, 0xe33},   {0xeb3, 0xeb3},   {0x2e2f, 0x2e2f},
                                                {0xfc5e, 0xfc63}, {0xfdfa, 0xfdfb}, {0xfe70, 0xfe70}, {0xfe72, 0xfe72},
                                                {0xfe74, 0xfe74}, {0xfe76, 0xfe76}, {0xfe78, 0xfe78}, {0xfe7a, 0xfe7a},
                                                {0xfe7c, 0xfe7c}, {0xfe7e, 0xfe7e}, {0xff9e, 0xff9f}};

}  // namespace

bool is_unicode_upper(char32_t character) {
    if (character < 0x80) return is_ascii_upper(character);
    return category_of(character) == UTF8PROC_CATEGORY_LU || is_in_ranges(character, other_upper_case);
}

bool is_unicode_lower(char32_t character) {
    if (character < 0x80) return is_ascii_lower(character);
    return category_of(character) == UTF8PROC_CATEGORY_LL || is_in_ranges(character, other_lower_case);
}

bool is_unicode_space(char32_t character) {
    if (character < 0x80) return character == U' ' || (character >= U'\t' && character <= U'\r');
    const utf8proc_category_t category = category_of(character);
    return (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP) || character == 0x85 ||
           character == 0x200b;
}

bool can_start_identifier(char32_t character) {
    if (character < 0x80) return is_ascii_letter(character) || character == U'_';
    const utf8proc_category_t category = category_of(character);
    if ((category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) || category == UTF8PROC_CATEGORY_NL) {
        return !is_in_ranges(character, never_identifier_start);
    }
    return is_in_ranges(character, other_identifier_start);
}

bool can_continue_identifier(char32_t character) {
    if (character < 0x80) return is_ascii_word_character(character);
    const utf8proc_category_t category = category_of(character);
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC || category == UTF8PROC_CATEGORY_ND ||
           category == UTF8PROC_CATEGORY_PC || can_start_identifier(character) ||
           is_in_ranges(character, other_identifier_continue);
}

char32_t upper_case_beyond_ascii(char32_t character) {
    // utf8proc alone gives the sharp s a capital.
    return character == U'\u00df' ? character : utf8proc_toupper(static_cast<int32_t>(character));
}

char32_t lower_case_beyond_ascii(char32_t character) { return utf8proc_tolower(static_cast<int32_t>(character)); }

}  // namespace fake_godot::host
