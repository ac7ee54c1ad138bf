#include <algorithm>

#include "fake_godot/doubles.hpp"
#include "host/objects/script_instance.hpp"
#include "mocks/harness.hpp"
#include "mocks/names.hpp"
#include "mocks/stub_runner.hpp"

namespace fake_godot {
namespace {

class DoubleInstance : public host::ScriptInstance {
public:
    explicit DoubleInstance(host::Object& owner) : owner_(owner) {}

    // Where it overrides a virtual, its result must be of that one's type.
    void add_method(const Name& name, const Stub& function) {
        const host::StringName wanted(name.text);
        auto body =
            std::make_shared<StubBody>(StubBody{concat(owner_.class_name(), '.', wanted), function, name.where});
        bool is_virtual = false;
        std::vector<std::string> virtuals;
        for (const host::ClassRecord* type : owner_.type().lineage()) {
            for (const host::MethodInfo& each : type->virtual_methods()) {
                virtuals.push_back(each.name.utf8());
                is_virtual |= each.name == wanted;
                if (each.name == wanted && each.has_result) body->result = each.result;
            }
        }
        // A misspelled override would never be called, and nothing would say so.
        if (const std::string suggestion =
                is_virtual || !name.text.starts_with('_') ? "" : suggest_among(virtuals, name.text);
            !suggestion.empty()) {
            abort_test(name.where, concat(owner_.class_name(), " has no virtual method ", wanted, '.', suggestion));
        }
        methods_[wanted] = std::move(body);
    }

    bool has_method(const host::StringName& method) override { return methods_.contains(method); }

    host::Variant call(const host::StringName& method, host::Arguments arguments, host::CallError& error) override {
        const auto found = methods_.find(method);
        if (found == methods_.end()) {
            error.code = host::CallError::invalid_method;
            return {};
        }
        // A copy, because the method may free its object.
        const std::shared_ptr<const StubBody> body = found->second;
        return body->run(&owner_, arguments);
    }

    std::vector<host::MethodInfo> method_list() override {
        std::vector<host::MethodInfo> list;
        for (const auto& [name, body] : methods_) list.push_back({name});
        return list;
    }

    bool set(const host::StringName& property, const host::Variant& value) override {
        return properties.has(property) && properties.set(property, value);
    }

    bool get(const host::StringName& property, host::Variant& value) override {
        const host::Variant* found = properties.find(property);
        if (found) value = *found;
        return found != nullptr;
    }

    std::vector<host::PropertyInfo> property_list() override {
        std::vector<host::PropertyInfo> list;
        for (const auto& [name, value] : properties) {
            list.push_back(
                {value.type(), name.as<host::StringName>(), {}, 0, {}, host::property_usage::script_variable});
        }
        return list;
    }

    bool has_signal(const host::StringName& signal) override {
        return std::ranges::any_of(signals, [&](const host::MethodInfo& each) { return each.name == signal; });
    }

    std::vector<host::MethodInfo> signal_list() override { return signals; }

    host::Dictionary properties;
    std::vector<host::MethodInfo> signals;

private:
    host::Object& owner_;
    std::unordered_map<host::StringName, std::shared_ptr<const StubBody>> methods_;
};

}  // namespace

ScriptDouble& ScriptDouble::add_method(const Name& name, Stub body) {
    methods_.emplace_back(name, std::move(body));
    return *this;
}

ScriptDouble& ScriptDouble::property(const Name& name, const Value& initial) {
    properties_.emplace_back(name, initial);
    return *this;
}

ScriptDouble& ScriptDouble::signal(const Name& name) {
    signals_.push_back(name);
    return *this;
}

Value ScriptDouble::attach_to(const Value& object, Where where) const {
    host::Object& owner = required_object(object, "attach a script", where);
    auto instance = std::make_unique<DoubleInstance>(owner);
    for (const auto& [name, function] : methods_) instance->add_method(name, function);
    for (const auto& [name, initial] : properties_)
        instance->properties.set(host::StringName(name.text), variant_of(initial));
    for (const Name& name : signals_) instance->signals.push_back({host::StringName(name.text)});
    owner.set_script_instance(instance.release());
    return object;
}

}  // namespace fake_godot
