// What keeps deep and cyclic containers from overflowing the stack or taking for ever.
#pragma once

namespace fake_godot::host {

// One step into a container. It is refused, with the engine's error, past `max_recursion`. A cycle that branches would
// reach that depth in endless ways, so after a few refusals the rest of the walk is refused too.
class Descent {
public:
    explicit Descent(int depth);
    Descent(const Descent&) = delete;
    Descent& operator=(const Descent&) = delete;
    ~Descent();

    bool refused() const { return refused_; }

private:
    bool refused_;
};

// Calls `destroy`, at once or, deep inside other such calls, when the outermost one gets back to it.
void destroy_nested(void* owner, void (*destroy)(void*));

template <class T>
void delete_nested(T* owner) {
    destroy_nested(owner, [](void* doomed) { delete static_cast<T*>(doomed); });
}

}  // namespace fake_godot::host
