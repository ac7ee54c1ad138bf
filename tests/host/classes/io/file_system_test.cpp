#include "host/classes/io/file_system.hpp"

#include <map>

#include "host/platform/disk.hpp"
#include "tests/support/value_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;

// Each test ends by checking that the project, and the folder that it links to, are as they were.
class FileSystem : public ValueTest {
protected:
    void SetUp() override {
        ValueTest::SetUp();
        base = disk::real_path(disk::make_unique_folder(testing::TempDir() + "files-"));
        project = base + "/kept/my projé";
        disk::make_folders(project + "/data/deep");
        disk::make_folders(base + "/kept/shared");
        disk::write_file(project + "/data/a.txt", "a");
        disk::write_file(project + "/data/deep/b.txt", "b");
        disk::write_file(base + "/kept/shared/s.txt", "s");
        disk::make_link("../shared", project + "/addon");
        disk::make_link("data/a.txt", project + "/alias");
        disk::make_link("..", project + "/data/up");
        original_ = snapshot(base + "/kept");
        file_system::set_scratch_root(base + "/scratch");
        file_system::set_project_root(project);
    }

    void TearDown() override {
        ValueTest::TearDown();
        EXPECT_EQ(snapshot(base + "/kept"), original_);
        EXPECT_EQ(snapshot(base + "/scratch").size(), 1);
        file_system::set_scratch_root({});
        disk::remove_tree(base);
    }

    static std::map<std::string, std::string> snapshot(const std::string& path) {
        const disk::Status status = disk::status(path, disk::Links::keep);
        std::map<std::string, std::string> found{
            {path, concat(status.permissions, disk::read_file(path).value_or(""))}};
        if (status.kind != disk::Kind::folder) return found;
        const std::vector<std::string> names = disk::list(path).value();
        for (const std::string& name : names) found.merge(snapshot(concat(path, '/', name)));
        return found;
    }

    static std::string names(const String& folder) {
        std::string text;
        const auto entries = file_system::list(folder).value();
        for (const auto& [name, is_folder] : entries) text += concat(name, is_folder ? "/ " : " ");
        return text;
    }

    std::string base;
    std::string project;

private:
    std::map<std::string, std::string> original_;
};

TEST_F(FileSystem, ReadingMakesNoFolder) {
    EXPECT_EQ(file_system::read("res://data/../data\\a.txt"), "a");
    EXPECT_EQ(file_system::read("addon/s.txt"), "s");
    EXPECT_EQ(names("res://data"), "a.txt deep/ up/ ");
    EXPECT_EQ(disk::status(base + "/scratch").kind, disk::Kind::missing);
}

TEST_F(FileSystem, EveryWayIntoTheProjectWritesToTheOverlay) {
    disk::make_link(project + "/data", base + "/door");
    disk::make_link(project + "/data/a.txt", file_system::user_folder().utf8() + "/door");
    for (const std::string& path :
         {std::string("res://data/a.txt"), std::string("data/a.txt"), std::string("res://alias"),
          std::string("user://door"), std::string("res://../my projé/data/up/data/a.txt"), project + "/data/a.txt",
          base + "/door/a.txt"}) {
        EXPECT_EQ(file_system::write(path, path), Error::ok);
        EXPECT_EQ(file_system::read("res://data/a.txt"), path);
    }
    disk::make_link(project + "/new.txt", base + "/dangling");
    EXPECT_EQ(file_system::write(base + "/dangling", "new"), Error::ok);
    EXPECT_EQ(file_system::read("res://new.txt"), "new");
    EXPECT_EQ(file_system::write("res://addon/s.txt", "changed"), Error::ok);
    EXPECT_EQ(file_system::read(project + "/addon/s.txt"), "changed");
    EXPECT_EQ(file_system::set_permissions("res://data/deep/b.txt", 0600), Error::ok);
}

