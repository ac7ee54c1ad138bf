#include "host/values/containers/array.hpp"
#include "host/values/operations.hpp"
#include "host/values/serialization/text_reader.hpp"
#include "host/values/serialization/text_writer.hpp"
#include "tests/support/value_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;

// Values are in the text of var_to_str. For a method with no result, `expected` is the receiver afterwards.
struct Example {
    const char* self;
    const char* name;
    const char* arguments;
    const char* expected;
    size_t errors = 0;
};

class Examples : public ValueTest {
protected:
    void check(const Example& example) {
        const auto values = parse_variant(String(example.arguments)).value().as<Array>();
        std::vector<const Variant*> arguments;
        for (const Variant& value : values) arguments.push_back(&value);
        Variant self = example.self ? parse_variant(String(example.self)).value() : Variant();
        CallError error;
        const StringName name(example.name);
        const Variant result =
            example.self ? call_method(self, name, arguments, error) : call_utility(name, arguments, error);
        EXPECT_FALSE(error.failed()) << example.name;
        EXPECT_EQ(write_variant(result.is_nil() ? self : result), example.expected) << example.name;
        EXPECT_EQ(take_errors().size(), example.errors) << example.name;
    }
};

TEST_F(Examples, OfPackedArrays) {
    const Example examples[] = {
        {"PackedInt32Array(1)", "push_back", "[2]", "false"},
        {"PackedInt32Array(1, 2)", "get", "[-1]", "0", 1},
        {"PackedInt32Array(1, 2)", "insert", "[3, 0]", "31", 1},
        {"PackedInt32Array(1, 2)", "resize", "[-1]", "31", 1},
        {"PackedInt32Array(1, 2, 3)", "slice", "[-2]", "PackedInt32Array(2, 3)"},
        {"PackedInt32Array(1, 2, 3)", "slice", "[2, 1]", "PackedInt32Array()", 1},
        {"PackedInt32Array(1, 2, 2, 3)", "bsearch", "[2, false]", "3"},
        {"PackedInt32Array(1, 2)", "find", "[2, -1]", "1"},
        {"PackedInt32Array(1, 2)", "rfind", "[2, 9]", "-1"},
        {"PackedByteArray(1, 2)", "fill", "[259]", "PackedByteArray(3, 3)"},
        {"PackedFloat32Array(0.1)", "has", "[0.1]", "true"},
        {"PackedColorArray(1, 1, 0, 1, 1, 0, 1, 1)", "sort", "[]", "PackedColorArray(1, 0, 1, 1, 1, 1, 0, 1)"},
        {R"(PackedStringArray("é", ""))", "to_byte_array", "[]", "PackedByteArray(195, 169, 0, 0)"},
    };
    for (const Example& example : examples) check(example);
    restart("4.4");
    check({"PackedInt32Array(1, 2)", "find", "[2, -1]", "-1"});
    check({"PackedInt32Array(1, 2)", "rfind", "[2, 9]", "1"});
}

TEST_F(Examples, OfByteArrays) {
    const Example examples[] = {
        {"PackedByteArray(0, 254, 255)", "decode_s16", "[1]", "-2"},
        {"PackedByteArray(0, 254, 255)", "decode_u16", "[2]", "0", 1},
        {"PackedByteArray(1, 0)", "decode_half", "[0]", "5.9604645e-08"},
        {"PackedByteArray(0, 0)", "encode_half", "[0, -1.5]", "PackedByteArray(0, 190)"},
        {"PackedByteArray(0, 0, 0, 0)", "encode_var", "[0, 1]", "-1"},
        {"PackedByteArray(9, 1, 0, 0, 0, 1, 0, 0, 0)", "decode_var_size", "[1]", "8"},
        {"PackedByteArray(1, 2, 3, 4, 5, 6)", "bswap16", "[1]", "PackedByteArray(1, 3, 2, 5, 4, 6)"},
        {"PackedByteArray(1, 0, 0)", "to_int32_array", "[]", "PackedInt32Array()", 1},
        {"PackedByteArray(233, 0, 65)", "get_string_from_ascii", "[]", "\"é\""},
        {"PackedByteArray(233)", "get_string_from_multibyte_char", R"(["ISO-8859-1"])", "\"é\""},
        {"PackedByteArray(1)", "decompress", "[0]", "PackedByteArray()", 1},
    };
    for (const Example& example : examples) check(example);
}

TEST_F(Examples, OfGeneralUtilities) {
    const Example examples[] = {
        {nullptr, "str", R"([1, "a", 2.0])", "\"1a2.0\""},
        {nullptr, "type_convert", R"(["12", 2])", "12"},
        {nullptr, "type_string", "[99]", "\"<invalid type>\"", 1},
        {nullptr, "error_string", "[7]", "\"File not found\""},
        {nullptr, "str_to_var", R"(["Vector2("])", "null"},
        {nullptr, "rid_allocate_id", "[]", "1"},
        {nullptr, "rid_allocate_id", "[]", "2"},
        {nullptr, "is_same", "[[], []]", "false"},
        {nullptr, "push_error", R"(["broken"])", "null", 1},
    };
    for (const Example& example : examples) check(example);
}

TEST_F(Examples, PrintingReachesTheOutput) {
    for (const char* name : {"print", "prints", "printt", "printraw", "print_rich", "print_verbose", "push_warning"}) {
        check({nullptr, name, R"(["[b]a[/b][x]", 1])", "null"});
    }
    EXPECT_EQ(take_output(), "[b]a[/b][x]1\n[b]a[/b][x] 1\n[b]a[/b][x]\t1\n[b]a[/b][x]1a[x]1\n");
    EXPECT_THAT(take_warnings(), ElementsAre("[b]a[/b][x]1"));
}

}  // namespace
}  // namespace fake_godot::host
