// Stand-ins for what a game's scripts would do: listen to signals, and override virtual methods.
#pragma once

#include "fake_godot/stubs.hpp"

namespace fake_godot {

// Remembers each emission of one signal, also after the object is freed.
class FAKE_GODOT_API SignalWatcher {
public:
    SignalWatcher(const Value& object, const Name& signal);

    // The arguments of each.
    std::vector<Args> emissions() const;
    size_t count() const { return emissions().size(); }
    void clear();

    friend FAKE_GODOT_API std::ostream& operator<<(std::ostream& stream, const SignalWatcher& watcher);

private:
    struct State;

    std::shared_ptr<State> state_;
};

inline SignalWatcher watch(const Value& object, const Name& signal) { return {object, signal}; }

// What a script would add to an object. Its methods also override the engine's and the extension's virtuals.
class FAKE_GODOT_API ScriptDouble {
public:
    // Takes what `stub` takes.
    template <class Answer>
    ScriptDouble& method(const Name& name, Answer answer) {
        return add_method(name, detail::to_stub(std::move(answer)));
    }
    ScriptDouble& property(const Name& name, const Value& initial = {});
    ScriptDouble& signal(const Name& name);

    // Takes the place of any script that the object had, and returns the object.
    Value attach_to(const Value& object, Where where = {}) const;

private:
    ScriptDouble& add_method(const Name& name, Stub body);

    std::vector<std::pair<Name, Stub>> methods_;
    std::vector<std::pair<Name, Value>> properties_;
    std::vector<Name> signals_;
};

}  // namespace fake_godot
