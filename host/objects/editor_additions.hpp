// What extensions have handed to the editor. There is no editor here to show it, so it is kept for tests to read.
#pragma once

#include <string>
#include <vector>

#include "host/values/text/string_name.hpp"

namespace fake_godot::host {

struct EditorAdditions {
    std::vector<StringName> plugins;
    std::vector<std::string> help_documents;  // XML.
};

EditorAdditions& editor_additions();
void add_editor_plugin(const StringName& class_name);
void remove_editor_plugin(const StringName& class_name);

}  // namespace fake_godot::host
