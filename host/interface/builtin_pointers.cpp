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

constexpr SlotType whole_variant_slot = slot_of(VariantType::Nil);

// Names a pointer for the record. `function` is the JSON's name for the pointer's type. `describe` is a lambda without
// captures, which adds the parameters to a Callee, given the owner and perhaps the subject.
template <class Describe, class Subject = void>
CalleeRecipe pointer_recipe(const char* function, VariantType owner, std::string_view member, Describe /*describe*/,
                            const Subject* subject = nullptr) {
    const auto make = [](const CalleeRecipe& recipe) {
        Callee callee{Callee::builtin_pointer, recipe.function, std::string(type_name(recipe.owner)),
                      std::string(recipe.member)};
        if constexpr (std::is_void_v<Subject>) {
            Describe()(callee, recipe.owner);
        } else {
            Describe()(callee, recipe.owner, *static_cast<const Subject*>(recipe.subject));
        }
        return callee;
    };
    return {make, subject, function, member, owner};
}

// Pointer types that are the same in C++ are passed alike, so one signature serves them.
template <class Pointer>
Pointer stub_of_pointer(const Behaviour& behaviour, const CalleeRecipe& recipe) {
    static const api::Signature& signature = *api::embedded_interface().types.find(recipe.function)->signature;
    return reinterpret_cast<Pointer>(stub_for(behaviour, signature, recipe));
}

