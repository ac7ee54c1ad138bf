#include "host/values/text/letter_case.hpp"

#include <cstring>

#include "host/api/changes.hpp"
#include "host/values/text/editing.hpp"
#include "host/values/text/text_builder.hpp"

namespace fake_godot::host {
namespace {

// Four characters at a time while they are ASCII, where the letters from `First` on differ by one bit.
template <char32_t (*Convert)(char32_t), int32_t First>
String convert_case(TextView text) {
    using Four = int32_t __attribute__((vector_size(16)));
    String converted;
    if (text.empty()) return converted;
    char32_t* next = converted.append_uninitialized(std::ssize(text));
    for (; text.size() >= 4; text.remove_prefix(4), next += 4) {
        if ((text[0] | text[1] | text[2] | text[3]) >= 0x80) {
            std::transform(text.begin(), text.begin() + 4, next, Convert);
            continue;
        }
        Four characters;
        std::memcpy(&characters, text.data(), sizeof characters);
        characters ^= (characters >= First) & (characters < First + 26) & 0x20;
        std::memcpy(next, &characters, sizeof characters);
    }
    std::transform(text.begin(), text.end(), next, Convert);
    return converted;
}

enum class WordCharacter { upper, lower, digit, other };

WordCharacter word_character_at(TextView text, size_t position) {
    if (position >= text.size()) return WordCharacter::other;
    const char32_t character = text[position];
    if (character >= 0x80 && !changes::word_case_knows_unicode.applies()) return WordCharacter::other;
    if (is_ascii_digit(character)) return WordCharacter::digit;
    if (is_unicode_upper(character)) return WordCharacter::upper;
    return is_unicode_lower(character) ? WordCharacter::lower : WordCharacter::other;
}

// "myHTTP2Server" has the words my, HTTP, 2 and Server, and "2d" is one word.
bool starts_new_word(WordCharacter before, WordCharacter here, WordCharacter after) {
    using enum WordCharacter;
    if (before == other) return false;
    if (here == digit) return before != digit;
    if (here == upper) return before == lower || after == lower;
    return here == lower && before == digit && after == lower;
}

bool separates_words(char32_t character) {
    if (!changes::hyphens_separate_words.applies()) return false;
    return is_unicode_space(character) || character == U'-' || character == 0x2010 || character == 0x2011;
}

// In lower case, with `separator` before each new word and in the place of each separator.
String separate_words(TextView text, char32_t separator) {
    TextBuilder words;
    for (size_t at = 0; at < text.size(); ++at) {
        if (starts_new_word(word_character_at(text, at - 1), word_character_at(text, at),
                            word_character_at(text, at + 1))) {
            words.add(separator);
        }
        const bool is_separator = text[at] == U'_' || text[at] == U' ' || separates_words(text[at]);
        words.add(is_separator ? separator : lower_case(text[at]));
    }
    return words.finish();
}

String join_capitalized_words(TextView text, TextView separator) {
    TextBuilder result;
    for (const String& word : split(strip_edges(separate_words(text, U' ')), U" ", false)) {
        if (result.size() > 0) result.add(separator);
        result.add(upper_case(word[0]));
        result.add(word.view().substr(1));
    }
    return result.finish();
}

}  // namespace

String to_upper(TextView text) { return convert_case<upper_case, 'a'>(text); }

String to_lower(TextView text) { return convert_case<lower_case, 'A'>(text); }

String capitalize(TextView text) { return join_capitalized_words(text, U" "); }

String to_pascal_case(TextView text) { return join_capitalized_words(text, {}); }

String to_camel_case(TextView text) {
    String result = to_pascal_case(text);
    if (!result.empty()) *result.mutable_data() = lower_case(result[0]);
    return result;
}

String to_snake_case(TextView text) {
    const String words = separate_words(text, U'_');
    return changes::hyphens_separate_words.applies() ? words : strip_edges(words);
}

String to_kebab_case(TextView text) { return separate_words(text, U'-'); }

}  // namespace fake_godot::host
