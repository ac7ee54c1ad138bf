#include "host/classes/io/file_system.hpp"
#include "host/values/containers/dictionary.hpp"
#include "host/values/serialization/binary.hpp"
#include "host/values/serialization/json.hpp"
#include "host/values/serialization/text_reader.hpp"
#include "host/values/serialization/text_writer.hpp"
#include "host/values/text/digests.hpp"
#include "interface_functions.hpp"
#include "tests/support/object_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class IoClasses : public ObjectTest {
protected:
    template <class... Values>
    static Variant call_class(const char* class_name, const char* method, const Values&... values) {
        return call(get_singleton("ClassDB"), "class_call_static", class_name, method, values...);
    }
    static Variant file_with(std::string_view content) {
        file_system::write("user://file", content);
        return call_class("FileAccess", "open", "user://file", 1);
    }
    static PackedByteArray bytes(std::string_view text) { return elements_of(bytes_of(text)); }
};

TEST_F(IoClasses, FileAccessWritesTheEnginesBytes) {
    const Variant file = call_class("FileAccess", "open", "user://file", 7);
    call(file, "store_16", 0x0102);
    set(file, "big_endian", true);
    call(file, "store_float", 1.0);
    call(file, "store_pascal_string", "é");
    call(file, "store_csv_line", PackedStringArray{"a,b", "\"", "c"});
    call(file, "seek", 2);
    EXPECT_EQ(call(file, "get_float"), Variant(1.0));
    call(file, "close");
    EXPECT_EQ(file_system::read("user://file"), std::string("\2\1\x3f\x80\0\0\0\0\0\2é\"a,b\",\"\"\"\",c\n", 25));
    EXPECT_EQ(call(file, "get_8"), Variant(0));
    EXPECT_THAT(take_errors(), ElementsAre("File must be opened before use."));
}

TEST_F(IoClasses, FileAccessReadsLinesAsUsersSaveThem) {
    const Variant file = file_with("é\r\na;\"b\r\n\"\"c\"\r\nlast");
    EXPECT_EQ(call(file, "get_line"), Variant("é"));
    EXPECT_EQ(call(file, "get_csv_line", ";"), Variant(PackedStringArray{"a", "b\n\"c"}));
    EXPECT_EQ(call(file, "eof_reached"), Variant(false));
    EXPECT_EQ(call(file, "get_line"), Variant("last"));
    EXPECT_EQ(call(file, "get_error"), Variant(Error::file_eof));
}

TEST_F(IoClasses, AFailedWriteSpoilsLinesButNotTheWholeText) {
    const Variant file = file_with("ab\n");
    EXPECT_EQ(call(file, "store_8", 1), Variant(false));
    EXPECT_EQ(call(file, "get_line"), Variant(""));
    EXPECT_EQ(call(file, "get_as_text"), Variant("ab\n"));
}

TEST_F(IoClasses, OlderVersionsSkipCarriageReturns) {
    EXPECT_EQ(call(file_with("a\rb\n"), "get_line"), Variant("a"));
    restart("4.4");
    EXPECT_EQ(call(file_with("a\rb\n"), "get_line"), Variant("ab"));
    EXPECT_EQ(call(file_with("a\r\n"), "get_as_text", true), Variant("a\n"));
}

TEST_F(IoClasses, FileAccessSurvivesWrongLengths) {
    EXPECT_EQ(call(file_with("ab"), "get_buffer", int64_t{1} << 40), Variant(bytes("ab")));
    EXPECT_EQ(call(file_with("\xff\xff\xff\xff"), "get_var"), Variant());
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("The file ends")));
    EXPECT_FALSE(call_class("FileAccess", "open", "user://missing", 3).object());
    EXPECT_EQ(call_class("FileAccess", "get_open_error"), Variant(Error::file_not_found));
}

