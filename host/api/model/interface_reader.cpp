#include "host/api/model/interface_reader.hpp"

#include <algorithm>
#include <unordered_set>

#include "host/api/interface_api.hpp"
#include "host/platform/concat.hpp"

namespace fake_godot::host::api {
namespace {

constexpr size_t most_interface_arguments = 64;
constexpr size_t deepest_interface_pointer = 8;
constexpr size_t deepest_interface_type = 64;
constexpr size_t most_struct_scalars = 4096;

struct BuiltinCType {
    std::string_view name;
    Passing passing;
};

constexpr BuiltinCType builtin_c_types[] = {
    {"void", Passing::none},       {"int8_t", Passing::int8},
    {"uint8_t", Passing::uint8},   {"int16_t", Passing::int16},
    {"uint16_t", Passing::uint16}, {"int32_t", Passing::int32},
    {"uint32_t", Passing::uint32}, {"int64_t", Passing::int64},
    {"uint64_t", Passing::uint64}, {"size_t", sizeof(size_t) == 8 ? Passing::uint64 : Passing::uint32},
    {"char", Passing::int8},       {"char16_t", Passing::uint16},
    {"char32_t", Passing::uint32}, {"wchar_t", sizeof(wchar_t) == 4 ? Passing::int32 : Passing::uint16},
    {"float", Passing::float32},   {"double", Passing::float64}};

std::string_view c_identifier(const JsonNode& node) {
    const std::string_view name = node.text();
    const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
    const auto is_allowed = [&](char c) { return c == '_' || is_digit(c) || ((c | ' ') >= 'a' && (c | ' ') <= 'z'); };
    if (name.empty() || is_digit(name[0]) || !std::ranges::all_of(name, is_allowed)) {
        node.fail(concat('"', name, "\" is not a C identifier"));
    }
    return name;
}

using DeclaredNames = std::unordered_set<std::string>;

std::string_view declare_name(const JsonNode& node, DeclaredNames& names) {
    const std::string_view name = c_identifier(node);
    if (!names.emplace(name).second) node.fail(concat('"', name, "\" is defined twice"));
    return name;
}

Version interface_version(const JsonNode& node) {
    const auto version = parse_version(node.text());
    if (!version) node.fail(concat("expected a version such as \"4.2\", found \"", node.text(), '"'));
    return *version;
}

std::string joined_description(const JsonNode& owner) {
    std::string text;
    for (const JsonNode& line : owner.items("description")) text.append(line.text()).push_back('\n');
    if (!text.empty()) text.pop_back();
    return text;
}

// mem_alloc gives GDExtensionInterfaceMemAlloc.
std::string pointer_type_name(std::string_view function) {
    std::string name = "GDExtensionInterface";
    bool starts_word = true;
    for (const char c : function) {
        if (c != '_') name += starts_word && c >= 'a' ? static_cast<char>(c - 'a' + 'A') : c;
        starts_word = c == '_';
    }
    return name;
}

struct SpelledCType {
    std::string_view name;
    size_t stars = 0;
    bool is_const = false;
};

SpelledCType split_c_type(std::string_view spelling) {
    constexpr std::string_view qualifier = "const ";
    SpelledCType type{spelling, 0, spelling.starts_with(qualifier)};
    if (type.is_const) type.name.remove_prefix(qualifier.size());
    for (; type.name.ends_with('*') || type.name.ends_with(' '); type.name.remove_suffix(1)) {
        type.stars += type.name.back() == '*';
    }
    return type;
}

class InterfaceReader {
public:
    explicit InterfaceReader(const JsonNode& root) : root_(root) {}

    Table read() {
        const JsonNode format = root_["format_version"];
        if (format.integer() != 1) format.fail(concat("format ", format.integer(), " is not supported; only 1 is"));
        add_builtin_types();
        Draft<InterfaceApi> api(writer_);
        api.set(api->types, read_each(root_["types"], all_types_, &InterfaceReader::read_type));
        api.set(api->functions, read_each(root_["interface"], all_functions_, &InterfaceReader::read_function));
        return writer_.finish(api.finish());
    }

private:
    // What it takes to walk a type, which its users do recursively.
    struct Extent {
        size_t depth = 0;
        size_t scalars = 1;
    };
    struct DefinedType {
        At<InterfaceType> type;
        At<InterfaceType> base;
        size_t stars = 0;
        bool is_const = false;
        Extent extent;
    };

    template <class T>
    std::vector<At<T>> read_each(const JsonNode& list, DeclaredNames& names,
                                 At<T> (InterfaceReader::*read_one)(const JsonNode&)) {
        const std::vector<JsonNode> nodes = list.items();
        for (const JsonNode& node : nodes) declare_name(node["name"], names);
        std::vector<At<T>> records;
        records.reserve(nodes.size());
        for (const JsonNode& node : nodes) records.push_back((this->*read_one)(node));
        return records;
    }

