#include "host/objects/extension_script_instance.hpp"

#include <memory>

#include "host/api/profile.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/rules/objects.hpp"
#include "host/objects/extension_class.hpp"
#include "host/objects/object_checks.hpp"
#include "host/objects/outgoing_callback.hpp"

namespace fake_godot::host {
namespace {

std::optional<MethodInfo> read_script_method(const GDExtensionMethodInfo& description) {
    const std::string subject = "a script instance's method";
    const auto result = read_property_info(&description.return_value, subject, "GDExtensionMethodInfo.return_value");
    if (!result || !description.name) return std::nullopt;
    MethodInfo info{*static_cast<const StringName*>(description.name)};
    info.result = *result;
    info.flags = description.flags;
    info.id = description.id;
    for (uint32_t i = 0; i < description.argument_count; ++i) {
        const auto argument = read_property_info(description.arguments ? description.arguments + i : nullptr, subject,
                                                 "GDExtensionMethodInfo.arguments");
        if (!argument) return std::nullopt;
        info.arguments.push_back(*argument);
    }
    // The header declares pointers here, but the engine reads an array of Variants.
    const auto* defaults = reinterpret_cast<const Variant*>(description.default_arguments);
    if (defaults) info.default_arguments.assign(defaults, defaults + description.default_argument_count);
    return info;
}

class ExtensionScriptInstance final : public ScriptInstance {
public:
    ExtensionScriptInstance(const GDExtensionScriptInstanceInfo3* info, void* data) : info_(info), data_(data) {}
    ExtensionScriptInstance(const GDExtensionScriptInstanceInfo3& copied, OlderScriptCallbacks older, void* data)
        : copy_(std::make_unique<GDExtensionScriptInstanceInfo3>(copied)),
          info_(copy_.get()),
          older_(older),
          data_(data) {}
    ~ExtensionScriptInstance() override {
        if (!info_->free_func) return;
        const OutgoingCallback outgoing({ExtensionCallback::script_instance, "free_func"});
        info_->free_func(data_);
    }

    bool has_method(const StringName& method) override { return ask(info_->has_method_func, &method); }

    Variant call(const StringName& method, Arguments arguments, CallError& error) override {
        Variant result;
        error = {};
        // Without the callback, the engine takes every call as answered.
        if (!info_->call_func) return result;
        {
            const OutgoingCallback outgoing({ExtensionCallback::script_instance, "call_func", arguments, &method},
                                            &result);
            info_->call_func(data_, &method, reinterpret_cast<const GDExtensionConstVariantPtr*>(arguments.data()),
                             static_cast<GDExtensionInt>(arguments.size()), &result,
                             reinterpret_cast<GDExtensionCallError*>(&error));
        }
        return result;
    }

    std::optional<int> method_argument_count(const StringName& method) override {
        if (!info_->get_method_argument_count_func) return ScriptInstance::method_argument_count(method);
        GDExtensionBool is_valid = false;
        const auto count = static_cast<int>(info_->get_method_argument_count_func(data_, &method, &is_valid));
        return is_valid ? std::optional(count) : std::nullopt;
    }

    std::vector<MethodInfo> method_list() override {
        std::vector<MethodInfo> methods;
        if (!info_->get_method_list_func) return methods;
        uint32_t count = 0;
        const GDExtensionMethodInfo* list = info_->get_method_list_func(data_, &count);
        for (uint32_t i = 0; list && i < count; ++i) {
            if (std::optional<MethodInfo> method = read_script_method(list[i])) methods.push_back(std::move(*method));
        }
        if (info_->free_method_list_func) info_->free_method_list_func(data_, list, count);
        if (older_.free_method_list) older_.free_method_list(data_, list);
        return methods;
    }

    bool set(const StringName& name, const Variant& value) override {
        if (!info_->set_func) return false;
        const Variant* arguments[] = {&value};
        const OutgoingCallback outgoing({ExtensionCallback::script_instance, "set_func", arguments, &name});
        return info_->set_func(data_, &name, &value);
    }
    bool get(const StringName& name, Variant& value) override {
        if (!info_->get_func) return false;
        const OutgoingCallback outgoing({ExtensionCallback::script_instance, "get_func", {}, &name}, &value);
        return info_->get_func(data_, &name, &value);
    }
    bool set_fallback(const StringName& name, const Variant& value) override {
        return ask(info_->set_fallback_func, &name, &value);
    }
    bool get_fallback(const StringName& name, Variant& value) override {
        return ask(info_->get_fallback_func, &name, &value);
    }
    bool property_can_revert(const StringName& name) override { return ask(info_->property_can_revert_func, &name); }
    bool property_get_revert(const StringName& name, Variant& value) override {
        return ask(info_->property_get_revert_func, &name, &value);
    }

