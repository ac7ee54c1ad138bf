#include "host/api/model/dump_reader.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "host/api/variant_type.hpp"
#include "host/platform/concat.hpp"

namespace fake_godot::host::api {
namespace {

constexpr size_t deepest_class_ancestry = 64;

std::string text_field(const JsonNode& node, std::string_view key) { return std::string(node[key].text()); }

std::string optional_field(const JsonNode& node, std::string_view key) { return std::string(node.text(key)); }

std::string unsigned_field(const JsonNode& node) { return std::to_string(node.integer(0, UINT32_MAX)); }

// Text that shares a field with others, so cannot hold their separators.
std::string_view part_of_field(const JsonNode& node, const char* separators) {
    const std::string_view text = node.text();
    if (text.find_first_of(separators) != std::string_view::npos)
        node.fail(concat('"', text, "\" is not a valid name"));
    return text;
}

// "int@int32"
std::string typed_field(const JsonNode& node) {
    std::string field(part_of_field(node["type"], "@="));
    if (const auto meta = node.find("meta")) field.append("@").append(part_of_field(*meta, "="));
    return field;
}

// "depth:int@int32=-1"
std::string argument_field(const JsonNode& node) {
    std::string field(part_of_field(node["name"], ":"));
    field.append(":").append(typed_field(node));
    if (const auto value = node.find("default_value")) field.append("=").append(value->text());
    return field;
}

std::vector<JsonNode> uniquely_named(const JsonNode& owner, std::string_view key) {
    std::vector<JsonNode> nodes = owner.items(key);
    std::unordered_set<std::string_view> names;
    for (const JsonNode& node : nodes) {
        const JsonNode name = node["name"];
        if (name.text().empty()) name.fail("the name is empty");
        if (!names.insert(name.text()).second) name.fail(concat('"', name.text(), "\" is defined twice"));
    }
    return nodes;
}

void check_ancestry(const std::vector<JsonNode>& classes) {
    std::unordered_map<std::string_view, std::string_view> parents;
    for (const JsonNode& type : classes) parents[type["name"].text()] = type.text("inherits");
    for (const JsonNode& type : classes) {
        const std::string_view parent = type.text("inherits");
        if (!parent.empty() && !parents.contains(parent))
            type["inherits"].fail(concat("unknown class \"", parent, '"'));
    }
    for (const JsonNode& type : classes) {
        size_t depth = 0;
        for (std::string_view name = type.text("inherits"); !name.empty(); name = parents.at(name)) {
            if (++depth <= deepest_class_ancestry) continue;
            type["inherits"].fail(concat("its ancestors form a cycle, or pass the limit of ", deepest_class_ancestry));
        }
    }
}

class DumpReader {
public:
    DumpFacts read(const JsonNode& root) {
        read_header(root["header"]);
        read_layouts(root);
        read_constants(root, "global_constants");
        read_enums(root, "global_enums");
        for (const JsonNode& node : uniquely_named(root, "utility_functions")) read_function("utility", node);
        for (const JsonNode& node : required(root, "builtin_classes")) read_builtin(node);
        read_classes(required(root, "classes"));
        for (const JsonNode& node : uniquely_named(root, "singletons")) {
            add({"singleton", text_field(node, "name"), text_field(node, "type")});
        }
        for (const JsonNode& node : uniquely_named(root, "native_structures")) {
            add({"structure", text_field(node, "name"), text_field(node, "format")});
        }
        return std::move(facts_);
    }

private:
    static std::vector<JsonNode> required(const JsonNode& root, std::string_view key) {
        if (root[key].items().empty()) root[key].fail("the list is empty");
        return uniquely_named(root, key);
    }

    void add(const std::vector<std::string>& fields) { facts_.lines.push_back(fact_line(fields)); }

    void read_header(const JsonNode& header) {
        const auto part = [&](std::string_view key) { return static_cast<int>(header[key].integer(0, UINT16_MAX)); };
        facts_.version = {part("version_major"), part("version_minor"), part("version_patch")};
        if (facts_.version.major != 4 || facts_.version.minor < 1) {
            header.fail(concat("this is a dump of Godot ", facts_.version, "; fake-godot simulates 4.1 and later 4.x"));
        }
        // Before 4.5, only the build's name tells.
        if (header.text("precision") == "double" || header.text("version_full_name").contains(".double")) {
            header.fail("this is a dump of a double-precision build; fake-godot simulates only single precision");
        }
        add({"header", facts_.version.utf8(), text_field(header, "version_status"), text_field(header, "version_build"),
             text_field(header, "version_full_name"), optional_field(header, "precision")});
    }

    void read_layouts(const JsonNode& root) {
        std::unordered_map<std::string_view, JsonNode> offsets;
        for (const JsonNode& node : root.items("builtin_class_member_offsets")) {
            offsets.emplace(node["build_configuration"].text(), node);
        }
        for (const JsonNode& configuration : root.items("builtin_class_sizes")) {
            add({"configuration", text_field(configuration, "build_configuration")});
            for (const JsonNode& node : configuration["sizes"].items()) {
                add({"size", text_field(node, "name"), unsigned_field(node["size"])});
            }
            const auto found = offsets.extract(configuration["build_configuration"].text());
            if (found) read_offsets(found.mapped());
        }
    }

