#include "host/api/tools/distil/defaults.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <nlohmann/json.hpp>

#include "host/api/model/member_builder.hpp"
#include "host/platform/concat.hpp"

namespace fake_godot::host::api {
namespace {

using nlohmann::json;

template <class Real>
std::string shortest_text(Real number) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

std::string quoted_text(const json& value) {
    std::string text = "\"";
    for (const char c : value.get_ref<const std::string&>()) text += concat(c == '"' || c == '\\' ? "\\" : "", c);
    return text + '"';
}

template <class Spell>
std::string joined(const json& items, const char* separator, Spell spell) {
    std::string text;
    for (const json& item : items) text += concat(text.empty() ? "" : separator, spell(item));
    return text;
}

// The components of a math type, or of a packed array of them.
std::string components_text(const json& value, bool is_double) {
    if (value.is_structured())
        return joined(value, ", ", [&](const json& item) { return components_text(item, is_double); });
    if (value.is_string()) return quoted_text(value);
    if (!value.is_number_float()) return value.dump();
    return is_double ? shortest_text(value.get<double>()) : shortest_text(value.get<float>());
}

// As var_to_str, but a float keeps every digit, so that a 32-bit one reads back as the engine widens it.
std::string variant_text(const json& value) {
    if (value.is_string()) return quoted_text(value);
    if (value.is_array()) return concat('[', joined(value, ", ", variant_text), ']');
    if (!value.is_object()) return value.dump();
    const std::string& type = value.begin().key();
    const json& content = value.begin().value();
    if (type == "float") return content.get<std::string>();
    if (type == "Object") return "null";
    if (type == "StringName") return '&' + quoted_text(content);
    if (type != "Dictionary") return concat(type, '(', components_text(content, type == "PackedFloat64Array"), ')');
    const auto entry = [](const json& pair) {
        return concat(variant_text(pair.at(0)), ": ", variant_text(pair.at(1)));
    };
    return content.empty() ? "{}" : concat("{\n", joined(content, ",\n", entry), "\n}");
}

bool holds_object(const json& value) {
    if (value.is_object() && value.contains("Object")) return !value["Object"].is_null();
    return value.is_structured() && std::ranges::any_of(value, holds_object);
}

// Whether it is plain, and its default.
using Measurement = std::pair<bool, std::string>;

class DefaultsDistiller {
public:
    DefaultsDistiller(const JsonNode& measurements, const ReleaseFacts& release) : measurements_(measurements) {
        ClassFacts* type = nullptr;
        for (const std::string_view line : release.lines) {
            const Fact fact(line);
            if (fact[0] == "class") {
                type = &classes_[std::string(fact[1])];
                type->parent = fact[2];
                if (!fact[2].empty()) classes_[type->parent].children.emplace_back(fact[1]);
            } else if (fact[0] == "property" && type) {
                type->properties.emplace(fact[1], variant_type_of(fact[2]));
            }
        }
    }

    std::string text() const {
        std::string text = concat(defaults_format, '\n');
        for (const auto& [name, type] : classes_) {
            text += fact_line({"class", name, type.parent}) + '\n';
            for (const ClassFacts* owner = &type; owner;
                 owner = owner->parent.empty() ? nullptr : &classes_.at(owner->parent)) {
                for (const auto& [property, declared] : owner->properties) {
                    const auto own = measure(name, property);
                    if (!own || (owner != &type && own == measure(type.parent, property))) continue;
                    text += fact_line({"property", property, std::string(type_name(declared)),
                                       flag_list({{"plain", own->first}}), own->second}) +
                            '\n';
                }
            }
        }
        return text;
    }

private:
    struct ClassFacts {
        std::string parent;
        std::vector<std::string> children;
        std::map<std::string, VariantType> properties;
    };

    // A class with no instance to measure takes what most of its children have.
    std::optional<Measurement> measure(const std::string& name, const std::string& property) const {
        if (const auto instance = measurements_.find(name)) {
            const auto node = instance->find(property);
            if (!node) return std::nullopt;
            const json& value = (*node)["default"].value();
            const bool differs_each_time = name == "RandomNumberGenerator" || holds_object(value);
            return Measurement{node->flag("plain"), differs_each_time ? "" : variant_text(value)};
        }
        std::map<Measurement, size_t> votes;
        std::optional<Measurement> winner;
        for (const std::string& child : classes_.at(name).children) {
            const auto vote = measure(child, property);
            if (!vote) continue;
            const size_t count = ++votes[*vote];
            if (!winner || count > votes[*winner]) winner = vote;
        }
        return winner;
    }

    JsonNode measurements_;
    std::map<std::string, ClassFacts> classes_;
};

}  // namespace

std::string distil_defaults(const JsonDocument& measurements, const ReleaseFacts& release) {
    return DefaultsDistiller(measurements.root(), release).text();
}

}  // namespace fake_godot::host::api
