#include <algorithm>
#include <functional>
#include <numeric>

#include "host/values/bound_callable.hpp"
#include "host/values/containers/sorting.hpp"
#include "tests/support/builtin_calls.hpp"
#include "tests/support/value_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;
using Arrays = ValueTest;
using Callables = ValueTest;
using Dictionaries = ValueTest;
using Nesting = ValueTest;

class LambdaCallable final : public CustomCallable {
public:
    explicit LambdaCallable(std::function<Variant(Arguments)> body) : body_(std::move(body)) {}

    Variant call(Arguments arguments, CallError& /*error*/) const override { return body_(arguments); }
    String text() const override { return "lambda"; }

private:
    std::function<Variant(Arguments)> body_;
};

Callable lambda(std::function<Variant(Arguments)> body) { return Callable(new LambdaCallable(std::move(body))); }

Callable echo() {
    return lambda([](Arguments arguments) {
        Array received;
        for (const Variant* argument : arguments) received.push_back(*argument);
        return received;
    });
}

Array counting_to(int count) {
    Array numbers;
    for (int number = 0; number < count; ++number) numbers.push_back(number);
    return numbers;
}

TEST_F(Arrays, SliceAndSearch) {
    const Variant numbers = counting_to(6);
    EXPECT_EQ(call_builtin(numbers, "slice", -2), array_of(4, 5));
    EXPECT_EQ(call_builtin(numbers, "slice", 5, -7, -2), array_of(5, 3, 1));
    EXPECT_EQ(call_builtin(numbers, "slice", 4, 1), array_of());
    EXPECT_THAT(take_errors(), ElementsAre("Slice step is positive, but bounds are decreasing."));
    EXPECT_EQ(call_builtin(array_of(1, 2, 2, 3), "bsearch", 2, false), Variant(3));
    EXPECT_EQ(call_builtin(array_of("a", 1, StringName("a")), "rfind", "a"), Variant(2));
    EXPECT_EQ(call_builtin(array_of(1, 2.5, 2), "max"), Variant(2.5));
    EXPECT_EQ(call_builtin(array_of(1, "2"), "max"), Variant());
    EXPECT_EQ(operate(array_of(1, "a"), Operator::less, array_of(1.0)), Variant(true));
}

TEST_F(Arrays, CountPositionsFromTheEndSince45) {
    EXPECT_EQ(call_builtin(array_of(1, 2), "insert", -1, 9), Variant(0));
    restart("4.4");
    EXPECT_EQ(call_builtin(array_of(1, 2), "insert", -1, 9), Variant(31));
    EXPECT_THAT(take_errors(), SizeIs(1));
}

TEST_F(Arrays, TypedOnesConvertOrRefuse) {
    Array reals = Array::typed(VariantType::Float);
    reals.push_back(1);
    reals.push_back("2");
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("type 'String' into a TypedArray")));
    reals.resize(2);
    EXPECT_EQ(Variant(reals), array_of(1.0, 0.0));
    reals.assign(Array::of({3, "4"}));
    EXPECT_THAT(take_errors(), ElementsAre("Unable to convert array index 1 from 'String' to 'float'."));
    call_builtin(reals, "append_array", array_of(5));
    EXPECT_EQ(Variant(reals), array_of(1.0, 0.0, 5.0));
    EXPECT_EQ(call_builtin(operate(reals, Operator::add, reals), "is_typed"), Variant(true));
    EXPECT_EQ(call_builtin(operate(reals, Operator::add, Array()), "is_typed"), Variant(false));
    reals.set_typed({VariantType::Int});
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("is empty")));
}

TEST_F(Arrays, ReadOnlyOnesStayAsTheyAre) {
    Array array = Array::of({2, 1});
    array.make_read_only();
    for (const char* method : {"clear", "sort", "reverse", "shuffle", "pop_back", "pop_front"})
        call_builtin(array, method);
    for (const char* method : {"append", "push_front", "resize", "fill", "erase", "remove_at"})
        call_builtin(array, method, 1);
    array.element_for_writing(0) = 9;
    EXPECT_THAT(take_errors(), SizeIs(12));
    EXPECT_EQ(Variant(array), array_of(2, 1));
    EXPECT_FALSE(array.duplicate().is_read_only());
}

