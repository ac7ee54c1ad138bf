#include "host/interface/argument_checks.hpp"

#include "host/api/changes.hpp"
#include "host/api/interface_api.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/diagnostics/rules/interface.hpp"
#include "host/diagnostics/rules/memory.hpp"

namespace fake_godot::host {
namespace {

std::string parameter_label(const char* function, size_t position) {
    const auto* declared = api::embedded_interface().functions.find(function);
    if (!declared || position >= declared->signature->arguments.size()) return concat("argument ", position + 1);
    return std::string(declared->signature->arguments[position].name.view());
}

void report_null_parameter(const char* function, const std::string& parameter) {
    report(rules::null_argument, function, concat(function, " was given null for ", parameter, "."));
}

void report_variant_parameter(const char* function, const std::string& parameter, const Variant* value) {
    if (!value) return report_null_parameter(function, parameter);
    report(rules::variant_uninitialized, function,
           concat("The Variant that ", function, " was given for ", parameter, " holds no known type."));
}

}  // namespace

void report_argument(const char* function, size_t position, const void* /*pointer*/) {
    report_null_parameter(function, parameter_label(function, position));
}

void report_argument(const char* function, size_t position, VariantType type) {
    report(rules::argument_out_of_range, function,
           concat(function, " was given ", static_cast<int32_t>(type), " for ", parameter_label(function, position),
                  ", which is no Variant type."));
}

void report_argument(const char* function, size_t position, const Variant* value) {
    report_variant_parameter(function, parameter_label(function, position), value);
}

void report_argument(const char* function, size_t position, CountedVariants list) {
    const std::string parameter = parameter_label(function, position);
    if (list.count < 0) {
        return report(rules::argument_out_of_range, function,
                      concat(function, " was given ", list.count, " arguments."));
    }
    if (!list.pointers) return report_null_parameter(function, parameter);
    for (int64_t index = 0; index < list.count; ++index) {
        const Variant* value = list.arguments()[index];
        if (!is_acceptable(value)) return report_variant_parameter(function, concat(parameter, '[', index, ']'), value);
    }
}

void report_argument(const char* function, size_t position, CheckedName name) {
    if (!name.address) return report_argument(function, position, name.address);
    report(rules::argument_out_of_range, function,
           concat("What ", function, " was given for ", parameter_label(function, position),
                  " is no StringName, or one that has been destroyed."));
}

uint32_t simulated_type_count() {
    return variant_type_count - (changes::packed_vector4_array_exists.applies() ? 0 : 1);
}

bool check_variant_type(GDExtensionVariantType type) {
    return check_index("p_type", static_cast<int32_t>(type), simulated_type_count());
}

}  // namespace fake_godot::host
