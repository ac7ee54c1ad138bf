#include "host/interface/destroyed_inputs.hpp"

#include "host/diagnostics/finding.hpp"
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

void check_input(const Callee& callee, Role role, SlotType type, const void* slot) {
    if (!slot) return;
    if (type.form == SlotType::variant) {
        const Variant& value = *variant_at(slot);
        if (is_acceptable(&value) && Variant::owns_payload(value.type()) && !is_intact(value)) [[unlikely]] {
            report_destroyed_input(callee, role, value.type());
        }
    } else if (Variant::owns_payload(type.type) && !is_intact(type.type, slot)) [[unlikely]] {
        // Interface functions check the names of classes and members themselves.
        if (type.type == VariantType::StringName && callee.kind == Callee::interface_function) return;
        report_destroyed_input(callee, role, type.type);
    }
}

}  // namespace

void report_destroyed_inputs(const Callee& callee, void* const* arguments) {
    for (const Parameter& parameter : callee.on_entry) {
        if (parameter.form != Parameter::value && parameter.form != Parameter::value_list) continue;
        const void* address = *static_cast<const void* const*>(arguments[parameter.position]);
        if (parameter.form == Parameter::value) {
            check_input(callee, parameter.role, parameter.slot, address);
        } else if (const auto* slots = static_cast<const void* const*>(address)) {
            for (const SlotType type : callee.list_slots) check_input(callee, Role::argument, type, *slots++);
        }
    }
}

}  // namespace fake_godot::host