// The recipe's subject and owner tell apart what shares an implementation.
template <class Pointer>
Pointer hand_out(Pointer direct, const CalleeRecipe& recipe) {
    if (!direct || !gate_settings().observed) return direct;
    return stub_of_pointer<Pointer>(calling(direct, recipe.subject, static_cast<uint32_t>(recipe.owner)), recipe);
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
SlotType indexed_element_of(VariantType type) {
    if (type == VariantType::Dictionary) return whole_variant_slot;
    const IndexingDefinition* indexing = find_indexing(type);
    return indexing ? indexing->element : SlotType{};
}

bool can_be_indexed(GDExtensionVariantType type) {
    return check_variant_type(type) && indexed_element_of(to_variant_type(type)).form != SlotType::none;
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

template <class Pointer>
Pointer hand_out_function(const BuiltinFunction& function, Pointer direct, const CalleeRecipe& recipe) {
    const auto& declared = *static_cast<const api::Function*>(recipe.subject);
    if (direct && has_same_slots(*function.native, declared)) return hand_out(direct, recipe);
    return stub_of_pointer<Pointer>(adapting(function, declared, recipe.owner), recipe);
}

}  // namespace

namespace impl {

GDExtensionVariantFromTypeConstructorFunc get_variant_from_type_constructor(GDExtensionVariantType type) {
    const auto describe = [](Callee& callee, VariantType owner) { callee.takes(Role::argument, 1, slot_of(owner)); };
    return hand_out(converters_of(type).to_variant, pointer_recipe("GDExtensionVariantFromTypeConstructorFunc",
                                                                   to_variant_type(type), "to_variant", describe));
}

GDExtensionTypeFromVariantConstructorFunc get_variant_to_type_constructor(GDExtensionVariantType type) {
    const auto describe = [](Callee& callee, VariantType owner) {
        callee.takes(Role::argument, 1, whole_variant_slot).gives(0, slot_of(owner));
    };
    return hand_out(converters_of(type).from_variant, pointer_recipe("GDExtensionTypeFromVariantConstructorFunc",
                                                                     to_variant_type(type), "from_variant", describe));
}

GDExtensionVariantGetInternalPtrFunc variant_get_ptr_internal_getter(GDExtensionVariantType type) {
    const auto describe = [](Callee& callee, VariantType /*owner*/) {
        callee.takes(Role::receiver, 0, whole_variant_slot);
    };
    return hand_out(converters_of(type).contents, pointer_recipe("GDExtensionVariantGetInternalPtrFunc",
                                                                 to_variant_type(type), "in_variant", describe));
}

GDExtensionPtrDestructor variant_get_ptr_destructor(GDExtensionVariantType type) {
    const auto describe = [](Callee& callee, VariantType owner) {
        callee.on_entry.push_back({Role::receiver, Parameter::doomed_value, 0, slot_of(owner), true});
    };
    return hand_out(checked_functions_of(type).destroy,
                    pointer_recipe("GDExtensionPtrDestructor", to_variant_type(type), "destroy", describe));
}

GDExtensionPtrConstructor variant_get_ptr_constructor(GDExtensionVariantType type, int32_t index) {
    if (!check_variant_type(type)) return nullptr;
    const VariantType owner = to_variant_type(type);
    const ConstructorDefinition* constructor = index < 0 ? nullptr : find_constructor(owner, index);
    const api::Builtin* declared = profile().api->builtin(owner);
    const auto count = static_cast<int64_t>(declared ? declared->constructors.size() : 0);
    if (!constructor && !check_index("p_constructor", index, count)) return nullptr;
    const char* function = "GDExtensionPtrConstructor";
    if (!constructor) {
        return stub_of_pointer<GDExtensionPtrConstructor>(
            unsupported_behaviour(&declared->constructors[index]),
            pointer_recipe(function, owner, "new", [](Callee& /*callee*/, VariantType /*owner*/) {}));
    }
    const auto describe = [](Callee& callee, VariantType /*owner*/, const Signature& signature) {
        callee.takes_values(1, signature.arguments).gives(0, signature.result);
    };
    return hand_out(constructor->construct, pointer_recipe(function, owner, "new", describe, constructor->signature));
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
    const auto describe = [](Callee& callee, VariantType /*owner*/, const Signature& signature) {
        callee.member.insert(0, "operator ");
        int position = 0;
        for (const SlotType operand : signature.arguments) callee.takes(Role::argument, position++, operand);
        callee.gives(2, signature.result);
    };
    return stub_of_pointer<GDExtensionPtrOperatorEvaluator>(
        is_checked ? Behaviour{evaluate_checking_divisor, nullptr, definition}
                   : calling(definition->evaluate, definition),
        pointer_recipe("GDExtensionPtrOperatorEvaluator", to_variant_type(left),
                       operator_name(static_cast<Operator>(op)), describe, definition->signature));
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
    const auto describe = [](Callee& callee, VariantType self, const api::Function& function) {
        if (!function.is_static) callee.takes(Role::receiver, 0, slot_of(self));
        callee.takes_declared(function, 1, 3, 2);
    };
    return hand_out_function(*method, method->native ? method->native->ptrcall : nullptr,
                             pointer_recipe("GDExtensionPtrBuiltInMethod", owner, declared->name, describe, declared));
}

GDExtensionPtrUtilityFunction variant_get_ptr_utility_function(const void* name, GDExtensionInt hash) {
    if (!accepts(__func__, name)) return nullptr;
    const BuiltinFunction* utility = find_utility(name_at(name));
    if (!utility || utility->declared->hash != hash) {
        engine_error("Error getting utility function ", name_at(name), ", hash mismatch.");
        return nullptr;
    }
    const auto describe = [](Callee& callee, VariantType /*owner*/, const api::Function& function) {
        callee.kind = Callee::utility;
        callee.owner.clear();
        callee.takes_declared(function, 1, 2, 0);
    };
    return hand_out_function(*utility, utility->utility_ptrcall,
                             pointer_recipe("GDExtensionPtrUtilityFunction", VariantType::Nil, utility->declared->name,
                                            describe, utility->declared));
}

GDExtensionPtrGetter variant_get_ptr_getter(GDExtensionVariantType type, const void* name) {
    const MemberDefinition* member = checked_member(__func__, type, name);
    if (!member) return nullptr;
    const auto describe = [](Callee& callee, VariantType owner, const MemberDefinition& definition) {
        callee.takes(Role::receiver, 0, slot_of(owner)).gives(1, definition.type).member.insert(0, "get_");
    };
    return hand_out(member->get,
                    pointer_recipe("GDExtensionPtrGetter", to_variant_type(type), member->name, describe, member));
}

GDExtensionPtrSetter variant_get_ptr_setter(GDExtensionVariantType type, const void* name) {
    const MemberDefinition* member = checked_member(__func__, type, name);
    if (!member) return nullptr;
    const auto describe = [](Callee& callee, VariantType owner, const MemberDefinition& definition) {
        callee.takes(Role::receiver, 0, slot_of(owner))
            .takes(Role::argument, 1, definition.type)
            .member.insert(0, "set_");
    };
    return hand_out(member->set,
                    pointer_recipe("GDExtensionPtrSetter", to_variant_type(type), member->name, describe, member));
}

GDExtensionPtrIndexedGetter variant_get_ptr_indexed_getter(GDExtensionVariantType type) {
    if (!can_be_indexed(type)) return nullptr;
    const auto describe = [](Callee& callee, VariantType owner) {
        takes_self_and_index(callee, owner).gives(2, indexed_element_of(owner));
    };
    return hand_out(checked_functions_of(type).get_indexed,
                    pointer_recipe("GDExtensionPtrIndexedGetter", to_variant_type(type), "get_indexed", describe));
}

GDExtensionPtrIndexedSetter variant_get_ptr_indexed_setter(GDExtensionVariantType type) {
    if (!can_be_indexed(type)) return nullptr;
    const auto describe = [](Callee& callee, VariantType owner) {
        takes_self_and_index(callee, owner).takes(Role::argument, 2, indexed_element_of(owner));
    };
    return hand_out(checked_functions_of(type).set_indexed,
                    pointer_recipe("GDExtensionPtrIndexedSetter", to_variant_type(type), "set_indexed", describe));
}

GDExtensionPtrKeyedGetter variant_get_ptr_keyed_getter(GDExtensionVariantType type) {
    const auto describe = [](Callee& callee, VariantType owner) {
        takes_self_and_key(callee, owner).gives(2, whole_variant_slot);
    };
    return hand_out(checked_functions_of(type).get_keyed,
                    pointer_recipe("GDExtensionPtrKeyedGetter", to_variant_type(type), "get_keyed", describe));
}

GDExtensionPtrKeyedSetter variant_get_ptr_keyed_setter(GDExtensionVariantType type) {
    const auto describe = [](Callee& callee, VariantType owner) {
        takes_self_and_key(callee, owner).takes(Role::argument, 2, whole_variant_slot);
    };
    return hand_out(checked_functions_of(type).set_keyed,
                    pointer_recipe("GDExtensionPtrKeyedSetter", to_variant_type(type), "set_keyed", describe));
}

GDExtensionPtrKeyedChecker variant_get_ptr_keyed_checker(GDExtensionVariantType type) {
    const auto describe = [](Callee& callee, VariantType owner) {
        takes_self_and_key(callee, owner).on_return.push_back({Role::result, Parameter::boolean});
    };
    return hand_out(checked_functions_of(type).has_key,
                    pointer_recipe("GDExtensionPtrKeyedChecker", to_variant_type(type), "has_key", describe));
}

}  // namespace impl
}  // namespace fake_godot::host