TEST_F(Arrays, RefuseAHugeSize) {
    EXPECT_EQ(call_builtin(Array(), "resize", INT32_MAX), Variant(6));
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("limit")));
}

TEST_F(Arrays, SortIntsOfAnySpread) {
    for (const uint64_t factor : {uint64_t{0}, uint64_t{7}, uint64_t{0x9e3779b97f4a7c15}}) {
        Array array;
        std::vector<int64_t> expected;
        for (uint64_t index = 2000; index > 0; --index) array.push_back(expected.emplace_back(index * factor - 5000));
        call_builtin(array, "sort");
        std::sort(expected.begin(), expected.end());
        EXPECT_TRUE(std::equal(array.begin(), array.end(), expected.begin(), expected.end(),
                               [](const Variant& item, int64_t number) { return item == Variant(number); }));
    }
}

TEST_F(Arrays, SortLeavesEqualElementsInTheEnginesOrder) {
    const Variant array = counting_to(24);
    call_builtin(array, "sort_custom",
                 lambda([](Arguments pair) { return pair[0]->as<int64_t>() % 3 < pair[1]->as<int64_t>() % 3; }));
    EXPECT_EQ(array.utf8(), "[21, 18, 15, 12, 9, 6, 0, 3, 7, 22, 4, 10, 13, 19, 16, 1, 23, 20, 17, 2, 14, 11, 8, 5]");
}

TEST_F(Arrays, SortSurvivesAnInconsistentComparison) {
    for (const unsigned period : {1U, 2U, 3U, 7U, 50U}) {
        std::vector<int> numbers(300);
        std::iota(numbers.begin(), numbers.end(), 0);
        const std::vector<int> original = numbers;
        unsigned calls = 0;
        engine_sort(numbers.data(), 300,
                    [&](int /*left*/, int /*right*/) { return period == 1 || ++calls % period != 0; });
        std::sort(numbers.begin(), numbers.end());
        EXPECT_EQ(numbers, original);
    }
    EXPECT_THAT(take_errors(), testing::Contains("bad comparison function; sorting will be broken"));
}

TEST_F(Arrays, ACallbackMayEmptyTheArray) {
    for (const char* method : {"sort_custom", "map", "filter", "reduce", "any", "find_custom", "rfind_custom"}) {
        Array array = counting_to(40);
        int calls = 0;
        call_builtin(array, method, lambda([&](Arguments arguments) {
                         array.clear();
                         ++calls;
                         return !arguments[0]->is<int64_t>();
                     }));
        EXPECT_EQ(calls > 1, std::string_view(method) == "sort_custom") << method;
    }
}

TEST_F(Arrays, AFailingCallbackIsNamed) {
    EXPECT_EQ(call_builtin(array_of(1), "map", method_of("text", "length"_name)), array_of());
    EXPECT_THAT(take_errors(), ElementsAre("Error calling method from 'map': 'length': Method expected 0 argument(s), "
                                           "but called with 1."));
}

TEST_F(Dictionaries, KeepOrderAndAddressesThroughGrowthAndErasure) {
    Dictionary dictionary;
    const Variant* first = &dictionary["first"];
    for (int key = 0; key < 1000; ++key) dictionary[key] = key;
    for (int key = 1; key < 999; ++key) ASSERT_TRUE(dictionary.erase(key));
    dictionary[5] = 5;
    EXPECT_EQ(dictionary.find(StringName("first")), first);
    EXPECT_EQ(Variant(dictionary.keys()), array_of("first", 0, 999, 5));
    EXPECT_FALSE(dictionary.has(0.0));
}

TEST_F(Dictionaries, KeepStringNameKeysSince44) {
    EXPECT_TRUE(Dictionary::of({{StringName("a"), 1}}).keys()[0].is<StringName>());
    restart("4.3");
    EXPECT_TRUE(Dictionary::of({{StringName("a"), 1}}).keys()[0].is<String>());
}