TEST_F(FileSystem, RefusesWhatARealDiskWould) {
    disk::make_link("loop", base + "/loop");
    EXPECT_EQ(file_system::write("res://missing/a.txt", ""), Error::file_not_found);
    EXPECT_EQ(file_system::write("res://data", ""), Error::file_cant_open);
    EXPECT_NE(file_system::write(base + "/loop", ""), Error::ok);
    EXPECT_EQ(file_system::make_folder("res://data"), Error::already_exists);
    EXPECT_EQ(file_system::make_folders("res://data/a.txt/b"), Error::cant_create);
    EXPECT_EQ(file_system::remove("res://data/deep"), Error::failed);
    EXPECT_EQ(file_system::rename("res://data/a.txt", "res://data/deep"), Error::failed);
    EXPECT_EQ(file_system::rename(base + "/kept", base + "/moved"), Error::failed);
    EXPECT_EQ(file_system::read("res://data/deep/b.txt"), "b");
}

TEST_F(FileSystem, RemovedContentStaysAway) {
    EXPECT_EQ(file_system::remove("res://data/deep/b.txt"), Error::ok);
    EXPECT_EQ(file_system::remove("res://data/deep/"), Error::ok);
    EXPECT_EQ(file_system::remove("res://alias"), Error::ok);
    EXPECT_EQ(names("res://"), "addon/ data/ ");
    EXPECT_EQ(file_system::make_folders("res://data/deep/er"), Error::ok);
    EXPECT_EQ(names("res://data/deep"), "er/ ");
}

TEST_F(FileSystem, RenamesAFolderWithItsChanges) {
    file_system::write("res://data/deep/c.txt", "c");
    EXPECT_EQ(file_system::rename("res://data/deep", "user://moved"), Error::ok);
    EXPECT_EQ(names("user://moved"), "b.txt c.txt ");
    EXPECT_FALSE(file_system::is_folder("res://data/deep"));
}

TEST_F(FileSystem, AGlobalizedPathIsSafeToUseNatively) {
    const std::string file = file_system::globalize("res://data/a.txt").utf8();
    EXPECT_EQ(disk::read_file(file), "a");
    disk::write_file(file, "native");
    EXPECT_EQ(file_system::localize(file), "res://data/a.txt");

    const std::string root = file_system::globalize("res://").utf8();
    disk::write_file(root + "addon/s.txt", "native");
    disk::remove(root + "data/deep/b.txt");
    EXPECT_EQ(file_system::read("res://data/a.txt"), "native");
    EXPECT_EQ(file_system::read("res://addon/s.txt"), "native");
    EXPECT_FALSE(file_system::is_file("res://data/deep/b.txt"));
    EXPECT_EQ(file_system::globalize("user://a"), file_system::user_folder() + "/a");
}

TEST_F(FileSystem, ANewLinkLeadsToTheOverlay) {
    EXPECT_EQ(file_system::make_link(project + "/data/a.txt", "user://link"), Error::ok);
    disk::write_file(file_system::user_folder().utf8() + "/link", "native");
    EXPECT_EQ(file_system::read("res://data/a.txt"), "native");
}

TEST_F(FileSystem, RefusesToCopyTooMuch) {
    disk::make_folders(base + "/large");
    disk::resize(disk::open(base + "/large/sparse", "wb").get(), file_system::max_copied_bytes + 1);
    file_system::set_project_root(base + "/large");
    EXPECT_FALSE(disk::write_file(file_system::globalize("res://sparse").utf8(), ""));
    EXPECT_THAT(take_rules(), ElementsAre("files/too-large-to-copy"));
}

TEST_F(FileSystem, EachHostStartsAfresh) {
    file_system::write("user://save", "");
    restart("4.7");
    EXPECT_EQ(names("user://"), "");
    EXPECT_EQ(file_system::write("res://first", ""), Error::ok);
    EXPECT_EQ(names("res://"), "first ");
}

}  // namespace
}  // namespace fake_godot::host
