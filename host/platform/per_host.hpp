// The C interface has no context pointer, so a host's state is global. Whatever must not outlive a host goes in a
// PerHost, which spares each part a reset hook.
#pragma once

namespace fake_godot::host {

class PerHostSlot {
protected:
    using Make = void* (*)();
    using Destroy = void (*)(void*);

    void* existing() const { return __atomic_load_n(&state_, __ATOMIC_ACQUIRE); }
    void* create(Make make, Destroy destroy);

private:
    friend void destroy_per_host_state();

    void* state_ = nullptr;
    Destroy destroy_ = nullptr;
    PerHostSlot* older_ = nullptr;
};

// Declare at namespace scope. The T is made on first use.
template <class T>
class PerHost : PerHostSlot {
public:
    T& operator*() {
        if (T* state = if_made()) [[likely]] {
            return *state;
        }
        return *static_cast<T*>(
            create([]() -> void* { return new T(); }, [](void* state) { delete static_cast<T*>(state); }));
    }
    T* operator->() { return &**this; }
    T* if_made() const { return static_cast<T*>(existing()); }
};

// Newest first.
void destroy_per_host_state();

}  // namespace fake_godot::host
