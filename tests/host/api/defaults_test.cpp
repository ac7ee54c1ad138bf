#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/platform/concat.hpp"
#include "host/values/serialization/text_reader.hpp"
#include "tests/support/value_test.hpp"

namespace fake_godot::host {
namespace {

using MeasuredDefaults = ValueTest;

TEST_F(MeasuredDefaults, ReadBackAsValuesOfTheirGettersType) {
    size_t count = 0;
    for (const api::Class& type : profile().api->classes) {
        for (const auto* properties : {&type.properties, &type.overridden_properties}) {
            for (const api::Property& property : *properties) {
                if (!property.has_default) continue;
                ++count;
                const std::string label = concat(type.name, '.', property.name, " = ", property.default_value);
                const std::optional<Variant> value = parse_variant(String(property.default_value.view()));
                ASSERT_TRUE(value) << label;
                // The engine declares some properties with another type than their getter's.
                const api::Function* getter = api::find_method(*profile().api, type, property.getter);
                const api::Type& result = getter ? *getter->result : *property.type;
                const bool is_any = result.kind == api::TypeKind::variant || value->type() == VariantType::Nil;
                EXPECT_TRUE(is_any || value->type() == result.variant_type) << label;
            }
        }
    }
    EXPECT_GT(count, 3500);
}

// A measurement in which some property differs at each reading makes all of a class's properties seem to move it.
TEST_F(MeasuredDefaults, NoNodeLosesThePlainnessOfAnUnrelatedProperty) {
    const api::ExtensionApi& api = *profile().api;
    for (const api::Class& type : api.classes) {
        const api::Property* description = api::find_property(api, type, "editor_description");
        EXPECT_TRUE(!description || description->is_plain) << type.name.view();
    }
    EXPECT_TRUE(api::find_property(api, *api.classes.find("CharacterBody3D"), "velocity")->is_plain);
    EXPECT_FALSE(api::find_property(api, *api.classes.find("AudioStreamPlayer3D"), "volume_db")->is_plain);
}

}  // namespace
}  // namespace fake_godot::host