TEST_F(Dictionaries, MergeSortAndCompare) {
    const Variant dictionary = Dictionary::of({{"b", 1}, {"c", 2}});
    call_builtin(dictionary, "merge", Dictionary::of({{"b", 9}, {"a", 3}}));
    const Variant unsorted = duplicate(dictionary, false);
    call_builtin(dictionary, "sort");
    EXPECT_EQ(dictionary.utf8(), R"({ "a": 3, "b": 1, "c": 2 })");
    EXPECT_EQ(dictionary, unsorted);
    EXPECT_EQ(call_builtin(dictionary, "get_or_add", "d", 4), Variant(4));
    EXPECT_EQ(call_builtin(dictionary, "find_key", 4), Variant("d"));
}

TEST_F(Dictionaries, TypedAndReadOnlyOnesLendADummySlot) {
    Dictionary dictionary;
    dictionary.set_typed({VariantType::String}, {VariantType::Int});
    EXPECT_EQ(dictionary[StringName("a")], Variant(0));
    dictionary[7] = 1;
    EXPECT_FALSE(dictionary.set("b", "text"));
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("TypedDictionary.Key"), HasSubstr("TypedDictionary.Value")));
    dictionary.make_read_only();
    dictionary["a"] = 5;
    EXPECT_EQ(Variant(dictionary).utf8(), R"({ "a": 0 })");
    EXPECT_EQ(dictionary.values().element_type().type, VariantType::Int);
}

TEST_F(Callables, BindAndUnbind) {
    const Callable callable = echo().bind(ArgumentList("x")).unbind(1).bind(ArgumentList("y", "z"));
    EXPECT_EQ(call_builtin(callable, "call", 1), array_of(1, "y", "x"));
    EXPECT_EQ(call_builtin(callable, "get_bound_arguments"), array_of("y", "x"));
    EXPECT_EQ(call_builtin(callable.unbind(3), "get_unbound_arguments_count"), Variant(3));
    EXPECT_EQ(call_builtin(echo(), "callv", counting_to(40)), Variant(counting_to(40)));
    CallError error;
    echo().unbind(2).call(ArgumentList(1), error);
    EXPECT_EQ(error.code, CallError::too_few_arguments);
}

TEST_F(Callables, CompareByTheNumberOfBoundValues) {
    const Callable callable = echo();
    EXPECT_TRUE(callable.bind(ArgumentList(1)) == callable.bind(ArgumentList(2)));
    EXPECT_FALSE(callable.bind(ArgumentList(1)) == callable.unbind(1));
    EXPECT_FALSE(callable == echo());
    EXPECT_EQ(callable.method(), StringName());
    EXPECT_TRUE(callable.unbind(1).base() == callable);
}

TEST_F(Nesting, AVeryDeepValueIsDestroyedWholly) {
    const size_t blocks_before = live_block_count();
    {
        Variant nest;
        for (int depth = 0; depth < 60000; ++depth) {
            nest = Callable().bind(ArgumentList(Dictionary::of({{1, array_of(nest)}})));
        }
    }
    EXPECT_EQ(live_block_count(), blocks_before);
}

TEST_F(Nesting, ACycleThatBranchesEndsWithAnError) {
    Array left;
    Array right;
    for (Array* array : {&left, &right, &left, &right}) array->push_back(*array);
    const std::function<void()> walks[] = {
        [&] { EXPECT_EQ(Variant(left).hash(), Variant(right).hash()); },
        [&] { EXPECT_EQ(operate(left, Operator::equal, right), Variant(true)); },
        [&] { EXPECT_EQ(operate(left, Operator::less, right), Variant(false)); },
        [&] { EXPECT_EQ(left.duplicate(true).size(), 2); },
    };
    for (const auto& walk : walks) {
        walk();
        EXPECT_THAT(take_errors(), testing::AllOf(Not(IsEmpty()), testing::Each("Max recursion reached")));
    }
    left.clear();
    right.clear();
}

}  // namespace
}  // namespace fake_godot::host
