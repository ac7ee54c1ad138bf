#include "host/api/model/measured_defaults.hpp"

#include "host/api/model/facts.hpp"

namespace fake_godot::host::api {
namespace {

At<MeasuredProperty> add_measured_property(FlatWriter& writer, const Fact& fact) {
    Draft<MeasuredProperty> property(writer);
    property.set(property->name, fact[1]);
    property->type = type_named(fact[2]).value_or(VariantType::Nil);
    property->is_plain = fact.has_flag(3, "plain");
    property.set(property->value, fact[4]);
    return property.finish();
}

}  // namespace

std::vector<At<MeasuredClass>> add_measured_classes(FlatWriter& writer, const std::string& path,
                                                    std::string_view text) {
    const std::vector<std::string_view> lines = lines_of_facts(path, text, defaults_format);
    std::vector<At<MeasuredClass>> classes;
    for (size_t next = 0; next < lines.size();) {
        const Fact fact(lines[next++]);
        std::vector<At<MeasuredProperty>> properties;
        while (next < lines.size() && kind_of_fact(lines[next]) == "property") {
            properties.push_back(add_measured_property(writer, Fact(lines[next++])));
        }
        Draft<MeasuredClass> type(writer);
        type.set(type->name, fact[1]);
        type.set(type->parent, fact[2]);
        type.set(type->properties, properties);
        classes.push_back(type.finish());
    }
    return classes;
}

const MeasuredProperty* find_measured(const MeasuredClasses& classes, std::string_view class_name,
                                      std::string_view property) {
    for (const MeasuredClass* type = classes.find(class_name); type; type = classes.find(type->parent)) {
        if (const MeasuredProperty* found = type->properties.find(property)) return found;
    }
    return nullptr;
}

}  // namespace fake_godot::host::api
