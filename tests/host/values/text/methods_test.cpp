// String's methods, operators and `str`, called as a script would call them. The answers are the engine's.
#include <cmath>

#include "host/values/containers/dictionary.hpp"
#include "host/values/operations.hpp"
#include "host/values/text/editing.hpp"
#include "host/values/text/node_path.hpp"
#include "host/values/text/number_text.hpp"
#include "tests/support/value_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Answer {
    const char* self;  // Null for a static method.
    const char* method;
    std::vector<Variant> arguments;
    const char* text;  // Of the result.
};

class StringMethods : public ValueTest {
protected:
    static std::string call(Variant self, const Answer& answer) {
        std::vector<const Variant*> arguments;
        for (const Variant& argument : answer.arguments) arguments.push_back(&argument);
        CallError error;
        const StringName method(answer.method);
        const Variant result = self.is_nil() ? call_static(VariantType::String, method, arguments, error)
                                             : call_method(self, method, arguments, error);
        return error.failed() ? "call failed" : result.utf8();
    }

    static void expect_answers(std::initializer_list<Answer> answers) {
        for (const Answer& answer : answers) {
            SCOPED_TRACE(concat(answer.self, ".", answer.method));
            EXPECT_EQ(call(answer.self ? Variant(answer.self) : Variant(), answer), answer.text);
            if (answer.self) {
                EXPECT_EQ(call(StringName(answer.self), answer), answer.text);
            }
        }
    }
};

TEST_F(StringMethods, Search) {
    expect_answers({
        {"banana", "find", {"an", 2}, "3"},
        {"banana", "find", {"a", -2}, "5"},
        {"banana", "find", {""}, "-1"},
        {"banana", "rfind", {"an", 9}, "-1"},
        {"ÉTÉ", "rfindn", {"é"}, "2"},
        {"aaaaa", "count", {"aa"}, "2"},
        {"boss.tscn", "match", {"b*s.*n"}, "true"},
        {"boss.tscn", "match", {"boss?tscn"}, "false"},
        {"night", "similarity", {"nacht"}, "0.25"},
        {"ace", "is_subsequence_ofn", {"ABCDE"}, "true"},
        {"img9", "naturalcasecmp_to", {"img010"}, "-1"},
        {"_z", "filenocasecmp_to", {"A"}, "-1"},
    });
}

TEST_F(StringMethods, Edit) {
    expect_answers({
        {"a,,b,c", "split", {",", false, 1}, R"(["a", "b,c"])"},
        {"a,,b,c", "rsplit", {",", true, 2}, R"(["a,", "b", "c"])"},
        {"abc", "split", {}, R"(["a", "b", "c"])"},
        {"abc", "get_slice", {",", 2}, "abc"},
        {"abc", "get_slicec", {',', 2}, ""},
        {"Go gO", "replacen", {"go", "stop"}, "stop stop"},
        {"abcdef", "right", {-2}, "cdef"},
        {"-1.5", "pad_zeros", {3}, "-001.5"},
        {"1.239", "pad_decimals", {2}, "1.23"},
        {"x", "lpad", {3, "ab"}, "ababx"},
        {"  a\n   \n    b\n c", "dedent", {}, "a\n\n  b\nc"},
        {"a\n\nb", "indent", {"> "}, "> a\n\n> b"},
        {"{a} {0}", "format", {Dictionary::of({{"a", 1.0}})}, "1.0 {0}"},
        {"? and ?", "format", {Array::of({1, 2}), "?"}, "1 and 2"},
    });
}

TEST_F(StringMethods, ChangeCase) {
    expect_answers({
        {"straße über alles [z]", "to_upper", {}, "STRAßE ÜBER ALLES [Z]"},
        {"@AZ[ ΩMEGA", "to_lower", {}, "@az[ ωmega"},
        {"myHTTP2Server", "to_snake_case", {}, "my_http_2_server"},
        {"move-local_x", "capitalize", {}, "Move Local X"},
        {"Sprite 2d", "to_camel_case", {}, "sprite2d"},
    });
}

