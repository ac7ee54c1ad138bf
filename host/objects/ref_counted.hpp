#pragma once

#include "host/objects/object.hpp"

namespace fake_godot::host {

class RefCounted : public Object {
public:
    static const ClassModel model;

    bool init_ref();
    bool reference();
    // Whether the caller must now destroy it.
    bool unreference();
    int reference_count() const { return static_cast<int>(references_.get()); }

    // Whether anyone has taken the reference that it was made with.
    bool is_claimed() const { return __atomic_load_n(&claimed_, __ATOMIC_RELAXED); }
    // Hands the caller's reference to whoever next calls init_ref.
    void unclaim() { __atomic_store_n(&claimed_, false, __ATOMIC_RELAXED); }

    bool hold() override;
    void release() override;

private:
    bool tell_of_release(uint32_t count);

    RefCount references_;
    bool claimed_ = false;
};

// One pointer, as bindings expect.
template <class T>
class Ref {
public:
    Ref() = default;
    Ref(T* object) : object_(object && object->hold() ? object : nullptr) {}
    Ref(const Ref& other) : Ref(other.object_) {}
    template <std::derived_from<T> Derived>
    Ref(const Ref<Derived>& other) : Ref(other.get()) {}
    Ref(Ref&& other) noexcept : object_(std::exchange(other.object_, nullptr)) {}
    Ref& operator=(Ref other) noexcept {
        std::swap(object_, other.object_);
        return *this;
    }
    ~Ref() {
        if (object_) object_->release();
    }

    T* get() const { return object_; }
    T* operator->() const { return object_; }
    T& operator*() const { return *object_; }
    explicit operator bool() const { return object_ != nullptr; }
    operator Variant() const { return Variant(static_cast<const ObjectCore*>(object_)); }
    bool operator==(const Ref&) const = default;

private:
    T* object_ = nullptr;
};

template <class T>
Ref<T> make_ref(std::string_view class_name = T::model.name) {
    return make_object<T>(class_name);
}

template <class T>
struct Slot<Ref<T>> {
    using Stored = Ref<T>;
    static constexpr SlotType type{VariantType::Object, SlotType::reference};

    static Ref<T> read(const void* slot) { return Slot<T*>::read(slot); }
    static void write(void* slot, Ref<T> value) { *static_cast<Ref<T>*>(slot) = std::move(value); }
};

}  // namespace fake_godot::host
