// Each kind of assertion, failing. tests/fixtures/suite_run.hpp explains the comments and the names.
#include <fake_godot/gtest.hpp>
#include <fake_godot/interface_mock.hpp>

namespace {

using namespace fake_godot;
using testing::_;
using testing::Contains;
using testing::ElementsAre;
using testing::Not;
using testing::Return;

Value loaded_enemy() {
    load(C_SAMPLE);
    return add_to_tree(create("Enemy"));
}

// So that a test can go on after each fatal failure.
void attempt(const std::function<void()>& body) {
    try {
        body();
    } catch (const testing::AssertionException&) {  // NOLINT(bugprone-empty-catch)
    }
}

TEST(Assertions, FailsOnMisspelledNames) {
    Value enemy = loaded_enemy();
    // Fails: nor a loaded extension has a class Enmy. Did you mean Enemy?
    attempt([&] { create("Enmy"); });
    // Fails: Enemy has no method take_damge. Did you mean take_damage?
    attempt([&] { enemy.call("take_damge", 1); });
    // Fails: Enemy has no property helth. Did you mean health?
    attempt([&] { enemy.get("helth"); });
    // Fails: Enemy has no property helth. Did you mean health?
    attempt([&] { enemy.set("helth", 1); });
    // Fails: Enemy has no signal dide. Did you mean died?
    attempt([&] { watch(enemy, "dide"); });
    // Fails: There is no constant Enemy.MAX_HELTH. Did you mean MAX_HEALTH?
    attempt([&] { constant("Enemy.MAX_HELTH"); });
    // Fails: There is no singleton Inpt at this point. Did you mean Input?
    attempt([&] { singleton("Inpt"); });
    // Fails: String has no method lenght. Did you mean length?
    attempt([&] { Value("a").call("lenght"); });
    // Fails: has a class Nod.
    attempt([&] { EXPECT_THAT(enemy, Not(OfType("Nod"))); });
}

TEST(Assertions, FailsOnValuesThatDoNotFit) {
    Value enemy = loaded_enemy();
    // Fails: The arguments ("a lot") do not fit Enemy.take_damage(amount: int).
    attempt([&] { enemy.call("take_damage", "a lot"); });
    // Fails: The arguments () do not fit Enemy.take_damage(amount: int).
    attempt([&] { enemy.ptrcall("take_damage"); });
    // Fails: Enemy.health is of type int, and cannot be set to "full".
    attempt([&] { enemy.set("health", "full"); });
    // Fails: The int 100 cannot be read as text.
    attempt([&] { enemy.get("health").as<std::string>(); });
    // Fails: The int 300 cannot be read as that narrower type.
    attempt([&] { Value(300).as<uint8_t>(); });
    // Fails: [1] has nothing at 1.
    attempt([&] { Value::array({1}).at(1); });
    // Fails: No constructor fits Vector2(1).
    attempt([&] { Value::of("Vector2", 1); });
    enemy.free();
    // Fails: Cannot call get_health: the object has been freed.
    attempt([&] { enemy.call("get_health"); });
}

TEST(Assertions, FailsOnValueMatchers) {
    // Fails: Which is: (1.0, 2.0)
    EXPECT_EQ(vector2(1, 2), vector2(1, 3));
    // Fails: Expected: is within 0.01 of (1.0, 2.0)
    EXPECT_THAT(vector2(1, 2.5), Near(vector2(1, 2), 0.01));
    // Fails: Expected: is of type Node2D
    EXPECT_THAT(create("Node"), OfType("Node2D"));
    // Fails: Expected: is a freed object
    // Actual: <null>
    EXPECT_THAT(Value(), IsFreed());
    // Fails: is a value whose text has substring "b"
    EXPECT_THAT(Value("a"), WithText(testing::HasSubstr("b")));
    // Fails: is a list that has 1 element that is equal to 2
    EXPECT_THAT(Value::array({1}), WithItems(ElementsAre(2)));
}

TEST(Assertions, FailsOnCallsWithTheNearestMisses) {
    const Value enemy = loaded_enemy();
    const Calls hit = calls_during([&] { enemy.call("take_damage", 120); });
    // Fails: Expected a call to Object.emit_signal("died", 100), but there was none. The nearest:
    // Object.emit_signal("died", 120) on Enemy#
    hit.expect(call_to("Object.emit_signal").with("died", 100));
    // Fails: Expected 2 calls to Node.queue_free, but found 1:
    // Node.queue_free() on Enemy#
    hit.expect("Node.queue_free", 2);
    // Fails: Expected 0 calls to Enemy.queue_free, but found 1:
    hit.expect_none("Enemy.queue_free");
    // Fails: Expected a call to Node.queue_free on root:<Window#
    hit.expect(call_to("Node.queue_free").on(root()));
    // Fails: Expected a call to Node.queue_free after Object.emit_signal, but there were only earlier ones:
    hit.expect_in_order({"Object.emit_signal", "Node.queue_free"});
    // Fails: Expected a call to Node.queue_free after Node.queue_free
    hit.expect_in_order({"Node.queue_free", "Node.queue_free"});
    // Fails: Expected a call to classdb_construct_object, but there was none.
    hit.expect("classdb_construct_object");
    // Fails: is a call to Input.is_action_pressed("jump"). The nearest:
    // Input.is_action_pressed("block", false)
    EXPECT_THAT(hit, Contains(EngineCall("Input.is_action_pressed", "jump")));
    // Fails: doesn't contain any element that is a call to Node.queue_free
    EXPECT_THAT(hit, Not(Contains(EngineCall("Node.queue_free"))));
}

TEST(Assertions, FailsOnPatternsThatCouldNeverMatch) {
    loaded_enemy();
    // Fails: Node has no method queue_fre. Did you mean queue_free?
    attempt([&] { calls().expect_none("Node.queue_fre"); });
    // Fails: mem_aloc
    // Did you mean mem_alloc
    attempt([&] { calls().expect_none("mem_aloc"); });
    // Fails: String has no method lenght.
    attempt([&] { calls().expect_none("String.lenght"); });
    // Fails: Node.queue_free takes 0 arguments, not 1.
    attempt([&] { calls().expect_none(call_to("Node.queue_free").with(true)); });
    // Fails: Input.is_action_pressed takes 2 arguments, not 3.
    attempt([&] { EXPECT_THAT(calls(), Not(Contains(EngineCall("Input.is_action_pressed", _, _, _)))); });
}

TEST(Assertions, FailsOnAValueThatTheRecordCutShort) {
    const Value enemy = loaded_enemy();
    const std::string long_name(300, 'a');
    enemy.call("callv", "take_damage", Value::array({long_name}));
    take_errors();
    calls().expect_none(call_to("Enemy.take_damage").with("b"));
    // Fails: The record keeps only the start of a value this large
    calls().expect_none(call_to("Enemy.take_damage").with(long_name));
}

TEST(Assertions, FailsOnARecordThatOverflowed) {
    options().record_capacity = 100'000;
    const Value enemy = loaded_enemy();
    for (int i = 0; i < 5000; ++i) enemy.call("get_health");
    // Fails: The record of calls has overflowed, so it proves nothing.
    calls().expect_none("Node.queue_free");
}

TEST(Assertions, FailsWithoutARecord) {
    options().record = false;
    loaded_enemy();
    // Fails: No calls were recorded, because this test has turned Options::record off.
    attempt([&] { calls(); });
    // Fails: Options::record
    attempt([&] { stub("sin", 0.0); });
}

TEST(Assertions, FailsOnStubsThatCannotWork) {
    const Value enemy = loaded_enemy();
    // Fails: Input has no method is_action_presed. Did you mean is_action_pressed
    attempt([&] { stub("Input.is_action_presed", true); });
    // Fails: Input.is_action_pressed returns bool, but its stub gives the String "yes".
    attempt([&] { stub("Input.is_action_pressed", "yes"); });
    // Fails: Node.get_child_count returns int, but its stub gives the float 1.5.
    attempt([&] { stub(enemy, "get_child_count", 1.5); });
    // Fails: Node.get_parent returns Node, but its stub gives the Wallet
    attempt([&] { stub("Node.get_parent", create("Wallet")); });
    // Fails: Did you mean randf
    attempt([&] { stub("randff", 0.5); });
    // Fails: Enemy.take_damage is the extension's own method. Only the engine's can be stubbed.
    attempt([&] { stub("Enemy.take_damage", [] {}); });
    // Fails: Enemy is the extension's own class. Only the engine's can be stubbed.
    attempt([&] { stub_class("Enemy"); });
    // Fails: String.length is a method of a builtin type, which cannot be stubbed.
    attempt([&] { stub("String.length", 1); });
    // Fails: Input has no method is_jumping.
    attempt([&] { engine("Input.is_jumping"); });
    // Fails: call_real works only inside a stub of the engine.
    attempt([&] { call_real({}); });
}

TEST(Assertions, FailsInsideStubs) {
    const Value enemy = loaded_enemy();
    // Fails: Input.is_action_pressed returns bool, but its stub gives nothing.
    stub("Input.is_action_pressed", [] {});
    enemy.call("take_damage", 1);
    // Fails: The function given here threw: no more cheese
    stub("Input.is_action_pressed", []() -> bool { throw std::runtime_error("no more cheese"); });
    enemy.call("take_damage", 1);
    // Fails: The StringName &"block" cannot be read as an integer.
    stub("Input.is_action_pressed", [](const Args& arguments) { return arguments[0].as<int>() > 0; });
    enemy.call("take_damage", 1);
    EXPECT_EQ(enemy.get("health"), 97);
}

TEST(Assertions, FailsOnMocks) {
    const Value enemy = loaded_enemy();
    // Fails: Actual function call count doesn't match
    // never called - unsatisfied and active
    EXPECT_CALL(engine("Node.queue_free"), Call);
    EXPECT_CALL(engine("Input.is_action_pressed"), Call(ElementsAre("jump", _))).Times(testing::AnyNumber());
    // Fails: never called - unsatisfied and active
    EXPECT_CALL(INTERFACE_MOCK(mem_alloc), Call(12345));
    // Fails with no line: Unexpected mock function call
    // Actual: { &"block", false }, whose element #0 doesn't match
    enemy.call("take_damage", 1);
}

TEST(Assertions, FailsOnAMockThatALaterStubOrMockWouldHide) {
    const Value enemy = loaded_enemy();
    // Fails: Expected: to be never called
    EXPECT_CALL(engine("Node.queue_free"), Call).Times(0);
    stub("Node.queue_free", [] {});
    EXPECT_CALL(engine(enemy, "queue_free"), Call);
    enemy.call("take_damage", 100);
}

TEST(Assertions, FailsOnAMockOfTheWrongType) {
    const Value enemy = loaded_enemy();
    // Fails: Input.is_action_pressed returns bool, but its stub gives the int 1.
    EXPECT_CALL(engine("Input.is_action_pressed"), Call).WillOnce(Return(1));
    enemy.call("take_damage", 1);
}

TEST(Assertions, FailsOnMocksOutOfSequence) {
    const Value enemy = loaded_enemy();
    const testing::InSequence sequence;
    EXPECT_CALL(engine("Node.queue_free"), Call);
    // Fails: never called - unsatisfied and active
    // Fails with no line: Expected: all pre-requisites are satisfied
    EXPECT_CALL(engine("Input.is_action_pressed"), Call);
    enemy.call("take_damage", 100);
}

TEST(Assertions, FailsOnWatchers) {
    const Value enemy = loaded_enemy();
    const SignalWatcher died = watch(enemy, "died");
    // Fails: Expected: is emitted with ()
    // Actual: Enemy.died, emitted 0 times
    EXPECT_THAT(died, EmittedWith());
    enemy.call("take_damage", 120);
    // Fails: Expected: is emitted once, with (100)
    // Actual: Enemy.died, emitted 1 time: (120)
    EXPECT_THAT(died, EmittedOnceWith(100));
    // Fails: Expected: is emitted 0 times
    EXPECT_THAT(died, NotEmitted());
    enemy.call("emit_signal", "died", 120);
    // Fails: Actual: Enemy.died, emitted 2 times: (120), (120)
    EXPECT_THAT(died, EmittedOnceWith(120));
}

TEST(Assertions, FailsOnScriptDoubles) {
    const Value node = create("Node");
    // Fails: Node has no virtual method _redy. Did you mean _ready?
    attempt([&] { ScriptDouble().method("_redy", [] {}).attach_to(node); });
    // Fails: Cannot attach a script: 1 is no object.
    attempt([&] { ScriptDouble().attach_to(1); });
    // Fails: Node._get_configuration_warnings returns PackedStringArray, but its stub gives the int 1.
    ScriptDouble().method("_get_configuration_warnings", 1).attach_to(node).call("_get_configuration_warnings");
}

TEST(Assertions, FailsOnFaultsThatCannotHappen) {
    // Fails: Did you mean mem_alloc
    attempt([&] { hide_function("mem_aloc"); });
    // Fails: The engine has no singleton Inpt. Did you mean Input?
    attempt([&] { remove_singleton("Inpt"); });
    // Fails: Allocations are counted from 1.
    attempt([&] { fail_allocation(0); });
    loaded_enemy();
    // Fails: An extension has been loaded, and may have looked mem_alloc up already.
    attempt([&] { hide_function("mem_alloc"); });
}

TEST(Assertions, FailsOnAnAllocationThatNeverCame) {
    loaded_enemy();
    // Fails: Allocation 2 was to fail, but the extension did not make that many.
    fail_allocation(2);
    create("Wallet");
}

TEST(Assertions, FailsWhereAHiddenFunctionIsNeeded) {
    hide_function("object_set_instance");
    // Fails: c_sample.gdextension did not load.
    // object_set_instance
    load(C_SAMPLE);
}

}  // namespace
