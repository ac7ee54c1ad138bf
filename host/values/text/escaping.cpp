#include "host/values/text/escaping.hpp"

#include <string>

#include "host/values/text/editing.hpp"
#include "host/values/text/encodings.hpp"

namespace fake_godot::host {
namespace {

// Each character, and the letter that stands for it after a backslash, in the order in which the engine unescapes.
constexpr TextView c_escaped_characters = U"\a\b\f\n\r\t\v'\"\\";
constexpr TextView c_escape_letters = U"abfnrtv'\"\\";

struct XmlEntity {
    char32_t character;
    TextView name;
    bool is_quote;
};
constexpr XmlEntity xml_entities[] = {{U'&', U"&amp;", false},
                                      {U'<', U"&lt;", false},
                                      {U'>', U"&gt;", false},
                                      {U'\'', U"&apos;", true},
                                      {U'"', U"&quot;", true}};

void add_with_backslashes(TextBuilder& output, TextView text, TextView escaped) {
    size_t done = 0;
    for (size_t at = 0; at < text.size(); ++at) {
        const char32_t character = text[at];
        if ((character > U'\'' && character != U'\\') || !escaped.contains(character)) continue;
        output.add(text.substr(done, at - done));
        output.add(U'\\');
        output.add(c_escape_letters[c_escaped_characters.find(character)]);
        done = at + 1;
    }
    output.add(text.substr(done));
}

String build_escaped(TextView text, void (*add)(TextBuilder&, TextView)) {
    TextBuilder output;
    add(output, text);
    return output.finish();
}

// Removes one character, or one reference to a character, from the front.
char32_t take_xml_character(TextView& text) {
    const auto take = [&text](size_t length, char32_t character) {
        text.remove_prefix(length);
        return character;
    };
    if (text.front() != U'&') return take(1, text.front());
    for (const XmlEntity& entity : xml_entities) {
        if (text.starts_with(entity.name)) return take(entity.name.size(), entity.character);
    }
    if (!text.starts_with(U"&#")) return take(1, U'&');
    const int base = text.starts_with(U"&#x") ? 16 : 10;
    uint64_t code = 0;
    size_t at = base == 16 ? 3 : 2;
    for (; at < text.size() && digit_value(text[at]) < base && code <= UINT32_MAX; ++at) {
        code = code * base + digit_value(text[at]);
    }
    const bool is_reference = code > 0 && code <= UINT32_MAX && text.substr(at).starts_with(U';');
    return is_reference ? take(at + 1, static_cast<char32_t>(code)) : take(1, U'&');
}

// The engine takes any capital for a digit and no small letter, and drops the '%' if only the second digit is wrong.
String decode_percent_signs(TextView text, char plus) {
    const auto passes_for_digit = [](char byte) { return is_ascii_digit(byte) || is_ascii_upper(byte); };
    const std::string encoded = to_utf8(text);
    std::string bytes;
    for (size_t at = 0; at < encoded.size(); ++at) {
        if (encoded[at] != '%' || at + 2 >= encoded.size() || !passes_for_digit(encoded[at + 1])) {
            bytes += encoded[at] == '+' ? plus : encoded[at];
        } else if (passes_for_digit(encoded[at + 2])) {
            const int high = digit_value(encoded[++at]);
            const int low = digit_value(encoded[++at]);
            bytes += static_cast<char>(high >= 16 ? 0 : low >= 16 ? high : high * 16 + low);
        }
    }
    return bytes;
}

}  // namespace

void add_c_escaped(TextBuilder& output, TextView text) { add_with_backslashes(output, text, c_escaped_characters); }

void add_c_escaped_multiline(TextBuilder& output, TextView text) { add_with_backslashes(output, text, U"\"\\"); }

void add_json_escaped(TextBuilder& output, TextView text) { add_with_backslashes(output, text, U"\b\f\n\r\t\v\"\\"); }

String c_escape(TextView text) { return build_escaped(text, add_c_escaped); }

String json_escape(TextView text) { return build_escaped(text, add_json_escaped); }

// One escape after another, as the engine does it, so an escaped backslash before an 'n' gives a line feed.
String c_unescape(const String& text) {
    String result = text;
    for (size_t kind = 0; kind < c_escape_letters.size(); ++kind) {
        const char32_t escape[] = {U'\\', c_escape_letters[kind], 0};
        result = replace(result, escape, c_escaped_characters.substr(kind, 1));
    }
    return result;
}

String xml_escape(TextView text, bool escape_quotes) {
    TextBuilder output;
    for (const char32_t& character : text) {
        TextView written(&character, 1);
        for (const XmlEntity& entity : xml_entities) {
            if (entity.character == character && (escape_quotes || !entity.is_quote)) written = entity.name;
        }
        output.add(written);
    }
    return output.finish();
}

String xml_unescape(TextView text) {
    TextBuilder output;
    while (!text.empty()) output.add(take_xml_character(text));
    return output.finish();
}

String uri_encode(TextView text) {
    constexpr TextView digits = U"0123456789ABCDEF";
    TextBuilder output;
    for (const char unit : to_utf8(text)) {
        const auto byte = static_cast<uint8_t>(unit);
        if (is_ascii_word_character(byte) || byte == '.' || byte == '-' || byte == '~') {
            output.add(byte);
        } else {
            const char32_t escape[] = {U'%', digits[byte >> 4], digits[byte & 0xf], 0};
            output.add(escape);
        }
    }
    return output.finish();
}

String uri_decode(TextView text) { return decode_percent_signs(text, ' '); }

String uri_file_decode(TextView text) { return decode_percent_signs(text, '+'); }

String strip_escapes(TextView text) {
    TextBuilder output;
    for (const char32_t character : text) {
        if (character >= U' ') output.add(character);
    }
    return output.finish();
}

}  // namespace fake_godot::host
