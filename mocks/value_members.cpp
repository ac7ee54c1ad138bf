// A Value's methods, properties and elements.
#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/objects/class_db.hpp"
#include "host/objects/ref_counted.hpp"
#include "host/values/builtins/builtins.hpp"
#include "host/values/containers/dictionary.hpp"
#include "host/values/slot_frame.hpp"
#include "mocks/harness.hpp"
#include "mocks/method_calls.hpp"
#include "mocks/names.hpp"

namespace fake_godot {
namespace {

using host::Variant;
using host::VariantType;

host::SlotType slot_for(const host::PropertyInfo& declared, bool is_result) {
    if (declared.type == VariantType::Nil) return {declared.type, host::SlotType::variant};
    const host::ClassRecord* type =
        declared.type == VariantType::Object ? host::find_class(declared.class_name) : nullptr;
    return {declared.type,
            is_result && type && type->is_refcounted() ? host::SlotType::reference : host::SlotType::value};
}

std::string suggest_builtin_method(VariantType type, const std::string& name) {
    std::vector<std::string> known;
    if (const host::api::Builtin* builtin = host::profile().api->builtin(type)) {
        for (const host::api::Function& method : builtin->methods) known.emplace_back(method.name.view());
    }
    return suggest_among(known, name);
}

// A method may return a new RefCounted as a bare pointer. The reference that it was made with is then the caller's.
void claim_if_new(host::Object* result) {
    auto* counted = host::object_cast<host::RefCounted>(result);
    if (counted && !counted->is_claimed()) counted->init_ref();
}

}  // namespace

Value Value::call_with(const Name& method, const Args& arguments) const {
    // Within a test, even a builtin method acts as the test's version does, and its errors count.
    start_test_host ? require_host(method.where) : note_test_line(method.where);
    Variant& self = const_cast<Variant&>(variant_of(*this));
    const host::StringName name(method.text);
    const host::MethodBind* bind = nullptr;
    if (self.type() == VariantType::Object || self.is_nil()) {
        const host::Object& object = required_object(*this, "call " + method.text, method.where);
        bind = object.has_method(name) ? object.type().find_method(name)
                                       : &required_method(object.type(), method.text, method.where);
    } else if (!host::has_method(self, name)) {
        abort_test(method.where,
                   concat(type_name(), " has no method ", name, '.', suggest_builtin_method(self.type(), method.text)));
    }
    const std::string owner = type_name();
    if (bind) require_fitting_arguments(*bind, arguments, method.where);
    host::CallError error;
    Variant result = host::call_method(self, name, BorrowedArguments(arguments), error);
    require_no_call_error(error, concat(owner, '.', name), arguments, method.where);
    return value_of(std::move(result));
}

Value Value::ptrcall_with(const Name& method, const Args& arguments) const {
    host::Object& object = required_object(*this, "ptrcall " + method.text, method.where);
    const host::MethodBind& bind = required_method(object.type(), method.text, method.where);
    const host::MethodInfo info = bind.info();
    if (bind.is_vararg() || info.arguments.size() > host::SlotFrame::capacity) {
        abort_test(method.where, concat(bind.full_name(), " takes too many or any number of arguments, so use call."));
    }
    require_fitting_arguments(bind, arguments, method.where);

    host::SlotFrame frame;
    for (size_t i = 0; i < info.arguments.size(); ++i) {
        const size_t from_end = info.arguments.size() - i;
        frame.add(slot_for(info.arguments[i], false),
                  i < arguments.size() ? variant_of(arguments[i])
                                       : info.default_arguments[info.default_arguments.size() - from_end]);
    }
    const auto run = [&](void* result) { bind.ptrcall(bind.is_static() ? nullptr : &object, frame.slots(), result); };
    if (!info.has_result) {
        run(nullptr);
        return {};
    }
    const host::SlotType result_type = slot_for(info.result, true);
    return value_of(host::collect_result(result_type, [&](void* result) {
        run(result);
        if (result_type.form == host::SlotType::reference) claim_if_new(*static_cast<host::Object**>(result));
    }));
}

Value Value::get(const Name& property) const {
    if (variant_of(*this).type() != VariantType::Object) return at(property.text, property.where);
    host::Object& object = required_object(*this, "read " + property.text, property.where);
    Variant value;
    if (!object.get(host::StringName(property.text), value)) {
        abort_test(property.where, concat(type_name(), " has no property ", property.text, '.',
                                          suggest_property(object, property.text)));
    }
    return value_of(std::move(value));
}

void Value::set(const Name& property, const Value& value) {
    const host::StringName name(property.text);
    if (variant_of(*this).type() != VariantType::Object) {
        if (host::set_item(ValueAccess::storage(*this), name.text(), variant_of(value))) return;
        abort_test(property.where, concat("Cannot set ", name, " of ", shown(*this), " to ", shown(value), '.'));
    }
    host::Object& object = required_object(*this, "set " + property.text, property.where);
    const host::PropertyRecord* declared = object.type().find_property(name);
    if (declared && !fits(variant_of(value), declared->info)) {
        abort_test(property.where, concat(type_name(), '.', name, " is of type ", declared_type_text(declared->info),
                                          ", and cannot be set to ", shown(value), '.'));
    }
    if (object.set(name, variant_of(value))) return;
    abort_test(property.where,
               declared ? concat(type_name(), '.', name, " cannot be set to ", shown(value), '.')
                        : concat(type_name(), " has no property ", name, '.', suggest_property(object, property.text)));
}

bool Value::is_of_type(const Name& type) const {
    const Variant& self = variant_of(*this);
    if (const std::optional<VariantType> builtin = host::type_named(type.text)) return self.type() == *builtin;
    require_host(type.where);
    const host::StringName& name = required_class(type.text, type.where).name();
    return self.object() && self.object()->is_class(name);
}

Value Value::at(const Value& key, Where where) const {
    note_test_line(where);
    std::optional<Variant> item = host::get_item(variant_of(*this), variant_of(key));
    if (!item) abort_test(where, concat(shown(*this), " has nothing at ", shown(key), '.'));
    return value_of(std::move(*item));
}

Args Value::items(Where where) const {
    const Variant& self = variant_of(*this);
    Args found;
    if (self.is<host::Dictionary>()) return value_of(self.get<host::Dictionary>().keys()).items(where);
    if (self.is<host::String>() || !host::find_indexing(self.type())) refuse_conversion("a list", where);
    Variant item;
    while (host::get_indexed(self, static_cast<int64_t>(found.size()), item) == host::Access::done) {
        found.push_back(value_of(item));
    }
    return found;
}

void Value::free(Where where) const {
    host::Object& object = required_object(*this, "free it", where);
    if (host::is_refcounted(object.id())) {
        abort_test(where, concat(type_name(), " is RefCounted, so it is freed when nothing holds it any more."));
    }
    object.destroy();
}

}  // namespace fake_godot
