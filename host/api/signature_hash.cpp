#include "host/api/signature_hash.hpp"

#include <charconv>
#include <vector>

#include "host/api/hash_steps.hpp"

namespace fake_godot::host::api {
namespace {

// The engine's hash of a string, for ASCII.
uint32_t ascii_text_hash(std::string_view text) {
    uint32_t hash = 5381;
    for (const char c : text) hash = hash * 33 + static_cast<unsigned char>(c);
    return hash;
}

uint32_t hash_with_type(const Type& type, uint32_t hash) {
    hash = hash_word(static_cast<uint32_t>(type.variant_type), hash);
    const bool names_enum = type.kind == TypeKind::enumeration || type.kind == TypeKind::bitfield;
    return names_enum || type.kind == TypeKind::object ? hash_word(ascii_text_hash(type.detail), hash) : hash;
}

template <class Number>
Number default_number(std::string_view text) {
    Number number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

std::optional<uint32_t> default_value_hash(const Argument& argument) {
    const std::string_view text = argument.default_value;
    if (text == "null") return 0;
    if (text == "true" || text == "false") return text == "true";
    if (const size_t quote = text.find('"'); quote < 2)
        return ascii_text_hash(text.substr(quote + 1, text.size() - quote - 2));
    const VariantType type = argument.type->variant_type;
    if (type != VariantType::Int && type != VariantType::Float) return std::nullopt;
    // A default keeps the type in which the engine's source spells it.
    if (!text.contains('.')) return hash_integer(default_number<int64_t>(text));
    return hash_two_words(std::bit_cast<uint64_t>(default_number<double>(text)));
}

}  // namespace

SignatureShape SignatureShape::of(const Function& function) {
    return {function.arguments.size(), function.result->kind != TypeKind::none, function.is_const};
}

std::optional<uint32_t> signature_hash(const Function& function, const SignatureShape& shape) {
    uint32_t hash = hash_word(static_cast<uint32_t>(shape.argument_count), hash_word(shape.has_result));
    if (shape.has_result) hash = hash_with_type(*function.result, hash);
    std::vector<uint32_t> defaults;
    for (size_t index = 0; index < shape.argument_count; ++index) {
        const Argument& argument = function.arguments[index];
        hash = hash_with_type(*argument.type, hash);
        if (!argument.has_default) continue;
        const std::optional<uint32_t> value = default_value_hash(argument);
        if (!value) return std::nullopt;
        defaults.push_back(*value);
    }
    hash = hash_word(static_cast<uint32_t>(defaults.size()), hash);
    for (const uint32_t value : defaults) hash = hash_word(value, hash);
    return finish_hash(hash_word(function.is_vararg, hash_word(shape.is_const, hash)));
}

uint32_t hash_of(const Function& function) {
    if (function.hash != 0 || !function.is_virtual) return function.hash;
    return signature_hash(function, SignatureShape::of(function)).value_or(0);
}

bool has_compatibility_hash(const Function& function, uint32_t hash) {
    for (const uint32_t older : function.compatibility_hashes) {
        if (older == hash) return true;
    }
    return false;
}

}  // namespace fake_godot::host::api
