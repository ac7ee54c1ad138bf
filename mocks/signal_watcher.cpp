#include <mutex>
#include <ostream>

#include "fake_godot/doubles.hpp"
#include "host/objects/native_callable.hpp"
#include "host/runtime/verdict.hpp"
#include "mocks/harness.hpp"
#include "mocks/names.hpp"

namespace fake_godot {

struct SignalWatcher::State {
    std::string name;
    std::mutex mutex;
    std::vector<Args> emissions;
};

SignalWatcher::SignalWatcher(const Value& object, const Name& signal) : state_(std::make_shared<State>()) {
    host::Object& emitter = required_object(object, "watch " + signal.text, signal.where);
    const host::StringName name(signal.text);
    if (!emitter.has_signal(name)) {
        abort_test(signal.where,
                   concat(emitter.class_name(), " has no signal ", name, '.', suggest_signal(emitter, signal.text)));
    }
    state_->name = concat(emitter.class_name(), '.', name);
    // Held weakly, since an emitter that is its own signal's argument would otherwise keep itself alive.
    const auto note = [weak = std::weak_ptr(state_)](host::Arguments arguments) {
        if (const std::shared_ptr<State> state = weak.lock()) {
            Args values = values_of(arguments);
            const std::scoped_lock lock(state->mutex);
            state->emissions.push_back(std::move(values));
        }
        return host::Variant();
    };
    emitter.connect(name, host::native_callable("watch", host::ObjectId::none, note));
}

std::vector<Args> SignalWatcher::emissions() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->emissions;
}

void SignalWatcher::clear() {
    std::vector<Args> dropped;
    const std::scoped_lock lock(state_->mutex);
    dropped.swap(state_->emissions);
}

std::ostream& operator<<(std::ostream& stream, const SignalWatcher& watcher) {
    constexpr size_t most_shown = 10;
    const std::vector<Args> emissions = watcher.emissions();
    stream << watcher.state_->name << ", emitted " << host::counted(emissions.size(), "time");
    for (size_t i = 0; i < std::min(emissions.size(), most_shown); ++i)
        stream << (i == 0 ? ": " : ", ") << shown(emissions[i]);
    return stream << (emissions.size() > most_shown ? ", ..." : "");
}

}  // namespace fake_godot
