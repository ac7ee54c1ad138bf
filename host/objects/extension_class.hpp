// What an extension registered for one class, in the newest generation's terms.
#pragma once

#include <deque>
#include <unordered_map>
#include <unordered_set>

#include "gdextension_interface.h"
#include "host/objects/call_hooks.hpp"
#include "host/objects/class_record.hpp"
#include "host/objects/code_guard.hpp"
#include "host/objects/object.hpp"

namespace fake_godot::host {

// What the extension answered when it was asked for a virtual.
struct VirtualOverride {
    StringName name;
    void* found = nullptr;                     // The function, or the data for call_virtual_with_data.
    const api::Function* declared = nullptr;   // The signature that it answered for.
    const Signature* same_slots_as = nullptr;  // A caller's that is known to need no conversion.
};

// Callbacks whose signatures later generations changed.
struct OlderCallbacks {
    GDExtensionClassCreateInstance create = nullptr;
    GDExtensionClassNotification notification = nullptr;
    GDExtensionClassFreePropertyList free_property_list = nullptr;
    GDExtensionClassGetVirtual get_virtual = nullptr;
    GDExtensionClassGetVirtualCallData get_virtual_call_data = nullptr;
    GDExtensionClassGetRID get_rid = nullptr;
};

struct ExtensionClass {
    Library* library = nullptr;
    int generation = 0;  // The N of classdb_register_extension_classN.
    Level level = Level::none;
    CallSite registered_at = current_call_site;
    bool is_registered = true;
    bool was_refused_removal = false;
    GDExtensionClassCreationInfo6 info{};
    OlderCallbacks older;
    CodeGuard guard;
    RefCount instance_count{0};
    std::vector<const ClassRecord*> subclasses;

    std::vector<std::unique_ptr<MethodBind>> methods;
    std::vector<MethodInfo> virtual_methods;
    std::deque<PropertyRecord> properties;
    std::vector<MethodInfo> signals;
    std::vector<ConstantRecord> constants;
    std::unordered_map<StringName, Member> own_members;
    std::unordered_set<StringName> refused_methods;

    std::deque<VirtualOverride> overrides;
    NameMap<VirtualOverride> overrides_by_name;

    bool has_create_callback() const { return info.create_instance_func || older.create; }
};

// Spans a call into the extension: tells the observer, and afterwards puts the call site back.
class OutgoingCall {
public:
    // `result` is read when the call ends.
    explicit OutgoingCall(const ExtensionCall& call, const Variant* result = nullptr) : call_(call), result_(result) {
        if (observer_) [[unlikely]] {
            observer_->entering(call_);
        }
    }
    OutgoingCall(const OutgoingCall&) = delete;
    OutgoingCall& operator=(const OutgoingCall&) = delete;
    ~OutgoingCall() {
        current_call_site = site_;
        if (observer_) [[unlikely]] {
            observer_->leaving(call_, result_ ? *result_ : Variant());
        }
    }

private:
    ExtensionCall call_;
    const Variant* result_;
    ExtensionObserver* observer_ = extension_observer;
    CallSite site_ = current_call_site;
};

// The extension's side of an object that has an instance.
inline bool instance_takes_notifications(const Object& object) {
    const ExtensionClass* extension = object.state().has_instance ? object.type().extension() : nullptr;
    return extension && (extension->info.notification_func || extension->older.notification);
}
// Only where it takes them.
void notify_instance(Object& object, int what, bool reversed);
bool set_on_instance(Object& object, const StringName& property, const Variant& value);
bool get_from_instance(Object& object, const StringName& property, Variant& value);
std::optional<String> instance_text(Object& object);
// What one class's get_property_list callback adds.
void list_instance_properties(Object& object, const ClassRecord& type, std::vector<PropertyInfo>& properties);
void call_free_instance(const ClassRecord& type, ObjectId object, void* instance);
// The object becomes one of its native class.
void free_instance_of(Object& object);

// Reports a null field or an unknown type as `subject`'s, in the struct that `where` names.
std::optional<PropertyInfo> read_property_info(const GDExtensionPropertyInfo* info, const std::string& subject,
                                               std::string_view where);
// Runs a validate_property callback.
void validate_through(GDExtensionClassValidateProperty validate, void* instance, PropertyInfo& property);
// Runs a to_string callback, and reports one that leaves its validity unset.
std::optional<String> text_through(GDExtensionClassToString to_string, void* instance, const StringName& subject);
// Runs a get_property_list callback. The caller frees `list`.
struct ListedProperties {
    const GDExtensionPropertyInfo* list = nullptr;
    uint32_t count = 0;
};
ListedProperties list_through(GDExtensionClassGetPropertyList get_list, void* instance, const StringName& subject,
                              std::vector<PropertyInfo>& properties);

}  // namespace fake_godot::host
