// Holds the builtins to every embedded version's API.
#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/values/builtins/builtins.hpp"
#include "host/values/operations.hpp"
#include "host/values/serialization/text_reader.hpp"
#include "tests/support/value_test.hpp"

namespace fake_godot::host {
namespace {

std::vector<std::string> embedded_series() {
    std::vector<std::string> names;
    for (const api::ExtensionApi* api : api::embedded_apis()) names.push_back(concat("4.", api->version.minor));
    return names;
}

class ApiWalk : public ValueTest, public testing::WithParamInterface<std::string> {
protected:
    void SetUp() override {
        ValueTest::SetUp();
        restart(GetParam());
    }

    static const api::ExtensionApi& api() { return *profile().api; }
    static StringName name_of(const api::Text& text) { return StringName(text.view()); }

    static void expect_behaviour(const BuiltinFunction* function, const std::string& name) {
        ASSERT_TRUE(function && function->native) << name << " has no behaviour";
        EXPECT_TRUE(has_same_slots(*function->native, *function->newest)) << name << " disagrees with the newest API";
    }

    static void expect_defaults_parse(std::string_view owner, const api::Function& function) {
        for (const api::Argument& argument : function.arguments) {
            if (!argument.has_default) continue;
            const std::string_view spelling = argument.default_value;
            const std::string place = concat(owner, ".", function.name.view(), ": ", spelling);
            const VariantType type = argument.type->variant_type;
            if (type != VariantType::Nil) {
                EXPECT_EQ(default_value_of(argument).type(), type) << place;
            }
            if (spelling.empty()) continue;
            const std::optional<Variant> parsed = parse_variant(String(spelling));
            ASSERT_TRUE(parsed) << place;
            EXPECT_TRUE(parsed->is_nil() || can_convert_strict(parsed->type(), type)) << place;
        }
    }
};

TEST_P(ApiWalk, EveryMethodAndUtilityHasBehaviour) {
    for (const api::Builtin& builtin : api().builtins) {
        for (const api::Function& method : builtin.methods) {
            expect_behaviour(find_builtin_method(builtin.type, name_of(method.name)),
                             concat(builtin.name.view(), ".", method.name.view()));
        }
    }
    for (const api::Function& utility : api().utilities) {
        const BuiltinFunction* function = find_utility(name_of(utility.name));
        expect_behaviour(function, std::string(utility.name.view()));
        EXPECT_TRUE(function && function->utility_ptrcall) << utility.name.view();
    }
}

TEST_P(ApiWalk, EveryOperatorHasBehaviour) {
    for (const api::Builtin& builtin : api().builtins) {
        for (const api::BuiltinOperator& declared : builtin.operators) {
            const OperatorDefinition* found = find_operator(declared.op, builtin.type, declared.right->variant_type);
            EXPECT_TRUE(found && found->signature->result == slot_type_of(*declared.result))
                << builtin.name.view() << ' ' << operator_name(declared.op) << ' ' << declared.right->spelling.view();
        }
    }
}

TEST_P(ApiWalk, EveryConstructorHasBehaviour) {
    for (const api::Builtin& builtin : api().builtins) {
        const auto count = static_cast<int>(builtin.constructors.size());
        for (int index = 0; index < count; ++index) {
            const ConstructorDefinition* found = find_constructor(builtin.type, index);
            EXPECT_TRUE(found && found->signature->arguments.size() == builtin.constructors[index].arguments.size())
                << builtin.name.view() << " constructor " << index;
        }
        EXPECT_EQ(find_constructor(builtin.type, count), nullptr);
    }
}

TEST_P(ApiWalk, EveryMemberIndexAndConstantHasItsType) {
    for (const api::Builtin& builtin : api().builtins) {
        SCOPED_TRACE(builtin.name.c_str());
        for (const api::Member& member : builtin.members) {
            const MemberDefinition* found = find_member(builtin.type, name_of(member.name));
            EXPECT_TRUE(found && found->type == slot_type_of(*member.type)) << member.name.view();
        }
        for (const api::BuiltinConstant& constant : builtin.constants) {
            const std::optional<Variant> value = constant_value(builtin.type, name_of(constant.name));
            EXPECT_TRUE(value && value->type() == constant.type->variant_type) << constant.name.view();
        }
        if (builtin.type == VariantType::Dictionary) continue;
        const IndexingDefinition* indexing = find_indexing(builtin.type);
        EXPECT_TRUE((indexing ? indexing->element : SlotType{}) == slot_type_of(*builtin.indexing_result));
    }
}

TEST_P(ApiWalk, EveryDefaultParsesToItsType) {
    for (const api::Builtin& builtin : api().builtins) {
        for (const api::Function& method : builtin.methods) expect_defaults_parse(builtin.name, method);
    }
    for (const api::Class& type : api().classes) {
        for (const api::Function& method : type.methods) expect_defaults_parse(type.name, method);
    }
}

TEST_P(ApiWalk, WhatTheVersionLacksIsNotFound) {
    EXPECT_EQ(find_builtin_method(VariantType::Array, "duplicate_deep"_name) != nullptr, profile().at_least(5));
    EXPECT_EQ(find_operator(Operator::in, VariantType::RID, VariantType::Array) != nullptr, profile().at_least(4));
    EXPECT_EQ(find_constructor(VariantType::PackedVector4Array, 0) != nullptr, profile().at_least(3));
    EXPECT_EQ(find_builtin_method(VariantType::Array, StringName()), nullptr);
    EXPECT_EQ(find_builtin_method(VariantType{variant_type_count}, "size"_name), nullptr);
    EXPECT_EQ(find_operator(Operator{operator_count}, VariantType::Int, VariantType::Int), nullptr);
}

INSTANTIATE_TEST_SUITE_P(Godot, ApiWalk, testing::ValuesIn(embedded_series()),
                         [](const auto& info) { return "4_" + info.param.substr(2); });

}  // namespace
}  // namespace fake_godot::host
