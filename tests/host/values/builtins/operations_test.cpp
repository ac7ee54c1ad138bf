#include <cmath>
#include <thread>

#include "host/api/extension_api.hpp"
#include "host/values/bind.hpp"
#include "host/values/object_calls.hpp"
#include "tests/support/builtin_calls.hpp"
#include "tests/support/value_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;
using Operations = ValueTest;

// An object with one property, `health`.
class BareObject final : public ObjectCore {
public:
    explicit BareObject(bool refcounted = false) { acquire_id(refcounted); }
    ~BareObject() override { retire_id(); }

    const StringName& class_name() const override { return "Object"_name; }
    bool is_class(const StringName& name) const override { return name == class_name(); }
    String text() override { return "bare"; }
    Variant call(const StringName& method, Arguments /*arguments*/, CallError& /*error*/) override { return method; }
    bool has_method(const StringName& /*method*/) const override { return true; }
    std::optional<int> method_argument_count(const StringName& /*method*/) const override { return 0; }
    bool get(const StringName& property, Variant& value) override {
        value = health;
        return property == "health"_name;
    }
    bool set(const StringName& property, const Variant& value) override {
        health = value;
        return property == "health"_name;
    }
    bool hold() override { return ++references > 0; }
    void release() override { --references; }

    int references = 0;
    Variant health = 10;
};

std::vector<Variant> iterated(const Variant& self) {
    std::vector<Variant> items;
    Variant cursor;
    for (auto more = iterate_first(self, cursor); more.value(); more = iterate_next(self, cursor)) {
        items.push_back(iterate_get(self, cursor).value());
    }
    return items;
}

template <class... Values>
std::pair<Variant, CallError::Code> constructed(VariantType type, const Values&... values) {
    CallError error;
    Variant made = construct(type, ArgumentList(values...), error);
    return {std::move(made), error.code};
}

TEST_F(Operations, CoerceAsTheEngineDoes) {
    const std::pair<Variant, Variant> conversions[] = {
        {"12 apples", 12},
        {-2.9, -2},
        {NAN, INT64_MIN},
        {StringName("7"), 0},
        {Vector3{1.5F, -2.5F, 9}, Vector2i{1, -2}},
        {Vector2i{1, 2}, Vector4{1, 2, 0, 0}},
        {0xff0000ff, Color{1, 0, 0, 1}},
        {Transform2D{{1, 2}, {3, 4}, {5, 6}}, Transform3D{{{{1, 3, 0}, {2, 4, 0}, {0, 0, 1}}}, {5, 6, 0}}},
        {array_of(257, "3", 2.9), PackedByteArray{1, 3, 2}},
        {PackedInt32Array{1, 2}, PackedStringArray{"1", "2"}},
        {Color{0, 0, 0, 1}, false},
        {5, Dictionary()},
    };
    for (const auto& [from, to] : conversions) EXPECT_EQ(coerce(from, to.type()), to);
    EXPECT_TRUE(can_convert(VariantType::String, VariantType::Int));
    EXPECT_FALSE(can_convert_strict(VariantType::String, VariantType::Int));
    EXPECT_FALSE(can_convert(VariantType::Nil, VariantType::String));
}

TEST_F(Operations, NumbersThatAreTheSameKeyHashAlike) {
    EXPECT_EQ(Variant(0.0).hash(), Variant(-0.0).hash());
    EXPECT_EQ(Variant(Vector2{NAN, 0}).hash(), Variant(Vector2{-NAN, -0.0F}).hash());
    EXPECT_EQ(Variant(NAN), Variant(NAN));
    EXPECT_NE(Variant(1), Variant(1.0));
    EXPECT_EQ(operate(array_of(NAN), Operator::equal, array_of(NAN)), Variant(false));
}

