#pragma once

#include "host/objects/extension_class.hpp"

namespace fake_godot::host {

class ExtensionMethod final : public MethodBind {
public:
    ExtensionMethod(const ClassRecord& owner, MethodInfo info, const GDExtensionClassMethodInfo& callbacks);

    MethodKind kind() const override { return MethodKind::extension; }
    MethodInfo info() const override { return info_; }

    Variant call(Object* self, Arguments arguments, CallError& error) const override;
    void ptrcall(Object* self, const void* const* arguments, void* result) const override;
    Variant invoke(Object* self, Arguments arguments, CallError& error) const override {
        return call(self, arguments, error);
    }

    // What classdb_get_method_bind wants for it.
    uint32_t hash() const;
    // They may hold objects of classes that are about to be unregistered.
    void drop_default_arguments() { info_.default_arguments.clear(); }

private:
    bool can_call_on(const Object* self) const;
    void* instance_of(const Object* self) const { return is_static() ? nullptr : self->state().instance; }

    MethodInfo info_;
    void* userdata_;
    GDExtensionClassMethodCall call_;
    GDExtensionClassMethodPtrCall ptrcall_;
};

}  // namespace fake_godot::host
