#pragma once

#include "gdextension_interface.h"
#include "host/objects/code_guard.hpp"
#include "host/objects/library.hpp"
#include "host/values/callable.hpp"

namespace fake_godot::host {

// What callable_custom_create makes.
class ExtensionCallable final : public CustomCallable {
public:
    explicit ExtensionCallable(const GDExtensionCallableCustomInfo2& info);
    ~ExtensionCallable() override;

    // Under any binds and unbinds. Null for another kind of callable.
    static const ExtensionCallable* within(const Callable& callable);

    Variant call(Arguments arguments, CallError& error) const override;
    String text() const override;
    uint32_t hash() const override { return hash_; }
    bool equals(const CustomCallable& other) const override;
    bool less(const CustomCallable& other) const override;
    bool is_valid() const override;
    ObjectId object_id() const override { return static_cast<ObjectId>(info_.object_id); }
    StringName method() const override { return {}; }
    std::optional<int> argument_count() const override;

    void* userdata_for(const void* token) const { return token == info_.token ? info_.callable_userdata : nullptr; }
    bool belongs_to(const Library& library) const;

private:
    // Reports a callback whose library has gone.
    template <class Function>
    bool can_run(Function* callback) const;

    GDExtensionCallableCustomInfo2 info_;
    uint32_t hash_;
    CodeGuard guard_;
};

}  // namespace fake_godot::host
