#include "host/objects/extension_backend.hpp"

#include <list>

#include "host/api/extension_api.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/class_record.hpp"
#include "host/objects/object.hpp"
#include "host/values/native_function.hpp"

namespace fake_godot::host {
namespace {

bool passes_unchanged(const api::Type& given, const api::Type& wanted) {
    return wanted.kind != api::TypeKind::pointer && slot_type_of(given) == slot_type_of(wanted);
}

const api::Function* virtual_behind(const Object& self, const api::Function& method) {
    const api::Function* found = self.type().native().declared()->methods.find(concat('_', method.name));
    if (!found || found->arguments.size() != method.arguments.size()) return nullptr;
    for (uint32_t position = 0; position < method.arguments.size(); ++position) {
        if (!passes_unchanged(*method.arguments[position].type, *found->arguments[position].type)) return nullptr;
    }
    return passes_unchanged(*method.result, *found->result) ? found : nullptr;
}

}  // namespace

bool is_backend_of(const Object& self, const MethodBind& method) {
    const ClassRecord& native = self.type().native();
    return &method.owner() != &native && native.name().text().view().ends_with(U"Extension");
}

std::optional<Variant> call_backend(Object& self, const MethodBind& method, Arguments arguments) {
    const api::Function* target = virtual_behind(self, *method.declared());
    if (!target) return std::nullopt;
    std::vector<SlotType> types;
    std::list<SlotValue> slots;
    std::vector<const void*> addresses;
    for (const api::Argument& parameter : target->arguments) {
        types.push_back(slot_type_of(*parameter.type));
        addresses.push_back(slots.emplace_back(types.back(), *arguments[addresses.size()]).address());
    }
    const Signature signature{slot_type_of(*target->result), types};
    std::optional<SlotValue> result;
    if (method.has_result()) result.emplace(signature.result);
    const StringName name(target->name.view());
    if (self.ptrcall_virtual(name, signature, addresses.data(), result ? result->address() : nullptr)) {
        return result ? result->value() : Variant();
    }
    if (!target->is_required) return std::nullopt;
    engine_error("Required virtual method ", self.class_name(), "::", name, " must be overridden before calling.");
    return Variant();
}

}  // namespace fake_godot::host