    void read_offsets(const JsonNode& configuration) {
        for (const JsonNode& type : configuration["classes"].items()) {
            add({"offsets", text_field(type, "name")});
            for (const JsonNode& node : type["members"].items()) {
                add({"offset", text_field(node, "member"), text_field(node, "meta"), unsigned_field(node["offset"])});
            }
        }
    }

    void read_constants(const JsonNode& owner, std::string_view key, const char* kind = "constant") {
        for (const JsonNode& node : owner.items(key)) {
            add({kind, text_field(node, "name"), std::to_string(node["value"].integer()),
                 flag_list({{"bitfield", node.flag("is_bitfield")}})});
        }
    }

    void read_enums(const JsonNode& owner, std::string_view key) {
        for (const JsonNode& node : uniquely_named(owner, key)) {
            add({"enum", text_field(node, "name"), flag_list({{"bitfield", node.flag("is_bitfield")}})});
            read_constants(node, "values", "value");
        }
    }

    void read_function(std::string_view kind, const JsonNode& node) {
        std::string hashes;
        if (const auto hash = node.find("hash")) hashes = unsigned_field(*hash);
        for (const JsonNode& hash : node.items("hash_compatibility"))
            hashes += concat(hashes.empty() ? "0," : ",", unsigned_field(hash));
        std::string result;
        if (const auto type = node.find("return_type")) result = part_of_field(*type, "@");
        if (const auto value = node.find("return_value")) result = typed_field(*value);
        std::vector<std::string> fields = {std::string(kind), kind == "constructor" ? "" : text_field(node, "name"),
                                           flag_list({{"const", node.flag("is_const")},
                                                      {"static", node.flag("is_static")},
                                                      {"vararg", node.flag("is_vararg")},
                                                      {"virtual", node.flag("is_virtual")},
                                                      {"required", node.flag("is_required")}}),
                                           hashes, result};
        if (kind == "utility") fields.push_back(optional_field(node, "category"));
        for (const JsonNode& argument : node.items("arguments")) fields.push_back(argument_field(argument));
        add(fields);
    }

    void read_builtin(const JsonNode& type) {
        const JsonNode name = type["name"];
        if (!type_named(name.text())) name.fail(concat("fake-godot has no Variant type \"", name.text(), '"'));
        add({"builtin", text_field(type, "name"),
             flag_list({{"keyed", type.flag("is_keyed")}, {"destructor", type.flag("has_destructor")}}),
             optional_field(type, "indexing_return_type")});
        for (const JsonNode& node : type.items("members"))
            add({"member", text_field(node, "name"), text_field(node, "type")});
        for (const JsonNode& node : type.items("constants")) {
            add({"preset", text_field(node, "name"), text_field(node, "type"), text_field(node, "value")});
        }
        read_enums(type, "enums");
        for (const JsonNode& node : type.items("operators")) {
            if (!operator_named(node["name"].text()))
                node["name"].fail(concat("unknown operator \"", node["name"].text(), '"'));
            add({"operator", text_field(node, "name"), optional_field(node, "right_type"),
                 text_field(node, "return_type")});
        }
        for (const JsonNode& node : uniquely_named(type, "methods")) read_function("method", node);
        int64_t index = 0;
        for (const JsonNode& node : type.items("constructors")) {
            if (node["index"].integer() != index++)
                node["index"].fail("constructors must be numbered in order, from 0");
            read_function("constructor", node);
        }
    }

    void read_class(const JsonNode& type) {
        add({"class", text_field(type, "name"), optional_field(type, "inherits"), text_field(type, "api_type"),
             flag_list({{"refcounted", type.flag("is_refcounted")}, {"instantiable", type.flag("is_instantiable")}})});
        read_constants(type, "constants");
        read_enums(type, "enums");
        for (const JsonNode& node : uniquely_named(type, "methods")) read_function("method", node);
        for (const JsonNode& node : uniquely_named(type, "signals")) read_function("signal", node);
        for (const JsonNode& node : type.items("properties")) {
            const auto index = node.find("index");
            add({"property", text_field(node, "name"), text_field(node, "type"), optional_field(node, "setter"),
                 optional_field(node, "getter"), index ? std::to_string(index->integer(INT32_MIN, INT32_MAX)) : ""});
        }
    }

    // By name, so that all versions' facts line up. The order of a dump that is not sorted (4.6) is a fact of its own.
    void read_classes(const std::vector<JsonNode>& classes) {
        check_ancestry(classes);
        const auto by_name = [](const JsonNode& a, const JsonNode& b) { return a["name"].text() < b["name"].text(); };
        std::vector<JsonNode> sorted = classes;
        std::sort(sorted.begin(), sorted.end(), by_name);
        for (const JsonNode& node : sorted) read_class(node);
        if (std::is_sorted(classes.begin(), classes.end(), by_name)) return;
        for (const JsonNode& node : classes) add({"order", text_field(node, "name")});
    }

    DumpFacts facts_;
};

}  // namespace

DumpFacts read_dump(const JsonDocument& document) { return DumpReader().read(document.root()); }

}  // namespace fake_godot::host::api
