#include "host/interface/input_checks.hpp"

#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/rules/interface.hpp"
#include "host/diagnostics/rules/memory.hpp"
#include "host/interface/argument_checks.hpp"
#include "host/interface/value_destruction.hpp"

namespace fake_godot::host {
namespace {

[[gnu::cold, gnu::noinline]] void report_destroyed_input(const Callee& callee, Role role, VariantType type) {
    const std::string subject = callee.subject();
    report(
        rules::value_used_after_destruction, subject,
        concat("In a call of ", subject, ", ", role == Role::receiver ? "the receiver" : "an argument", " is no live ",
               type_name(type), ": it has been destroyed, was never constructed, or is of another type."));
}

// Interface functions and method binds check for null themselves. It is legal for an Object, and for a nil operand.
[[gnu::cold, gnu::noinline]] bool allows_null_input(const Callee& callee, Role role, SlotType type) {
    if (callee.kind != Callee::builtin_pointer && callee.kind != Callee::utility) return true;
    const bool is_nil_operand = type.type == VariantType::Nil && callee.function == "GDExtensionPtrOperatorEvaluator";
    if (type.type == VariantType::Object || is_nil_operand) return true;
    const std::string subject = callee.subject();
    report(rules::null_argument, subject,
           concat(subject, " was given null for ", role == Role::receiver ? "its receiver" : "an argument", '.'));
    return false;
}

// Nil where the value is sound, or where the call checks it itself.
VariantType destroyed_type_of(const Callee& callee, SlotType type, const void* slot) {
    if (type.form == SlotType::variant) {
        const Variant& value = *variant_at(slot);
        return is_acceptable(&value) && !is_intact(value) ? value.type() : VariantType::Nil;
    }
    if (type.type == VariantType::StringName && callee.kind == Callee::interface_function) return VariantType::Nil;
    return is_intact(type.type, slot) ? VariantType::Nil : type.type;
}

}  // namespace

CheckedInputs::CheckedInputs(const Callee& callee, uint64_t* words) : callee_(callee) {
    for (const Parameter& parameter : callee.on_entry) {
        if (parameter.form != Parameter::value && parameter.form != Parameter::id_value) continue;
        uint64_t& word = words[parameter.position];
        if (parameter.element == Parameter::whole) {
            word = reinterpret_cast<uint64_t>(check(parameter, from_word<const void*>(word)));
        } else {
            check_element(parameter, word);
        }
    }
}

const void* CheckedInputs::check(const Parameter& parameter, const void* slot) {
    if (!slot) {
        can_run_ &= allows_null_input(callee_, parameter.role, parameter.slot);
        return nullptr;
    }
    const VariantType destroyed = destroyed_type_of(callee_, parameter.slot, slot);
    if (destroyed == VariantType::Nil) return slot;
    report_destroyed_input(callee_, parameter.role, destroyed);
    return stand_ins_.emplace_front(parameter.slot, Variant::default_of(destroyed)).address();
}

void CheckedInputs::check_element(const Parameter& parameter, uint64_t& list) {
    const auto* slots = from_word<const void* const*>(list);
    if (!slots) {
        if (parameter.element == 0) can_run_ &= allows_null_input(callee_, parameter.role, slot_of(VariantType::Nil));
        return;
    }
    const void* slot = check(parameter, slots[parameter.element]);
    if (slot == slots[parameter.element]) return;
    // The list's elements are the last parameters.
    if (mended_list_.empty()) mended_list_.assign(slots, slots + callee_.on_entry.back().element + 1);
    mended_list_[parameter.element] = slot;
    list = reinterpret_cast<uint64_t>(mended_list_.data());
}

}  // namespace fake_godot::host
