#include "fake_godot/gmock.hpp"

#include <algorithm>
#include <sstream>

namespace fake_godot {
namespace {

template <class Subject>
class PredicateMatcher {
public:
    using is_gtest_matcher = void;

    // `describe` runs only where a failure is printed.
    PredicateMatcher(std::function<std::string()> describe, std::function<bool(const Subject&)> holds)
        : describe_(std::move(describe)), holds_(std::move(holds)) {}

    bool MatchAndExplain(const Subject& subject, std::ostream* /*explanation*/) const { return holds_(subject); }
    void DescribeTo(std::ostream* stream) const { *stream << "is " << describe_(); }
    void DescribeNegationTo(std::ostream* stream) const { *stream << "is not " << describe_(); }

private:
    std::function<std::string()> describe_;
    std::function<bool(const Subject&)> holds_;
};

template <class T>
std::string described(const testing::Matcher<T>& matcher) {
    std::ostringstream stream;
    matcher.DescribeTo(&stream);
    constexpr std::string_view equality = "is equal to ";
    const std::string text = stream.str();
    return text.rfind(equality, 0) == 0 ? text.substr(equality.size()) : text;
}

EngineMethodMock& mock_for(const Value* object, const Name& name) {
    const std::string key = (object ? object->call("get_instance_id").text() + '.' : "") + name.text;
    return *static_cast<EngineMethodMock*>(detail::kept_for_test(key, [&] {
        auto mock = std::make_shared<testing::NiceMock<EngineMethodMock>>();
        const auto forward = [weak = std::weak_ptr(mock)](const Args& arguments) {
            const auto alive = weak.lock();
            return alive ? alive->Call(arguments) : call_real(arguments);
        };
        detail::install_stub(object, name, forward, nullptr, detail::StubKind::mock);
        return std::shared_ptr<void>(mock, static_cast<EngineMethodMock*>(mock.get()));
    }));
}

}  // namespace

EngineMethodMock::EngineMethodMock() {
    ON_CALL(*this, Call).WillByDefault([](const Args& arguments) { return call_real(arguments); });
}

EngineMethodMock::~EngineMethodMock() = default;

EngineMethodMock& engine(const Name& method_or_utility) { return mock_for(nullptr, method_or_utility); }

EngineMethodMock& engine(const Value& object, const Name& method) { return mock_for(&object, method); }

testing::Matcher<const RecordedCall&> detail::call_matcher(const CallPattern& base,
                                                           std::initializer_list<ValueMatcher> arguments) {
    std::vector<ArgumentPattern> patterns;
    patterns.reserve(arguments.size());
    for (const ValueMatcher& matcher : arguments) {
        patterns.emplace_back(described(matcher), [matcher](const Value& value) { return matcher.Matches(value); });
    }
    const CallPattern pattern = patterns.empty() ? base : base.with_arguments(std::move(patterns));
    const auto describe = [pattern] {
        const Calls all = calls(pattern.where());
        const std::string misses = all.count(pattern) == 0 ? all.nearest_misses(pattern) : "";
        return "a call to " + pattern.description() + (misses.empty() ? "" : ". The nearest:") + misses;
    };
    return PredicateMatcher<RecordedCall>(describe,
                                          [pattern](const RecordedCall& call) { return pattern.matches(call); });
}

testing::Matcher<const SignalWatcher&> detail::emission_matcher(std::initializer_list<ValueMatcher> arguments,
                                                                bool only_once) {
    std::string text;
    for (const ValueMatcher& matcher : arguments) text += (text.empty() ? "" : ", ") + described(matcher);
    const auto has_arguments = [arguments = std::vector(arguments)](const Args& values) {
        return std::equal(arguments.begin(), arguments.end(), values.begin(), values.end(),
                          [](const ValueMatcher& matcher, const Value& value) { return matcher.Matches(value); });
    };
    return PredicateMatcher<SignalWatcher>(
        [=] { return std::string(only_once ? "emitted once, with (" : "emitted with (") + text + ")"; },
        [=](const SignalWatcher& watcher) {
            const std::vector<Args> emissions = watcher.emissions();
            return (!only_once || emissions.size() == 1) &&
                   std::any_of(emissions.begin(), emissions.end(), has_arguments);
        });
}

testing::Matcher<const SignalWatcher&> EmittedTimes(size_t count) {
    return PredicateMatcher<SignalWatcher>(
        [count] { return "emitted " + std::to_string(count) + (count == 1 ? " time" : " times"); },
        [count](const SignalWatcher& watcher) { return watcher.count() == count; });
}

testing::Matcher<const Value&> Near(const Value& expected, double tolerance) {
    return PredicateMatcher<Value>(
        [=] { return "within " + testing::PrintToString(tolerance) + " of " + testing::PrintToString(expected); },
        [=](const Value& value) { return is_near(value, expected, tolerance); });
}

testing::Matcher<const Value&> OfType(const Name& type) {
    return PredicateMatcher<Value>([type] { return "of type " + type.text; },
                                   [type](const Value& value) { return value.is_of_type(type); });
}

testing::Matcher<const Value&> IsFreed() {
    return PredicateMatcher<Value>(
        [] { return "a freed object"; },
        [](const Value& value) { return !value.is_nil() && !value.is_alive() && value.type_name() == "Object"; });
}

testing::Matcher<const Value&> WithText(const testing::Matcher<const std::string&>& text) {
    return PredicateMatcher<Value>(
        [text] { return "a value whose text " + testing::DescribeMatcher<const std::string&>(text); },
        [text](const Value& value) { return text.Matches(value.text()); });
}

testing::Matcher<const Value&> WithItems(const testing::Matcher<const Args&>& items) {
    return PredicateMatcher<Value>([items] { return "a list that " + testing::DescribeMatcher<const Args&>(items); },
                                   [items](const Value& value) { return items.Matches(value.items({nullptr, 0})); });
}

}  // namespace fake_godot
