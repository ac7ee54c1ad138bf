// The interface functions that hand out pointers to other functions. An observed gate hands out stubs for them.
#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/diagnostics/rules/math.hpp"
#include "host/interface/argument_checks.hpp"
#include "host/interface/stub.hpp"
#include "host/interface/type_functions.hpp"
#include "host/values/builtins/builtins.hpp"

namespace fake_godot::host {
namespace {

// Names a pointer for the record. Its `function` is the JSON's name for the pointer's type.
struct PointerLabel {
    const char* function;
    VariantType owner;
    std::string_view member;
};

constexpr SlotType whole_variant_slot = slot_of(VariantType::Nil);

template <class Describe>
InterfaceFunction stub_of_pointer(const Behaviour& behaviour, const PointerLabel& label, const Describe& describe) {
    if (const InterfaceFunction stub = find_stub(behaviour)) return stub;
    Callee callee{Callee::builtin_pointer, label.function, std::string(type_name(label.owner)),
                  std::string(label.member)};
    describe(callee);
    return make_stub(behaviour, *api::embedded_interface().types.find(label.function)->signature, std::move(callee));
}

// `detail` tells apart what shares an implementation. `describe` adds the parameters to a Callee.
template <class Pointer, class Describe>
Pointer hand_out(Pointer direct, const void* detail, const PointerLabel& label, const Describe& describe) {
    if (!direct || !gate_settings().observed) return direct;
    const Behaviour behaviour = calling(direct, detail, static_cast<uint32_t>(label.owner));
    return reinterpret_cast<Pointer>(stub_of_pointer(behaviour, label, describe));
}

const TypeFunctions& checked_functions_of(GDExtensionVariantType type) {
    return functions_of(check_variant_type(type) ? to_variant_type(type) : VariantType::Nil);
}

const TypeFunctions& converters_of(GDExtensionVariantType type) {
    const bool is_valid = type != GDEXTENSION_VARIANT_TYPE_NIL && static_cast<uint32_t>(type) < simulated_type_count();
    if (!is_valid) engine_error("Getting Variant conversion function with invalid type");
    return functions_of(is_valid ? to_variant_type(type) : VariantType::Nil);
}

const MemberDefinition* checked_member(const char* function, GDExtensionVariantType type, const void* name) {
    if (!accepts(function, any_argument, name) || !check_variant_type(type)) return nullptr;
    return find_member(to_variant_type(type), name_at(name));
}

// Of form none where the type cannot be indexed.
SlotType indexed_element_of(GDExtensionVariantType type) {
    if (!check_variant_type(type)) return {};
    if (type == GDEXTENSION_VARIANT_TYPE_DICTIONARY) return whole_variant_slot;
    const IndexingDefinition* indexing = find_indexing(to_variant_type(type));
    return indexing ? indexing->element : SlotType{};
}

Callee& takes_self_and_index(Callee& callee, VariantType type) {
    callee.takes(Role::receiver, 0, slot_of(type)).on_entry.push_back({Role::argument, Parameter::number, 1});
    return callee;
}

Callee& takes_self_and_key(Callee& callee, VariantType type) {
    return callee.takes(Role::receiver, 0, slot_of(type)).takes(Role::argument, 1, whole_variant_slot);
}

void evaluate_checking_divisor(const Behaviour& self, const Callee& callee, void* /*result*/, void* const* arguments) {
    const auto& definition = *static_cast<const OperatorDefinition*>(self.detail);
    const void* left = argument_at<const void*>(arguments, 0);
    const void* right = argument_at<const void*>(arguments, 1);
    if (const char* refusal = definition.refusal(left, right)) {
        return report(rules::division_by_zero, concat(callee.owner, '.', callee.member), concat(refusal, "."));
    }
    definition.evaluate(left, right, argument_at<void*>(arguments, 2));
}

bool divides_integers(const OperatorDefinition& definition) {
    return definition.refusal && (definition.op == Operator::divide || definition.op == Operator::modulo) &&
           definition.signature->result.type != VariantType::String;
}

// For a caller that was compiled against another signature than the implementation has.
Behaviour adapting(const BuiltinFunction& function, const api::Function& declared, VariantType type) {
    const auto run = [](const Behaviour& self, const Callee& callee, void* /*result*/, void* const* arguments) {
        const auto& native = *static_cast<const NativeFunction*>(self.detail);
        const auto& signature = *static_cast<const api::Function*>(self.more_detail);
        const auto* list = argument_at<const void* const*>(arguments, 1);
        void* first = argument_at<void*>(arguments, 0);
        const StringName name(callee.member);
        if (callee.kind == Callee::utility) {
            ptrcall_adapted(native, signature, *find_utility(name)->newest, nullptr, list, first,
                            argument_at<int32_t>(arguments, 2));
        } else {
            ptrcall_adapted(native, signature,
                            *find_builtin_method(static_cast<VariantType>(self.variety), name)->newest, first, list,
                            argument_at<void*>(arguments, 2), argument_at<int32_t>(arguments, 3));
        }
    };
    if (!function.native) return unsupported_behaviour(&declared);
    return {run, nullptr, function.native, &declared, static_cast<uint32_t>(type)};
}

template <class Pointer, class Describe>
Pointer hand_out_function(const BuiltinFunction& function, const api::Function& declared, Pointer direct,
                          const PointerLabel& label, const Describe& describe) {
    if (direct && has_same_slots(*function.native, declared)) return hand_out(direct, &declared, label, describe);
    return reinterpret_cast<Pointer>(stub_of_pointer(adapting(function, declared, label.owner), label, describe));
}

}  // namespace

namespace impl {

GDExtensionVariantFromTypeConstructorFunc get_variant_from_type_constructor(GDExtensionVariantType type) {
    const VariantType owner = to_variant_type(type);
    return hand_out(converters_of(type).to_variant, nullptr,
                    {"GDExtensionVariantFromTypeConstructorFunc", owner, "to_variant"},
                    [&](Callee& callee) { callee.takes(Role::argument, 1, slot_of(owner)); });
}

GDExtensionTypeFromVariantConstructorFunc get_variant_to_type_constructor(GDExtensionVariantType type) {
    const VariantType owner = to_variant_type(type);
    return hand_out(
        converters_of(type).from_variant, nullptr, {"GDExtensionTypeFromVariantConstructorFunc", owner, "from_variant"},
        [&](Callee& callee) { callee.takes(Role::argument, 1, whole_variant_slot).gives(0, slot_of(owner)); });
}

GDExtensionVariantGetInternalPtrFunc variant_get_ptr_internal_getter(GDExtensionVariantType type) {
    return hand_out(converters_of(type).contents, nullptr,
                    {"GDExtensionVariantGetInternalPtrFunc", to_variant_type(type), "in_variant"},
                    [](Callee& callee) { callee.takes(Role::receiver, 0, whole_variant_slot); });
}

GDExtensionPtrDestructor variant_get_ptr_destructor(GDExtensionVariantType type) {
    const VariantType owner = to_variant_type(type);
    return hand_out(checked_functions_of(type).destroy, nullptr, {"GDExtensionPtrDestructor", owner, "destroy"},
                    [&](Callee& callee) {
                        callee.on_entry.push_back({Role::receiver, Parameter::doomed_value, 0, slot_of(owner), true});
                    });
}

GDExtensionPtrConstructor variant_get_ptr_constructor(GDExtensionVariantType type, int32_t index) {
    if (!check_variant_type(type)) return nullptr;
    const VariantType owner = to_variant_type(type);
    const ConstructorDefinition* constructor = index < 0 ? nullptr : find_constructor(owner, index);
    const api::Builtin* declared = profile().api->builtin(owner);
    const auto count = static_cast<int64_t>(declared ? declared->constructors.size() : 0);
    if (!constructor && !check_index("p_constructor", index, count)) return nullptr;
    const PointerLabel label{"GDExtensionPtrConstructor", owner, "new"};
    if (!constructor) {
        return reinterpret_cast<GDExtensionPtrConstructor>(
            stub_of_pointer(unsupported_behaviour(&declared->constructors[index]), label, [](Callee& /*callee*/) {}));
    }
    return hand_out(constructor->construct, constructor->signature, label, [&](Callee& callee) {
        const Signature& signature = *constructor->signature;
        callee.takes_values(1, {signature.arguments.begin(), signature.arguments.end()}).gives(0, signature.result);
    });
}

GDExtensionPtrOperatorEvaluator variant_get_ptr_operator_evaluator(GDExtensionVariantOperator op,
                                                                   GDExtensionVariantType left,
                                                                   GDExtensionVariantType right) {
    if (!check_index("p_operator", static_cast<int32_t>(op), operator_count)) return nullptr;
    if (!check_variant_type(left) || !check_variant_type(right)) return nullptr;
    const OperatorDefinition* definition =
        find_operator(static_cast<Operator>(op), to_variant_type(left), to_variant_type(right));
    if (!definition) return nullptr;
    const bool is_checked = divides_integers(*definition);
    if (!is_checked && !gate_settings().observed) return definition->evaluate;
    Behaviour behaviour =
        calling(definition->evaluate, definition, (op * variant_type_count + left) * variant_type_count + right);
    if (is_checked) behaviour.run = evaluate_checking_divisor;
    const PointerLabel label{"GDExtensionPtrOperatorEvaluator", to_variant_type(left),
                             operator_name(static_cast<Operator>(op))};
    return reinterpret_cast<GDExtensionPtrOperatorEvaluator>(stub_of_pointer(behaviour, label, [&](Callee& callee) {
        callee.member.insert(0, "operator ");
        int position = 0;
        for (const SlotType operand : definition->signature->arguments)
            callee.takes(Role::argument, position++, operand);
        callee.gives(2, definition->signature->result);
    }));
}

GDExtensionPtrBuiltInMethod variant_get_ptr_builtin_method(GDExtensionVariantType type, const void* name,
                                                           GDExtensionInt hash) {
    if (!accepts(__func__, any_argument, name) || !check_variant_type(type)) return nullptr;
    const VariantType owner = to_variant_type(type);
    const BuiltinFunction* method = find_builtin_method(owner, name_at(name));
    const api::Function* declared =
        method ? api::signature_for_hash(*profile().api->builtin(owner), *method->declared, static_cast<uint32_t>(hash))
               : nullptr;
    if (!declared) {
        engine_error("Error getting method ", name_at(name), ", missing or hash mismatch.");
        return nullptr;
    }
    return hand_out_function(*method, *declared, method->native ? method->native->ptrcall : nullptr,
                             {"GDExtensionPtrBuiltInMethod", owner, declared->name}, [&](Callee& callee) {
                                 if (!declared->is_static) callee.takes(Role::receiver, 0, slot_of(owner));
                                 callee.takes_declared(*declared, 1, 3, 2);
                             });
}

GDExtensionPtrUtilityFunction variant_get_ptr_utility_function(const void* name, GDExtensionInt hash) {
    if (!accepts(__func__, name)) return nullptr;
    const BuiltinFunction* utility = find_utility(name_at(name));
    if (!utility || utility->declared->hash != hash) {
        engine_error("Error getting utility function ", name_at(name), ", hash mismatch.");
        return nullptr;
    }
    const api::Function& declared = *utility->declared;
    return hand_out_function(*utility, declared, utility->utility_ptrcall,
                             {"GDExtensionPtrUtilityFunction", VariantType::Nil, declared.name}, [&](Callee& callee) {
                                 callee.kind = Callee::utility;
                                 callee.owner.clear();
                                 callee.takes_declared(declared, 1, 2, 0);
                             });
}

GDExtensionPtrGetter variant_get_ptr_getter(GDExtensionVariantType type, const void* name) {
    const MemberDefinition* member = checked_member(__func__, type, name);
    if (!member) return nullptr;
    const VariantType owner = to_variant_type(type);
    return hand_out(member->get, member, {"GDExtensionPtrGetter", owner, member->name}, [&](Callee& callee) {
        callee.takes(Role::receiver, 0, slot_of(owner)).gives(1, member->type).member.insert(0, "get_");
    });
}

GDExtensionPtrSetter variant_get_ptr_setter(GDExtensionVariantType type, const void* name) {
    const MemberDefinition* member = checked_member(__func__, type, name);
    if (!member) return nullptr;
    const VariantType owner = to_variant_type(type);
    return hand_out(member->set, member, {"GDExtensionPtrSetter", owner, member->name}, [&](Callee& callee) {
        callee.takes(Role::receiver, 0, slot_of(owner)).takes(Role::argument, 1, member->type).member.insert(0, "set_");
    });
}

GDExtensionPtrIndexedGetter variant_get_ptr_indexed_getter(GDExtensionVariantType type) {
    const SlotType element = indexed_element_of(type);
    if (element.form == SlotType::none) return nullptr;
    const VariantType owner = to_variant_type(type);
    return hand_out(functions_of(owner).get_indexed, nullptr, {"GDExtensionPtrIndexedGetter", owner, "get_indexed"},
                    [&](Callee& callee) { takes_self_and_index(callee, owner).gives(2, element); });
}

GDExtensionPtrIndexedSetter variant_get_ptr_indexed_setter(GDExtensionVariantType type) {
    const SlotType element = indexed_element_of(type);
    if (element.form == SlotType::none) return nullptr;
    const VariantType owner = to_variant_type(type);
    return hand_out(functions_of(owner).set_indexed, nullptr, {"GDExtensionPtrIndexedSetter", owner, "set_indexed"},
                    [&](Callee& callee) { takes_self_and_index(callee, owner).takes(Role::argument, 2, element); });
}

GDExtensionPtrKeyedGetter variant_get_ptr_keyed_getter(GDExtensionVariantType type) {
    const VariantType owner = to_variant_type(type);
    return hand_out(checked_functions_of(type).get_keyed, nullptr, {"GDExtensionPtrKeyedGetter", owner, "get_keyed"},
                    [&](Callee& callee) { takes_self_and_key(callee, owner).gives(2, whole_variant_slot); });
}

GDExtensionPtrKeyedSetter variant_get_ptr_keyed_setter(GDExtensionVariantType type) {
    const VariantType owner = to_variant_type(type);
    return hand_out(
        checked_functions_of(type).set_keyed, nullptr, {"GDExtensionPtrKeyedSetter", owner, "set_keyed"},
        [&](Callee& callee) { takes_self_and_key(callee, owner).takes(Role::argument, 2, whole_variant_slot); });
}

GDExtensionPtrKeyedChecker variant_get_ptr_keyed_checker(GDExtensionVariantType type) {
    const VariantType owner = to_variant_type(type);
    return hand_out(checked_functions_of(type).has_key, nullptr, {"GDExtensionPtrKeyedChecker", owner, "has_key"},
                    [&](Callee& callee) {
                        takes_self_and_key(callee, owner).on_return.push_back({Role::result, Parameter::boolean});
                    });
}

}  // namespace impl
}  // namespace fake_godot::host
