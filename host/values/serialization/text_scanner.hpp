// Splits the engine's text grammar into tokens.
#pragma once

#include "host/values/serialization/text_reader.hpp"

namespace fake_godot::host {

struct TextToken {
    enum Kind { symbol, identifier, string, string_name, number, color, end, invalid };

    Kind kind = end;
    char32_t character = 0;  // Of a symbol.
    Variant value = {};

    bool is(char32_t wanted) const { return kind == symbol && character == wanted; }
    const String& text() const { return value.get<String>(); }
};

class TextScanner {
public:
    explicit TextScanner(TextSource source) : source_(std::move(source)), text_(source_.characters) {}

    TextToken next();
    // All that stands before the next `]` without a backslash, and then that.
    std::optional<String> section_name();

    // Zero past the end.
    char32_t peek();
    char32_t take();
    void skip_comment();
    // Whether anything has looked past the end.
    bool exhausted() const { return exhausted_; }
    int line() const { return line_; }

    // Replaces an earlier message, as the engine's parser does. Always false.
    bool fail(std::string message, Error code = Error::parse_error);
    const TextError& error() const { return error_; }

private:
    TextToken invalid(const char* message);
    TextToken word_or_number();
    TextToken number(size_t start);
    TextToken color();
    TextToken quoted(TextToken::Kind kind);
    // Reads what follows a backslash. Returns the engine's complaint, or null.
    const char* unescape(char32_t& character);
    void skip_while(bool (*accepts)(char32_t));
    String decoded(std::u32string_view raw) const;

    TextSource source_;
    std::u32string_view text_;
    size_t position_ = 0;
    bool exhausted_ = false;
    int line_ = 1;
    int uncounted_lines_ = 0;
    TextError error_;
};

}  // namespace fake_godot::host
