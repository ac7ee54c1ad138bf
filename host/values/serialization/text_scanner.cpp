#include "host/values/serialization/text_scanner.hpp"

#include "host/values/math/color.hpp"
#include "host/values/serialization/escapes.hpp"
#include "host/values/text/editing.hpp"
#include "host/values/text/encodings.hpp"
#include "host/values/text/number_text.hpp"

namespace fake_godot::host {

char32_t TextScanner::peek() {
    if (position_ < text_.size()) return text_[position_];
    exhausted_ = true;
    return 0;
}

char32_t TextScanner::take() {
    const char32_t character = peek();
    if (!exhausted_) ++position_;
    if (character == '\n') ++line_;
    return character;
}

void TextScanner::skip_while(bool (*accepts)(char32_t)) {
    while (accepts(peek())) ++position_;
}

void TextScanner::skip_comment() {
    while (take() != '\n' && !exhausted_) {
    }
}

bool TextScanner::fail(std::string message, Error code) {
    error_ = {code, std::move(message), line_, line_ - 1 - uncounted_lines_};
    return false;
}

TextToken TextScanner::invalid(const char* message) {
    fail(message);
    return {TextToken::invalid};
}

TextToken TextScanner::next() {
    char32_t first = peek();
    for (; first == ';' || (first <= ' ' && first != 0); first = peek()) {
        first == ';' ? skip_comment() : static_cast<void>(take());
    }
    if (first == '-' || is_ascii_word_character(first)) return word_or_number();
    take();
    if (first == 0) return {};
    if (first == '#') return color();
    if (first == '"') return quoted(TextToken::string);
    if (first == '&' || first == '@') {
        return take() == '"' ? quoted(TextToken::string_name) : invalid("Expected '\"' after '&'");
    }
    if (!TextView(U"{}[]():,.=").contains(first)) return invalid("Unexpected character");
    return {TextToken::symbol, first};
}

TextToken TextScanner::word_or_number() {
    const size_t start = position_;
    if (peek() == '-') take();
    if (is_ascii_digit(peek())) return number(start);
    if (!is_ascii_word_character(peek())) return invalid("Unexpected character");
    skip_while(is_ascii_word_character);
    return {TextToken::identifier, 0, String(text_.substr(start, position_ - start))};
}

TextToken TextScanner::number(size_t start) {
    skip_while(is_ascii_digit);
    const size_t end_of_whole_part = position_;
    if (peek() == '.') {
        take();
        skip_while(is_ascii_digit);
    }
    if (peek() == 'e' || peek() == 'E') {
        take();
        if (peek() == '+' || peek() == '-') take();
        skip_while(is_ascii_digit);
    }
    const TextView digits = text_.substr(start, position_ - start);
    if (position_ == end_of_whole_part) return {TextToken::number, 0, leading_int(digits)};
    return {TextToken::number, 0, to_float(digits)};
}

TextToken TextScanner::color() {
    const size_t start = position_ - 1;
    skip_while(is_hex_digit);
    // The engine loses a colour that ends the text.
    if (exhausted_) return {};
    return {TextToken::color, 0, math::color_from_html(String(text_.substr(start, position_ - start)))};
}

const char* TextScanner::unescape(char32_t& character) {
    character = take();
    if (character == 0) return escapes::unterminated;
    if (character == '\n') ++uncounted_lines_;
    if (character == 'u' || character == 'U') {
        return escapes::read_hex(character == 'u' ? 4 : 6, [&] { return take(); }, character);
    }
    character = escapes::control_character(character).value_or(character);
    return nullptr;
}

TextToken TextScanner::quoted(TextToken::Kind kind) {
    TextBuilder content;
    char32_t lead = 0;
    for (char32_t character = take(); character != '"'; character = take()) {
        if (character == 0) return invalid(escapes::unterminated);
        const bool is_escaped = character == '\\';
        if (const char* complaint = is_escaped ? unescape(character) : nullptr) return invalid(complaint);
        const bool is_trail = is_escaped && escapes::is_trail(character);
        if (is_trail != (lead != 0)) return invalid(is_trail ? escapes::unpaired_trail : escapes::unpaired_lead);
        if (is_escaped && escapes::is_lead(character)) {
            lead = character;
        } else {
            content.add(is_trail ? escapes::join(std::exchange(lead, 0), character) : checked_character(character));
        }
    }
    if (lead != 0) return invalid(escapes::unpaired_lead);
    const String text = decoded(content.view());
    return {kind, 0, kind == TextToken::string_name ? Variant(StringName(text)) : Variant(text)};
}

std::optional<String> TextScanner::section_name() {
    const size_t start = position_;
    for (char32_t previous = 0, character = take(); character != ']' || previous == '\\'; character = take()) {
        if (exhausted_) {
            fail("Unexpected EOF while parsing simple tag");
            return std::nullopt;
        }
        if (character == '\n') ++uncounted_lines_;
        previous = character;
    }
    return strip_edges(decoded(text_.substr(start, position_ - 1 - start)));
}

String TextScanner::decoded(TextView raw) const { return source_.is_file ? String(to_latin1(raw)) : String(raw); }

}  // namespace fake_godot::host
