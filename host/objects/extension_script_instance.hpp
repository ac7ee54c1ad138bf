#pragma once

#include "gdextension_interface.h"
#include "host/objects/script_instance.hpp"

namespace fake_godot::host {

// Callbacks whose signatures the third generation changed.
struct OlderScriptCallbacks {
    GDExtensionScriptInstanceFreePropertyList free_property_list = nullptr;
    GDExtensionScriptInstanceFreeMethodList free_method_list = nullptr;
    GDExtensionScriptInstanceNotification notification = nullptr;
};

// The third generation keeps the pointer, as the engine does; the older ones are copied.
ScriptInstance* make_script_instance(const GDExtensionScriptInstanceInfo3* info, void* data);
ScriptInstance* make_script_instance(const GDExtensionScriptInstanceInfo3& copied, OlderScriptCallbacks older,
                                     void* data);

// Null for null, and after a finding for a pointer that no script_instance_create returned.
ScriptInstance* checked_script_instance(void* address, const std::string& subject);

}  // namespace fake_godot::host
