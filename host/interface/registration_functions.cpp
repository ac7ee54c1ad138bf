// The interface functions that register classes, in all six generations, and their members.
#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/rules/registration.hpp"
#include "host/interface/argument_checks.hpp"
#include "host/interface/library_tokens.hpp"
#include "host/objects/registration.hpp"

namespace fake_godot::host {
namespace {

// Each generation's struct has some of the fields, and a few change their signatures on the way.
template <int Generation, class Info>
std::unique_ptr<ExtensionClass> read_creation_info(const Info& given) {
    auto extension = std::make_unique<ExtensionClass>();
    GDExtensionClassCreationInfo6& info = extension->info;
    OlderCallbacks& older = extension->older;
    extension->generation = Generation;
    info.is_virtual = given.is_virtual;
    info.is_abstract = given.is_abstract;
    info.set_func = given.set_func;
    info.get_func = given.get_func;
    info.get_property_list_func = given.get_property_list_func;
    info.property_can_revert_func = given.property_can_revert_func;
    info.property_get_revert_func = given.property_get_revert_func;
    info.to_string_func = given.to_string_func;
    info.reference_func = given.reference_func;
    info.unreference_func = given.unreference_func;
    info.free_instance_func = given.free_instance_func;
    info.class_userdata = given.class_userdata;
    if constexpr (Generation == 1) {
        info.is_exposed = true;
        older.notification = given.notification_func;
    } else {
        info.is_exposed = given.is_exposed;
        info.notification_func = given.notification_func;
        info.validate_property_func = given.validate_property_func;
        info.recreate_instance_func = given.recreate_instance_func;
        info.call_virtual_with_data_func = given.call_virtual_with_data_func;
    }
    if constexpr (Generation <= 2) {
        older.free_property_list = given.free_property_list_func;
    } else {
        info.is_runtime = given.is_runtime;
        info.free_property_list_func = given.free_property_list_func;
    }
    if constexpr (Generation <= 3) {
        older.create = given.create_instance_func;
        older.get_virtual = given.get_virtual_func;
        older.get_rid = given.get_rid_func;
        if constexpr (Generation >= 2) older.get_virtual_call_data = given.get_virtual_call_data_func;
    } else {
        info.create_instance_func = given.create_instance_func;
        info.get_virtual_func = given.get_virtual_func;
        info.get_virtual_call_data_func = given.get_virtual_call_data_func;
    }
    return extension;
}

template <int Generation, class Info>
void register_generation(const char* function, void* token, const void* name, const void* parent, const Info* info) {
    Library* library = library_for_token(token, function);
    if (!library || !accepts(function, any_argument, CheckedName{name}, CheckedName{parent}, info)) return;
    std::unique_ptr<ExtensionClass> extension = read_creation_info<Generation>(*info);
    extension->library = library;
    register_class(name_at(name), name_at(parent), std::move(extension));
}

const ClassRecord* member_owner(const char* function, void* token, const void* class_name, std::string_view kind,
                                const StringName& member) {
    const Library* library = library_for_token(token, function);
    if (!library || !accepts(function, any_argument, CheckedName{class_name})) return nullptr;
    return class_for_member(library, name_at(class_name), kind, member);
}

template <class Description>
bool is_named_description(const char* function, const Description* description, std::string_view struct_name) {
    if (!accepts(function, any_argument, any_argument, description)) return false;
    if (is_acceptable(CheckedName{description->name})) return true;
    report(rules::null_field, function,
           concat(struct_name, ".name is ", description->name ? "no live StringName." : "null."));
    return false;
}

void register_described_property(const char* function, void* token, const void* class_name,
                                 const GDExtensionPropertyInfo* description, const void* setter, const void* getter,
                                 int64_t index) {
    if (!is_named_description(function, description, "GDExtensionPropertyInfo") ||
        !accepts(function, any_argument, any_argument, any_argument, CheckedName{setter}, CheckedName{getter})) {
        return;
    }
    const StringName& name = name_at(description->name);
    const ClassRecord* type = member_owner(function, token, class_name, "class property", name);
    if (!type) return;
    if (auto info =
            read_property_info(description, type->name().utf8() + '.' + name.utf8(), "GDExtensionPropertyInfo")) {
        register_property(*type, {std::move(*info), name_at(setter), name_at(getter), static_cast<int>(index)});
    }
}

void register_heading(const char* function, void* token, const void* class_name, const void* title, const void* prefix,
                      uint32_t usage) {
    if (!accepts(function, any_argument, any_argument, title, prefix)) return;
    const StringName name = *static_cast<const String*>(title);
    const char* kind = usage == property_usage::group ? "class property group" : "class property subgroup";
    if (const ClassRecord* type = member_owner(function, token, class_name, kind, name)) {
        register_property(*type, {{VariantType::Nil, name, {}, 0, *static_cast<const String*>(prefix), usage}});
    }
}

}  // namespace

namespace impl {

void classdb_register_extension_class(GDExtensionClassLibraryPtr token, GDExtensionConstStringNamePtr name,
                                      GDExtensionConstStringNamePtr parent, const GDExtensionClassCreationInfo* info) {
    register_generation<1>(__func__, token, name, parent, info);
}

void classdb_register_extension_class2(GDExtensionClassLibraryPtr token, GDExtensionConstStringNamePtr name,
                                       GDExtensionConstStringNamePtr parent,
                                       const GDExtensionClassCreationInfo2* info) {
    register_generation<2>(__func__, token, name, parent, info);
}

void classdb_register_extension_class3(GDExtensionClassLibraryPtr token, GDExtensionConstStringNamePtr name,
                                       GDExtensionConstStringNamePtr parent,
                                       const GDExtensionClassCreationInfo3* info) {
    register_generation<3>(__func__, token, name, parent, info);
}

void classdb_register_extension_class4(GDExtensionClassLibraryPtr token, GDExtensionConstStringNamePtr name,
                                       GDExtensionConstStringNamePtr parent,
                                       const GDExtensionClassCreationInfo4* info) {
    register_generation<4>(__func__, token, name, parent, info);
}

void classdb_register_extension_class5(GDExtensionClassLibraryPtr token, GDExtensionConstStringNamePtr name,
                                       GDExtensionConstStringNamePtr parent,
                                       const GDExtensionClassCreationInfo5* info) {
    register_generation<5>(__func__, token, name, parent, info);
}

void classdb_register_extension_class6(GDExtensionClassLibraryPtr token, GDExtensionConstStringNamePtr name,
                                       GDExtensionConstStringNamePtr parent,
                                       const GDExtensionClassCreationInfo6* info) {
    register_generation<6>(__func__, token, name, parent, info);
}

void classdb_unregister_extension_class(GDExtensionClassLibraryPtr token, GDExtensionConstStringNamePtr name) {
    Library* library = library_for_token(token, __func__);
    if (library && accepts(__func__, any_argument, CheckedName{name})) unregister_class(*library, name_at(name));
}

void classdb_register_extension_class_method(GDExtensionClassLibraryPtr token, GDExtensionConstStringNamePtr class_name,
                                             const GDExtensionClassMethodInfo* description) {
    if (!is_named_description(__func__, description, "GDExtensionClassMethodInfo")) return;
    if (const ClassRecord* type = member_owner(__func__, token, class_name, "method", name_at(description->name))) {
        register_method(*type, *description);
    }
}

// The engine does not ask whose class it is.
void classdb_register_extension_class_virtual_method(GDExtensionClassLibraryPtr /*token*/,
                                                     GDExtensionConstStringNamePtr class_name,
                                                     const GDExtensionClassVirtualMethodInfo* description) {
    if (!accepts(__func__, any_argument, CheckedName{class_name}) ||
        !is_named_description(__func__, description, "GDExtensionClassVirtualMethodInfo")) {
        return;
    }
    if (const ClassRecord* type =
            class_for_member(nullptr, name_at(class_name), "virtual method", name_at(description->name))) {
        register_virtual_method(*type, *description);
    }
}

void classdb_register_extension_class_integer_constant(GDExtensionClassLibraryPtr token,
                                                       GDExtensionConstStringNamePtr class_name,
                                                       GDExtensionConstStringNamePtr enum_name,
                                                       GDExtensionConstStringNamePtr name, GDExtensionInt value,
                                                       GDExtensionBool is_bitfield) {
    if (!accepts(__func__, any_argument, any_argument, CheckedName{enum_name}, CheckedName{name})) return;
    if (const ClassRecord* type = member_owner(__func__, token, class_name, "constant", name_at(name))) {
        register_constant(*type, {name_at(name), name_at(enum_name), value, is_bitfield != 0});
    }
}

void classdb_register_extension_class_property(GDExtensionClassLibraryPtr token,
                                               GDExtensionConstStringNamePtr class_name,
                                               const GDExtensionPropertyInfo* description,
                                               GDExtensionConstStringNamePtr setter,
                                               GDExtensionConstStringNamePtr getter) {
    register_described_property(__func__, token, class_name, description, setter, getter, -1);
}

void classdb_register_extension_class_property_indexed(GDExtensionClassLibraryPtr token,
                                                       GDExtensionConstStringNamePtr class_name,
                                                       const GDExtensionPropertyInfo* description,
                                                       GDExtensionConstStringNamePtr setter,
                                                       GDExtensionConstStringNamePtr getter, GDExtensionInt index) {
    register_described_property(__func__, token, class_name, description, setter, getter, index);
}

void classdb_register_extension_class_property_group(GDExtensionClassLibraryPtr token,
                                                     GDExtensionConstStringNamePtr class_name,
                                                     GDExtensionConstStringPtr title,
                                                     GDExtensionConstStringPtr prefix) {
    register_heading(__func__, token, class_name, title, prefix, property_usage::group);
}

void classdb_register_extension_class_property_subgroup(GDExtensionClassLibraryPtr token,
                                                        GDExtensionConstStringNamePtr class_name,
                                                        GDExtensionConstStringPtr title,
                                                        GDExtensionConstStringPtr prefix) {
    register_heading(__func__, token, class_name, title, prefix, property_usage::subgroup);
}

void classdb_register_extension_class_signal(GDExtensionClassLibraryPtr token, GDExtensionConstStringNamePtr class_name,
                                             GDExtensionConstStringNamePtr name,
                                             const GDExtensionPropertyInfo* arguments, GDExtensionInt count) {
    if (!accepts(__func__, any_argument, any_argument, CheckedName{name})) return;
    if (const ClassRecord* type = member_owner(__func__, token, class_name, "class signal", name_at(name))) {
        register_signal(*type, name_at(name), arguments, count);
    }
}

}  // namespace impl

}  // namespace fake_godot::host
