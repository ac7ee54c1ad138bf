#include <cstdio>
#include <cstring>
#include <fstream>
#include <memory>

#include "host/interface/memory.hpp"
#include "host/platform/pages.hpp"
#include "host/values/containers/dictionary.hpp"
#include "tests/support/interface_calls.hpp"
#include "tests/support/value_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// Storage that the test constructs into and destroys through the interface.
template <class T>
struct Raw {
    alignas(8) unsigned char bytes[sizeof(T)] = {};

    T& operator*() { return *reinterpret_cast<T*>(bytes); }
    T take() { return std::move(**this); }
};

// Behaviour and rules are the same whether or not calls go through stubs.
class BothPaths : public ValueTest, public testing::WithParamInterface<bool> {
protected:
    void SetUp() override {
        ValueTest::SetUp();
        configure_gate({.observed = GetParam()});
    }

    static void simulate_build(BuildKind build) {
        Profile changed = profile();
        changed.build = build;
        simulate(changed);
    }
    static char* allocate(size_t size, bool padded = false) {
        return static_cast<char*>(GDE(mem_alloc2)(size, padded));
    }
    static void release(void* bytes, bool padded = false) { GDE(mem_free2)(bytes, padded); }
};
INSTANTIATE_TEST_SUITE_P(Gate, BothPaths, testing::Bool(),
                         [](const auto& path) { return path.param ? "Observed" : "Direct"; });

TEST_P(BothPaths, BlocksAreAlignedAndKeepTheirBytesAndPaddingWhenResized) {
    char* bytes = allocate(5);
    std::string_view("count...hello").copy(bytes - 8, 13);
    for (const size_t size : {6, 900, 5000, 1 << 20, 5}) {
        bytes = static_cast<char*>(GDE(mem_realloc2)(bytes, size, false));
        EXPECT_EQ(reinterpret_cast<uintptr_t>(bytes) % 16, 0);
        EXPECT_EQ(std::string_view(bytes - 8, 13), "count...hello");
    }
    EXPECT_EQ(GDE(mem_realloc2)(bytes, 0, false), nullptr);
}

TEST_P(BothPaths, OnlyDebugEnginesPadUnasked) {
    simulate_build(BuildKind::release);
    char* padded = allocate(8, true);
    padded[-8] = 1;
    release(padded, true);
    EXPECT_THAT(take_rules(), IsEmpty());

    char* plain = allocate(8);
    plain[-8] = 1;
    release(plain);
    const std::vector<Finding> findings = take_findings();
    ASSERT_EQ(findings.size(), 1);
    EXPECT_EQ(findings[0].rule, "memory/underrun");
    EXPECT_THAT(findings[0].message, HasSubstr("Write before the start of a block of 8 bytes"));
}

TEST_P(BothPaths, StrayWritesAreFoundOnce) {
    if (under_address_sanitizer()) GTEST_SKIP() << "The sanitizer stops at the write itself.";
    for (const size_t size : {0, 1, 16, 5000}) {
        char* bytes = allocate(size);
        bytes[size] = 0;
        release(bytes);
        EXPECT_THAT(take_rules(), ElementsAre("memory/overrun")) << size;
    }
    char* kept = allocate(4);
    kept[-9] = 0;
    check_extension_memory();
    EXPECT_THAT(take_rules(), ElementsAre("memory/underrun"));
    release(kept);
}

TEST_P(BothPaths, BadFreesAreNamed) {
    char* bytes = allocate(40);
    release(bytes + 16);
    EXPECT_THAT(take_rules(), ElementsAre("memory/foreign-free"));
    release(bytes, true);
    EXPECT_THAT(take_rules(), ElementsAre("memory/padding-mismatch"));
    release(bytes);
    EXPECT_THAT(take_rules(), ElementsAre("memory/double-free"));
    const auto from_new = std::make_unique<int>();
    release(from_new.get());
    const String text = "the host's own";
    release(const_cast<char32_t*>(text.data()));
    EXPECT_THAT(take_rules(), ElementsAre("memory/foreign-free"));
    release(nullptr);
    EXPECT_THAT(take_errors(), ElementsAre("Parameter \"p_ptr\" is null."));
}

TEST_P(BothPaths, TheNthAllocationFailsAndSoDoesAnImpossibleOne) {
    fail_allocation(2);
    char* first = allocate(1);
    EXPECT_NE(first, nullptr);
    EXPECT_EQ(GDE(mem_realloc2)(first, 2, false), nullptr);
    release(allocate(1));
    release(first);
    EXPECT_EQ(allocate(SIZE_MAX), nullptr);
    EXPECT_EQ(take_errors().size(), 2);
}

TEST_P(BothPaths, DestroyingTwiceIsFoundButMovesAndZeroesPass) {
    const auto destroy_string = GDE(variant_get_ptr_destructor)(GDE_TYPE(STRING));
    Raw<String> text;
    GDE(string_new_with_utf8_chars)(&text, "speed");
    Raw<String> moved = std::exchange(text, {});
    for (Raw<String>* each : {&text, &text, &moved}) destroy_string(each);
    Raw<Variant> zeroed;
    GDE(variant_destroy)(&zeroed);
    GDE(variant_destroy)(&zeroed);
    EXPECT_THAT(take_rules(), IsEmpty());

    destroy_string(&moved);
    EXPECT_THAT(take_rules(), ElementsAre("value/destroyed-twice"));
}

