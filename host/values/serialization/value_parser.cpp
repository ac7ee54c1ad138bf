#include "host/values/serialization/value_parser.hpp"

#include <limits>

#include "host/platform/concat.hpp"
#include "host/values/serialization/numbers.hpp"
#include "host/values/serialization/stored_values.hpp"
#include "host/values/text/digests.hpp"
#include "host/values/text/node_path.hpp"

namespace fake_godot::host {
namespace {

struct FormerTypeName {
    std::string_view name;
    VariantType type;
};

constexpr FormerTypeName former_type_names[] = {
    {"Matrix32", VariantType::Transform2D},
    {"Quat", VariantType::Quaternion},
    {"Rect3", VariantType::AABB},
    {"Matrix3", VariantType::Basis},
    {"Transform", VariantType::Transform3D},
    {"ByteArray", VariantType::PackedByteArray},
    {"IntArray", VariantType::PackedInt32Array},
    {"PackedIntArray", VariantType::PackedInt32Array},
    {"FloatArray", VariantType::PackedFloat32Array},
    {"PackedRealArray", VariantType::PackedFloat32Array},
    {"StringArray", VariantType::PackedStringArray},
    {"Vector2Array", VariantType::PackedVector2Array},
    {"Vector3Array", VariantType::PackedVector3Array},
    {"Vector4Array", VariantType::PackedVector4Array},
    {"ColorArray", VariantType::PackedColorArray},
    {"PoolByteArray", VariantType::PackedByteArray},
    {"PoolIntArray", VariantType::PackedInt32Array},
    {"PoolRealArray", VariantType::PackedFloat32Array},
    {"PoolStringArray", VariantType::PackedStringArray},
    {"PoolVector2Array", VariantType::PackedVector2Array},
    {"PoolVector3Array", VariantType::PackedVector3Array},
    {"PoolVector4Array", VariantType::PackedVector4Array},
    {"PoolColorArray", VariantType::PackedColorArray},
};

VariantType constructed_type(std::string_view name) {
    if (const auto type = type_named(name)) return *type;
    for (const FormerTypeName& former : former_type_names) {
        if (former.name == name) return former.type;
    }
    return VariantType::Nil;
}

std::optional<double> named_number(std::u32string_view name) {
    if (name == U"inf") return std::numeric_limits<double>::infinity();
    if (name == U"inf_neg" || name == U"-inf") return -std::numeric_limits<double>::infinity();
    if (name == U"nan") return std::numeric_limits<double>::quiet_NaN();
    return std::nullopt;
}

std::optional<Variant> number_in(const TextToken& token) {
    if (token.kind == TextToken::number) return token.value;
    if (token.kind == TextToken::identifier) return named_number(token.text());
    return std::nullopt;
}

std::optional<ResourceReference::Kind> reference_kind(std::u32string_view name) {
    if (name == U"ExtResource") return ResourceReference::external;
    if (name == U"SubResource") return ResourceReference::internal;
    if (name == U"Resource") return ResourceReference::file;
    return std::nullopt;
}

std::string token_description(const TextToken& token) {
    if (token.kind == TextToken::symbol) return concat('\'', static_cast<char>(token.character), '\'');
    return token.kind == TextToken::end ? "EOF" : "ERROR";
}

std::optional<Variant> load_referenced_resource(const ResourceReference& reference, std::string& message) {
    Variant resource = load_stored_resource(reference.id.empty() ? reference.uid : reference.id);
    if (resource.object()) return resource;
    message = concat("Can't load resource at path: ", reference.id, " with uid: ", reference.uid);
    return std::nullopt;
}

}  // namespace

bool ValueParser::parse(const TextToken& first, Variant& value) {
    if (depth_ > max_text_nesting)
        return scanner_.fail(concat("Values are nested more than ", max_text_nesting, " deep"));
    ++depth_;
    const bool parsed = dispatch(first, value);
    --depth_;
    return parsed;
}

bool ValueParser::dispatch(const TextToken& first, Variant& value) {
    if (first.is('[')) {
        value = Array();
        return array_items(value.get<Array>());
    }
    if (first.is('{')) {
        value = Dictionary();
        return dictionary_items(value.get<Dictionary>());
    }
    if (first.kind == TextToken::identifier) return named(first.text(), value);
    if (first.value.is_nil()) return scanner_.fail(concat("Expected value, got '", token_description(first), "'"));
    value = first.value;
    return true;
}

bool ValueParser::named(const String& name, Variant& value) {
    const auto plain = [&](Variant result) {
        value = std::move(result);
        return true;
    };
    const std::u32string_view word = name;
    if (word == U"true" || word == U"false") return plain(word == U"true");
    if (word == U"null" || word == U"nil") return plain({});
    if (const auto number = named_number(word)) return plain(*number);
    if (const auto kind = reference_kind(word)) return expect('(') && resource(*kind, value);

    const VariantType type = constructed_type(name.utf8());
    if (number_layout(type)) return numbers(type, value);
    switch (type) {
    case VariantType::NodePath: return expect('(') && node_path(value) && expect(')');
    case VariantType::RID: return expect('(') && rid(value);
    case VariantType::Callable:
    case VariantType::Signal: return expect('(') && plain(Variant::default_of(type)) && expect(')');
    case VariantType::Object: return expect('(') && object(value);
    case VariantType::Array: return expect('[') && typed_array(value);
    case VariantType::Dictionary: return expect('[') && typed_dictionary(value);
    case VariantType::PackedStringArray: return expect('(') && strings(value);
    default: return scanner_.fail(concat("Unexpected identifier '", name, "'"));
    }
}

bool ValueParser::numbers(VariantType type, Variant& value) {
    if (!expect('(', "Expected '(' in constructor")) return false;
    const bool is_bytes = type == VariantType::PackedByteArray;
    TextToken token = scanner_.next();
    if (is_bytes && token.kind == TextToken::string) return base64(token.text(), value);

    NumberBuilder builder(type);
    for (bool more = !token.is(')'); more;) {
        const auto number = number_in(token);
        if (!number) return scanner_.fail(concat("Expected ", is_bytes ? "number" : "float", " in constructor"));
        builder.add(*number);
        token = scanner_.next();
        more = token.is(',');
        if (!more && !token.is(')')) return scanner_.fail("Expected ',' or ')' in constructor");
        if (more) token = scanner_.next();
    }
    const int needed = number_layout(type).per_element;
    if (!Variant::is_packed(type) && builder.size() != needed) {
        return scanner_.fail(concat("Expected ", needed, " arguments for constructor"));
    }
    value = builder.finish();
    return true;
}

bool ValueParser::base64(const String& text, Variant& value) {
    const auto bytes = base64_decode(text);
    if (!bytes) return scanner_.fail("Invalid base64-encoded string");
    value = *bytes;
    return expect(')', "Expected ')' in constructor");
}

bool ValueParser::strings(Variant& value) {
    PackedStringArray items;
    for (TextToken token = scanner_.next(); !token.is(')');) {
        if (token.kind != TextToken::string) return scanner_.fail("Expected string");
        items.push_back(token.text());
        token = scanner_.next();
        if (token.is(',')) {
            token = scanner_.next();
        } else if (!token.is(')')) {
            return scanner_.fail("Expected ',' or ')'");
        }
    }
    value = items;
    return true;
}

bool ValueParser::node_path(Variant& value) {
    const TextToken token = scanner_.next();
    if (token.kind != TextToken::string) return scanner_.fail("Expected string as argument for NodePath()");
    value = NodePath(token.text());
    return true;
}

bool ValueParser::rid(Variant& value) {
    const TextToken token = scanner_.next();
    if (!token.is(')') && token.kind != TextToken::number) return scanner_.fail("Expected number as argument or ')'");
    value = RID{static_cast<uint64_t>(token.value.as<int64_t>())};
    return token.is(')') || expect(')');
}

bool ValueParser::object(Variant& value) {
    const TextToken type = scanner_.next();
    if (type.kind != TextToken::identifier) return scanner_.fail("Expected identifier with type of object");
    value = options_.skip_objects ? Variant::default_of(VariantType::Object) : instantiate_stored(type.text());
    if (!value.object() && !options_.skip_objects) {
        return scanner_.fail(concat("Can't instantiate Object() of type '", type.text(), "'"));
    }
    if (expect(',', "Expected ',' after object type") && properties(value.object())) return true;
    discard_stored(value);
    return false;
}

template <class Item>
bool ValueParser::list(char32_t closer, const char* what, Item item) {
    for (bool after_item = false;; after_item = !after_item) {
        if (scanner_.exhausted())
            return scanner_.fail(concat("Unexpected EOF while parsing ", what), Error::file_corrupt);
        TextToken token;
        if (!next_valid(token)) return false;
        if (token.is(closer)) return true;
        if (after_item && !token.is(',')) return scanner_.fail(closer == ']' ? "Expected ','" : "Expected '}' or ','");
        if (!after_item && !item(token)) return false;
    }
}

bool ValueParser::properties(ObjectCore* object) {
    return list(')', "Object()", [&](const TextToken& name) {
        if (name.kind != TextToken::string) return scanner_.fail("Expected property name as string");
        Variant value;
        if (!value_after_colon(value)) return false;
        if (object) object->set(name.text(), value);
        return true;
    });
}

bool ValueParser::array_items(Array& array) {
    return list(']', "array", [&](const TextToken& first) {
        Variant item;
        if (!parse(first, item)) return false;
        array.push_back(std::move(item));
        return true;
    });
}

bool ValueParser::dictionary_items(Dictionary& dictionary) {
    return list('}', "dictionary", [&](const TextToken& first) {
        Variant key;
        Variant value;
        if (!parse(first, key) || !value_after_colon(value)) return false;
        dictionary.set(key, std::move(value));
        return true;
    });
}

bool ValueParser::resource(ResourceReference::Kind kind, Variant& value) {
    ResourceReference reference{kind, {}, {}};
    if (kind == ResourceReference::file || !options_.resolve) {
        if (!resource_paths(reference)) return false;
    } else {
        const TextToken id = scanner_.next();
        if (id.kind != TextToken::string && id.kind != TextToken::number) {
            return scanner_.fail("Expected number (old style sub-resource index) or String (ext-resource ID)");
        }
        reference.id = id.value.text();
        if (!expect(')')) return false;
    }
    std::string message;
    std::optional<Variant> found = Variant::default_of(VariantType::Object);
    if (options_.resolve) {
        found = options_.resolve(reference, message);
    } else if (!options_.skip_objects) {
        found = load_referenced_resource(reference, message);
    }
    if (!found) return scanner_.fail(std::move(message));
    value = std::move(*found);
    return true;
}

// A path, a uid, or one of each.
bool ValueParser::resource_paths(ResourceReference& reference) {
    for (const char* missing :
         {"Expected string as argument for Resource()", "Expected string in Resource reference"}) {
        const TextToken path = scanner_.next();
        if (path.kind != TextToken::string) return scanner_.fail(missing);
        const bool is_uid = path.text().view().starts_with(U"uid://");
        String& field = is_uid ? reference.uid : reference.id;
        if (!field.empty())
            return scanner_.fail(concat("Two ", is_uid ? "uid://" : "non-uid", " paths in one Resource reference"));
        field = path.text();
        const TextToken after = scanner_.next();
        if (after.is(')')) return true;
        if (!after.is(',')) break;
    }
    return scanner_.fail("Expected ')'");
}

bool ValueParser::typed_array(Variant& value) {
    ElementType type;
    Array items;
    if (!element_type("Expected type identifier", ']', "Expected ']'", type)) return false;
    if (!expect('(') || !expect('[') || !array_items(items) || !expect(')')) return false;
    value = typed_copy(items, type);
    return true;
}

bool ValueParser::typed_dictionary(Variant& value) {
    ElementType key_type;
    ElementType value_type;
    Dictionary items;
    if (!element_type("Expected type identifier for key", ',', "Expected ',' after key type", key_type)) return false;
    if (!element_type("Expected type identifier for value", ']', "Expected ']'", value_type)) return false;
    if (!expect('(') || !expect('{') || !dictionary_items(items) || !expect(')')) return false;
    value = typed_copy(items, key_type, value_type);
    return true;
}

// An unknown name leaves the container untyped.
bool ValueParser::element_type(const char* missing, char32_t closer, const char* unclosed, ElementType& type) {
    const TextToken name = scanner_.next();
    if (name.kind != TextToken::identifier) return scanner_.fail(missing);
    const TextToken after = scanner_.next();
    if (const auto kind = reference_kind(name.text()); kind && after.is('(')) {
        Variant script;
        if (!resource(*kind, script)) return false;
        type = element_type_of_script(script);
        return expect(closer, unclosed);
    }
    if (const auto builtin = type_named(name.text().utf8())) {
        type.type = *builtin;
    } else if (is_known_class(name.text())) {
        type = {VariantType::Object, name.text(), {}};
    }
    return after.is(closer) || scanner_.fail(unclosed);
}

bool ValueParser::next_valid(TextToken& token) {
    token = scanner_.next();
    return token.kind != TextToken::invalid;
}

bool ValueParser::value_after_colon(Variant& value) {
    TextToken token;
    if (!next_valid(token)) return false;
    if (!token.is(':')) return scanner_.fail("Expected ':'");
    return next_valid(token) && parse(token, value);
}

bool ValueParser::expect(char32_t symbol, const char* message) {
    if (scanner_.next().is(symbol)) return true;
    return scanner_.fail(message ? message : concat("Expected '", static_cast<char>(symbol), "'"));
}

}  // namespace fake_godot::host