TEST_F(IoClasses, CompressedAndEncryptedFilesRoundTrip) {
    const std::pair<const char*, Variant> containers[] = {
        {"open_compressed", 0}, {"open_compressed", 2}, {"open_encrypted_with_pass", "secret"}};
    const String text(std::string(8192, 'x'));
    for (const auto& [open, option] : containers) {
        call(call_class("FileAccess", open, "user://file", 2, option), "store_string", text);
        EXPECT_THAT(file_system::read("user://file").value(), testing::Not(HasSubstr(std::string(32, 'x'))));
        EXPECT_EQ(call(call_class("FileAccess", open, "user://file", 1, option), "get_as_text"), Variant(text));
    }
    EXPECT_FALSE(call_class("FileAccess", "open_encrypted_with_pass", "user://file", 1, "wrong").object());
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("decryption key is invalid")));
}

TEST_F(IoClasses, TemporaryFilesGoWithTheirObject) {
    const String file = call(call_class("FileAccess", "create_temp", 2, "a", "txt"), "get_path").text();
    EXPECT_THAT(file.utf8(), testing::EndsWith("/a-1.txt"));
    EXPECT_TRUE(call_class("DirAccess", "create_temp").object());
    EXPECT_THAT(file_system::list(file_system::temporary_folder()).value(), testing::IsEmpty());
}

TEST_F(IoClasses, DirAccessStaysUnderItsScheme) {
    const Variant folder = call_class("DirAccess", "open", "user://");
    EXPECT_EQ(call(folder, "make_dir_recursive", "a/.hidden"), Variant(Error::ok));
    EXPECT_EQ(call(folder, "make_dir", "res://b"), Variant(Error::cant_create));
    EXPECT_EQ(call(folder, "change_dir", ".."), Variant(Error::ok));
    EXPECT_EQ(call(folder, "change_dir", "a"), Variant(Error::ok));
    EXPECT_EQ(call(folder, "get_current_dir"), Variant("user://a"));
    EXPECT_EQ(call(folder, "get_directories"), Variant(PackedStringArray()));
    set(folder, "include_hidden", true);
    set(folder, "include_navigational", true);
    EXPECT_EQ(call(folder, "get_directories"), Variant(PackedStringArray{".", "..", ".hidden"}));
}

TEST_F(IoClasses, ConfigFileSavesLoadsAndComplains) {
    const Variant config = make("ConfigFile");
    call(config, "set_value", "player", "full name", "Zoë");
    EXPECT_EQ(call(config, "save_encrypted_pass", "user://a.cfg", "secret"), Variant(Error::ok));
    call(config, "clear");
    EXPECT_EQ(call(config, "load_encrypted_pass", "user://a.cfg", "secret"), Variant(Error::ok));
    EXPECT_EQ(call(config, "encode_to_text"), Variant("[player]\n\n\"full name\"=\"Zoë\"\n"));
    EXPECT_EQ(call(config, "parse", "\nx=y"), Variant(Error::parse_error));
    EXPECT_THAT(take_errors(), ElementsAre("ConfigFile parse error at <string>:1: Unexpected identifier 'y'."));
}

TEST_F(IoClasses, ObjectsSurviveEveryFormat) {
    const Variant original = make("Resource");
    set(original, "resource_name", "sword");
    const PackedByteArray encoded = encode_variant(original, true).value();
    for (const Variant& copy : {decode_variant(encoded, true).value, parse_variant(write_variant(original)).value(),
                                from_json_value(to_json_value(original, true), true)}) {
        EXPECT_EQ(get(copy, "resource_name"), Variant("sword"));
    }
    EXPECT_EQ(decode_variant(encoded, false).size, 0);
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("objects are not allowed")));
    EXPECT_EQ(get(decode_variant(encode_variant(original, false).value(), false).value, "object_id"),
              Variant(original.object()->id()));
}

TEST_F(IoClasses, JsonKeepsItsDataAfterAnError) {
    const Variant json = make("JSON");
    call(json, "parse", "2");
    EXPECT_EQ(call(json, "parse", "\n["), Variant(Error::parse_error));
    EXPECT_EQ(call(json, "get_error_line"), Variant(1));
    EXPECT_EQ(get(json, "data"), Variant(2.0));
}

