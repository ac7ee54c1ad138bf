#include "host/values/containers/dictionary.hpp"
#include "host/values/serialization/config_document.hpp"
#include "host/values/serialization/json.hpp"
#include "host/values/serialization/text_writer.hpp"
#include "tests/support/value_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Variant parsed(const String& text) { return parse_variant(text).value(); }

using VariantText = ValueTest;

TEST_F(VariantText, ReadsOtherSpellings) {
    const std::pair<const char*, const char*> spellings[] = {
        {" ; note\n nil", "null"},
        {"RID(5", "RID(5)"},
        {"1e3", "1000.0"},
        {"-inf", "inf_neg"},
        {"4.2.1", "4.2"},
        {"#ff0000 ", "Color(1, 0, 0, 1)"},
        {R"("\u00e9\ud83c\udfae\q")", "\"é🎮q\""},
        {R"(@"old")", R"(&"old")"},
        {"[1, 2,]", "[1, 2]"},
        {"Vector2i(1.9, -2)", "Vector2i(1, -2)"},
        {"Quat(0, 0, 0, 1)", "Quaternion(0, 0, 0, 1)"},
        {R"(PackedByteArray("AQID"))", "PackedByteArray(1, 2, 3)"},
        {"PoolVector2Array(1, 2, 3)", "PackedVector2Array(1, 2)"},
        {"Array[float]([1])", "Array[float]([1.0])"},
        {"Array[Unheard]([1])", "[1]"},
        {R"({"b": 1, &"a": 2, 3: 4})", "{\n3: 4,\n&\"a\": 2,\n\"b\": 1\n}"},
    };
    for (const auto& [text, canonical] : spellings) EXPECT_EQ(write_variant(parsed(text)), canonical) << text;
}

