#include "host/values/serialization/text_reader.hpp"

#include "host/platform/concat.hpp"
#include "host/values/serialization/value_parser.hpp"

namespace fake_godot::host {
namespace {

// [name.suffix field=value ...], after the `[`.
bool read_tag_with_fields(TextScanner& scanner, const TextOptions& options, TextStatement& tag) {
    TextToken token = scanner.next();
    if (token.kind != TextToken::identifier) return scanner.fail("Expected identifier (tag name)");
    tag.name = token.text();
    while (!scanner.exhausted()) {
        token = scanner.next();
        if (token.is(']')) return true;
        const bool continues_name = tag.fields.empty() && (token.is('.') || token.is(':'));
        if (continues_name) {
            tag.name += token.character;
            token = scanner.next();
        }
        if (token.kind != TextToken::identifier) return scanner.fail("Expected identifier");
        if (continues_name) {
            tag.name += token.text();
            continue;
        }
        if (!scanner.next().is('=')) return scanner.fail("Expected '=' after identifier");
        tag.fields.push_back({token.text(), {}});
        if (!ValueParser(scanner, options).parse(scanner.next(), tag.fields.back().value)) return false;
    }
    return scanner.fail(concat("Unexpected EOF while parsing tag '", tag.name, "'"), Error::file_corrupt);
}

bool read_tag(TextScanner& scanner, const TextOptions& options, TextStatement& tag) {
    scanner.take();
    if (!options.section_tags) return read_tag_with_fields(scanner, options, tag);
    const auto name = scanner.section_name();
    if (name) tag.name = *name;
    return name.has_value();
}

bool read_assigned_value(TextScanner& scanner, const TextOptions& options, TextStatement& assignment) {
    assignment.kind = TextStatement::assignment;
    assignment.equals_line = scanner.line();
    scanner.take();
    return ValueParser(scanner, options).parse(scanner.next(), assignment.value);
}

}  // namespace

std::optional<Variant> parse_variant(std::u32string_view text) {
    TextScanner scanner({String(text)});
    const TextOptions options;
    Variant value;
    if (ValueParser(scanner, options).parse(scanner.next(), value)) return value;
    // The engine gives these even where their closing parenthesis is missing.
    const bool is_kept = value.is<NodePath>() || value.is<RID>() || value.is<Callable>() || value.is<Signal>();
    return is_kept ? std::optional(value) : std::nullopt;
}

TextSource TextSource::of_file(std::string_view bytes) {
    TextSource source{{}, true};
    if (bytes.empty()) return source;
    char32_t* character = source.characters.append_uninitialized(static_cast<int64_t>(bytes.size()));
    for (const char byte : bytes) *character++ = static_cast<uint8_t>(byte);
    return source;
}

const Variant* TextStatement::field(const String& field_name) const {
    // The last of a repeated field counts.
    for (auto candidate = fields.rbegin(); candidate != fields.rend(); ++candidate) {
        if (candidate->name == field_name) return &candidate->value;
    }
    return nullptr;
}

TextReader::TextReader(TextSource source, TextOptions options)
    : options_(std::move(options)), scanner_(std::make_unique<TextScanner>(std::move(source))) {}

TextReader::~TextReader() = default;

std::optional<TextStatement> TextReader::next() {
    TextScanner& scanner = *scanner_;
    TextStatement statement;
    const auto finish = [&](bool succeeded) -> std::optional<TextStatement> {
        if (succeeded) return std::move(statement);
        error_ = scanner.error();
        return std::nullopt;
    };
    for (char32_t character = scanner.peek(); !error_ && !scanner.exhausted(); character = scanner.peek()) {
        if (statement.name.empty()) statement.line = scanner.line();
        if (character == '=') return finish(read_assigned_value(scanner, options_, statement));
        if (character == '[' && statement.name.empty()) return finish(read_tag(scanner, options_, statement));
        if (character == ';') {
            scanner.skip_comment();
        } else if (character == '"') {
            const TextToken key = scanner.next();
            if (key.kind != TextToken::string) return finish(false);
            statement.name = key.text();
        } else if (scanner.take() > ' ') {
            statement.name += character;
        }
    }
    return std::nullopt;
}

}  // namespace fake_godot::host