TEST_P(BothPaths, AVariantDestroyedTwiceLeavesItsOtherHoldersUnharmed) {
    for (const Variant& shared :
         {Variant("text"), Variant(Array::of({1})), Variant(Basis()), Variant(PackedByteArray{1})}) {
        const std::string before = shared.utf8();
        Raw<Variant> copy;
        GDE(variant_new_copy)(&copy, &shared);
        GDE(variant_destroy)(&copy);
        GDE(variant_destroy)(&copy);
        EXPECT_THAT(take_rules(), ElementsAre("value/destroyed-twice")) << before;
        EXPECT_EQ(shared.utf8(), before);
        GDE(variant_new_nil)(&copy);
        GDE(variant_destroy)(&copy);
    }
}

TEST_P(BothPaths, AStaticNameMayBeCopiedButNotDestroyed) {
    const auto destroy = GDE(variant_get_ptr_destructor)(GDE_TYPE(STRING_NAME));
    Raw<StringName> lasting;
    Raw<StringName> passing;
    GDE(string_name_new_with_latin1_chars)(&lasting, "forward", true);
    GDE(string_name_new_with_latin1_chars)(&passing, "forward", false);
    destroy(&passing);
    EXPECT_THAT(take_rules(), IsEmpty());
    destroy(&lasting);
    const std::vector<Finding> findings = take_findings();
    ASSERT_EQ(findings.size(), 1);
    EXPECT_EQ(findings[0].message, "'forward' was created as static and then destroyed.");
}

TEST_P(BothPaths, BadArgumentsAreNamedAndLeaveEmptyOutputs) {
    Raw<Variant> garbage;
    std::memset(garbage.bytes, 0x5A, sizeof garbage);
    Variant list = Array();
    const StringName append("append");
    const void* arguments[] = {nullptr};
    GDExtensionCallError error{};
    GDE(variant_destroy)(&garbage);
    GDE(variant_call)(&list, &append, arguments, 1, &garbage, &error);
    EXPECT_TRUE((*garbage).is_nil());
    EXPECT_NE(error.error, GDEXTENSION_CALL_OK);
    GDE(variant_call)(&list, &append, arguments, -1, &garbage, nullptr);
    GDE(variant_call_static)(GDE_TYPE(VARIANT_MAX), &append, nullptr, 0, &garbage, nullptr);
    EXPECT_EQ(*static_cast<int64_t*>(GDE(variant_get_ptr_internal_getter)(GDE_TYPE(INT))(&list)), 0);

    std::vector<std::string> messages;
    for (const Finding& finding : take_findings()) messages.push_back(finding.message);
    EXPECT_THAT(messages,
                ElementsAre("The Variant that variant_destroy was given for p_self holds no known type.",
                            "variant_call was given null for p_args[0].", "variant_call was given -1 arguments.",
                            "variant_call_static was given 39 for p_type, which is no Variant type.",
                            "The internal getter of int was given a Variant of type Array."));
}

TEST_P(BothPaths, StringsCrossInEveryEncoding) {
    Raw<String> made;
    GDE(string_new_with_latin1_chars_and_len)(&made, "for\xEAt!", 5);
    EXPECT_EQ(made.take(), String("forêt"));
    GDE(string_new_with_utf16_chars)(&made, u"a😀");
    EXPECT_EQ(made.take(), String("a😀"));
    GDE(string_new_with_wide_chars_and_len)(&made, L"ab\0cd", 5);
    EXPECT_EQ(made.take(), String("ab"));
    EXPECT_EQ(GDE(string_new_with_utf8_chars_and_len2)(&made, "é", -1), 0);

    String text = made.take();
    GDE(string_operator_plus_eq_c32str)(&text, text.data());
    char bytes[] = "....";
    EXPECT_EQ(GDE(string_to_utf8_chars)(&text, nullptr, 0), 4);
    EXPECT_EQ(GDE(string_to_utf8_chars)(&text, bytes, 2), 4);
    EXPECT_STREQ(bytes, "é..");
    EXPECT_EQ(*GDE(string_operator_index_const)(&text, 2), U'\0');
    EXPECT_EQ(GDE(string_operator_index_const)(&text, 3), nullptr);
    EXPECT_EQ(GDE(string_resize)(&text, 2), 0);
    EXPECT_EQ(text, String("é"));
}

TEST_P(BothPaths, IndexPointersUnshareAndAreNullOutOfRange) {
    const PackedFloat32Array original{1, 2};
    PackedFloat32Array copy = original;
    *GDE(packed_float32_array_operator_index)(&copy, 1) = 5;
    EXPECT_EQ(original[1], 2);
    EXPECT_EQ(copy[1], 5);
    EXPECT_EQ(GDE(packed_float32_array_operator_index_const)(&copy, 2), nullptr);
    EXPECT_EQ(GDE(packed_float32_array_operator_index)(&copy, -1), nullptr);

    Dictionary entries;
    const Variant key = "hp";
    EXPECT_TRUE(static_cast<Variant*>(GDE(dictionary_operator_index_const)(&entries, &key))->is_nil());
    EXPECT_EQ(take_errors().size(), 1);
    *static_cast<Variant*>(GDE(dictionary_operator_index)(&entries, &key)) = 3;
    EXPECT_EQ(entries.get(key), Variant(3));
}

