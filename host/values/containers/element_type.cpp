#include "host/values/containers/element_type.hpp"

#include "host/api/changes.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/comparison.hpp"
#include "host/values/object_calls.hpp"
#include "host/values/operations.hpp"

namespace fake_godot::host {
namespace {

bool script_extends(Variant script, const Variant& ancestor) {
    for (int depth = 0; script.object() && depth < max_recursion; ++depth) {
        if (script.object() == ancestor.object()) return true;
        script = ask_object(*script.object(), "get_base_script"_name);
    }
    return false;
}

bool admits_object(const ElementType& type, const Variant& value, const char* operation, const char* container) {
    if (holds_freed_object(value)) {
        engine_error("Attempted to ", operation, " an invalid (previously freed?) object instance into a '", container,
                     "'.");
        return false;
    }
    ObjectCore* object = value.object();
    if (!object || type.class_name.empty()) return true;
    if (!object->is_class(type.class_name)) {
        engine_error("Attempted to ", operation, " an object of type '", object->class_name(), "' into a ", container,
                     " of incompatible type '", type.class_name, "'.");
        return false;
    }
    ObjectCore* script = type.script.object();
    if (!script || script_extends(ask_object(*object, "get_script"_name), type.script)) return true;
    engine_error("Attempted to ", operation, " an object into a ", container, " of incompatible type '",
                 script->class_name(), "'.");
    return false;
}

bool converts_on_entry(const Variant& value, VariantType to) {
    if (changes::typed_containers_convert_widely.applies()) return can_convert_strict(value.type(), to);
    if (text_of(value)) return to == VariantType::String || to == VariantType::StringName;
    return value.is<int64_t>() && to == VariantType::Float;
}

bool construct_element(VariantType type, const Variant& from, Variant& result) {
    const Variant* argument = &from;
    CallError error;
    Variant made = construct(type, {&argument, 1}, error);
    if (!error.failed()) result = std::move(made);
    return !error.failed();
}

}  // namespace

const ElementType& any_element_type() {
    static const ElementType untyped{};
    return untyped;
}

bool same_element_type(const ElementType& left, const ElementType& right) {
    return left.type == right.type && left.class_name == right.class_name &&
           left.script.object() == right.script.object();
}

bool covers(const ElementType& wide, const ElementType& narrow) {
    if (wide.type == VariantType::Nil) return true;
    if (wide.type != narrow.type) return false;
    if (wide.class_name.empty()) return true;
    const bool class_fits =
        wide.class_name == narrow.class_name || (!narrow.class_name.empty() && object_services.inherits &&
                                                 object_services.inherits(narrow.class_name, wide.class_name));
    return class_fits && (!wide.script.object() || script_extends(narrow.script, wide.script));
}

bool settle_element_type(ElementType& type) {
    if (ObjectCore* script = type.script.object(); !script || !script->is_class("Script"_name)) type.script = {};
    if (!check_index("type", static_cast<uint32_t>(type.type), variant_type_count)) return false;
    if (!type.class_name.empty() && type.type != VariantType::Object) {
        engine_error("Class names can only be set for type OBJECT");
        return false;
    }
    if (!type.script.is_nil() && type.class_name.empty()) {
        engine_error("Script class can only be set together with base class name");
        return false;
    }
    return true;
}

Variant initial_element(const ElementType& type) { return Variant::default_of(type.type); }

bool may_assign(const ElementType& target, const ElementType& source) {
    if (covers(target, source) || covers(source, target)) return true;
    return target.type != VariantType::Object && source.type != VariantType::Object &&
           can_convert_strict(source.type, target.type);
}

bool convert_for_assignment(const ElementType& target, Variant& value, const char* container) {
    if (target.type == VariantType::Object) {
        return value.is_nil() ||
               (value.type() == VariantType::Object && admits_object(target, value, "assign", container));
    }
    if (target.type == VariantType::Nil || target.type == value.type()) return true;
    return can_convert_strict(value.type(), target.type) && construct_element(target.type, value, value);
}

void Admitted::examine(const ElementType& type, const char* operation, const char* container) {
    const Variant& value = *value_;
    if (type.type == value.type()) {
        if (!admits_object(type, value, operation, container)) value_ = nullptr;
    } else if (type.type == VariantType::Object && value.is_nil()) {
        return;
    } else if (converts_on_entry(value, type.type) && construct_element(type.type, value, converted_)) {
        value_ = &converted_;
    } else {
        engine_error("Attempted to ", operation, " a variable of type '", type_name(value.type()), "' into a ",
                     container, " of incompatible type '", type_name(type.type), "'.");
        value_ = nullptr;
    }
}

}  // namespace fake_godot::host
