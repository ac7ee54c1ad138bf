#include "host/objects/registration.hpp"

#include <algorithm>
#include <unordered_set>

#include "host/api/changes.hpp"
#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/diagnostics/rules/registration.hpp"
#include "host/objects/class_db.hpp"
#include "host/objects/object_checks.hpp"
#include "host/objects/unloading.hpp"
#include "host/objects/world_lock.hpp"
#include "host/platform/per_host.hpp"
#include "host/values/text/identifiers.hpp"

namespace fake_godot::host {
namespace {

// A class whose parent did not exist. What is said of it depends on whether the parent turns up.
struct OrphanedClass {
    StringName name;
    StringName parent;
    CallSite site = current_call_site;
};

struct Rejections {
    std::unordered_set<StringName> names;
    std::vector<OrphanedClass> orphans;
    // The second of two classes with one name, whose members and unregistration are follow-ons.
    std::vector<std::pair<const Library*, StringName>> duplicates;
};

PerHost<Rejections> rejections;

bool is_rejected_duplicate(const Library* library, const StringName& name) {
    const auto& duplicates = rejections->duplicates;
    return std::ranges::contains(duplicates, std::pair(library, name));
}

void report_orphan(const OrphanedClass& orphan) {
    const std::string start = concat(orphan.name, " extends ", orphan.parent);
    if (const auto version = api::first_version_with(orphan.parent.utf8()); version && version > profile().version) {
        report(rules::unknown_parent, orphan.name.utf8(),
               concat(start, ", which arrived in Godot ", *version, "; this is ", profile().version, '.'), orphan.site);
        return;
    }
    report(rules::unknown_parent, orphan.name.utf8(),
           concat(start, ", and there is no such class.", suggest_name(orphan.parent, class_names())), orphan.site);
}

void report_children_that_came_first(const StringName& parent) {
    std::erase_if(rejections->orphans, [&](const OrphanedClass& orphan) {
        if (orphan.parent != parent) return false;
        report(rules::parent_registered_later, orphan.name.utf8(),
               concat(orphan.name, " needs ", parent, ", which was registered later", at_site(current_call_site), '.'),
               orphan.site);
        return true;
    });
}

void refuse_for_parent(const Library& library, const StringName& name, const StringName& parent) {
    if (was_rejected(parent)) return;
    engine_error("Attempt to register an extension class '", name, "' using non-existing parent class '", parent, "'.");
    if (const ClassRecord* later = find_engine_class(parent)) {
        report(rules::wrong_level, name.utf8(), concat(name, " extends ", parent, ". ", why_class_is_absent(*later)));
        return;
    }
    rejections->orphans.push_back({name, parent});
    if (!library.in_callback) settle_registrations();
}

void refuse_duplicate(const Library& library, const ClassRecord& first) {
    engine_error("Attempt to register extension class '", first.name(), "', which appears to be already registered.");
    const std::string owner = first.extension()
                                  ? concat(first.library() == &library ? "it has already" : first.library()->name,
                                           " registered it", at_site(first.extension()->registered_at))
                                  : "the engine has a class of that name";
    report(rules::duplicate_class, first.name().utf8(),
           concat(library.name, " registers ", first.name(), ", but ", owner, '.'));
    rejections->duplicates.emplace_back(&library, first.name());
}

bool suits_parent(const StringName& name, const ExtensionClass& extension, const ClassRecord& parent) {
    if (extension.info.is_runtime && parent.extension() && !parent.is_runtime() &&
        profile().build == BuildKind::editor) {
        engine_error("Extension runtime class '", name, "' cannot descend from '", parent.name(),
                     "' which isn't also a runtime class.");
        report(rules::runtime_under_tool_class, name.utf8(),
               concat(name, " is a runtime class, and its parent ", parent.name(), " is not."));
        return false;
    }
    if (!extension.info.is_abstract && parent.native().is_abstract()) {
        engine_error("Extension class '", name, "' cannot extend native abstract class '", parent.native().name(),
                     "'.");
        report(rules::abstract_base, name.utf8(),
               concat(name, " extends ", parent.native().name(), ", which is abstract."));
        return false;
    }
    if (parent.extension() && parent.library() != extension.library) {
        engine_error("Unimplemented yet");
        report(rules::foreign_parent, name.utf8(),
               concat(name, " extends ", parent.name(), ", which belongs to ", parent.library()->name, '.'));
    }
    return true;
}

// Tells whether any was bad.
bool drop_bad_class_callbacks(ExtensionClass& extension, const std::string& subject) {
    bool any = false;
    const auto check = [&](auto*& callback, std::string_view field) { any |= drop_if_bad(callback, subject, field); };
    GDExtensionClassCreationInfo6& info = extension.info;
    check(info.set_func, "set_func");
    check(info.get_func, "get_func");
    check(info.get_property_list_func, "get_property_list_func");
    check(info.free_property_list_func, "free_property_list_func");
    check(info.property_can_revert_func, "property_can_revert_func");
    check(info.property_get_revert_func, "property_get_revert_func");
    check(info.validate_property_func, "validate_property_func");
    check(info.notification_func, "notification_func");
    check(info.to_string_func, "to_string_func");
    check(info.reference_func, "reference_func");
    check(info.unreference_func, "unreference_func");
    check(info.create_instance_func, "create_instance_func");
    check(info.free_instance_func, "free_instance_func");
    check(info.recreate_instance_func, "recreate_instance_func");
    check(info.get_virtual_func, "get_virtual_func");
    check(info.get_virtual_call_data_func, "get_virtual_call_data_func");
    check(info.call_virtual_with_data_func, "call_virtual_with_data_func");
    OlderCallbacks& older = extension.older;
    check(older.create, "create_instance_func");
    check(older.notification, "notification_func");
    check(older.free_property_list, "free_property_list_func");
    check(older.get_virtual, "get_virtual_func");
    check(older.get_virtual_call_data, "get_virtual_call_data_func");
    check(older.get_rid, "get_rid_func");
    return any;
}

void check_class_callbacks(ExtensionClass& extension, const std::string& name) {
    if (drop_bad_class_callbacks(extension, name)) return;
    const auto lacks = [&](std::string_view what) { report(rules::missing_callback, name, concat(name, what)); };
    const GDExtensionClassCreationInfo6& info = extension.info;
    if (!info.is_abstract && !extension.has_create_callback()) {
        lacks(" is not abstract, and has no create_instance_func.");
    } else if (!info.is_abstract && !info.free_instance_func) {
        lacks(" has no free_instance_func, so its instances are never freed.");
    }
    if ((info.get_virtual_call_data_func || extension.older.get_virtual_call_data) &&
        !info.call_virtual_with_data_func) {
        lacks(
            " has a get_virtual_call_data_func but no call_virtual_with_data_func, so its virtuals are never called.");
    }
    if (extension.library->reloadable && extension.has_create_callback() && !info.recreate_instance_func) {
        engine_error("Extension marked as reloadable, but attempted to register class '", name, "' which doesn't ",
                     "support reloading. Perhaps your language binding don't support it? Reloading disabled for this ",
                     "extension.");
        report(rules::not_reloadable, name, concat(name, " has no recreate_instance_func."));
        extension.library->reloadable = false;
    }
}

void note_unusual_timing(const ClassRecord& type) {
    const std::string name = type.name().utf8();
    if (!type.library()->in_callback) {
        report(rules::outside_initialization, name, name + " was registered outside the initialize callback.", nullptr);
    }
    // Controls and windows are what an editor plugin's own interface is made of.
    const bool is_game_node = type.inherits("Node"_name) && !type.inherits("Control"_name) &&
                              !type.inherits("Window"_name) && !type.parent()->is_editor_only();
    if (type.is_editor_only() && type.is_exposed() && is_game_node) {
        report(rules::editor_only_class, name,
               concat(name, " extends ", type.parent()->name(), ", but was registered at the EDITOR level."), nullptr);
    }
}

void report_not_its_class(const Library* library, const StringName& name, const std::string& subject) {
    const ClassRecord* type = find_class(name);
    std::vector<StringName> names;
    for (const ClassRecord* known : library ? classes_of(*library) : extension_classes())
        names.push_back(known->name());
    const std::string reason = !type               ? "is not registered." + suggest_name(name, names)
                               : type->extension() ? concat("belongs to ", type->library()->name, '.')
                                                   : "is the engine's.";
    report(rules::unregistered_class, name.utf8(), concat(subject, " names the class ", name, ", which ", reason));
    // What else is registered for it is a follow-on.
    if (!type) rejections->names.insert(name);
}

}  // namespace

bool is_bad_callback(const void* callback, const std::string& subject, std::string_view field) {
    if (!callback || is_executable_address(callback)) return false;
    report(rules::bad_callback, subject, concat("The ", field, " of ", subject, " does not point at code."));
    return true;
}

bool was_rejected(const StringName& class_name) {
    const WorldLock lock;
    return rejections->names.contains(class_name);
}

std::string why_class_is_absent(const ClassRecord& type) {
    if (type.is_editor_only() && profile().build != BuildKind::editor) {
        return concat(type.name(), " exists only in editor builds, from the EDITOR level.");
    }
    return concat(type.name(), " exists only from the ", level_name(type.level()), " level, and this is ",
                  level_name(std::max(highest_level(), Level::core)), '.');
}

void settle_registrations() {
    if (Rejections* known = rejections.if_made()) {
        for (const OrphanedClass& orphan : std::exchange(known->orphans, {})) report_orphan(orphan);
    }
}

void register_class(const StringName& name, const StringName& parent_name, std::unique_ptr<ExtensionClass> extension) {
    const WorldLock lock;
    const Library& library = *extension->library;
    const ClassRecord* parent = find_class(parent_name);
    if (const ClassRecord* first = find_class(name)) {
        refuse_duplicate(library, *first);
        return;
    }
    if (!(changes::class_names_may_be_unicode.applies() ? is_valid_unicode_identifier(name.text())
                                                        : is_valid_ascii_identifier(name.text()))) {
        engine_error("Attempt to register extension class '", name, "', which is not a valid class identifier.");
        report(rules::invalid_registered_name, name.utf8(), concat("\"", name, "\" is not a valid class name."));
    } else if (!parent) {
        refuse_for_parent(library, name, parent_name);
    } else if (suits_parent(name, *extension, *parent)) {
        check_class_callbacks(*extension, name.utf8());
        extension->level = std::max(library.level, Level::core);
        if (extension->info.is_exposed && parent->extension()) parent->extension()->info.is_exposed = true;
        note_unusual_timing(add_extension_class(name, *parent, std::move(extension)));
        rejections->names.erase(name);
        report_children_that_came_first(name);
        return;
    }
    rejections->names.insert(name);
}

void unregister_class(Library& library, const StringName& name) {
    const WorldLock lock;
    const ClassRecord* type = find_class(name);
    if (!type || type->library() != &library) {
        if (was_rejected(name) || is_rejected_duplicate(&library, name)) return;
        engine_error("Attempt to unregister unexisting extension class '", name, "'.");
        report_not_its_class(&library, name, "classdb_unregister_extension_class");
        return;
    }
    for (const ClassRecord* subclass : type->extension()->subclasses) {
        if (subclass->library() != &library) continue;
        engine_error("Attempt to unregister class '", name, "' while other extension classes inherit from it.");
        report(rules::subclass_still_registered, name.utf8(),
               concat(name, " still has the subclass ", subclass->name(), '.'));
        type->extension()->was_refused_removal = true;
        return;
    }
    release_class(*type);
}

const ClassRecord* class_for_member(const Library* library, const StringName& class_name, std::string_view kind,
                                    const StringName& member) {
    const WorldLock lock;
    if (is_rejected_duplicate(library, class_name)) return nullptr;
    const ClassRecord* type = find_class(class_name);
    if (type && type->extension() && (!library || type->library() == library)) return type;
    if (was_rejected(class_name)) return nullptr;
    engine_error("Attempt to register extension ", kind, " '", member, "' for unexisting class '", class_name, "'.");
    report_not_its_class(library, class_name, concat("The ", kind, ' ', member));
    return nullptr;
}

}  // namespace fake_godot::host
