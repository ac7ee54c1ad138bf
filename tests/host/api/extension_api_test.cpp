#include "host/api/extension_api.hpp"

#include <gmock/gmock.h>

#include "host/api/dumps.hpp"
#include "host/platform/concat.hpp"
#include "tests/host/api/api_test_support.hpp"

namespace fake_godot::host::api {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

const ExtensionApi& api_of(const char* series) { return *profile_for(series).api; }

const Property& property_of(const char* series, const char* class_name, const char* name) {
    return *find_property(api_of(series), *api_of(series).classes.find(class_name), name);
}

TEST(Profile, TakesASeriesOrAPatch) {
    EXPECT_EQ(profile_for("4.4").version.utf8(), "4.4.1");
    EXPECT_EQ(profile_for("4.4.0").version.utf8(), "4.4");
    EXPECT_EQ(profile_for("4.6.9").version.utf8(), "4.6.9");
    EXPECT_EQ(default_profile().api, embedded_apis().back());
    for (const char* wrong : {"", "4", "4.0", "3.6", "5.1", "4.99", "4.4.", "4.4.1.1", "4.-4", "4.4 ", "v4.4"}) {
        EXPECT_THAT([&] { profile_for(wrong); }, ThrowsMessage<std::invalid_argument>(HasSubstr("4.1, 4.2, 4.3")))
            << wrong;
    }
}

TEST(Profile, HasTheTagsOfItsBuild) {
    const auto tags_of = [](const char* series, BuildKind build, bool editor_hint = false) {
        Profile profile = profile_for(series);
        profile.build = build;
        profile.editor_hint = editor_hint;
        std::string tags;
        for (const char* tag :
             {"debug", "release", "editor", "editor_hint", "editor_runtime", "template", "template_debug",
              "template_release", "threads", "nothreads", "single", "double", "linux", "windows"}) {
            if (profile.has_feature(tag)) tags += concat(tags.empty() ? "" : " ", tag);
        }
        return tags;
    };
    EXPECT_EQ(tags_of("4.7", BuildKind::editor), "debug editor editor_runtime threads single linux");
    EXPECT_EQ(tags_of("4.7", BuildKind::editor, true), "debug editor editor_hint threads single linux");
    EXPECT_EQ(tags_of("4.7", BuildKind::debug), "debug template template_debug threads single linux");
    EXPECT_EQ(tags_of("4.2", BuildKind::release), "release template template_release single linux");
}

TEST(EmbeddedApi, DescribesMethodsAndTypes) {
    const Function& method = *api_of("4.7").classes.find("Node")->methods.find("get_children");
    EXPECT_TRUE(method.is_const);
    EXPECT_EQ(method.result->kind, TypeKind::array);
    EXPECT_EQ(method.result->detail.view(), "Node");
    EXPECT_EQ(method.arguments[0].default_value.view(), "false");
    EXPECT_EQ(property_of("4.7", "Shortcut", "events").type->detail.view(), "InputEvent");
    EXPECT_EQ(api_of("4.2").builtin(VariantType::PackedVector4Array), nullptr);
    EXPECT_EQ(api_of("4.3").builtin(VariantType::PackedVector4Array)->type, VariantType::PackedVector4Array);
}

TEST(EmbeddedApi, KnowsWhenThingsArrived) {
    EXPECT_EQ(first_version_with("TileMapLayer"), (Version{4, 3}));
    EXPECT_EQ(first_version_with("Node2D", "get_name"), (Version{4, 1}));
    EXPECT_EQ(first_version_with("Dictionary", "is_typed"), (Version{4, 4}));
    EXPECT_EQ(first_version_with("", "rotate_toward"), (Version{4, 2}));
    EXPECT_EQ(
        first_version_with("Object", "is_class", api_of("4.7").classes.find("Object")->methods.find("is_class")->hash),
        (Version{4, 7}));
    EXPECT_EQ(first_version_with("Nothing"), std::nullopt);
}

TEST(EmbeddedApi, HasMeasuredDefaults) {
    EXPECT_EQ(property_of("4.7", "Timer", "wait_time").default_value.view(), "1.0");
    EXPECT_EQ(property_of("4.1", "Sprite2D", "modulate").default_value.view(), "Color(1, 1, 1, 1)");
    EXPECT_TRUE(property_of("4.7", "Sprite2D", "centered").is_plain);
    EXPECT_FALSE(property_of("4.7", "AStarGrid2D", "region").is_plain);
    EXPECT_FALSE(property_of("4.7", "RandomNumberGenerator", "seed").has_default);
    for (const char* series : every_series) {
        EXPECT_EQ(property_of(series, "Control", "mouse_filter").default_value.view(), "0");
        EXPECT_EQ(property_of(series, "Label", "mouse_filter").default_value.view(), "2");
        EXPECT_EQ(property_of(series, "ConfirmationDialog", "title").default_value.view(), "\"Please Confirm...\"");
    }
}

TEST(EmbeddedApi, MeasuresNativeStructures) {
    const auto size_of = [](const char* series, const char* name) {
        return api_of(series).native_structures.find(name)->size;
    };
    EXPECT_EQ(size_of("4.7", "AudioFrame"), 8);
    EXPECT_EQ(size_of("4.7", "CaretInfo"), 40);
    EXPECT_EQ(size_of("4.7", "PhysicsServer2DExtensionRayResult"), 48);
    EXPECT_EQ(size_of("4.7", "PhysicsServer3DExtensionMotionResult"), 2608);
    EXPECT_EQ(size_of("4.1", "Glyph"), 40);
    EXPECT_EQ(size_of("4.7", "Glyph"), 48);
    for (const ExtensionApi* api : embedded_apis()) {
        for (const NativeStructure& structure : api->native_structures)
            EXPECT_GT(structure.size, 0) << structure.name.view();
    }
}

TEST(ClassLevels, AreThoseAtWhichBindingsLoadMethods) {
    const std::pair<ClassLevel, std::vector<const char*>> levels[] = {
        {ClassLevel::core,
         {"Object", "RefCounted", "Resource", "MainLoop", "GDExtension", "ProjectSettings", "Engine", "OS", "Time",
          "ClassDB", "OpenXRExtensionWrapper", "OpenXRExtensionWrapperExtension", "TranslationServer",
          "InputEventKey"}},
        {ClassLevel::servers,
         {"PhysicsDirectBodyState2D", "PhysicsDirectSpaceState3DExtension", "PhysicsServer2D", "PhysicsServer3DManager",
          "PhysicsServer3DRenderingServerHandler", "RenderDataExtension", "RenderSceneData", "AudioServer",
          "CameraServer", "NavigationServer2D", "NavigationServer3D", "RenderingServer", "XRServer", "DisplayServer"}},
        {ClassLevel::scene, {"Node", "Texture2D", "ThemeDB", "AudioStreamPlayer", "PhysicsBody2D", "XRCamera3D"}},
        {ClassLevel::editor,
         {"EditorPlugin", "ScriptEditor", "ResourceImporterMP3", "OpenXRInteractionProfileEditor"}}};
    for (const auto& [level, names] : levels) {
        for (const char* name : names) {
            EXPECT_TRUE(first_version_with(name)) << name;
            for (const ExtensionApi* api : embedded_apis()) {
                const Class* type = api->classes.find(name);
                EXPECT_TRUE(!type || level_of(*api, *type) == level) << name;
            }
        }
    }
}

TEST(ClassLevels, NeverPrecedeTheParents) {
    for (const ExtensionApi* api : embedded_apis()) {
        for (const Class& type : api->classes) {
            const Class* parent = api->classes.find(type.parent);
            EXPECT_TRUE(!parent || level_of(*api, *parent) <= level_of(*api, type)) << type.name.view();
        }
    }
}

std::string dump_with(const std::string& classes,
                      const std::string& header = R"("version_minor": 9, "version_full_name": "v4.9")") {
    return concat(
        R"({"header": {"version_major": 4, "version_patch": 1, "version_status": "dev", "version_build": "mine", )",
        header, R"(}, "builtin_classes": [{"name": "Nil"}], "classes": [)", classes, "]}");
}

TEST(UsersDump, IsSimulatedAtItsOwnVersion) {
    const ScratchFile file("\xEF\xBB\xBF" + dump_with("\r\n"
                                                      R"({"name": "Timer", "api_type": "core",
        "properties": [{"name": "wait_time", "type": "float"}, {"name": "one_shot", "type": "String"}],
        "methods": [{"name": "größe", "hash": 7, "arguments": [{"name": "a", "type": "String", "default_value": "\"=:@\t\\\n\""}]}]},
        {"name": "Added", "inherits": "Timer", "api_type": "editor"})"));
    const Profile profile = profile_for_dump(file.path);
    EXPECT_EQ(profile.version.utf8(), "4.9.1");
    EXPECT_EQ(profile.api->classes[0].name.view(), "Timer");
    const Class& added = *profile.api->classes.find("Added");
    EXPECT_EQ(level_of(*profile.api, added), ClassLevel::editor);
    EXPECT_EQ(find_method(*profile.api, added, "größe")->arguments[0].default_value.view(), "\"=:@\t\\\n\"");
    EXPECT_EQ(find_property(*profile.api, added, "wait_time")->default_value.view(), "1.0");
    EXPECT_FALSE(find_property(*profile.api, added, "one_shot")->has_default);
}

TEST(UsersDump, IsRefusedWithThePlaceAndCause) {
    const std::string object = R"({"name": "A", "api_type": "core"})";
    const std::pair<std::string, std::string> faults[] = {
        {R"({"format_version": 1})", R"($: the key "header" is missing)"},
        {dump_with(object, R"("version_minor": 5, "precision": "double")"),
         "$.header: this is a dump of a double-precision build"},
        {dump_with(object, R"("version_minor": 3, "version_full_name": "v4.3.stable.double.mine")"),
         "$.header: this is a dump of a double"},
        {dump_with(object, R"("version_minor": 0)"), "$.header: this is a dump of Godot 4.0.1"},
        {dump_with(""), "$.classes: the list is empty"},
        {dump_with(object + "," + object), R"($.classes[1].name: "A" is defined twice)"},
        {dump_with(R"({"name": "", "api_type": "core"})"), "$.classes[0].name: the name is empty"},
        {dump_with(R"({"name": "A", "inherits": "B"})"), R"($.classes[0].inherits: unknown class "B")"},
        {dump_with(R"({"name": "A", "inherits": "B"}, {"name": "B", "inherits": "A"})"),
         "$.classes[0].inherits: its ancestors form a cycle"},
        {dump_with(R"({"name": "A", "api_type": "core", "methods": [{"name": "f", "hash": -1}]})"),
         "$.classes[0].methods[0].hash: -1 is outside"},
    };
    for (const auto& [text, message] : faults) {
        const ScratchFile file(text);
        EXPECT_THAT(refusal_of([&] { load_extension_api(file.path); }), HasSubstr(file.path + ": " + message));
    }
}

TEST(ApiDump, ReadsBackUnchanged) {
    const std::string text = dump_extension_api(profile_for("4.6"));
    EXPECT_THAT(text.substr(0, 200), HasSubstr("\t\t\"version_minor\": 6,\n"));
    EXPECT_TRUE(dump_extension_api(profile_for_dump(ScratchFile(text).path)) == text);
}

}  // namespace
}  // namespace fake_godot::host::api
