// Operators, constructors and constants.
#include "host/values/operations.hpp"

#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/values/all_types.hpp"
#include "host/values/builtins/builtins.hpp"
#include "host/values/object_calls.hpp"
#include "host/values/serialization/text_reader.hpp"
#include "host/values/slot_frame.hpp"

namespace fake_godot::host {
namespace {

// A freed object counts as null.
const void* operand_slot(const Variant& operand, ObjectCore*& live_object) {
    if (operand.type() != VariantType::Object) return operand.is_nil() ? &operand : operand.slot();
    live_object = operand.object();
    return &live_object;
}

bool constructor_accepts(const Signature& signature, Arguments arguments) {
    if (signature.arguments.size() != arguments.size()) return false;
    for (size_t index = 0; index < arguments.size(); ++index) {
        if (!can_convert_strict(arguments[index]->type(), signature.arguments[index].type)) return false;
    }
    return true;
}

// A few constructors are chosen like the rest, but then refuse to convert.
bool constructor_insists_on(VariantType type, size_t count, VariantType wanted, VariantType given) {
    switch (type) {
    case VariantType::Nil: return given != VariantType::Nil;
    case VariantType::Int:
    case VariantType::Float: return given == VariantType::NodePath;
    case VariantType::Array:
        if (given == VariantType::String) return false;
        [[fallthrough]];
    case VariantType::Dictionary: return count > 1 && wanted != VariantType::Nil && wanted != given;
    default: return Variant::is_packed(type) && wanted == VariantType::Array && given != wanted;
    }
}

Variant run_constructor(const ConstructorDefinition& constructor, Arguments arguments, CallError& error) {
    const Signature& signature = *constructor.signature;
    const VariantType type = signature.result.type;
    SlotFrame frame;
    for (size_t index = 0; index < arguments.size(); ++index) {
        const SlotType wanted = signature.arguments[index];
        if (constructor_insists_on(type, arguments.size(), wanted.type, arguments[index]->type())) {
            error = {CallError::invalid_argument, static_cast<int32_t>(index), static_cast<int32_t>(wanted.type)};
            return {};
        }
        frame.add(wanted, *arguments[index]);
    }
    // Unlike their ptrcalls, these take a null or freed object.
    if (arguments.size() == 2 && (type == VariantType::Callable || type == VariantType::Signal)) {
        const ObjectId object = arguments[0]->object_handle().id;
        const auto name = arguments[1]->as<StringName>();
        return type == VariantType::Callable ? Variant(Callable(object, name)) : Variant(Signal{name, object});
    }
    // A blank slot owns nothing, so it can be constructed over.
    return collect_result(signature.result, [&](void* result) { constructor.construct(result, frame.slots()); });
}

const api::BuiltinConstant* find_builtin_constant(const api::ExtensionApi& api, VariantType type,
                                                  std::string_view name) {
    const api::Builtin* builtin = api.builtin(type);
    return builtin ? builtin->constants.find(name) : nullptr;
}

}  // namespace

bool evaluate(Operator op, const Variant& left, const Variant& right, Variant& result) {
    const OperatorDefinition* definition = find_operator(op, left.type(), right.type());
    if (!definition) {
        result = {};
        return false;
    }
    // A freed object is still a key of its own.
    if (op == Operator::in && right.is<Dictionary>()) {
        result = right.get<Dictionary>().has(left);
        return true;
    }
    ObjectCore* objects[2] = {};
    const void* left_slot = operand_slot(left, objects[0]);
    const void* right_slot = operand_slot(right, objects[1]);
    if (const char* refusal = definition->refusal ? definition->refusal(left_slot, right_slot) : nullptr) {
        result = refusal;
        return false;
    }
    result = collect_result(definition->signature->result,
                            [&](void* answer) { definition->evaluate(left_slot, right_slot, answer); });
    return true;
}

Variant construct(VariantType type, Arguments arguments, CallError& error) {
    const int count = constructor_count(type);
    for (int index = 0; index < count; ++index) {
        const ConstructorDefinition* constructor = find_constructor(type, index);
        if (constructor && constructor_accepts(*constructor->signature, arguments)) {
            return run_constructor(*constructor, arguments, error);
        }
    }
    // Object has one more constructor, which matches any one argument and then takes only nil.
    const bool reaches_nil_object = type == VariantType::Object && arguments.size() == 1;
    error = {reaches_nil_object ? CallError::invalid_argument : CallError::invalid_method};
    return {};
}

std::optional<Variant> constant_value(VariantType type, const StringName& name) {
    const std::string spelled = name.utf8();
    const api::BuiltinConstant* constant = find_builtin_constant(*profile().api, type, spelled);
    if (!constant) return std::nullopt;
    // Older dumps cut the named colours to six digits.
    const api::BuiltinConstant* newest = find_builtin_constant(*api::embedded_apis().back(), type, spelled);
    return parse_variant(String((newest ? newest : constant)->value.view()));
}

}  // namespace fake_godot::host
