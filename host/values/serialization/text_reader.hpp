// Reads the engine's text grammar: the values of str_to_var, and the `[tag]` and `key = value` statements of
// ConfigFile, .gdextension, project.godot, .tres and .tscn. It keeps the engine's quirks:
// - only `;` starts a comment;
// - a key is all that stands before `=`, without white space, so stray text (a `#` line, a byte order mark, the ".1"
//   of a bare 4.2.1) runs on over lines and swallows the next [tag].
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "host/values/error.hpp"
#include "host/values/variant.hpp"

namespace fake_godot::host {

// Values nested deeper than this are a parse error.
inline constexpr int max_text_nesting = 256;

// `str_to_var`: the first value in the text.
std::optional<Variant> parse_variant(std::u32string_view text);

// The engine reads a file byte by byte and decodes only quoted strings and section names. Reading UTF-8 as a file
// keeps that, so an unquoted key with accents comes out as Latin-1.
struct TextSource {
    static TextSource of_file(std::string_view bytes);

    String characters;
    bool is_file = false;
};

// Lines count from 1.
struct TextError {
    Error code = Error::parse_error;
    std::string message;  // The engine's words.
    int line = 0;
    int engine_line = 0;  // What the engine's own count, which starts at 0 and skips some line ends, has come to.
};

struct TextStatement {
    enum Kind { tag, assignment };
    struct Field {
        String name;
        Variant value;
    };

    Kind kind = tag;
    String name;                // The tag's name, or the key.
    Variant value;              // Of an assignment.
    std::vector<Field> fields;  // Of a tag such as [node name="A"].
    int line = 0;               // Where it starts.
    int equals_line = 0;        // Where an assignment's `=` is; later than `line` if stray text ran into the key.

    // Null where the tag lacks it.
    const Variant* field(const String& field_name) const;
};

// ExtResource("1_a"), SubResource("Curve_b") or Resource("res://c.tres").
struct ResourceReference {
    enum Kind { external, internal, file };

    Kind kind = file;
    String id;   // The id or the path.
    String uid;  // Only Resource("uid://...") has one.
};

struct TextOptions {
    // Tags are bare section names, as in ConfigFile. Otherwise they have fields, as in .tscn.
    bool section_tags = true;
    // Gives the resource, or nothing to fail the parse with the message that it sets. By default every reference is a
    // path for ResourceLoader.
    std::function<std::optional<Variant>(const ResourceReference&, std::string& message)> resolve = {};
    // Makes Object(Class, "property": value) a null object, for reading a file before there are any classes.
    bool skip_objects = false;
};

class TextScanner;

class TextReader {
public:
    explicit TextReader(TextSource source, TextOptions options = {});
    ~TextReader();

    // Nothing at the end of the text, and after an error.
    std::optional<TextStatement> next();
    const std::optional<TextError>& error() const { return error_; }

private:
    TextOptions options_;
    std::unique_ptr<TextScanner> scanner_;
    std::optional<TextError> error_;
};

}  // namespace fake_godot::host
