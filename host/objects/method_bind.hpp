// A method of an engine class or of an extension's. Its address is what extensions get as a method bind.
#pragma once

#include "host/objects/method_info.hpp"

namespace fake_godot::host {

class ClassRecord;
class Object;

enum class MethodKind : uint8_t { modelled, remembered, sink, unsupported, extension };

// "modelled", "remembered" and so on.
std::string_view kind_name(MethodKind kind);

class MethodBind : public Tracked<BlockKind::part> {
public:
    MethodBind(const MethodBind&) = delete;
    MethodBind& operator=(const MethodBind&) = delete;
    virtual ~MethodBind();

    // The class that declares it.
    const ClassRecord& owner() const { return owner_; }
    const StringName& name() const { return name_; }
    // "Node.add_child".
    std::string full_name() const;
    uint32_t flags() const { return flags_; }
    bool is_static() const { return (flags_ & method_flags::is_static) != 0; }
    bool is_vararg() const { return (flags_ & method_flags::is_vararg) != 0; }
    int argument_count() const { return argument_count_; }
    bool has_result() const { return has_result_; }

    virtual MethodKind kind() const = 0;
    virtual MethodInfo info() const = 0;
    // The signature that this bind's callers use, which may be an older version's. Null for an extension's method.
    virtual const api::Function* declared() const { return nullptr; }

    // An engine method offers both to the interceptor first. `self` is of the owner's class, or null if it is static.
    virtual Variant call(Object* self, Arguments arguments, CallError& error) const = 0;
    virtual void ptrcall(Object* self, const void* const* arguments, void* result) const = 0;
    // As `call` with no arguments, and quicker for a modelled getter.
    virtual Variant read(Object& self) const;
    // The real behaviour, past the interceptor.
    virtual Variant invoke(Object* self, Arguments arguments, CallError& error) const = 0;

    // Not null once a ptrcall is known to need no checks of its arguments and no conversion.
    PtrCall direct_ptrcall() const { return __atomic_load_n(&direct_, __ATOMIC_RELAXED); }
    // Whether a pointer that is not null is a bind of this host.
    static bool is_bind(const void* address) { return static_cast<const MethodBind*>(address)->self_ == address; }

protected:
    MethodBind(const ClassRecord& owner, StringName name, uint32_t flags, int argument_count, bool has_result);

    mutable PtrCall direct_ = nullptr;

private:
    const void* self_ = this;
    const ClassRecord& owner_;
    StringName name_;
    uint32_t flags_;
    int argument_count_;
    bool has_result_;
};

}  // namespace fake_godot::host
