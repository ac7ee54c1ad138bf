// The containers' rules that need real objects.
#include "host/objects/native_callable.hpp"
#include "tests/support/builtin_calls.hpp"
#include "tests/support/object_test.hpp"

namespace fake_godot::host {
namespace {

using WithObjects = ObjectTest;

TEST_F(WithObjects, ATypedArrayTakesItsClassAndNull) {
    Array resources = Array::typed(VariantType::Object, "RefCounted"_name);
    resources.push_back(make("Resource"));
    resources.push_back({});
    resources.push_back(make("Object"));
    EXPECT_EQ(resources.size(), 2);
    EXPECT_THAT(take_errors(), testing::ElementsAre(testing::HasSubstr("object of type 'Object'")));

    Array narrower = Array::typed(VariantType::Object, "Resource"_name);
    narrower.assign(resources);
    EXPECT_EQ(Variant(narrower), Variant(resources));
    Array::typed(VariantType::Object, "Node"_name).assign(resources);
    EXPECT_THAT(take_errors(), testing::ElementsAre(testing::HasSubstr("Cannot assign contents")));
}

TEST_F(WithObjects, OnlyDuplicateDeepCopiesResourcesAndEachOnce) {
    const Variant resource = make("Resource");
    const Variant twice = array_of(resource, resource);
    EXPECT_EQ(call(twice, "duplicate", true), twice);
    const auto copy = call(twice, "duplicate_deep").as<Array>();
    ASSERT_NE(copy[0].object(), nullptr);
    EXPECT_NE(copy[0], resource);
    EXPECT_EQ(copy[0], copy[1]);
}

TEST_F(WithObjects, ASignalActsOnItsObject) {
    const Variant owner = make("RefCounted");
    const Variant signal = Signal{"script_changed"_name, owner.object()->id()};
    int heard = 0;
    const Callable listener = native_callable("listener", ObjectId::none, [&](Arguments) { return ++heard; });
    EXPECT_EQ(call(signal, "connect", listener), Variant(0));
    EXPECT_EQ(call(signal, "get_connections").as<Array>().size(), 1);
    call(signal, "emit");
    call(signal, "disconnect", listener);
    call(signal, "emit");
    EXPECT_EQ(heard, 1);
    EXPECT_EQ(call(Signal(), "connect", listener), Variant(Error::unconfigured));
    EXPECT_THAT(take_errors(), testing::SizeIs(1));
}

TEST_F(WithObjects, ACallableOutlivesItsObject) {
    Variant owner = make("RefCounted");
    const Callable bound = Callable(owner.object()->id(), "is_class"_name).bind(ArgumentList("Object"));
    EXPECT_EQ(call(bound, "call"), Variant(true));
    EXPECT_EQ(bound.argument_count(), 0);
    owner = {};
    CallError error;
    bound.call({}, error);
    EXPECT_EQ(call_error_text(bound, {}, error), "'is_class': Instance is null");
}

}  // namespace
}  // namespace fake_godot::host
