#include <algorithm>

#include "host/platform/concat.hpp"
#include "host/values/serialization/escapes.hpp"
#include "host/values/serialization/json.hpp"
#include "host/values/serialization/stored_values.hpp"
#include "host/values/text/encodings.hpp"
#include "host/values/text/number_text.hpp"

namespace fake_godot::host {
namespace {

class JsonParser {
public:
    explicit JsonParser(TextView text) : rest_(text) {}

    ParsedJson run() {
        if (rest_.empty()) {
            fail("Unknown error getting token");
        } else if (advance() && parse_value(0) && (!advance() || kind_ != end)) {
            fail("Expected 'EOF'");
        }
        if (result_.error == Error::ok) return {std::move(value_), Error::ok, {}, 0};
        return result_;
    }

private:
    // A token's kind is one of these, or the punctuation itself.
    static constexpr char end = 0;
    static constexpr char word = 'w';
    static constexpr char string = 's';
    static constexpr char number = 'n';

    bool fail(std::string message, Error error = Error::parse_error) {
        result_.message = std::move(message);
        result_.error = error;
        return false;
    }

    char32_t peek() const { return rest_.empty() ? 0 : rest_.front(); }
    char32_t take() {
        const char32_t character = peek();
        if (character != 0) rest_.remove_prefix(1);
        if (character == '\n') ++result_.line;
        return character;
    }
    TextView take_run(size_t length) { return std::exchange(rest_, rest_.substr(length)).substr(0, length); }

    bool advance() {
        while (peek() != 0 && peek() <= ' ') take();
        const char32_t first = peek();
        if (first == '"') return scan_string();
        if (first == '-' || is_ascii_digit(first)) {
            size_t length = 0;
            kind_ = number;
            number_ = to_float(rest_, length);
            take_run(length);
        } else if (is_ascii_letter(first)) {
            kind_ = word;
            word_ = take_run(std::ranges::find_if_not(rest_, is_ascii_letter) - rest_.begin());
        } else if (first == 0 || TextView(U"{}[]:,").contains(first)) {
            kind_ = static_cast<char>(take());
        } else {
            return fail("Unexpected character");
        }
        return true;
    }

    bool scan_string() {
        kind_ = string;
        text_.truncate(0);
        take();
        for (char32_t character = take(); character != '"'; character = take()) {
            if (character == 0) return fail(escapes::unterminated);
            if (const char* complaint = character == '\\' ? unescape(character) : nullptr) return fail(complaint);
            text_.add(character);
        }
        return true;
    }

    const char* unescape(char32_t& character) {
        const char32_t letter = peek();
        if (letter == 0) return escapes::unterminated;
        take_run(1);
        if (letter == 'u') return unescape_code_point(character);
        character = escapes::control_character(letter).value_or(letter);
        const bool is_known = character != letter || letter == '"' || letter == '\\' || letter == '/';
        return is_known ? nullptr : "Invalid escape sequence";
    }

    const char* unescape_code_point(char32_t& character) {
        const auto next_digit = [&] { return rest_.empty() ? U'\0' : take_run(1).front(); };
        if (const char* complaint = escapes::read_hex(4, next_digit, character)) return complaint;
        if (escapes::is_trail(character)) return escapes::unpaired_trail;
        if (escapes::is_lead(character)) {
            if (!rest_.starts_with(U"\\u")) return escapes::unpaired_lead;
            take_run(2);
            char32_t trail = 0;
            if (const char* complaint = escapes::read_hex(4, next_digit, trail)) return complaint;
            if (!escapes::is_trail(trail)) return escapes::unpaired_lead;
            character = escapes::join(character, trail);
        }
        character = checked_character(character);
        return nullptr;
    }

    // Starts at the current token, and leaves its result in value_.
    bool parse_value(int depth) {
        if (depth > max_encoding_depth) return fail("JSON structure is too deep", Error::out_of_memory);
        switch (kind_) {
        case '[': return parse_array(depth + 1);
        case '{': return parse_object(depth + 1);
        case word: return parse_word();
        case string: value_ = text_.finish(); return true;
        case number: value_ = number_; return true;
        case end: return fail("Expected value, got 'EOF'");
        default: return fail(concat("Expected value, got ''", kind_, "''"));
        }
    }

    bool parse_word() {
        if (word_ != U"true" && word_ != U"false" && word_ != U"null") {
            return fail(concat("Expected 'true', 'false', or 'null', got '", to_utf8(word_), "'"));
        }
        value_ = word_ == U"null" ? Variant() : Variant(word_ == U"true");
        return true;
    }

    template <class Item>
    bool parse_list(char closer, const char* missing_comma, Item item) {
        for (bool after_item = false; !rest_.empty(); after_item = !after_item) {
            if (!advance()) return false;
            if (kind_ == closer) return true;
            if (after_item && kind_ != ',') return fail(missing_comma);
            if (!after_item && !item()) return false;
        }
        return fail(concat("Expected '", closer, "'"));
    }

    bool parse_array(int depth) {
        Array array;
        const bool parsed = parse_list(']', "Expected ','", [&] {
            if (!parse_value(depth)) return false;
            array.push_back(std::move(value_));
            return true;
        });
        value_ = std::move(array);
        return parsed;
    }

    bool parse_object(int depth) {
        Dictionary object;
        const bool parsed = parse_list('}', "Expected '}' or ','", [&] {
            if (kind_ != string) return fail("Expected key");
            const Variant key = text_.finish();
            if (!advance()) return false;
            if (kind_ != ':') return fail("Expected ':'");
            if (rest_.empty()) return fail("Expected '}'");
            if (!advance() || !parse_value(depth)) return false;
            object.set(key, std::move(value_));
            return true;
        });
        value_ = std::move(object);
        return parsed;
    }

    TextView rest_;
    char kind_ = end;
    TextView word_;
    TextBuilder text_;
    double number_ = 0;
    Variant value_;
    ParsedJson result_;
};

}  // namespace

ParsedJson parse_json(std::u32string_view text) { return JsonParser(text).run(); }

}  // namespace fake_godot::host
