#include <atomic>
#include <fake_godot/gtest.hpp>
#include <fake_godot/interface_mock.hpp>
#include <thread>

namespace {

using namespace fake_godot;
using testing::Contains;
using testing::ElementsAre;
using testing::Return;

TEST(Stubs, ForOneObjectOutrankThoseForItsClass) {
    const Value special = create("Node");
    stub(special, "get_child_count", 1);
    stub("Node.get_child_count", 2);
    stub("Timer.get_child_count", 3);
    EXPECT_EQ(special.call("get_child_count"), 1);
    EXPECT_EQ(create("Node").call("get_child_count"), 2);
    EXPECT_EQ(create("Timer").ptrcall("get_child_count"), 3);
}

TEST(Stubs, GetDefaultsTheObjectAndTheRealAnswer) {
    const Value node = create("Node");
    node.call("add_child", create("Node"));
    stub("Node.get_child_count", [&](const Args& arguments) {
        EXPECT_THAT(arguments, ElementsAre(false));
        EXPECT_EQ(stubbed_object(), node);
        return call_real(arguments).as<int>() + 10;
    });
    EXPECT_EQ(node.call("get_child_count"), 11);
}

TEST(Stubs, AnswerWhatAMockOnlyCounts) {
    const Value node = create("Node");
    EXPECT_CALL(engine("Node.get_child_count"), Call).Times(2).WillOnce(Return(1)).WillOnce(testing::DoDefault());
    stub("Node.get_child_count", 7);
    EXPECT_EQ(node.call("get_child_count"), 1);
    EXPECT_EQ(node.call("get_child_count"), 7);
}

TEST(Stubs, OfAWholeClassAnswerWithDefaults) {
    stub_class("HTTPClient");
    stub("HTTPClient.get_status", 5);
    const Value client = create("HTTPClient");
    client.call("close");
    EXPECT_EQ(client.call("get_response_code"), 0);
    EXPECT_EQ(client.call("get_response_headers"), Value::array({}));
    EXPECT_EQ(client.call("query_string_from_dict", Value::dictionary({})), "");
    EXPECT_TRUE(client.call("get_connection").is_nil());
    EXPECT_EQ(client.call("get_status"), 5);
    EXPECT_EQ(client.call("get_class"), "HTTPClient");
}

TEST(Stubs, OfAWholeClassReachTheExtension) {
    stub_class("HTTPClient", [](const std::string& method, const Args& /*arguments*/) {
        return method == "get_response_code" ? Value(404) : Value();
    });
    load(MISBEHAVING, "calls_unsupported");
    EXPECT_EQ(calls().matching("HTTPClient.get_response_code")[0].result(), 404);
}

TEST(Stubs, OfAnInterfaceFunctionWorkAfterItWasLookedUp) {
    load(C_SAMPLE);
    std::vector<size_t> sizes;
    stub_interface("mem_alloc", [&](const InterfaceCall& call) {
        sizes.push_back(*static_cast<size_t*>(call.arguments[0]));
        call.real(call.result, call.arguments);
    });
    EXPECT_CALL(INTERFACE_MOCK(mem_free), Call);
    EXPECT_EQ(create("Wallet").get("coins"), 0);
    EXPECT_THAT(sizes, ElementsAre(8));
}

TEST(Stubs, OfAnInterfaceFunctionDoNotHideItsMock) {
    load(C_SAMPLE);
    int stubbed = 0;
    EXPECT_CALL(INTERFACE_MOCK(mem_alloc), Call);
    stub_interface("mem_alloc", [&](const InterfaceCall& call) {
        ++stubbed;
        call.real(call.result, call.arguments);
    });
    create("Wallet");
    EXPECT_EQ(stubbed, 1);
}

TEST(Stubs, AndTheRecordServeSeveralThreads) {
    constexpr int thread_count = 4;
    constexpr int hits = 50;
    load(C_SAMPLE);
    std::atomic<int> asked = 0;
    stub("Input.is_action_pressed", [&] { return ++asked < 0; });
    EXPECT_CALL(engine("Input.is_action_pressed"), Call(Contains("block"))).Times(thread_count * hits);
    Args enemies;
    std::vector<std::thread> threads;
    for (int i = 0; i < thread_count; ++i) {
        enemies.push_back(create("Enemy"));
        threads.emplace_back([enemy = enemies.back()] {
            for (int hit = 0; hit < hits; ++hit) enemy.call("take_damage", 1);
        });
    }
    for (std::thread& thread : threads) thread.join();

    std::map<int, int> calls_by_thread;
    for (const RecordedCall& call : calls().matching("Input.is_action_pressed")) ++calls_by_thread[call.thread()];
    EXPECT_THAT(calls_by_thread,
                testing::AllOf(testing::SizeIs(thread_count), testing::Each(testing::Pair(testing::Gt(1), hits))));
    EXPECT_EQ(asked, thread_count * hits);
    for (const Value& enemy : enemies) EXPECT_EQ(enemy.get("health"), 100 - hits);
}

TEST(Faults, TheNthAllocationFails) {
    load(C_SAMPLE);
    const Value classes = singleton("ClassDB");
    expect_error("8 bytes could not be allocated");
    fail_allocation(2);
    EXPECT_FALSE(classes.call("instantiate", "Wallet").is_nil());
    EXPECT_TRUE(classes.call("instantiate", "Wallet").is_nil());
    EXPECT_FALSE(classes.call("instantiate", "Wallet").is_nil());

    fail_allocation(5);
    EXPECT_TRUE(cancel_allocation_failure());
    EXPECT_FALSE(cancel_allocation_failure());
}

TEST(Faults, AHiddenFunctionCanBeExpectedToStopTheLoad) {
    hide_function("mem_alloc");
    expect_finding("load/function-unknown");
    expect_error("mem_alloc");
    load(C_SAMPLE);
    EXPECT_FALSE(has_class("Enemy"));
}

TEST(Faults, ARemovedSingletonIsGone) {
    start();
    remove_singleton("Input");
    EXPECT_EQ(singleton("Engine").call("has_singleton", "Input"), false);
}

TEST(Doubles, OverrideVirtualsAndAddMembers) {
    load(C_SAMPLE);
    double seconds = 0;
    Value enemy = ScriptDouble()
                      .method("_process", [&](const Args& arguments) { seconds += arguments[0].as<double>(); })
                      .method("taunt", "Ha!")
                      .property("mood", "calm")
                      .signal("fled")
                      .attach_to(create("Enemy"));
    const SignalWatcher fled = watch(enemy, "fled");
    add_to_tree(enemy).set("health", 50);
    step_seconds(2);
    enemy.set("mood", "afraid");
    enemy.call("emit_signal", "fled");

    EXPECT_NEAR(seconds, 2, 1e-6);
    EXPECT_EQ(enemy.get("health"), 50);
    EXPECT_EQ(enemy.call("taunt"), "Ha!");
    EXPECT_EQ(enemy.get("mood"), "afraid");
    EXPECT_THAT(fled, EmittedOnceWith());
}

TEST(Doubles, TwoWatchersOfOneSignalBothHear) {
    const Value node = create("Node");
    SignalWatcher first = watch(node, "ready");
    const SignalWatcher second = watch(node, "ready");
    add_to_tree(node);
    EXPECT_THAT(first, EmittedTimes(1));
    first.clear();
    EXPECT_THAT(first, NotEmitted());
    EXPECT_THAT(second, EmittedTimes(1));
}

}  // namespace
