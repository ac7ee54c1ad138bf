// Reads one value of the engine's text grammar. On failure the scanner has the error.
#pragma once

#include "host/values/containers/dictionary.hpp"
#include "host/values/serialization/text_scanner.hpp"

namespace fake_godot::host {

class ValueParser {
public:
    ValueParser(TextScanner& scanner, const TextOptions& options) : scanner_(scanner), options_(options) {}

    bool parse(const TextToken& first, Variant& value);

private:
    bool dispatch(const TextToken& first, Variant& value);
    bool named(const String& name, Variant& value);
    bool numbers(VariantType type, Variant& value);
    bool base64(const String& text, Variant& value);
    bool strings(Variant& value);
    bool node_path(Variant& value);
    bool rid(Variant& value);
    bool object(Variant& value);
    bool properties(ObjectCore* object);
    bool resource(ResourceReference::Kind kind, Variant& value);
    bool resource_paths(ResourceReference& reference);
    bool typed_array(Variant& value);
    bool typed_dictionary(Variant& value);
    bool element_type(const char* missing, char32_t closer, const char* unclosed, ElementType& type);
    bool array_items(Array& array);
    bool dictionary_items(Dictionary& dictionary);

    // Calls `item` with the first token of each comma-separated item.
    template <class Item>
    bool list(char32_t closer, const char* what, Item item);
    // The tokenizer's own error stands.
    bool next_valid(TextToken& token);
    bool value_after_colon(Variant& value);
    bool expect(char32_t symbol, const char* message = nullptr);

    TextScanner& scanner_;
    const TextOptions& options_;
    int depth_ = 0;
};

}  // namespace fake_godot::host
