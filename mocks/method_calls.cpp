#include "mocks/method_calls.hpp"

#include "host/objects/class_record.hpp"
#include "host/runtime/verdict.hpp"
#include "mocks/harness.hpp"
#include "mocks/names.hpp"

namespace fake_godot {
namespace {

std::string call_error_reason(const host::CallError& error) {
    switch (error.code) {
    case host::CallError::invalid_method: return "there is no such method";
    case host::CallError::invalid_argument:
        return concat("argument ", error.argument + 1, " must be of type ",
                      host::type_name(static_cast<host::VariantType>(error.expected)));
    case host::CallError::too_many_arguments: return "it takes at most " + host::counted(error.expected, "argument");
    case host::CallError::too_few_arguments: return "it needs " + host::counted(error.expected, "argument");
    case host::CallError::instance_is_null: return "it has no instance";
    default: return concat("the callee gave call error ", static_cast<int>(error.code));
    }
}

}  // namespace

void require_fitting_arguments(const host::MethodBind& method, const Args& arguments, Where where) {
    const host::MethodInfo info = method.info();
    bool all_fit = arguments.size() + info.default_arguments.size() >= info.arguments.size() &&
                   (method.is_vararg() || arguments.size() <= info.arguments.size());
    for (size_t i = 0; all_fit && i < std::min(arguments.size(), info.arguments.size()); ++i) {
        all_fit = fits(variant_of(arguments[i]), info.arguments[i]);
    }
    if (all_fit) return;
    abort_test(where, concat("The arguments ", shown(arguments), " do not fit ", method.owner().name(), '.',
                             signature_text(info), '.'));
}

void require_no_call_error(const host::CallError& error, const std::string& callee, const Args& arguments,
                           Where where) {
    if (error.failed()) abort_test(where, concat(callee, shown(arguments), " failed: ", call_error_reason(error), '.'));
}

}  // namespace fake_godot