TEST_F(Operations, EvaluateTheOperatorsThatAllTypesShare) {
    const Variant null_object = static_cast<const ObjectCore*>(nullptr);
    EXPECT_EQ(operate(null_object, Operator::equal, {}), Variant(true));
    EXPECT_EQ(operate(0, Operator::equal, {}), Variant(false));
    EXPECT_EQ(operate(2.5, Operator::logical_xor, null_object), Variant(true));
    EXPECT_EQ(operate(Transform2D(), Operator::logical_not), Variant(true));
    EXPECT_EQ(operate(StringName("a"), Operator::in, array_of("a")), Variant(true));
    Variant result;
    EXPECT_FALSE(evaluate(Operator::logical_and, {}, {}, result));
    EXPECT_FALSE(evaluate(Operator::divide, 1, 0, result));
    EXPECT_EQ(result, Variant("Division by zero error"));
}

TEST_F(Operations, ConstructWithTheFirstConstructorThatFits) {
    EXPECT_EQ(constructed(VariantType::Vector2, 1, true).first, Variant(Vector2{1, 1}));
    EXPECT_EQ(constructed(VariantType::Int, StringName("42")).first, Variant(42));
    EXPECT_EQ(constructed(VariantType::Int, NodePath("42")).second, CallError::invalid_argument);
    EXPECT_EQ(constructed(VariantType::PackedByteArray, PackedInt32Array{1}).second, CallError::invalid_argument);
    EXPECT_EQ(constructed(VariantType::Object, 5).second, CallError::invalid_argument);
    EXPECT_EQ(constructed(VariantType::Vector2, "1", 2).second, CallError::invalid_method);
    EXPECT_EQ(constructed(VariantType::Callable, Variant(), "hit").first.utf8(), "null::hit");
}

TEST_F(Operations, CallsCheckTheirArguments) {
    Variant array = array_of(1, 2, 3);
    const auto error_of = [&](const char* method, Arguments arguments) {
        CallError error;
        call_method(array, StringName(method), arguments, error);
        return std::tuple(error.code, error.argument, error.expected);
    };
    EXPECT_EQ(error_of("slice", {}), std::tuple(CallError::too_few_arguments, 0, 4));
    EXPECT_EQ(error_of("size", ArgumentList(1)), std::tuple(CallError::too_many_arguments, 0, 0));
    EXPECT_EQ(error_of("slice", ArgumentList(0, "2")), std::tuple(CallError::invalid_argument, 1, 2));
    EXPECT_EQ(error_of("splice", {}), std::tuple(CallError::invalid_method, 0, 0));
    EXPECT_EQ(call_builtin(array, "slice", 1.0), array_of(2, 3));
}

TEST_F(Operations, AnOlderSignatureGetsTheNewestDefaults) {
    const auto play_in = [](const api::ExtensionApi* api) -> const api::Function& {
        return *api->classes.find("AudioStreamPlaybackPolyphonic")->methods.find("play_stream");
    };
    const api::Function& oldest = play_in(api::embedded_apis().front());
    const api::Function& newest = play_in(api::embedded_apis().back());
    const NativeFunction native = static_method(
        "play_stream",
        [](ObjectCore* /*stream*/, double offset, double /*volume*/, double pitch, int /*type*/,
           const StringName& bus) { return bus == "Master"_name ? static_cast<int>(offset + pitch) : -1; });
    EXPECT_TRUE(has_same_slots(native, newest));
    EXPECT_FALSE(has_same_slots(native, oldest));

    const double number = 20;
    const void* arguments[] = {nullptr, &number, &number, &number};
    int64_t result = 0;
    ptrcall_adapted(native, oldest, newest, nullptr, arguments, &result, 4);
    EXPECT_EQ(result, 40);
    CallError error;
    EXPECT_EQ(call_native(native, oldest, newest, nullptr, ArgumentList(Variant(), 5), error), Variant(6));
}

TEST_F(Operations, ReadAndWriteParts) {
    Variant vector = Vector2{1, 2};
    EXPECT_TRUE(set_item(vector, "x", 7));
    EXPECT_TRUE(set_item(vector, 1.9, 8.5));
    EXPECT_FALSE(set_item(vector, "x", "7"));
    EXPECT_FALSE(set_item(vector, -1, 0));
    EXPECT_EQ(vector, Variant(Vector2{7, 8.5F}));
    EXPECT_EQ(get_item("abc", -1), Variant("c"));
    EXPECT_EQ(get_item(array_of(1), 1), std::nullopt);
    EXPECT_EQ(call_builtin(get_item("abc", "length").value(), "call"), Variant(3));
    EXPECT_EQ(constant_value(VariantType::Vector2i, "LEFT"_name), Variant(Vector2i{-1, 0}));

    Variant transform = Transform2D();
    EXPECT_EQ(set_indexed(transform, 0, 5), Access::invalid);
    EXPECT_THAT(take_rules(), ElementsAre("variant/wrong-element-type"));
}

