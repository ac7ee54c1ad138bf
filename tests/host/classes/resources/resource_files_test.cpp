#include "host/classes/resources/resource.hpp"
#include "tests/support/project_test.hpp"

namespace fake_godot::host {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class ResourceFiles : public ProjectTest {
protected:
    static Variant load(const char* path, int cache_mode = 1) {
        return ask("ResourceLoader", "load", path, "", cache_mode);
    }

    void write_resource(const std::string& path, const std::string& tags, const std::string& properties) {
        project.write(path, concat("[gd_resource type=\"Resource\" format=3]\r\n", tags, "\r\n[resource]\r\n",
                                   properties, "\r\n"));
    }
    static std::string dependency(const std::string& path) {
        return concat("[ext_resource type=\"Resource\" path=\"", path, "\" id=\"1\"]");
    }
};

// It loads and saves ".note" files, by name only.
void call_note_format(void* instance, const void* name, void* /*data*/, const void* const* arguments, void* result) {
    const std::string method = static_cast<const StringName*>(name)->utf8();
    if (method == "_get_recognized_extensions") *static_cast<PackedStringArray*>(result) = {"note"};
    if (method == "_recognize" || method == "_handles_type") *static_cast<bool*>(result) = true;
    if (method == "_save") class_of_instance(instance).events = {static_cast<const String*>(arguments[1])->utf8()};
    if (method != "_load") return;
    const Ref<Resource> note = make_ref<Resource>();
    note->set_name("a note");
    *static_cast<Variant*>(result) = note;
}

class NoteFormat : public ResourceFiles {
protected:
    PlayedClass& add_format(const char* name, const char* parent) {
        PlayedClass& type = describe_class(name, parent);
        type.info.get_virtual_call_data_func = [](void* userdata, const void* method, uint32_t /*hash*/) {
            const bool is_inherited = *static_cast<const StringName*>(method) == "_recognize_path"_name;
            return is_inherited ? nullptr : userdata;
        };
        type.info.call_virtual_with_data_func = &call_note_format;
        add(type, parent);
        return type;
    }
};

TEST_F(NoteFormat, AnExtensionsLoaderServesItsFiles) {
    add_format("NoteLoader", "ResourceFormatLoader");
    const Variant loader = make("NoteLoader");
    ask("ResourceLoader", "add_resource_format_loader", loader);
    const Variant note = load("res://a.NOTE");
    EXPECT_EQ(get(note, "resource_name"), "a note");
    EXPECT_EQ(get(note, "resource_path"), "res://a.NOTE");
    ask("ResourceLoader", "remove_resource_format_loader", loader);
    EXPECT_FALSE(load("res://b.note").object());
    EXPECT_THAT(take_errors(), Contains(HasSubstr("Resource file not found: res://b.note")));
}

TEST_F(NoteFormat, ASaverLeftInstalledIsAFinding) {
    const PlayedClass& type = add_format("NoteSaver", "ResourceFormatSaver");
    ask("ResourceSaver", "add_resource_format_saver", make("NoteSaver"));
    EXPECT_EQ(ask("ResourceSaver", "save", make("Resource"), "user://a.note"), 0);
    EXPECT_THAT(type.events, ElementsAre("user://a.note"));
    remove_class("NoteSaver");
    EXPECT_THAT(only_finding(), HasSubstr("ResourceSaver still holds"));
}

TEST_F(ResourceFiles, CacheModesDecideWhatIsShared) {
    write_resource("a.tres", "", "resource_name = \"é\"");
    const Variant first = load("a.tres");
    set(first, "resource_name", "changed");
    EXPECT_EQ(load("res://a.tres"), first);
    EXPECT_EQ(get(load("res://a.tres", 0), "resource_name"), "é");
    EXPECT_EQ(get(first, "resource_name"), "changed");
    EXPECT_EQ(load("res://a.tres", 2), first);
    EXPECT_EQ(get(first, "resource_name"), "é");
}

TEST_F(ResourceFiles, AThreadedRequestIsCollectedOnce) {
    write_resource("a.tres", "", "");
    const Array progress;
    ask("ResourceLoader", "load_threaded_request", "res://a.tres");
    EXPECT_EQ(ask("ResourceLoader", "load_threaded_get_status", "res://a.tres", progress), 3);
    EXPECT_EQ(Variant(progress), Array::of({1.0}));
    EXPECT_TRUE(ask("ResourceLoader", "load_threaded_get", "res://a.tres").object());
    EXPECT_EQ(ask("ResourceLoader", "load_threaded_get_status", "res://a.tres"), 0);
}

TEST_F(ResourceFiles, IdsFindFilesThatMoved) {
    project.write("new place/b.tres", "[gd_resource type=\"Resource\" format=3 uid=\"uid://cb\"]\n[resource]\n");
    project.write("c.gd.uid", "uid://d\r\n");
    write_resource("a.tres", "[ext_resource type=\"Resource\" uid=\"uid://cb\" path=\"res://b.tres\" id=\"1\"]",
                   "metadata/b = ExtResource(\"1\")");
    EXPECT_EQ(get(get(load("res://a.tres"), "metadata/b"), "resource_path"), "res://new place/b.tres");
    EXPECT_TRUE(load("uid://cb").object());
    EXPECT_EQ(ask("ResourceLoader", "get_resource_uid", "res://new place/b.tres"), 69);
    EXPECT_EQ(ask("ResourceUID", "get_id_path", 3), "res://c.gd");
}

TEST_F(ResourceFiles, AMissingDependencyFailsTheLoad) {
    write_resource("a.tres", dependency("res://gone.tres"), "metadata/b = ExtResource(\"1\")");
    EXPECT_FALSE(load("res://a.tres").object());
    EXPECT_THAT(
        take_errors(),
        Contains("res://a.tres:4 - Parse Error: [ext_resource] referenced non-existent resource at: res://gone.tres."));
}

TEST_F(ResourceFiles, ACycleFailsTheLoad) {
    write_resource("a.tres", dependency("b.tres"), "metadata/b = ExtResource(\"1\")");
    write_resource("b.tres", dependency("a.tres"), "metadata/a = ExtResource(\"1\")");
    EXPECT_FALSE(load("res://a.tres").object());
    EXPECT_THAT(take_errors(), Contains(HasSubstr("Circular dependency: 'res://a.tres'")));
}

TEST_F(ResourceFiles, AScriptIsReportedByNameAndTheRestLoads) {
    project.write("hero.gd", "extends Resource\n");
    write_resource("a.tres", dependency("res://hero.gd"), "script = ExtResource(\"1\")\nresource_name = \"hero\"");
    EXPECT_EQ(get(load("res://a.tres"), "resource_name"), "hero");
    EXPECT_THAT(take_errors(), testing::IsEmpty());
    EXPECT_THAT(only_finding(), HasSubstr("the script res://hero.gd"));
}

TEST_F(ResourceFiles, SavedResourcesKeepWhatTheyShareAndReferTo) {
    write_resource("other.tres", "", "");
    const Variant other = load("res://other.tres");
    const Variant texture =
        call_static("ImageTexture", "create_from_image", call_static("Image", "create", 2, 1, false, 4));
    const Variant saved = make("Resource");
    call(saved, "set_meta", "all", Array::of({texture, texture, other}));
    ASSERT_EQ(ask("ResourceSaver", "save", saved, "res://saved.tres"), 0);
    EXPECT_THAT(*file_system::read("res://saved.tres"), testing::Not(HasSubstr("resource_name")));
    const auto all = get(load("res://saved.tres"), "metadata/all").as<Array>();
    ASSERT_EQ(all.size(), 3);
    EXPECT_EQ(call(all[0], "get_width"), 2);
    EXPECT_EQ(all[0], all[1]);
    EXPECT_EQ(all[2], other);
    EXPECT_EQ(ask("ResourceLoader", "get_dependencies", "res://saved.tres"), PackedStringArray{"res://other.tres"});
    EXPECT_EQ(ask("ResourceSaver", "save", saved, "res://saved.xyz"), Error::file_unrecognized);
}

TEST_F(ResourceFiles, ASceneIsWrittenAsItWasRead) {
    const std::string text = R"([gd_scene format=3]

[node name="A" type="Node2D"]
position = Vector2(1, 2)

[node name="T" type="Timer" parent="." groups=["g"]]

[connection signal="timeout" from="T" to="." method="hide"]
)";
    project.write("a.tscn", text);
    const Variant root = call(load("res://a.tscn"), "instantiate");
    const Variant packed = make("PackedScene");
    call(packed, "pack", root);
    object_cast<Object>(root)->destroy();
    ASSERT_EQ(ask("ResourceSaver", "save", packed, "user://b.tscn"), 0);
    EXPECT_EQ(*file_system::read("user://b.tscn"), text);
}

}  // namespace
}  // namespace fake_godot::host
