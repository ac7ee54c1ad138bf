// Turns single facts into flat records.
#pragma once

#include "host/api/extension_api.hpp"
#include "host/api/model/facts.hpp"
#include "host/api/model/flat_writer.hpp"
#include "host/api/model/measured_defaults.hpp"

namespace fake_godot::host::api {

// Of a type as a dump spells it.
VariantType variant_type_of(std::string_view spelling);

// Each takes a line that outlives the builder. Most lines recur in every version, and are built once.
class MemberBuilder {
public:
    explicit MemberBuilder(FlatWriter& writer) : writer_(writer) {}

    // "int@int32"; empty for none.
    At<Type> type(std::string_view field);
    At<Function> function(std::string_view line);
    At<Constant> constant(std::string_view line);
    At<BuiltinOperator> builtin_operator(std::string_view line);
    At<BuiltinConstant> preset(std::string_view line);
    At<Member> member(std::string_view line);
    At<TypeSize> size(std::string_view line);
    At<MemberOffset> offset(std::string_view line);
    At<Singleton> singleton(std::string_view line);
    // `measured` may be null.
    At<Property> property(std::string_view line, const MeasuredProperty* measured);

private:
    At<Argument> argument(std::string_view field);

    FlatWriter& writer_;
    std::unordered_map<std::string, At<Type>> types_;
    std::unordered_map<std::string, At<Argument>> arguments_;
    std::unordered_map<std::string_view, At<Function>> functions_;
    std::unordered_map<std::string_view, At<Constant>> constants_;
    std::unordered_map<const MeasuredProperty*, std::unordered_map<std::string_view, At<Property>>> properties_;
};

}  // namespace fake_godot::host::api