TEST_F(VariantText, NamesWhatIsWrong) {
    const std::pair<std::string, const char*> faults[] = {
        {"", "Expected value, got 'EOF'"},
        {"Vector2(1)", "Expected 2 arguments for constructor"},
        {"Vector2(1, 2,)", "Expected float in constructor"},
        {"[1 2]", "Expected ','"},
        {"[1", "Unexpected EOF while parsing array"},
        {"{1 2}", "Expected ':'"},
        {R"(["open)", "Unterminated string"},
        {R"(["\ud83c"])", "Invalid UTF-16 sequence in string, unpaired lead surrogate"},
        {"linux", "Unexpected identifier 'linux'"},
        {std::string(100'000, '['), "Values are nested more than 256 deep"},
    };
    for (const auto& [text, message] : faults) {
        const auto error = ConfigDocument().read({"\nkey=" + text});
        ASSERT_TRUE(error) << message;
        EXPECT_EQ(error->message, message);
        EXPECT_EQ(error->line, 2);
    }
}

TEST_F(VariantText, OlderVersionsKeepSixDigits) {
    EXPECT_EQ(write_variant(Vector2{1.1928318F, 0}), "Vector2(1.1928318, 0)");
    restart("4.4");
    EXPECT_EQ(write_variant(Vector2{1.1928318F, 0}), "Vector2(1.19283, 0)");
}

TEST_F(VariantText, ABranchingCycleEnds) {
    Array cycle;
    cycle.push_back(cycle);
    cycle.push_back(cycle);
    EXPECT_LT(write_variant(cycle).size(), 1000);
    EXPECT_THAT(take_errors(), testing::Each("Max recursion reached"));
    EXPECT_EQ(write_json(cycle), R"(["[...]","[...]"])");
    EXPECT_THAT(take_errors(), testing::SizeIs(2));
    EXPECT_TRUE(to_json_value(cycle, false).is<Array>());
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("too deep")));
    cycle.clear();
}

using ConfigText = ValueTest;

ConfigDocument document_of(std::string_view file) {
    ConfigDocument document;
    EXPECT_FALSE(document.read(TextSource::of_file(file)));
    return document;
}

TEST_F(ConfigText, RemembersLinesAndDecodesQuotedText) {
    const ConfigDocument document = document_of("top=1\r\n\r\n[café]\r\n; note\r\n\"naïve\" = \"é\" ; note\r\n");
    EXPECT_EQ(document.section("café")->line, 3);
    EXPECT_EQ(document.find("café", "naïve")->line, 5);
    EXPECT_EQ(document.text(), "top=1\n\n[café]\n\n\"naïve\"=\"é\"\n");
}

TEST_F(ConfigText, StrayTextSwallowsTheNextHeader) {
    const std::pair<const char*, const char*> files[] = {
        {"# my note\n[libraries]\nlinux=1", "#mynote[libraries]linux"},
        {"minimum=4.2.1\n[libraries]\nlinux=1", ".1[libraries]linux"},
        {"\xEF\xBB\xBF\n[libraries]\nlinux=1", "ï»¿[libraries]linux"},
    };
    for (const auto& [file, key] : files) {
        const ConfigDocument document = document_of(file);
        EXPECT_FALSE(document.section("libraries"));
        ASSERT_TRUE(document.find("", key)) << key;
        EXPECT_EQ(document.find("", key)->line, 1);
        EXPECT_EQ(document.find("", key)->equals_line, 3);
    }
}

TEST_F(ConfigText, NullErasesAndTheNamelessSectionComesFirst) {
    ConfigDocument document = document_of("[a\\]b]\nx=1\ny=2\nz=3\nx=null\n[gone]\nx=1\nx=null\n");
    document.set("", {"first", 0});
    EXPECT_EQ(document.find("a]b", "z")->value, Variant(3));
    EXPECT_EQ(document.text(), "first=0\n\n[a\\]b]\n\ny=2\nz=3\n");
}

TEST_F(ConfigText, SceneTagsHaveFieldsAndReferences) {
    const auto resolve = [](const ResourceReference& reference, std::string& message) -> std::optional<Variant> {
        if (reference.kind == ResourceReference::external) return reference.id;
        message = "No such resource";
        return std::nullopt;
    };
    TextReader reader({"[node name=\"A\" instance=ExtResource(\"1_a\")]\nshape = SubResource(2)"}, {false, resolve});
    const TextStatement tag = reader.next().value();
    EXPECT_EQ(tag.name, "node");
    EXPECT_EQ(*tag.field("instance"), Variant("1_a"));
    EXPECT_FALSE(reader.next());
    EXPECT_EQ(reader.error()->message, "No such resource");
}

using JsonText = ValueTest;

TEST_F(JsonText, ReadsTheEnginesGrammar) {
    EXPECT_EQ(parse_json(U" {\"a\": [1, -2e1, true,], \"\\ud83c\\udfae\": null,}").value,
              parsed(R"({"a": [1.0, -20.0, true], "🎮": null})"));
    const std::tuple<std::string, const char*, int> faults[] = {
        {"", "Unknown error getting token", 0},
        {"[1,\n2", "Expected ']'", 1},
        {"{\n\n1: 2}", "Expected key", 2},
        {"[,]", "Expected value, got '',''", 0},
        {"nul", "Expected 'true', 'false', or 'null', got 'nul'", 0},
        {R"("\q")", "Invalid escape sequence", 0},
        {"1 2", "Expected 'EOF'", 0},
        {std::string(100'000, '['), "JSON structure is too deep", 0},
    };
    for (const auto& [text, message, line] : faults) {
        const ParsedJson result = parse_json(String(text));
        EXPECT_EQ(result.message, message);
        EXPECT_EQ(result.line, line) << message;
    }
}

TEST_F(JsonText, WritesTheEnginesText) {
    const Variant value = parsed(R"({"b": [1, 2.0, 0.1234567890123456], "a": Vector2(1, 2), 3: {}})");
    EXPECT_EQ(write_json(value), R"x({"3":{},"a":"(1.0, 2.0)","b":[1,2.0,0.123456789012346]})x");
    EXPECT_EQ(write_json(parsed(R"({"b": [inf], "a": "\n"})"), {" ", false}),
              "{\n \"b\": [\n  1e99999\n ],\n \"a\": \"\\n\"\n}");
    EXPECT_EQ(from_json_value("f:-inf", false), parsed("-inf"));
    EXPECT_EQ(write_json(1.0 / 3, {"", true, true}), "0.3333333333333333");
    EXPECT_EQ(write_json(to_json_value(parsed("[1, Basis(1, 2, 3, 4, 5, 6, 7, 8, 9)]"), false)),
              R"(["i:1",{"args":[1.0,4.0,7.0,2.0,5.0,8.0,3.0,6.0,9.0],"type":"Basis"}])");
}

}  // namespace
}  // namespace fake_godot::host