    std::vector<PropertyInfo> property_list() override {
        std::vector<PropertyInfo> properties;
        if (!info_->get_property_list_func) return properties;
        const auto [list, count] =
            list_through(info_->get_property_list_func, data_, "a script instance"_name, properties);
        if (count > 0 && profile().build == BuildKind::editor) {
            if (std::optional<PropertyInfo> heading = category()) properties.insert(properties.begin(), *heading);
        }
        if (info_->free_property_list_func) info_->free_property_list_func(data_, list, count);
        if (older_.free_property_list) older_.free_property_list(data_, list);
        return properties;
    }

    void validate_property(PropertyInfo& property) override {
        if (info_->validate_property_func) validate_through(info_->validate_property_func, data_, property);
    }

    void notify(int what, bool reversed) override {
        if (!info_->notification_func && !older_.notification) return;
        const Variant shown = what;
        const Variant* arguments[] = {&shown};
        const OutgoingCallback outgoing({ExtensionCallback::script_instance, "notification_func", arguments});
        if (info_->notification_func) info_->notification_func(data_, what, reversed);
        if (older_.notification) older_.notification(data_, what);
    }
    std::optional<String> text() override {
        return info_->to_string_func ? text_through(info_->to_string_func, data_, "a script instance"_name)
                                     : std::nullopt;
    }
    void referenced() override {
        if (info_->refcount_incremented_func) info_->refcount_incremented_func(data_);
    }
    bool unreferenced() override { return ask(info_->refcount_decremented_func); }

    Object* script() override { return object_from(info_->get_script_func, "get_script_func"); }
    Object* language() override { return object_from(info_->get_language_func, "get_language_func"); }
    bool is_placeholder() override { return ask(info_->is_placeholder_func); }
    void* extension_data() override { return data_; }
    bool belongs_to(const Library& library) const override {
        return is_callback_of(library, nullptr, reinterpret_cast<const void*>(info_->free_func)) ||
               is_callback_of(library, nullptr, reinterpret_cast<const void*>(info_->call_func));
    }

private:
    template <class Callback, class... Values>
    bool ask(Callback callback, Values... values) {
        return callback && callback(data_, values...);
    }

    Object* object_from(void* (*callback)(void*), const char* field) {
        void* object = callback ? callback(data_) : nullptr;
        return object ? checked_object(object, field) : nullptr;
    }

    std::optional<PropertyInfo> category() {
        if (info_->get_class_category_func) {
            GDExtensionPropertyInfo description{};
            if (!info_->get_class_category_func(data_, &description)) return std::nullopt;
            return read_property_info(&description, "a script instance", "The class category");
        }
        Object* source = script();
        if (!source) return std::nullopt;
        const auto path = source->get("resource_path"_name).as<String>();
        const size_t slash = path.view().rfind(U'/');
        const String name = path.empty() ? String("Built-in script") : String(path.view().substr(slash + 1));
        return PropertyInfo{VariantType::Nil, name, {}, 0, path, property_usage::category};
    }

    std::unique_ptr<GDExtensionScriptInstanceInfo3> copy_;
    const GDExtensionScriptInstanceInfo3* info_;
    OlderScriptCallbacks older_;
    void* data_;
};

}  // namespace

ScriptInstance* make_script_instance(const GDExtensionScriptInstanceInfo3* info, void* data) {
    return new ExtensionScriptInstance(info, data);
}

ScriptInstance* make_script_instance(const GDExtensionScriptInstanceInfo3& copied, OlderScriptCallbacks older,
                                     void* data) {
    return new ExtensionScriptInstance(copied, older, data);
}

ScriptInstance* checked_script_instance(void* address, const std::string& subject) {
    if (!address || (is_block(address) && describe_block(address).kind == BlockKind::part)) {
        return static_cast<ScriptInstance*>(address);
    }
    report(rules::not_an_object, subject, concat(subject, " gave a pointer that is no live script instance."));
    return nullptr;
}

}  // namespace fake_godot::host
