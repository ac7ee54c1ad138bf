#include <gmock/gmock.h>

#include "host/api/dumps.hpp"
#include "host/api/model/interface_reader.hpp"
#include "host/api/model/interface_text.hpp"
#include "host/platform/concat.hpp"
#include "interface_functions.hpp"
#include "tests/host/api/api_test_support.hpp"

namespace fake_godot::host::api {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string interface_with(const std::string& types, const std::string& functions = "") {
    return concat(R"({"format_version": 1, "types": [)", types, R"(], "interface": [)", functions, "]}");
}

std::string interface_refusal(const std::string& text) {
    return refusal_of([&] { read_interface(JsonDocument("i.json", text)); });
}

TEST(Interface, HasEachVersionsFunctions) {
    std::vector<size_t> counts;
    for (const char* series : every_series) {
        counts.push_back(InterfaceRelease(embedded_interface(), profile_for(series).version).functions().size());
    }
    EXPECT_THAT(counts, ElementsAre(136, 149, 163, 168, 173, 176, 179));
}

TEST(Interface, ListsItsFunctionsInTheOrderOfTheMacro) {
    struct Row {
        std::string_view name;
        std::string_view type_name;
        int minor;
    };
#define FAKE_GODOT_CHECK_SIGNATURE(name, Pointer, minor) static_assert(std::is_same_v<decltype(&impl::name), Pointer>);
#define FAKE_GODOT_ROW(name, Pointer, minor) {#name, #Pointer, minor},
    FAKE_GODOT_INTERFACE_FUNCTIONS(FAKE_GODOT_CHECK_SIGNATURE)
    static_assert(
        std::is_same_v<GDExtensionInterfaceCallableCustomGetUserData, GDExtensionInterfaceCallableCustomGetUserdata>);
    constexpr Row rows[] = {FAKE_GODOT_INTERFACE_FUNCTIONS(FAKE_GODOT_ROW)};
    const auto& functions = embedded_interface().functions;
    ASSERT_EQ(std::size(rows), functions.size());
    for (size_t index = 0; index < functions.size(); ++index) {
        EXPECT_EQ(rows[index].name, functions[index].name.view());
        EXPECT_EQ(rows[index].type_name, functions[index].type_name.view());
        EXPECT_EQ(rows[index].minor, functions[index].since.minor);
    }
}

TEST(Interface, ResolvesArgumentTypes) {
    const Signature& call = *embedded_interface().functions.find("variant_call")->signature;
    EXPECT_EQ(call.result->passing, Passing::none);
    const TypeUse& arguments = *call.arguments[2].type;
    EXPECT_EQ(arguments.base->family().name.view(), "GDExtensionVariantPtr");
    EXPECT_TRUE(arguments.is_const && arguments.base->is_const);
    EXPECT_EQ(arguments.pointer_depth, 1);
    EXPECT_EQ(call.arguments[3].type->named->name.view(), "GDExtensionInt");
    EXPECT_EQ(call.arguments[3].type->passing, Passing::int64);
    EXPECT_TRUE(call.arguments[4].type->base->is_uninitialized);
    EXPECT_EQ(call.arguments[5].type->base->members.size(), 3);
    EXPECT_EQ(embedded_interface().types.find("GDExtensionClassMethodFlags")->passing, Passing::uint32);
}

TEST(Interface, ReadsAUsersFileWithByteOrderMarkAndCarriageReturns) {
    const ScratchFile file(
        "\xEF\xBB\xBF" +
        interface_with(
            R"({"name": "Bytes", "kind": "alias", "type": "const uint8_t *"})"
            "\r\n",
            R"({"name": "old", "since": "4.1", "arguments": [], "deprecated": {"since": "4.8", "replacement": "frob_it2"}},)"
            "\r\n"
            R"({"name": "frob_it2", "since": "4.8", "arguments": [{"type": "Bytes*"}], "description": ["a", "é"], "see": ["b"]})"));
    const InterfaceApi& api = load_interface_api(file.path);
    EXPECT_EQ(api.functions[0].deprecation->successor.view(), "frob_it2");
    EXPECT_FALSE(api.functions[0].is_deprecated_in({4, 7, 2}));
    const InterfaceFunction& added = api.functions[1];
    EXPECT_EQ(added.type_name.view(), "GDExtensionInterfaceFrobIt2");
    EXPECT_EQ(added.description.view(), "a\né");
    EXPECT_EQ(added.see[0].view(), "b");
    EXPECT_EQ(added.signature->arguments[0].type->base->name.view(), "uint8_t");
    EXPECT_EQ(added.signature->arguments[0].type->pointer_depth, 2);
}

TEST(Interface, NamesThePlaceAndCauseOfEachFault) {
    const std::string handle = R"({"name": "A", "kind": "handle"})";
    const std::pair<std::string, std::string> faults[] = {
        {"", "$: not valid JSON"},
        {"[]", "$: expected an object, found array"},
        {R"({"types": [1,,]})", "$.types: not valid JSON: parse error at line 1, column 14"},
        {R"({"a": {"b": 1, "b": 2}})", R"($.a: the key "b" appears twice)"},
        {R"({"format_version": 2})", "$.format_version: format 2 is not supported"},
        {R"({"format_version": 1.0})", "$.format_version: expected a whole number without a fraction, found 1.0"},
        {R"({"format_version": "1"})", "$.format_version: expected a whole number, found string"},
        {R"({"format_version": 1})", R"($: the key "types" is missing)"},
        {interface_with(handle + "," + handle), R"($.types[1].name: "A" is defined twice)"},
        {interface_with(R"({"name": "float", "kind": "handle"})"), R"($.types[0].name: "float" is defined twice)"},
        {interface_with(R"({"name": "a b", "kind": "handle"})"), R"($.types[0].name: "a b" is not a C identifier)"},
        {interface_with(R"({"name": "A", "kind": "union"})"), R"($.types[0].kind: unknown kind "union")"},
        {interface_with(R"({"name": "A", "kind": "alias", "type": "B*"})"), R"($.types[0].type: unknown type "B")"},
        {interface_with(R"({"name": "A", "kind": "alias", "type": "B"}, {"name": "B", "kind": "alias", "type": "A"})"),
         R"($.types[0].type: "B" is used before it is defined; types must be in order, with no cycle)"},
        {interface_with(R"({"name": "A", "kind": "handle", "parent": "A"})"),
         R"($.types[0].parent: "A" is used before)"},
        {interface_with(R"({"name": "A", "kind": "handle", "parent": "char"})"),
         "$.types[0].parent: a handle's parent"},
        {interface_with(R"({"name": "A", "kind": "alias", "type": "char*********"})"),
         "$.types[0].type: more pointer levels"},
        {interface_with(R"({"name": "A", "kind": "struct", "members": []})"), "$.types[0].members: a struct needs"},
        {interface_with(R"({"name": "A", "kind": "enum", "values": [{"name": "B", "value": 2147483648}]})"),
         "$.types[0].values[0].value: 2147483648 is outside the range"},
        {interface_with("", R"({"name": "f", "since": "4.1", "arguments": [{"type": "void"}]})"),
         "$.interface[0].arguments[0].type: void is allowed only behind a pointer"},
        {interface_with("", R"({"name": "f", "since": "soon", "arguments": []})"),
         "$.interface[0].since: expected a version"},
        {interface_with(
             "",
             R"({"name": "f", "since": "4.1", "arguments": [], "deprecated": {"since": "4.2", "replace_with": "g"}})"),
         R"($.interface[0].deprecated.replace_with: unknown successor "g")"},
    };
    for (const auto& [text, message] : faults) EXPECT_THAT(interface_refusal(text), HasSubstr("i.json: " + message));
    EXPECT_THAT(refusal_of([] { load_interface_api("absent.json"); }), HasSubstr("absent.json: cannot open it"));
}

TEST(Interface, RefusesWhatPassesItsLimits) {
    EXPECT_THAT(interface_refusal(std::string(100000, '[')), HasSubstr("nested deeper than the limit of 64"));
    std::string aliases = R"({"name": "T0", "kind": "handle"})";
    std::string doubling = aliases;
    for (int level = 1; level < 100; ++level) {
        const std::string previous = concat(R"("type": "T)", level - 1, "\"}");
        aliases += concat(R"(, {"name": "T)", level, R"(", "kind": "alias", )", previous);
        doubling += concat(R"(, {"name": "T)", level, R"(", "kind": "struct", "members": [{"name": "a", )", previous,
                           R"(, {"name": "b", )", previous, "]}");
    }
    EXPECT_THAT(interface_refusal(interface_with(aliases)), HasSubstr("$.types[65]: types are nested deeper"));
    EXPECT_THAT(interface_refusal(interface_with(doubling)), HasSubstr("$.types[13]: more members"));
}

TEST(InterfaceDump, HoldsOnlyWhatTheVersionHas) {
    const std::string header = dump_interface_header(profile_for("4.2"));
    EXPECT_THAT(header, HasSubstr("GDEXTENSION_VARIANT_TYPE_VARIANT_MAX = 38,"));
    EXPECT_THAT(header, HasSubstr("} GDExtensionClassCreationInfo2;"));
    EXPECT_THAT(header, HasSubstr("} GDExtensionInitialization;"));
    EXPECT_THAT(header, HasSubstr("Use `classdb_register_extension_class2` instead."));
    EXPECT_THAT(header, Not(HasSubstr("GDExtensionClassCreationInfo3")));
    EXPECT_THAT(header, Not(HasSubstr("mem_alloc2")));
}

TEST(InterfaceDump, ReadsBackAsTheSameHeader) {
    for (const char* series : every_series) {
        const Table table = read_interface(JsonDocument(series, dump_interface_json(profile_for(series))));
        EXPECT_EQ(interface_header_text(InterfaceRelease(root_of<InterfaceApi>(table.data()))),
                  dump_interface_header(profile_for(series)));
    }
}

}  // namespace
}  // namespace fake_godot::host::api