TEST_F(IoClasses, XmlParserAcceptsAnything) {
    const Variant parser = make("XMLParser");
    call(parser, "open_buffer",
         bytes("<?xml?>\n<!DOCTYPE a [<b>]><a x='&lt;' y = \"2\">1 &amp; 2<b/><!-- c --><![CDATA[<]]></z><open"));
    std::string nodes;
    while (call(parser, "read") == Variant(Error::ok)) {
        const Variant type = call(parser, "get_node_type");
        nodes += concat(type, ':', call(parser, type == Variant(3) ? "get_node_data" : "get_node_name"),
                        call(parser, "get_named_attribute_value_safe", "x"), '|');
    }
    EXPECT_EQ(nodes, "6:?xml?|4:DOCTYPE a [<b>]|1:a<|3:1 & 2<|1:b|4: c |5:<|2:z|1:open|");
}

TEST_F(IoClasses, TheInterfaceMovesRawBuffers) {
    const Variant file = call_class("FileAccess", "open", "user://file", 7);
    impl::file_access_store_buffer(file.object(), bytes("<a/>").data(), 4);
    call(file, "seek", 0);
    uint8_t buffer[8] = {};
    EXPECT_EQ(impl::file_access_get_buffer(file.object(), buffer, sizeof buffer), 4);
    const Variant parser = make("XMLParser");
    EXPECT_EQ(impl::xml_parser_open_buffer(parser.object(), buffer, 4), 0);
    call(parser, "read");
    EXPECT_EQ(call(parser, "get_node_name"), Variant("a"));
    EXPECT_EQ(impl::file_access_get_buffer(parser.object(), buffer, sizeof buffer), 0);
    EXPECT_EQ(impl::file_access_get_buffer(file.object(), nullptr, 1), 0);
    EXPECT_THAT(take_rules(), testing::SizeIs(2));
}

TEST_F(IoClasses, RegExFindsAndReplaces) {
    const Variant regex = call_class("RegEx", "create_from_string", "(?<word>é+)|(?<digit>\\d)");
    const Variant match = call(regex, "search", "aéé1");
    EXPECT_EQ(call(match, "get_strings"), Variant(PackedStringArray{"éé", "éé", ""}));
    EXPECT_EQ(call(match, "get_end", "word"), Variant(3));
    EXPECT_EQ(call(match, "get_start", "digit"), Variant(-1));
    EXPECT_EQ(call(regex, "sub", "aé1é", "<$word>", true, 0, 3), Variant("a<é><>é"));
    call(regex, "compile", "x*");
    EXPECT_EQ(call(regex, "search_all", "axx").as<Array>().size(), 3);
    EXPECT_EQ(call(regex, "compile", "("), Variant(Error::failed));
    EXPECT_THAT(take_errors(), ElementsAre("1: missing closing parenthesis"));
}

TEST_F(IoClasses, DigestsAndBase64) {
    const Variant context = make("HashingContext");
    for (int round = 0; round < 2; ++round) {
        call(context, "start", 0);
        call(context, "update", bytes("a"));
        call(context, "update", bytes("bc"));
        EXPECT_EQ(hex_encode(call(context, "finish").as<PackedByteArray>()), "900150983cd24fb0d6963f7d28e17f72");
    }
    EXPECT_EQ(call(get_singleton("Marshalls"), "variant_to_base64", -21.4375), Variant("AwAAAACAq8E="));
    EXPECT_EQ(call(get_singleton("Marshalls"), "base64_to_utf8", "w6k="), Variant("é"));
    EXPECT_EQ(call(get_singleton("Marshalls"), "base64_to_utf8", "w6k"), Variant(""));
    EXPECT_THAT(take_errors(), ElementsAre("The text is not valid Base64."));
}

TEST_F(IoClasses, StreamsHoldNumbersTextAndValues) {
    const Variant stream = make("StreamPeerBuffer");
    set(stream, "big_endian", true);
    call(stream, "put_16", -2);
    call(stream, "put_var", Vector2i{1, 2});
    call(stream, "put_32", 2'000'000'000);
    call(stream, "seek", 0);
    EXPECT_EQ(call(stream, "get_u16"), Variant(0xFFFE));
    EXPECT_EQ(call(stream, "get_var"), Variant(Vector2i{1, 2}));
    EXPECT_EQ(call(stream, "get_utf8_string"), Variant(""));
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("2000000000 bytes")));
    call(make("StreamPeerTCP"), "put_8", 1);
    EXPECT_THAT(take_rules(), ElementsAre("host/unsupported"));
}

}  // namespace
}  // namespace fake_godot::host
