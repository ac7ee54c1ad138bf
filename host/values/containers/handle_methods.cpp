// RID and Object.
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/rules/variant.hpp"
#include "host/values/builtins/define.hpp"
#include "host/values/containers/families.hpp"
#include "host/values/object_core.hpp"

namespace fake_godot::host {
namespace handle_methods {
namespace {

constexpr NativeFunction methods_of_rid[] = {
    method("is_valid", [](const RID& self) { return self.id != 0; }),
    method("get_id", [](const RID& self) { return self.id; }),
};

constexpr TypeDefinition types[] = {{VariantType::RID, methods_of_rid}};

bool has_property(ObjectCore* object, const StringName& name) {
    Variant ignored;
    if (object) return object->get(name, ignored);
    report(rules::variant_in_null_object, "in", concat("The property \"", name, "\" was looked for in a null object."));
    return false;
}

template <class Name>
constexpr OperatorDefinition property_test() {
    OperatorDefinition definition =
        operation(Operator::in, [](const Name& name, ObjectCore* object) { return has_property(object, name); });
    definition.refusal = [](const void* /*name*/, const void* object) {
        return Slot<ObjectCore*>::read(object) ? nullptr : "Invalid base object for 'in'";
    };
    return definition;
}

constexpr OperatorDefinition operators[] = {
    operation(Operator::equal, [](const RID& left, const RID& right) { return left == right; }),
    operation(Operator::not_equal, [](const RID& left, const RID& right) { return left != right; }),
    operation(Operator::less, [](const RID& left, const RID& right) { return left < right; }),
    operation(Operator::less_equal, [](const RID& left, const RID& right) { return left <= right; }),
    operation(Operator::greater, [](const RID& left, const RID& right) { return left > right; }),
    operation(Operator::greater_equal, [](const RID& left, const RID& right) { return left >= right; }),
    operation(Operator::equal, [](ObjectCore* left, ObjectCore* right) { return left == right; }),
    operation(Operator::not_equal, [](ObjectCore* left, ObjectCore* right) { return left != right; }),
    property_test<String>(),
    property_test<StringName>(),
};

}  // namespace
}  // namespace handle_methods

constinit const BuiltinFamily handle_family{.types = handle_methods::types, .operators = handle_methods::operators};

}  // namespace fake_godot::host
