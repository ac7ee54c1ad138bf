// Object's methods, as extensions call them.
#include "host/diagnostics/output.hpp"
#include "host/objects/define_class.hpp"
#include "host/objects/object_extras.hpp"
#include "host/objects/world.hpp"
#include "host/objects/world_lock.hpp"
#include "host/values/argument_buffer.hpp"
#include "host/values/text/node_path.hpp"

namespace fake_godot::host {
namespace {

// The name that a vararg method takes first. It borrows a StringName, and converts a String into `converted`.
const StringName* leading_name(Arguments arguments, StringName& converted, CallError& error) {
    if (arguments.empty()) {
        error = {CallError::too_few_arguments, 0, 1};
        return nullptr;
    }
    if (arguments[0]->is<StringName>()) return &arguments[0]->get<StringName>();
    if (arguments[0]->is<String>()) return &(converted = arguments[0]->get<String>());
    error = {CallError::invalid_argument, 0, static_cast<int32_t>(VariantType::StringName)};
    return nullptr;
}

Error emit_named_signal(Object& self, Arguments arguments, CallError& error) {
    StringName converted;
    if (const StringName* signal = leading_name(arguments, converted, error)) {
        return self.emit_signal(*signal, arguments.subspan(1));
    }
    engine_error("Method/function failed. Returning: Error::ERR_INVALID_PARAMETER");
    return Error::invalid_parameter;
}

Variant call_named_method(Object& self, Arguments arguments, CallError& error) {
    StringName converted;
    const StringName* name = leading_name(arguments, converted, error);
    return name ? self.call(*name, arguments.subspan(1), error) : Variant();
}

Variant defer_named_method(Object& self, Arguments arguments, CallError& error) {
    StringName converted;
    const StringName* name = leading_name(arguments, converted, error);
    if (name) defer_call(Callable(self.id(), *name), arguments.subspan(1));
    return {};
}

Variant call_with_array(Object& self, const StringName& name, const Array& values) {
    const Callable callable(self.id(), name);
    ArgumentBuffer arguments;
    arguments.add_all(std::span(values.begin(), values.end()));
    CallError error;
    Variant result = self.call(name, arguments, error);
    if (!error.failed()) return result;
    engine_error("Error calling method from 'callv': ", call_error_text(callable, arguments, error), '.');
    return {};
}

Variant get_meta_or(const Object& self, const StringName& name, const Variant& fallback) {
    if (const Variant* value = self.find_meta(name)) return *value;
    if (fallback.is_nil()) engine_error("The object does not have any 'meta' values with the key '", name, "'.");
    return fallback;
}

Array meta_list_of(const Object& self) {
    Array names = Array::typed(VariantType::StringName);
    for (const StringName& name : self.meta_names()) names.push_back(name);
    return names;
}

void add_described_signal(Object& self, const String& name, const Array& arguments) {
    MethodInfo signal{name};
    for (const PropertyInfo& argument : from_dictionaries<PropertyInfo>(arguments)) {
        signal.arguments.push_back({argument.type, argument.name});
    }
    self.add_user_signal(signal);
}

Array connection_dictionaries(const std::vector<Connection>& connections) {
    Array dictionaries = Array::typed(VariantType::Dictionary);
    for (const auto& [signal, callable, flags] : connections) {
        dictionaries.push_back(Dictionary::of({{"signal", signal}, {"callable", callable}, {"flags", flags}}));
    }
    return dictionaries;
}

Array connections_of_signal(const Object& self, const StringName& signal) {
    std::vector<Connection> connections = self.connections();
    std::erase_if(connections, [&](const Connection& connection) { return connection.signal.name != signal; });
    return connection_dictionaries(connections);
}

StringName translation_domain_of(Object& self) {
    const WorldLock lock;
    return extras_of(self).translation_domain;
}

void change_translation_domain(Object& self, const StringName& domain) {
    const WorldLock lock;
    extras_of(self).translation_domain = domain;
}

constexpr NativeFunction object_identity_methods[] = {
    method("get_class", [](const Object& self) { return self.class_name().text(); }),
    method<&Object::is_class>("is_class"),
    method("get_instance_id", [](const Object& self) { return static_cast<int64_t>(self.id()); }),
    method<&Object::text>("to_string"),
    method<&Object::notify>("notification"),
    method<&Object::is_queued_for_deletion>("is_queued_for_deletion"),
    method<&Object::cancel_free>("cancel_free"),
    method<&Object::set_script>("set_script"),
    method<&Object::get_script>("get_script"),
    vararg_method<&call_named_method>("call"),
    vararg_method<&defer_named_method>("call_deferred"),
    method<&call_with_array>("callv"),
    method<&Object::has_method>("has_method"),
    method("get_method_argument_count",
           [](const Object& self, const StringName& name) { return self.method_argument_count(name).value_or(0); }),
    method("get_method_list", [](const Object& self) { return to_dictionaries(self.method_list()); }),
};

constexpr NativeFunction object_property_methods[] = {
    method("set", [](Object& self, const StringName& name, const Variant& value) { self.set(name, value); }),
    method("get", [](Object& self, const StringName& name) { return self.get(name); }),
    method("set_indexed", [](Object& self, const NodePath& path,
                             const Variant& value) { self.set_indexed(path.as_property_path().subnames(), value); }),
    method("get_indexed",
           [](Object& self, const NodePath& path) {
               return self.get_indexed(path.as_property_path().subnames()).value_or(Variant());
           }),
    method<&defer_set>("set_deferred"),
    method("get_property_list", [](Object& self) { return to_dictionaries(self.property_list()); }),
    method<&Object::property_can_revert>("property_can_revert"),
    method<&Object::property_get_revert>("property_get_revert"),
    method<&Object::notify_property_list_changed>("notify_property_list_changed"),
    method<&Object::set_meta>("set_meta"),
    method("remove_meta", [](Object& self, const StringName& name) { self.set_meta(name, {}); }),
    method<&get_meta_or>("get_meta"),
    method("has_meta", [](const Object& self, const StringName& name) { return self.find_meta(name) != nullptr; }),
    method<&meta_list_of>("get_meta_list"),
};

constexpr NativeFunction object_signal_methods[] = {
    method<&add_described_signal>("add_user_signal"),
    method<&Object::has_user_signal>("has_user_signal"),
    method<&Object::remove_user_signal>("remove_user_signal"),
    vararg_method<&emit_named_signal>("emit_signal"),
    method<&Object::has_signal>("has_signal"),
    method("get_signal_list", [](const Object& self) { return to_dictionaries(self.signal_list()); }),
    method<&connections_of_signal>("get_signal_connection_list"),
    method("get_incoming_connections",
           [](const Object& self) { return connection_dictionaries(self.incoming_connections()); }),
    method<&Object::connect>("connect"),
    method<&Object::disconnect>("disconnect"),
    method<&Object::is_connected>("is_connected"),
    method<&Object::has_connections>("has_connections"),
    method("set_block_signals", [](Object& self, bool blocks) { self.state().blocks_signals = blocks; }),
    method("is_blocking_signals", [](const Object& self) { return self.state().blocks_signals; }),
};

// Adding a translation is unsupported, so each message stays as it is.
constexpr NativeFunction object_translation_methods[] = {
    method("set_message_translation", [](Object& self, bool translates) { self.state().translates = translates; }),
    method("can_translate_messages", [](const Object& self) { return self.state().translates; }),
    method("tr", [](const Object&, const StringName& message, const StringName&) { return message.text(); }),
    method("tr_n", [](const Object&, const StringName& one, const StringName& many, int count,
                      const StringName&) { return (count == 1 ? one : many).text(); }),
    method<&translation_domain_of>("get_translation_domain"),
    method<&change_translation_domain>("set_translation_domain"),
};

// Object's own constructor is for subclasses.
class PlainObject final : public Object {};

}  // namespace

constinit const ClassModel Object::model{
    .name = "Object",
    .create = []() -> Object* { return new PlainObject(); },
    .methods = method_tables<object_identity_methods, object_property_methods, object_signal_methods,
                             object_translation_methods>,
};

}  // namespace fake_godot::host
