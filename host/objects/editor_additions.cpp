#include "host/objects/editor_additions.hpp"

#include <algorithm>

#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/diagnostics/rules/objects.hpp"
#include "host/objects/class_db.hpp"
#include "host/objects/instantiate.hpp"
#include "host/platform/per_host.hpp"

namespace fake_godot::host {
namespace {

PerHost<EditorAdditions> additions_to_editor;

}  // namespace

EditorAdditions& editor_additions() { return *additions_to_editor; }

void add_editor_plugin(const StringName& class_name) {
    std::vector<StringName>& plugins = editor_additions().plugins;
    if (std::ranges::contains(plugins, class_name)) {
        engine_error("Editor plugin already added for class: ", class_name);
        return;
    }
    plugins.push_back(class_name);
    const ClassRecord* type = find_class(class_name);
    if (!type) {
        report_missing_class(class_name, "editor_add_plugin");
    } else if (!type->inherits("EditorPlugin"_name)) {
        report(rules::wrong_class, class_name.utf8(),
               concat("editor_add_plugin got ", class_name, ", which does not extend EditorPlugin."));
    }
}

void remove_editor_plugin(const StringName& class_name) { std::erase(editor_additions().plugins, class_name); }

}  // namespace fake_godot::host
