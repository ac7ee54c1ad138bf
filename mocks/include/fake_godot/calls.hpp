// The record of calls between the extension and the engine, and assertions about it.
#pragma once

#include <functional>
#include <memory>

#include "fake_godot/value.hpp"

namespace fake_godot {

// One call, with its values as they were at the time. It lasts as long as its test.
class FAKE_GODOT_API RecordedCall {
public:
    // "Node.add_child", "Enemy._ready", "sin" or "mem_alloc".
    std::string name() const;
    // The interface function that carried it, such as "object_method_bind_ptrcall", or the kind of callback.
    std::string function() const;
    bool is_to_extension() const;
    // Nil where there is none. What has no Variant, such as a raw pointer, is its text.
    Value receiver() const;
    Args arguments() const;
    Value result() const;
    // 1 is the main thread.
    int thread() const;
    // "CORE", "SCENE" and so on.
    std::string level() const;
    // "Enemy::hit (enemy.cpp:12)", as far as debug information allows.
    std::string site() const;
    // `Node.add_child(Enemy#2, false, 0) on Node#1`, with no address or id.
    std::string text() const;

    friend FAKE_GODOT_API std::ostream& operator<<(std::ostream& stream, const RecordedCall& call);

private:
    friend struct CallAccess;

    alignas(8) unsigned char storage_[16] = {};
};

// What one argument must be: a value, `any`, or what a predicate accepts.
struct FAKE_GODOT_API ArgumentPattern {
    ArgumentPattern(std::string text, std::function<bool(const Value&)> predicate)
        : description(std::move(text)), accepts(std::move(predicate)) {}
    template <class T, std::enable_if_t<std::is_constructible_v<Value, const T&>, int> = 0>
    ArgumentPattern(const T& value) : ArgumentPattern(equal_to(Value(value))) {}

    static ArgumentPattern equal_to(const Value& value);

    std::string description;
    std::function<bool(const Value&)> accepts;
};
FAKE_GODOT_API ArgumentPattern any_value();

// Picks calls out of the record. A name that nothing has fails the test, so a misspelling cannot pass.
class FAKE_GODOT_API CallPattern {
public:
    // "Class.method" of the engine, a builtin type or the extension; a utility function; or an interface function.
    CallPattern(const char* name, const char* file = __builtin_FILE(), int line = __builtin_LINE())
        : CallPattern(Name(name, file, line)) {}
    explicit CallPattern(const Name& name);

    // The first arguments; any further ones may be anything.
    template <class... Patterns>
    CallPattern with(const Patterns&... arguments) const {
        return with_arguments({ArgumentPattern(arguments)...});
    }
    CallPattern with_arguments(std::vector<ArgumentPattern> arguments) const;
    CallPattern on(const Value& receiver) const;

    bool matches(const RecordedCall& call) const;
    std::string description() const;
    Where where() const { return where_; }

private:
    friend struct CallAccess;
    struct Target;

    std::shared_ptr<const Target> target_;
    std::vector<ArgumentPattern> arguments_;
    std::shared_ptr<const Value> receiver_;
    Where where_;
};

inline CallPattern call_to(const Name& name) { return CallPattern(name); }

// Calls in the order in which they began.
class FAKE_GODOT_API Calls {
public:
    using value_type = RecordedCall;
    using const_iterator = std::vector<RecordedCall>::const_iterator;
    using iterator = const_iterator;
    using size_type = size_t;

    Calls() = default;
    explicit Calls(std::vector<RecordedCall> calls) : calls_(std::move(calls)) {}

    const_iterator begin() const { return calls_.begin(); }
    const_iterator end() const { return calls_.end(); }
    size_t size() const { return calls_.size(); }
    bool empty() const { return calls_.empty(); }
    const RecordedCall& operator[](size_t index) const { return calls_.at(index); }

    Calls matching(const CallPattern& pattern) const;
    Calls keeping(const std::function<bool(const RecordedCall&)>& predicate) const;
    // Only methods of classes, both ways, without the handling of values around them.
    Calls methods() const;
    size_t count(const CallPattern& pattern) const { return matching(pattern).size(); }

    // These fail the test, showing the nearest misses, and let it go on.
    bool expect(const CallPattern& pattern) const;
    bool expect(const CallPattern& pattern, size_t times) const;
    bool expect_none(const CallPattern& pattern) const { return expect(pattern, 0); }
    // Other calls may come between.
    bool expect_in_order(const std::vector<CallPattern>& patterns) const;
    // GCC would make a vector's patterns inside the standard library, and they would take a line of that for theirs.
    bool expect_in_order(std::initializer_list<CallPattern> patterns) const {
        return expect_in_order(std::vector(patterns));
    }

    // The calls that come closest to the pattern without matching it, as indented lines.
    std::string nearest_misses(const CallPattern& pattern) const;
    // A line for each call.
    std::string text() const;

private:
    std::vector<RecordedCall> calls_;
};

// The last few.
FAKE_GODOT_API std::ostream& operator<<(std::ostream& stream, const Calls& calls);
inline void PrintTo(const Calls& calls, std::ostream* stream) { *stream << calls; }

// Both fail the test if the record has overflowed.
FAKE_GODOT_API Calls calls(Where where = {});
FAKE_GODOT_API Calls calls_during(const std::function<void()>& scope, Where where = {});

}  // namespace fake_godot
