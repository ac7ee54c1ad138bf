// The interface functions about a library as a whole, and about the editor.
#include <algorithm>

#include "host/api/profile.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/diagnostics/rules/registration.hpp"
#include "host/interface/argument_checks.hpp"
#include "host/interface/library_tokens.hpp"
#include "host/objects/editor_additions.hpp"
#include "host/objects/registration.hpp"

namespace fake_godot::host {

Library* library_for_token(const void* token, const char* function) {
    if (Library* library = find_library(token)) return library;
    report(rules::foreign_token, "p_library",
           concat(function, " got ", token ? "a pointer that is not a library token." : "null for its library token."));
    for (Library* library : all_libraries()) {
        if (library->in_callback) return library;
    }
    return nullptr;
}

namespace impl {

void get_library_path(GDExtensionClassLibraryPtr token, GDExtensionUninitializedStringPtr path) {
    const Library* library = library_for_token(token, __func__);
    if (accepts(__func__, any_argument, path)) new (path) String(library ? library->path : "");
}

void register_main_loop_callbacks(GDExtensionClassLibraryPtr token, const GDExtensionMainLoopCallbacks* callbacks) {
    Library* library = library_for_token(token, __func__);
    if (!library || !accepts(__func__, any_argument, callbacks)) return;
    library->on_startup = callbacks->startup_func;
    library->on_shutdown = callbacks->shutdown_func;
    library->on_frame = callbacks->frame_func;
    drop_if_bad(library->on_startup, "GDExtensionMainLoopCallbacks", "startup_func");
    drop_if_bad(library->on_shutdown, "GDExtensionMainLoopCallbacks", "shutdown_func");
    drop_if_bad(library->on_frame, "GDExtensionMainLoopCallbacks", "frame_func");
}

void editor_add_plugin(GDExtensionConstStringNamePtr class_name) {
    if (accepts(__func__, class_name) && profile().build == BuildKind::editor) add_editor_plugin(name_at(class_name));
}

void editor_remove_plugin(GDExtensionConstStringNamePtr class_name) {
    if (accepts(__func__, class_name) && profile().build == BuildKind::editor)
        remove_editor_plugin(name_at(class_name));
}

void editor_help_load_xml_from_utf8_chars_and_len(const char* text, GDExtensionInt size) {
    if (size > 0 && accepts(__func__, text) && profile().build == BuildKind::editor) {
        editor_additions().help_documents.emplace_back(text, size);
    }
}

void editor_help_load_xml_from_utf8_chars(const char* text) {
    if (accepts(__func__, text) && profile().build == BuildKind::editor)
        editor_additions().help_documents.emplace_back(text);
}

void editor_register_get_classes_used_callback(GDExtensionClassLibraryPtr token,
                                               GDExtensionEditorGetClassesUsedCallback callback) {
    Library* library = library_for_token(token, __func__);
    if (library && !drop_if_bad(callback, __func__, "p_callback")) library->list_classes_used = callback;
}

}  // namespace impl

}  // namespace fake_godot::host
