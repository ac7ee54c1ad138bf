#include "host/values/text/encodings.hpp"

#include <thread>

#include "host/diagnostics/output.hpp"
#include "host/values/text/editing.hpp"
#include "host/values/text/name_table.hpp"
#include "host/values/text/node_path_parts.hpp"
#include "host/values/text/number_text.hpp"
#include "tests/support/value_test.hpp"

namespace fake_godot::host {
namespace {

using namespace std::string_view_literals;
using testing::ElementsAre;
using testing::HasSubstr;

class Encodings : public ValueTest {
protected:
    void expect_decoding(std::string_view utf8, TextView expected, Error error) {
        String text;
        EXPECT_EQ(append_utf8(text, utf8), error) << testing::PrintToString(utf8);
        EXPECT_EQ(text, String(expected)) << testing::PrintToString(utf8);
    }
};

TEST_F(Encodings, EveryCharacterSurvivesUtf8AndUtf16) {
    String text;
    for (char32_t character = 1; character <= last_code_point; character += character < 0x900 ? 1 : 61) {
        if (!is_surrogate(character)) text += character;
    }
    EXPECT_TRUE(String(text.utf8()) == text);
    EXPECT_TRUE(from_utf16(to_utf16(text)) == text);
}

TEST_F(Encodings, Utf8SkipsItsMarkAndStopsAtNul) {
    expect_decoding("\xef\xbb\xbfsome long text\0hidden"sv, U"some long text", Error::ok);
    EXPECT_EQ(String("\xef\xbb\xbf").block(), nullptr);
}

TEST_F(Encodings, BrokenUtf8IsReplaced) {
    expect_decoding("a\xffz", U"a\uFFFDz", Error::invalid_data);
    expect_decoding("\xe2\x82z", U"\uFFFDz", Error::invalid_data);
    expect_decoding("\xe2\x82", U"\uFFFD\uFFFD", Error::invalid_data);
    expect_decoding("\xc1\x81", U"\uFFFD\uFFFD", Error::invalid_data);
    expect_decoding("\xed\xa0\x80", U"\uFFFD\uFFFD\uFFFD", Error::invalid_data);
}

TEST_F(Encodings, OlderVersionsTreatBrokenUtf8Otherwise) {
    restart("4.4");
    expect_decoding("\xe2\x82z!", U"\uFFFD!", Error::invalid_data);
    expect_decoding("\xe2\x82", U" ", Error::invalid_data);
    expect_decoding("\xc1\x81", U"A", Error::parse_error);
    expect_decoding("é€🎮", U"é€🎮", Error::ok);
    EXPECT_EQ(from_character(0), String());
}

TEST_F(Encodings, ComplaintsAreNotErrorLines) {
    std::vector<std::string> lines;
    redirect_output([&](const Printed& line) { lines.push_back(console_text(line)); });
    EXPECT_EQ(to_ascii(U"né"), "n ");
    EXPECT_THAT(lines, ElementsAre("Unicode parsing error: Invalid unicode codepoint (e9), cannot represent as "
                                   "ASCII/Latin-1\n"));
}

TEST_F(Encodings, Utf16FollowsItsByteOrderMark) {
    const char16_t swapped[] = {0xfffe, 0x4100, 0x3cd8, 0xaedf, 0};
    EXPECT_EQ(from_utf16(swapped), String("A🎮"));
    const char16_t lone[] = {u'a', 0xdc00, 0};
    String text;
    EXPECT_EQ(append_utf16(text, lone), Error::parse_error);
    EXPECT_EQ(text[1], 0xdc00U);
}

TEST_F(Encodings, OtherDecodersReplaceWhatIsNoCharacter) {
    EXPECT_EQ(from_latin1("caf\xe9\0"sv), String("café\uFFFD"));
    EXPECT_EQ(from_ascii("caf\xe9"), String("caf\uFFFD"));
    EXPECT_EQ(from_character(0x110000), String("\uFFFD"));
}

TEST_F(Encodings, WritersFillWhatFitsAndReturnTheWholeLength) {
    const std::string whole = "res://levels/forêt/boss.tscn";
    for (size_t room = 0; room <= whole.size(); ++room) {
        std::string buffer(whole.size() + 1, '#');
        EXPECT_EQ(write_utf8(String(whole), {buffer.data(), room}), std::ssize(whole));
        EXPECT_EQ(buffer, whole.substr(0, room) + std::string(whole.size() + 1 - room, '#'));
    }
}

using Strings = ValueTest;

TEST_F(Strings, CopiesDoNotSeeChanges) {
    String text = "abc";
    const String copy = text;
    text += text;
    text.append(text.view().substr(1, 3));
    text.resize(8);
    EXPECT_EQ(text, String("abcabcbc"));
    EXPECT_EQ(text.data()[8], 0U);
    EXPECT_EQ(copy, String("abc"));
}

TEST_F(Strings, ABuilderOutgrowsItsStackBuffer) {
    TextBuilder builder;
    for (int round = 0; round < 1000; ++round) builder.add(U"abc");
    EXPECT_EQ(builder.finish(), repeat("abc", 1000));
}

using Names = ValueTest;

uint32_t references_to(const String& text) {
    uint32_t references = 0;
    for_each_live_name([&](const StringName::Entry& name) {
        if (name.text == text) references = name.references.get();
    });
    return references;
}

TEST_F(Names, EveryEncodingFindsTheSameEntry) {
    const StringName name("forêt");
    EXPECT_EQ(name, name_from_latin1("for\xeat"));
    EXPECT_EQ(name, StringName(String("forêt")));
    EXPECT_EQ(name.hash(), String("forêt").hash());
    EXPECT_EQ(StringName("").entry(), nullptr);
}

TEST_F(Names, ANameGoesWithItsLastReferenceUnlessPinned) {
    {
        const StringName first("passing");
        const StringName second("passing");
        EXPECT_EQ(references_to("passing"), 2U);
    }
    EXPECT_EQ(references_to("passing"), 0U);
    EXPECT_EQ(&StringName::pin("lasting"), &StringName::pin("lasting"));
    EXPECT_EQ(references_to("lasting"), 1U);
}

TEST_F(Names, TheTableGrows) {
    std::vector<StringName> names(5000);
    for (int index = 0; index < 5000; ++index) names[index] = int_text(index);
    for (int index = 0; index < 5000; ++index) ASSERT_EQ(names[index], StringName(std::to_string(index)));
}

TEST_F(Names, ThreadsMakeAndDropOneName) {
    const auto churn = [] {
        for (int round = 0; round < 20000; ++round) ASSERT_EQ(StringName("contested"), StringName("contested"));
    };
    std::thread other(churn);
    churn();
    other.join();
    EXPECT_EQ(references_to("contested"), 0U);
}

using NodePaths = ValueTest;

TEST_F(NodePaths, SplitIntoNamesAndSubnames) {
    const NodePath path("/root//Level/:position:x:");
    EXPECT_THAT(path.names(), ElementsAre("root"_name, "Level"_name));
    EXPECT_THAT(path.subnames(), ElementsAre("position"_name, "x"_name));
    EXPECT_EQ(path.utf8(), "/root/Level:position:x");
    EXPECT_EQ(path.as_property_path().utf8(), ":root/Level:position:x");
    EXPECT_FALSE(NodePath("a/b") == NodePath("a:b"));
}

TEST_F(NodePaths, AnEmptySubnameIsAnError) {
    EXPECT_TRUE(NodePath("a::b").empty());
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("Invalid NodePath 'a::b'")));
}

TEST_F(NodePaths, SlicesAndHashesFollowTheVersion) {
    EXPECT_EQ(slice_path(NodePath("/a/b:c:d"), 3, 9).utf8(), ":d");
    EXPECT_EQ(slice_path(NodePath("/a/b:c:d"), 0, -1).utf8(), "/a/b:c");
    EXPECT_NE(NodePath("a/b").hash(), NodePath("b/a").hash());
    restart("4.3");
    EXPECT_EQ(slice_path(NodePath("/a/b:c:d"), 3, 9).utf8(), ":c:d");
    EXPECT_EQ(NodePath("a/b").hash(), NodePath("b/a").hash());
}

}  // namespace
}  // namespace fake_godot::host