TEST_F(StringMethods, TakePathsApart) {
    expect_answers({
        {"res://a.png", "get_base_dir", {}, "res://"},
        {"C:\\a\\b.png", "get_base_dir", {}, "C:\\a"},
        {"a.b/c", "get_extension", {}, ""},
        {"res://a/./b//../../../c/", "simplify_path", {}, "res://../c"},
        {"/../a", "simplify_path", {}, "/a"},
        {" a:b ", "validate_filename", {}, "a_b"},
        {"@a.b%", "validate_node_name", {}, "_a_b_"},
    });
}

TEST_F(StringMethods, EscapeAndDigest) {
    expect_answers({
        {"it's\t\"\\", "c_escape", {}, R"(it\'s\t\"\\)"},
        {"it's\t\"\\", "json_escape", {}, R"(it's\t\"\\)"},
        {"&lt;&#x41;&#66;&#;&x", "xml_unescape", {}, "<AB&#;&x"},
        {"é ~/", "uri_encode", {}, "%C3%A9%20~%2F"},
        {"%C3%A9+%c3", "uri_decode", {}, "é %c3"},
        {"abc", "md5_text", {}, "900150983cd24fb0d6963f7d28e17f72"},
        {"abc", "sha1_text", {}, "a9993e364706816aba3e25717850c26c9cd0d89d"},
        {"0aFf", "hex_decode", {}, "[10, 255]"},
        {"é", "to_multibyte_char_buffer", {"ISO-8859-1"}, "[233, 0]"},
    });
}

TEST_F(StringMethods, ReadAndWriteNumbers) {
    expect_answers({
        {"a1b-2.9", "to_int", {}, "12"},
        {"-9223372036854775808", "to_int", {}, "-9223372036854775808"},
        {"9223372036854775808", "to_int", {}, "-9223372036854775808"},
        {" -2.5e2x", "to_float", {}, "-250.0"},
        {"-0xFF", "hex_to_int", {}, "-255"},
        {"1E5", "is_valid_float", {}, "true"},
        {"::ffff:1.2.3.4", "is_valid_ip_address", {}, "true"},
        {"1:2", "is_valid_ip_address", {}, "false"},
        {nullptr, "num", {3.0}, "3.0"},
        {nullptr, "num", {2.675, 2}, "2.67"},
        {nullptr, "num_int64", {-255, 16, true}, "-FF"},
        {nullptr, "num_scientific", {1234567.125}, "1234567.125"},
        {nullptr, "num_scientific", {1e21}, "1e+21"},
        {nullptr, "humanize_size", {1536}, "1.50 KiB"},
    });
}

TEST_F(StringMethods, AnswerAsOlderVersionsDid) {
    restart("4.4");
    expect_answers({
        {"banana", "find", {"a", -2}, "-1"},
        {"banana", "rfind", {"an", 9}, "3"},
        {"move-local_x", "capitalize", {}, "Move-local X"},
        {"/../a", "simplify_path", {}, "/../a"},
        {"1:2", "is_valid_ip_address", {}, "true"},
        {nullptr, "num_scientific", {1234567.125}, "1.23457e+06"},
    });
    restart("4.1");
    expect_answers({
        {nullptr, "num", {3.0}, "3"},
        {"../a", "simplify_path", {}, "a"},
        {"1E5", "is_valid_float", {}, "false"},
        {"éÉ", "to_snake_case", {}, "éé"},
    });
}

TEST_F(StringMethods, BadArgumentsPrintTheEnginesErrors) {
    EXPECT_EQ(to_int(U"10000000000000000000"), INT64_MAX);
    EXPECT_EQ(int_text(1, 37), String());
    EXPECT_EQ(erase_text("abc", -1), String());
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("too large"), HasSubstr("base 37"), HasSubstr("position")));
}

TEST_F(StringMethods, HugeSizesAreRefused) {
    EXPECT_EQ(repeat("abc", INT32_MAX), String());
    EXPECT_EQ(lpad("x", INT32_MAX, "ab"), String("x"));
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("the limit is"), HasSubstr("the limit is")));
}

TEST_F(StringMethods, ManyStarsDoNotBacktrack) {
    expect_answers({{repeat("a", 200).utf8().c_str(), "match", {repeat("*a", 100) + "b"}, "false"}});
}

using PercentOperator = ValueTest;

