#pragma once

#include "host/objects/method_bind.hpp"

namespace fake_godot::host {

// A method of an engine class, under one of its signatures. What it does is worked out at its first use.
class EngineMethod final : public MethodBind {
public:
    EngineMethod(const ClassRecord& owner, const api::Function& declared);

    MethodKind kind() const override { return behaviour().kind; }
    MethodInfo info() const override { return method_info_of(declared_); }
    const api::Function* declared() const override { return &declared_; }

    Variant call(Object* self, Arguments arguments, CallError& error) const override;
    void ptrcall(Object* self, const void* const* arguments, void* result) const override;
    Variant read(Object& self) const override;
    Variant invoke(Object* self, Arguments arguments, CallError& error) const override;

private:
    struct ObjectParameter {
        uint32_t position;
        const ClassRecord* type;
    };

    struct Behaviour {
        MethodKind kind = MethodKind::unsupported;
        bool has_same_slots = false;
        bool is_simple_getter = false;
        const NativeFunction* native = nullptr;
        const api::Function* newest = nullptr;
        std::vector<ObjectParameter> object_parameters;
    };

    const Behaviour& behaviour() const {
        if (!__atomic_load_n(&is_resolved_, __ATOMIC_ACQUIRE)) resolve();
        return behaviour_;
    }
    void resolve() const;
    bool is_watched() const;
    bool has_valid_objects(const void* const* arguments) const;
    Variant answer_without_model(Object* self, Arguments arguments) const;
    void ptrcall_by_variants(Object* self, const void* const* arguments, void* result, bool watched) const;

    const api::Function& declared_;
    mutable bool is_resolved_ = false;
    mutable Behaviour behaviour_;
};

// What the class's model has under that name. Null where it has nothing.
const NativeFunction* find_native_method(const ClassRecord& owner, std::string_view name);

}  // namespace fake_godot::host
