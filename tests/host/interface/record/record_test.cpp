#include "host/interface/record/record.hpp"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <thread>
#include <tuple>

#include "host/interface/interception.hpp"
#include "host/interface/record/recorded_call.hpp"
#include "host/objects/extension_script_instance.hpp"
#include "host/values/containers/dictionary.hpp"
#include "host/values/text/node_path.hpp"
#include "tests/support/interface_calls.hpp"
#include "tests/support/object_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;

class RecordTest : public ObjectTest {
protected:
    void SetUp() override {
        ObjectTest::SetUp();
        start_record();
    }
    void TearDown() override {
        ObjectTest::TearDown();
        std::remove(trace_path_.c_str());
    }

    static RecordedCall last_call() { return recorded_calls().back(); }
    static RecordedValue recorded(const Variant& value) {
        const Variant nil{};
        GDE(variant_hash_compare)(&nil, &value);
        return last_call().arguments()[1];
    }
    static void make_calls() {
        RecordedCallback callback("initialize", "SCENE");
        const Variant value = "a\n\"b\"";
        GDE(variant_booleanize)(&value);
    }

    void trace_to(const std::string& name) {
        trace_path_ = testing::TempDir() + name;
        start_record({.trace_path = trace_path_});
    }
    std::vector<std::string> trace_lines() const {
        std::ifstream file(trace_path_);
        std::vector<std::string> lines;
        for (std::string line; std::getline(file, line);) lines.push_back(line);
        return lines;
    }

private:
    std::string trace_path_;
};

TEST_F(RecordTest, ValuesComeBackAsTextAndAsVariants) {
    const Variant object = make("Object");
    const ObjectId id = object.object_handle().id;
    const std::pair<Variant, const char*> cases[] = {
        {Variant(), "null"},
        {true, "true"},
        {-3, "-3"},
        {2.0, "2.0"},
        {"é\t\x1B", R"("é\t\u001b")"},
        {StringName("speed"), R"("speed")"},
        {NodePath(String("a/b:c")), R"(^"a/b:c")"},
        {Vector2{1, 2}, "Vector2(1.0, 2.0)"},
        {RID{7}, "<RID>"},
        {object, "Object#1"},
        {Variant(static_cast<const ObjectCore*>(nullptr)), "null"},
        {Callable(id, StringName("free")), R"(Callable(Object#1, "free"))"},
        {Signal{StringName("died"), id}, R"(Signal(Object#1, "died"))"},
        {Array::of({1, Array::of({"x"}), object}), R"([1, ["x"], Object#1])"},
        {Dictionary::of({{"hp", 3}, {4, Variant()}}), R"({"hp": 3, 4: null})"},
        {PackedByteArray{1, 2, 3}, "PackedByteArray(1, 2, 3)"},
        {PackedStringArray{"a", "b"}, R"(PackedStringArray("a", "b"))"},
        {PackedVector3Array{}, "PackedVector3Array()"},
    };
    for (const auto& [value, text] : cases) {
        const RecordedValue kept = recorded(value);
        EXPECT_EQ(kept.text(), text);
        EXPECT_THAT(kept.value(), Optional(value)) << text;
    }
}

TEST_F(RecordTest, ValuesAreThoseOfTheMomentAndKeepNothingAlive) {
    Array items = Array::of({1});
    std::optional<Variant> counted = make("RefCounted");
    const ObjectId id = counted->object_handle().id;
    const RecordedValue list = recorded(items);
    const RecordedValue object = recorded(*counted);
    items.push_back(2);
    counted.reset();
    EXPECT_EQ(list.text(), "[1]");
    EXPECT_EQ(object_from_id(id), nullptr);
    EXPECT_EQ(object.text(), "RefCounted#1");
    EXPECT_EQ(object.object_id(), id);
    EXPECT_EQ(object.value(), std::nullopt);
}

TEST_F(RecordTest, LargeAndCyclicValuesAreAbridged) {
    const RecordedValue text = recorded(String(std::string(300, 'x')));
    EXPECT_EQ(text.text(), '"' + std::string(256, 'x') + "\"...");
    EXPECT_EQ(text.value(), std::nullopt);

    PackedInt32Array numbers;
    numbers.resize(1000);
    EXPECT_THAT(recorded(numbers).text(), testing::EndsWith("0, 0, ... 1000 in all)"));

    Array cycle;
    cycle.push_back(cycle);
    EXPECT_EQ(recorded(cycle).text(), "[[[[[... 1 in all]]]]]");
    for (int count = 0; count < 40; ++count) cycle.push_back(Array::of({cycle, String(std::string(300, 'x'))}));
    EXPECT_LT(recorded(cycle).text().size(), 16 << 10);
    EXPECT_EQ(recorded(cycle).value(), std::nullopt);
    cycle.clear();
}