TEST_P(BothPaths, IndexedAccessIsCheckedAsEachBuildChecksIt) {
    const auto get = GDE(variant_get_ptr_indexed_getter)(GDE_TYPE(ARRAY));
    const Array items = Array::of({1, 2});
    Variant element;
    get(&items, -1, &element);
    EXPECT_EQ(element, Variant(2));
    get(&items, 2, &element);
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("out of bounds")));
    simulate_build(BuildKind::release);
    get(&items, 2, &element);
    EXPECT_THAT(take_rules(), ElementsAre("value/bad-index"));
    EXPECT_EQ(GDE(variant_get_ptr_indexed_getter)(GDE_TYPE(INT)), nullptr);
}

TEST_P(BothPaths, BuiltinPointersWork) {
    String text = "abc";
    String upper;
    builtin_method_pointer(GDE_TYPE(STRING), "to_upper")(&text, nullptr, &upper, 0);
    EXPECT_EQ(upper, String("ABC"));

    const double x = 3;
    const double y = -4;
    const void* components[] = {&x, &y};
    Vector2 vector;
    GDE(variant_get_ptr_constructor)(GDE_TYPE(VECTOR2), 3)(&vector, components);
    const StringName member("y");
    double number = 0;
    GDE(variant_get_ptr_getter)(GDE_TYPE(VECTOR2), &member)(&vector, &number);
    EXPECT_EQ(number, -4);
    utility_pointer("absf")(&number, components + 1, 1);
    EXPECT_EQ(number, 4);

    EXPECT_EQ(GDE(variant_get_ptr_builtin_method)(GDE_TYPE(STRING), &member, 1), nullptr);
    EXPECT_EQ(GDE(variant_get_ptr_constructor)(GDE_TYPE(VECTOR2), 4), nullptr);
    EXPECT_EQ(GDE(get_variant_from_type_constructor)(GDE_TYPE(NIL)), nullptr);
    EXPECT_EQ(take_errors().size(), 3);
}

TEST_P(BothPaths, IntegerDivisionByZeroIsAFinding) {
    const auto divide =
        GDE(variant_get_ptr_operator_evaluator)(GDEXTENSION_VARIANT_OP_DIVIDE, GDE_TYPE(INT), GDE_TYPE(INT));
    const int64_t numbers[] = {7, 2, 0};
    int64_t quotient = 0;
    divide(&numbers[0], &numbers[1], &quotient);
    EXPECT_EQ(quotient, 3);
    divide(&numbers[0], &numbers[2], &quotient);
    EXPECT_THAT(take_rules(), ElementsAre("math/division-by-zero"));
}

TEST_P(BothPaths, EveryVersionServesAllItsMethodsAndUtilities) {
    for (const api::ExtensionApi* version : api::embedded_apis()) {
        restart(concat("4.", version->version.minor));
        configure_gate({.observed = GetParam()});
        for (const api::Builtin& type : version->builtins) {
            for (const api::Function& method : type.methods) {
                EXPECT_NE(builtin_method_pointer(static_cast<GDExtensionVariantType>(type.type), method.name.c_str()),
                          nullptr);
            }
        }
        for (const api::Function& utility : version->utilities)
            EXPECT_NE(utility_pointer(utility.name.c_str()), nullptr);
    }
}

TEST_P(BothPaths, AUsersDumpMayHaveOtherSignaturesAndUnknownMethods) {
    const std::string path = testing::TempDir() + "forked_api.json";
    std::ofstream(path)
        << R"({"header": {"version_major": 4, "version_minor": 9, "version_patch": 0, "version_status": "dev",
        "version_build": "mine", "version_full_name": "Mine"},
        "classes": [{"name": "Object", "api_type": "core"}], "builtin_classes": [{"name": "String",
        "methods": [{"name": "substr", "hash": 1, "return_type": "String", "arguments": [{"name": "from", "type": "float"}]},
                    {"name": "rot13", "hash": 2}]}]})";
    simulate(profile_for_dump(path));
    std::remove(path.c_str());
    String text = "speed";
    const double from = 2;
    const void* arguments[] = {&from};
    String rest;
    builtin_method_pointer(GDE_TYPE(STRING), "substr")(&text, arguments, &rest, 1);
    EXPECT_EQ(rest, String("eed"));
    builtin_method_pointer(GDE_TYPE(STRING), "rot13")(&text, nullptr, nullptr, 0);
    const std::vector<Finding> findings = take_findings();
    ASSERT_EQ(findings.size(), 1);
    EXPECT_EQ(findings[0].message, "fake-godot has no behaviour for String.rot13.");
}

}  // namespace
}  // namespace fake_godot::host
