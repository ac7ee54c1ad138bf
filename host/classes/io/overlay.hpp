// The project as the extension sees it: the real folder underneath, and a scratch folder with the changes on top.
// A "place" is an absolute path as if the changes had been made to the real folder. Only file_system.cpp uses this.
#pragma once

#include <set>

#include "host/platform/disk.hpp"

namespace fake_godot::host {

class Overlay {
public:
    Overlay() = default;
    Overlay(const Overlay&) = delete;
    Overlay& operator=(const Overlay&) = delete;
    ~Overlay();

    static void set_scratch_root(std::string folder);
    void set_project(const std::string& folder);
    const std::string& project() const { return project_; }
    // The place of res://.
    const std::string& root();
    // Makes that folder of this host's scratch space.
    std::string scratch(const char* name);

    // Follows links, except those that leave the project. Empty where they loop.
    std::string place_of(const std::string& absolute_path, disk::Links last) const;
    bool is_in_project(const std::string& place) const;
    // The project, or a folder above it.
    bool holds_project(const std::string& place) const;
    // "/a/b" for res://a/b.
    std::string path_in_project(const std::string& place) const { return place.substr(root_.size()); }

    // Where the content is now. Empty where it has been removed.
    std::string current(const std::string& place) const;
    // Where changes go. Empty where the place's folder does not exist.
    std::string writable(const std::string& place);
    // The same for a place in the project, whether or not its folder exists. Valid after take_over.
    std::string changed_path(const std::string& place) const { return changes_ + path_in_project(place); }
    // Sorted.
    std::optional<std::vector<std::string>> names_in(const std::string& place) const;

    // Copies what is still only in the project, so that from now on the scratch copy alone counts. Reports failure.
    bool take_over(const std::string& place);
    void hide(const std::string& place) { hidden_.insert(place); }

private:
    struct Copies {
        std::vector<std::string> places;  // A folder comes before its content.
        int64_t bytes = 0;
    };

    bool has_changed(const std::string& place) const;
    bool is_hidden(std::string place) const;
    bool plan_copies(const std::string& place, Copies& copies) const;

    std::string project_;
    std::string root_;     // Without a final slash.
    std::string scratch_;  // These two are empty until needed.
    std::string changes_;
    std::set<std::string> hidden_;  // The project's own content at and under these no longer shows.
};

}  // namespace fake_godot::host