TEST_F(Operations, Iterate) {
    EXPECT_THAT(iterated(3), ElementsAre(0, 1, 2));
    EXPECT_THAT(iterated(Vector3{1, 0, -0.5F}), ElementsAre(1.0, 0.5));
    EXPECT_THAT(iterated(Vector3i{0, 5, 0}), ElementsAre());
    EXPECT_THAT(iterated("hé"), ElementsAre("h", "é"));
    EXPECT_THAT(iterated(Dictionary::of({{"b", 1}, {"a", 2}})), ElementsAre("b", "a"));
    Variant cursor;
    EXPECT_EQ(iterate_first(Color(), cursor), std::nullopt);
}

TEST_F(Operations, Interpolate) {
    EXPECT_EQ(interpolate(0, 5, 0.5), Variant(3));
    EXPECT_EQ(interpolate(0, 5.0, 0.5), Variant(2.5));
    EXPECT_EQ(interpolate(Rect2i{}, Rect2i{{1, 3}, {4, 8}}, 0.25), Variant(Rect2i{{0, 1}, {1, 2}}));
    EXPECT_EQ(interpolate("", "abcd", 0.5), Variant("ab"));
    EXPECT_EQ(interpolate(PackedFloat32Array{0}, PackedFloat32Array{2, 4}, 0.5), Variant(PackedFloat32Array{1, 2}));
    EXPECT_EQ(interpolate(NodePath("a"), NodePath("b"), 0.5), Variant(NodePath("b")));
}

TEST_F(Operations, CopiesOfAVariantShareItsPackedArray) {
    const Variant original = PackedInt32Array{1};
    const Variant separate = duplicate(original, false);
    call_builtin(original, "append", 2);
    EXPECT_EQ(original, Variant(PackedInt32Array{1, 2}));
    EXPECT_EQ(separate, Variant(PackedInt32Array{1}));
}

TEST_F(Operations, VariantsAndReferenceSlotsHoldARefCounted) {
    BareObject object(true);
    {
        const Variant held = &object;
        const Variant copy = array_of(held);
        const SlotValue borrowed({VariantType::Object, SlotType::value}, held);
        const SlotValue owned({VariantType::Object, SlotType::reference}, held);
        EXPECT_EQ(object.references, 3);
        EXPECT_EQ(owned.value().object(), &object);
    }
    EXPECT_EQ(object.references, 0);
}

TEST_F(Operations, AFreedObjectIsNullAndCallingItIsAFinding) {
    Variant held;
    {
        BareObject object;
        held = &object;
        EXPECT_TRUE(set_item(held, "health", 3));
        EXPECT_EQ(get_item(held, "health"), Variant(3));
        EXPECT_EQ(operate("health", Operator::in, held), Variant(true));
    }
    const BareObject in_the_same_row;
    EXPECT_TRUE(holds_freed_object(held));
    EXPECT_EQ(operate(held, Operator::equal, {}), Variant(true));
    CallError error;
    call_method(held, "hit"_name, {}, error);
    EXPECT_EQ(error.code, CallError::instance_is_null);
    EXPECT_THAT(take_rules(), ElementsAre("variant/freed-object"));
}

TEST_F(Operations, ThreadsShareTheObjectAndMethodTables) {
    const auto work = [] {
        for (int round = 0; round < 2000; ++round) {
            ObjectId id{};
            {
                const BareObject object;
                id = object.id();
                ASSERT_EQ(object_from_id(id), &object);
            }
            ASSERT_EQ(object_from_id(id), nullptr);
            ASSERT_EQ(call_builtin(array_of(1, 2), "find", 2), Variant(1));
        }
    };
    std::thread other(work);
    work();
    other.join();
    EXPECT_THAT(live_objects(), ElementsAre());
}

}  // namespace
}  // namespace fake_godot::host