    void add_builtin_types() {
        for (const BuiltinCType& builtin : builtin_c_types) {
            Draft<InterfaceType> type(writer_);
            type.set(type->name, builtin.name);
            type->passing = builtin.passing;
            const At<InterfaceType> at = type.finish();
            defined_[builtin.name] = {at, at};
            c_names_.emplace(builtin.name);
        }
    }

    const DefinedType& defined_type(const JsonNode& node, std::string_view name) const {
        const auto found = defined_.find(name);
        if (found != defined_.end()) return found->second;
        if (!all_types_.contains(std::string(name))) node.fail(concat("unknown type \"", name, '"'));
        node.fail(concat('"', name, "\" is used before it is defined; types must be in order, with no cycle"));
    }

    DefinedType resolve(const JsonNode& node, std::string_view spelling) const {
        const SpelledCType spelled = split_c_type(spelling);
        DefinedType type = defined_type(node, spelled.name);
        type.is_const |= spelled.is_const && type.stars == 0;
        type.stars += spelled.stars;
        if (type.stars > deepest_interface_pointer) {
            node.fail(concat("more pointer levels than the limit of ", deepest_interface_pointer));
        }
        if (type.stars > 0) type.extent.scalars = 1;
        return type;
    }

    At<TypeUse> add_use(std::string_view spelling, const DefinedType& type) {
        Draft<TypeUse> use(writer_);
        use.set(use->spelling, spelling);
        use.set(use->named, type.type);
        use.set(use->base, type.base);
        use->pointer_depth = static_cast<uint8_t>(type.stars);
        use->is_const = type.is_const;
        use->passing = type.stars > 0 ? Passing::pointer : writer_[type.base].passing;
        return use.finish();
    }

    // Adds the type to the extent of the one that uses it.
    At<TypeUse> read_use(const JsonNode& node, Extent& user) {
        const DefinedType type = resolve(node, node.text());
        user.depth = std::max(user.depth, type.extent.depth + 1);
        user.scalars += type.extent.scalars;
        const At<TypeUse> use = add_use(node.text(), type);
        if (writer_[use].passing == Passing::none) node.fail("void is allowed only behind a pointer");
        return use;
    }

    std::vector<At<Field>> read_fields(const std::vector<JsonNode>& nodes, bool needs_names, Extent& user) {
        DeclaredNames names;
        std::vector<At<Field>> fields;
        for (const JsonNode& node : nodes) {
            Draft<Field> field(writer_);
            if (needs_names || !node.text("name").empty()) field.set(field->name, declare_name(node["name"], names));
            field->has_name_key = node.find("name").has_value();
            field.set(field->type, read_use(node["type"], user));
            field.set(field->description, joined_description(node));
            fields.push_back(field.finish());
        }
        return fields;
    }

    At<Signature> read_signature(const JsonNode& node, Extent& user) {
        const std::vector<JsonNode> arguments = node["arguments"].items();
        if (arguments.size() > most_interface_arguments) {
            node["arguments"].fail(concat("more arguments than the limit of ", most_interface_arguments));
        }
        Draft<Signature> signature(writer_);
        signature.set(signature->arguments, read_fields(arguments, false, user));
        const auto result = node.find("return_value");
        if (result && (*result)["type"].text() != "void") {
            signature.set(signature->result, read_use((*result)["type"], user));
            signature.set(signature->result_description, joined_description(*result));
        } else {
            signature.set(signature->result, add_use("void", resolve(node, "void")));
        }
        return signature.finish();
    }

    At<Deprecation> read_deprecation(const JsonNode& owner, const DeclaredNames& successors) {
        const auto node = owner.find("deprecated");
        if (!node) return {};
        Draft<Deprecation> deprecation(writer_);
        deprecation->since = interface_version((*node)["since"]);
        deprecation.set(deprecation->message, node->text("message"));
        // Godot's file has the first spelling, and its manual the second.
        if (const auto successor = node->find(node->find("replace_with") ? "replace_with" : "replacement")) {
            if (!successors.contains(std::string(successor->text()))) {
                successor->fail(concat("unknown successor \"", successor->text(), '"'));
            }
            deprecation.set(deprecation->successor, successor->text());
        }
        return deprecation.finish();
    }

    void read_enum(const JsonNode& node, Draft<InterfaceType>& type) {
        type->kind = InterfaceKind::enumeration;
        type->is_bitfield = node.flag("is_bitfield");
        type->passing = type->is_bitfield ? Passing::uint32 : Passing::int32;
        std::vector<At<Enumerator>> values;
        for (const JsonNode& entry : node["values"].items()) {
            Draft<Enumerator> value(writer_);
            value.set(value->name, declare_name(entry["name"], c_names_));
            value.set(value->description, joined_description(entry));
            const JsonNode number = entry["value"];
            value->value = type->is_bitfield ? number.integer(0, UINT32_MAX) : number.integer(INT32_MIN, INT32_MAX);
            values.push_back(value.finish());
        }
        if (values.empty()) node["values"].fail("an enum needs at least one value");
        type.set(type->values, values);
    }