std::string formatted(const char* format, const Variant& values) {
    Variant result;
    const bool is_valid = evaluate(Operator::modulo, format, values, result);
    return (is_valid ? "" : "invalid: ") + result.utf8();
}

TEST_F(PercentOperator, FormatsEachKindOfValue) {
    EXPECT_EQ(formatted("%5d|%-5d|%05d|%+d", Array::of({-42, -42, -42, 7.9})), "  -42|-42  |-0042|+7");
    EXPECT_EQ(formatted("%o %x %X %ux", Array::of({8, -255, 255, -1})), "10 -ff FF ffffffff");
    EXPECT_EQ(formatted("%f %.1f %07.2f %03f", Array::of({0.5, 72.25, -3, INFINITY})), "0.500000 72.2 -003.00 inf");
    EXPECT_EQ(formatted("%.1v", Vector2{1, -2}), "(1.0, -2.0)");
    EXPECT_EQ(formatted("%-3s|%3c|%c%%", Array::of({"é", 65, "z"})), "é  |  A|z%");
    EXPECT_EQ(formatted("%*.*f", Array::of({6, 2, 1})), "  1.00");
    EXPECT_EQ(formatted("%2$s %1$s", Array::of({"a", "b"})), "b a");
    EXPECT_EQ(formatted("%s", Variant()), "<null>");
}

TEST_F(PercentOperator, NamesWhatIsWrong) {
    EXPECT_EQ(formatted("%d", "one"), "invalid: a number is required");
    EXPECT_EQ(formatted("%s %s", 1), "invalid: not enough arguments for format string");
    EXPECT_EQ(formatted("%2$s", Array::of({1, 2})), "invalid: not all arguments converted during string formatting");
    EXPECT_EQ(formatted("%q", 1), "invalid: unsupported format character");
    EXPECT_EQ(formatted("100%", Array()), "invalid: incomplete format");
    EXPECT_EQ(formatted("%c", 1e300), "invalid: unsigned integer is lower than minimum");
    EXPECT_EQ(formatted("%c", 0x110000), "invalid: unsigned integer is greater than maximum");
}

using Str = ValueTest;

TEST_F(Str, QuotesTextInsideContainers) {
    const Array items = Array::of({"a\"b", StringName("n"), NodePath("p/q"), Variant(), 0.1, Dictionary()});
    EXPECT_EQ(Variant(Dictionary::of({{1, items}})).utf8(), R"({ 1: ["a\"b", &"n", ^"p/q", <null>, 0.1, {  }] })");
    EXPECT_EQ(Variant(PackedFloat32Array{0.1F}).utf8(), "[0.10000000149012]");
}

TEST_F(Str, WritesMathTypesAsEachVersionDoes) {
    const Array values = Array::of({1.0, Rect2{{0, 0.1F}, {2, 3}}, Plane{{0, 1, 0}, 2}, Color{}, Quaternion{}});
    EXPECT_EQ(Variant(values).utf8(),
              "[1.0, [P: (0.0, 0.1), S: (2.0, 3.0)], [N: (0.0, 1.0, 0.0), D: 2], "
              "(0.0, 0.0, 0.0, 1.0), (0, 0, 0, 1)]");
    restart("4.3");
    EXPECT_EQ(Variant(values).utf8(),
              "[1, [P: (0, 0.1), S: (2, 3)], [N: (0, 1, 0), D: 2], (0, 0, 0, 1), (0, 0, 0, 1)]");
    EXPECT_EQ(Variant(Projection{}).utf8(), "\n1, 0, 0, 0\n0, 1, 0, 0\n0, 0, 1, 0\n0, 0, 0, 1");
}

TEST_F(Str, EndsCycles) {
    Array cycle;
    cycle.push_back(cycle);
    EXPECT_EQ(Variant(cycle).text(), repeat("[", 101) + "[...]" + repeat("]", 101));
    EXPECT_THAT(take_errors(), ElementsAre("Maximum array recursion reached!"));
    cycle.push_back(cycle);
    EXPECT_LT(Variant(cycle).text().size(), 100000);
    EXPECT_THAT(take_errors().back(), HasSubstr("Too many nested containers"));
    cycle.clear();
}

}  // namespace
}  // namespace fake_godot::host
