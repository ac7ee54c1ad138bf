// GoogleMock's side of the harness: mocks of engine methods, and matchers.
#pragma once

#include <gmock/gmock.h>

#include "fake_godot/calls.hpp"
#include "fake_godot/doubles.hpp"

namespace fake_godot {

// Without an action of yours, a call goes on to a stub, or else to the engine. Expectations are verified when the test
// ends.
class EngineMethodMock {
public:
    EngineMethodMock();
    ~EngineMethodMock();

    MOCK_METHOD(Value, Call, (const Args& arguments));
};

// EXPECT_CALL(engine("Input.is_action_pressed"), Call(ElementsAre("jump", _))).WillOnce(Return(true));
EngineMethodMock& engine(const Name& method_or_utility);
EngineMethodMock& engine(const Value& object, const Name& method);

namespace detail {

using ValueMatcher = testing::Matcher<const Value&>;

template <class Expected>
ValueMatcher value_matcher(const Expected& expected) {
    if constexpr (std::is_constructible_v<Value, const Expected&>) {
        return ValueMatcher(Value(expected));
    } else {
        return testing::SafeMatcherCast<const Value&>(expected);
    }
}

// Lists, since a vector of matchers would be slow to compile in each test.
testing::Matcher<const RecordedCall&> call_matcher(const CallPattern& pattern,
                                                   std::initializer_list<ValueMatcher> arguments);
testing::Matcher<const SignalWatcher&> emission_matcher(std::initializer_list<ValueMatcher> arguments, bool only_once);

}  // namespace detail

// A recorded call whose first arguments are these values, or match these matchers.
template <class... Expected>
testing::Matcher<const RecordedCall&> EngineCall(const CallPattern& pattern, const Expected&... arguments) {
    return detail::call_matcher(pattern, {detail::value_matcher(arguments)...});
}

// For a SignalWatcher.
testing::Matcher<const SignalWatcher&> EmittedTimes(size_t count);
inline testing::Matcher<const SignalWatcher&> NotEmitted() { return EmittedTimes(0); }
template <class... Expected>
testing::Matcher<const SignalWatcher&> EmittedOnceWith(const Expected&... arguments) {
    return detail::emission_matcher({detail::value_matcher(arguments)...}, true);
}
// At least once.
template <class... Expected>
testing::Matcher<const SignalWatcher&> EmittedWith(const Expected&... arguments) {
    return detail::emission_matcher({detail::value_matcher(arguments)...}, false);
}

// For a Value.
testing::Matcher<const Value&> Near(const Value& expected, double tolerance = 1e-5);
// A builtin type, or a class or one of its ancestors.
testing::Matcher<const Value&> OfType(const Name& type);
testing::Matcher<const Value&> IsFreed();
// Applies a matcher to the value's text, or to its items: WithItems(ElementsAre(1, 2)).
testing::Matcher<const Value&> WithText(const testing::Matcher<const std::string&>& text);
testing::Matcher<const Value&> WithItems(const testing::Matcher<const Args&>& items);

}  // namespace fake_godot