    void read_handle(const JsonNode& node, Draft<InterfaceType>& type, Extent& extent) {
        type->kind = InterfaceKind::handle;
        type->passing = Passing::pointer;
        type->is_const = node.flag("is_const");
        type->is_uninitialized = node.flag("is_uninitialized");
        const auto name = node.find("parent");
        if (!name) return;
        const DefinedType& parent = defined_type(*name, name->text());
        if (writer_[parent.type].kind != InterfaceKind::handle) name->fail("a handle's parent must be a handle");
        type.set(type->parent, parent.type);
        extent.depth = parent.extent.depth + 1;
    }

    void read_alias(const JsonNode& node, Draft<InterfaceType>& type, DefinedType& defined) {
        Extent extent{0, 0};
        const At<TypeUse> target = read_use(node["type"], extent);
        type->kind = InterfaceKind::alias;
        type->passing = writer_[target].passing;
        type.set(type->target, target);
        defined = resolve(node, node["type"].text());
        defined.extent = extent;
    }

    void read_struct(const JsonNode& node, Draft<InterfaceType>& type, Extent& extent) {
        type->kind = InterfaceKind::structure;
        type->passing = Passing::structure;
        extent.scalars = 0;
        type.set(type->members, read_fields(node["members"].items(), true, extent));
        if (extent.scalars == 0) node["members"].fail("a struct needs at least one member");
        if (extent.scalars > most_struct_scalars) {
            node.fail(concat("more members, nested ones included, than the limit of ", most_struct_scalars));
        }
    }

    At<InterfaceType> read_type(const JsonNode& node) {
        const std::string_view name = declare_name(node["name"], c_names_);
        const std::string_view kind = node["kind"].text();
        DefinedType defined;
        Draft<InterfaceType> type(writer_);
        type.set(type->name, name);
        type.set(type->description, joined_description(node));
        type.set(type->deprecation, read_deprecation(node, all_types_));
        if (kind == "enum") {
            read_enum(node, type);
        } else if (kind == "handle") {
            read_handle(node, type, defined.extent);
        } else if (kind == "alias") {
            read_alias(node, type, defined);
        } else if (kind == "struct") {
            read_struct(node, type, defined.extent);
        } else if (kind == "function") {
            type->kind = InterfaceKind::function;
            type->passing = Passing::pointer;
            type.set(type->signature, read_signature(node, defined.extent));
            defined.extent.scalars = 1;
        } else {
            node["kind"].fail(concat("unknown kind \"", kind, "\"; expected enum, handle, alias, struct or function"));
        }
        if (defined.extent.depth > deepest_interface_type) {
            node.fail(concat("types are nested deeper than the limit of ", deepest_interface_type));
        }
        defined.type = type.finish();
        if (!defined.base) defined.base = defined.type;
        defined_[name] = defined;
        return defined.type;
    }

    std::vector<At<Text>> read_texts(const std::vector<JsonNode>& nodes) {
        std::vector<At<Text>> texts;
        for (const JsonNode& node : nodes) {
            Draft<Text> text(writer_);
            text.set(*text, node.text());
            texts.push_back(text.finish());
        }
        return texts;
    }

    At<InterfaceFunction> read_function(const JsonNode& node) {
        const std::string_view name = node["name"].text();
        const std::string type_name = pointer_type_name(name);
        if (!c_names_.insert(type_name).second) node["name"].fail(concat('"', type_name, "\" is defined twice"));
        Draft<InterfaceFunction> function(writer_);
        function.set(function->name, name);
        function.set(function->type_name, type_name);
        if (const auto legacy = node.find("legacy_type_name")) {
            function.set(function->legacy_type_name, declare_name(*legacy, c_names_));
        }
        function.set(function->description, joined_description(node));
        function.set(function->see, read_texts(node.items("see")));
        Extent extent;
        function.set(function->signature, read_signature(node, extent));
        function.set(function->deprecation, read_deprecation(node, all_functions_));
        function->since = interface_version(node["since"]);
        return function.finish();
    }

    JsonNode root_;
    FlatWriter writer_;
    DeclaredNames all_types_;
    DeclaredNames all_functions_;
    DeclaredNames c_names_;  // Those that share the header's one namespace.
    std::unordered_map<std::string_view, DefinedType> defined_;
};

}  // namespace

Table read_interface(const JsonDocument& document) { return InterfaceReader(document.root()).read(); }

}  // namespace fake_godot::host::api