TEST_F(RecordTest, CallsAreNamedByTheirMethod) {
    const Variant owner = make("Object");
    const StringName names[] = {StringName("Object"), StringName("set_meta"), StringName("size")};
    const auto* bind = GDE(classdb_get_method_bind)(
        &names[0], &names[1], profile().api->classes.find("Object")->methods.find("set_meta")->hash);
    const Variant value = make("RefCounted");
    const void* arguments[] = {&names[2], &value};
    GDE(object_method_bind_ptrcall)(bind, owner.object(), arguments, nullptr);
    EXPECT_EQ(last_call().text(), R"(Object.set_meta("size", RefCounted#2) on Object#1)");
    EXPECT_EQ(last_call().function(), "object_method_bind_ptrcall");
    EXPECT_EQ(last_call().level(), Level::scene);

    Variant list = Array::of({1, 2});
    Variant result;
    GDExtensionCallError error;
    GDE(variant_call)(&list, &names[2], nullptr, 0, &result, &error);
    EXPECT_EQ(last_call().text(), "Array.size() on [... 2 in all] -> 2");
    GDE(variant_call)(&list, &names[1], arguments + 1, 1, &result, &error);
    EXPECT_THAT(last_call().text(), testing::EndsWith("-> null, <call error: invalid method>"));

    String text = "abc";
    String upper;
    builtin_method_pointer(GDE_TYPE(STRING), "to_upper")(&text, nullptr, &upper, 0);
    EXPECT_EQ(last_call().text(), R"(String.to_upper() on "abc" -> "ABC")");
    const void* values[] = {&list, &result};
    utility_pointer("str")(&upper, values, 2);
    EXPECT_EQ(last_call().text(), R"(str([1, 2], null) -> "[1, 2]<null>")");
    GDE(object_get_instance_id)(owner.object());
    EXPECT_EQ(last_call().text(), "object_get_instance_id(Object#1) -> <id of Object#1>");
    GDE(mem_free2)(GDE(mem_alloc2)(8, true), true);
    EXPECT_EQ(last_call().text(), "mem_free2(<pointer>, true)");
}

TEST_F(RecordTest, AnInstanceIdIsNamedWhereverItTravels) {
    const Variant object = make("Object");
    const auto id = static_cast<int64_t>(object.object_handle().id);
    EXPECT_GT(id, int64_t{UINT32_MAX});
    EXPECT_EQ(recorded(Array::of({id, 1 << 24})).text(), "[<id of Object#1>, 16777216]");
    EXPECT_EQ(recorded(id).value()->get<int64_t>(), id);
}

TEST_F(RecordTest, CallbacksOutsideClassesHaveLines) {
    const auto answer = [](auto... arguments) {
        const std::tuple all{arguments...};
        *static_cast<Variant*>(std::get<sizeof...(arguments) - 2>(all)) = 7;
        std::get<sizeof...(arguments) - 1>(all)->error = GDEXTENSION_CALL_OK;
    };
    const Variant one = 1;
    const Variant* arguments[] = {&one};
    CallError error;
    {
        GDExtensionCallableCustomInfo2 info{.call_func = answer, .free_func = [](void*) {}};
        Callable callable;
        GDE(callable_custom_create2)(&callable, &info);
        callable.call(arguments, error);
        const GDExtensionScriptInstanceInfo3 script_info{
            .set_func = [](void*, const void*, const void*) -> GDExtensionBool { return true; }, .call_func = answer};
        const std::unique_ptr<ScriptInstance> script(make_script_instance(&script_info, nullptr));
        script->call("jump"_name, arguments, error);
        script->set("hp"_name, 3);
    }
    const Variant object = make("Object");
    const GDExtensionInstanceBindingCallbacks callbacks{[](void* token, void*) { return token; },
                                                        [](void*, void*, void*) {}, nullptr};
    GDE(object_get_instance_binding)(object.object(), &error, &callbacks);
    GDE(object_free_instance_binding)(object.object(), &error);

    std::vector<std::string> lines;
    for (const RecordedCall& call : recorded_calls()) {
        if (call.direction() == RecordedCall::to_extension) lines.push_back(call.call_text() + call.result_text());
    }
    EXPECT_THAT(lines, ElementsAre("Callable.call_func(1) -> 7", R"(ScriptInstance.call_func("jump", 1) -> 7)",
                                   R"(ScriptInstance.set_func("hp", 3))", "Callable.free_func()",
                                   "InstanceBinding.create_callback() on Object#1",
                                   "InstanceBinding.free_callback() on Object#1"));
}

