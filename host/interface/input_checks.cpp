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

bool check_input(const Callee& callee, Role role, SlotType type, const void* slot) {
    if (!slot) return allows_null_input(callee, role, type);
    if (type.form == SlotType::variant) {
        const Variant& value = *variant_at(slot);
        if (is_acceptable(&value) && Variant::owns_payload(value.type()) && !is_intact(value)) [[unlikely]] {
            report_destroyed_input(callee, role, value.type());
        }
    } else if (Variant::owns_payload(type.type) && !is_intact(type.type, slot)) [[unlikely]] {
        // Interface functions check the names of classes and members themselves.
        if (type.type == VariantType::StringName && callee.kind == Callee::interface_function) return true;
        report_destroyed_input(callee, role, type.type);
    }
    return true;
}

}  // namespace

bool check_inputs(const Callee& callee, void* const* arguments) {
    bool can_run = true;
    for (const Parameter& parameter : callee.on_entry) {
        if (parameter.form != Parameter::value && parameter.form != Parameter::value_list) continue;
        const void* address = *static_cast<const void* const*>(arguments[parameter.position]);
        if (parameter.form == Parameter::value) {
            can_run &= check_input(callee, parameter.role, parameter.slot, address);
        } else if (const auto* slots = static_cast<const void* const*>(address)) {
            for (const SlotType type : callee.list_slots)
                can_run &= check_input(callee, Role::argument, type, *slots++);
        } else {
            can_run &= allows_null_input(callee, Role::argument, slot_of(VariantType::Nil));
        }
    }
    return can_run;
}

}  // namespace fake_godot::host