TEST_F(RecordTest, MarksBoundAScopeAndCallsNest) {
    make_calls();
    const RecordMark from = record_mark();
    make_calls();
    const RecordMark to = record_mark();
    make_calls();
    const std::vector<RecordedCall> calls = recorded_calls(from, to);
    ASSERT_EQ(calls.size(), 2);
    EXPECT_EQ(calls[0].text(), "extension: initialize(SCENE)");
    EXPECT_EQ(calls[1].depth(), 1);
    EXPECT_EQ(recorded_calls().size(), 6);
}

TEST_F(RecordTest, AFullRecordSaysSoAndKeepsTheLastCalls) {
    start_record({.capacity = 1 << 18});
    const auto hash = GDE(variant_hash);
    constexpr int count = 50000;
    for (int number = 0; number < count; ++number) {
        const Variant value = number;
        hash(&value);
    }
    EXPECT_TRUE(record_overflowed());
    EXPECT_THAT(recorded_calls().size(), testing::AllOf(testing::Gt(1000), testing::Lt(count)));
    EXPECT_THAT(last_calls(2), ElementsAre(HasSubstr("variant_hash(49998)"), HasSubstr("variant_hash(49999)")));
}

TEST_F(RecordTest, TheLastCallsAndTheTraceShowACallThatHasNotReturned) {
    trace_to("unfinished_trace.txt");
    intercept_function("variant_booleanize", [&](const InterceptedCall& /*call*/) {
        EXPECT_THAT(last_calls(1), ElementsAre("extension: initialize(SCENE) (unfinished)",
                                               R"(variant_booleanize("a\n\"b\"") (unfinished))"));
        EXPECT_EQ(trace_lines().back(), R"(  variant_booleanize("a\n\"b\""))");
    });
    make_calls();
    EXPECT_THAT(trace_lines(),
                ElementsAre(HasSubstr("# fake-godot trace"), "extension: initialize(SCENE)",
                            R"(  variant_booleanize("a\n\"b\"") -> false)", "extension: end of initialize"));
}

TEST_F(RecordTest, ACallShowsEvenWhenReadingItsArgumentCrashes) {
    trace_to("crashed_trace.txt");
    const auto crash = [] {
        std::signal(SIGSEGV, [](int /*signal*/) {
            std::fputs(last_calls(1).back().c_str(), stderr);
            std::_Exit(1);
        });
        GDE(variant_hash)(reinterpret_cast<const void*>(alignof(Variant)));
    };
    EXPECT_EXIT(crash(), testing::ExitedWithCode(1), R"(variant_hash\(\) \(unfinished\))");
    EXPECT_EQ(trace_lines().back(), "variant_hash()");
}

TEST_F(RecordTest, JsonLinesHaveAVersionAndAnEventEach) {
    trace_to("events_trace.jsonl");
    make_calls();
    const std::vector<std::string> lines = trace_lines();
    ASSERT_EQ(lines.size(), 5);
    EXPECT_EQ(nlohmann::json::parse(lines[0])["version"], 1);
    EXPECT_EQ(nlohmann::json::parse(lines[2]),
              R"({"event": "call", "call": 2, "to": "host", "thread": 1, "depth": 1, "level": "SCENE",
        "function": "variant_booleanize", "name": "variant_booleanize", "arguments": ["\"a\\n\\\"b\\\"\""]})"_json);
    EXPECT_EQ(lines[3], R"({"event":"return","call":2,"result":"true"})");
    EXPECT_THAT([] { start_record({.trace_path = "no/such/folder/trace.txt"}); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("No such file")));
}

TEST_F(RecordTest, ThreadsKeepTheirOwnCallsAndResults) {
    const auto hash = GDE(variant_hash);
    constexpr int calls_each = 2000;
    std::vector<std::jthread> threads;
    for (int thread = 0; thread < 4; ++thread) {
        threads.emplace_back([hash, value = Variant(thread)] {
            for (int count = 0; count < calls_each; ++count) hash(&value);
        });
    }
    threads.clear();
    std::map<int, int> counts;
    for (const RecordedCall& call : recorded_calls()) {
        ++counts[call.thread()];
        ASSERT_EQ(call.result()->value(), Variant(call.arguments()[0].value()->hash()));
    }
    EXPECT_THAT(counts, testing::AllOf(testing::SizeIs(4), testing::Each(testing::Pair(testing::Gt(1), calls_each))));
}

}  // namespace
}  // namespace fake_godot::host
