#pragma once

#include "host/diagnostics/rule.hpp"

namespace fake_godot::host::rules {

inline constexpr Rule foreign_token{
    "registration/foreign-token",
    Severity::error,
    "A call passed something other than the library token that the entry function received.",
    "It uses the pointer unchecked, and crashes or corrupts memory.",
    "Keep the entry function's p_library argument, and pass that.",
};

inline constexpr Rule null_field{
    "registration/null-field",
    Severity::error,
    "A description has null, C text or a destroyed value where the engine reads a value.",
    "It crashes.",
    "Point the field at a value. An unused name or hint is an empty StringName or String, not null.",
};

inline constexpr Rule bad_callback{
    "registration/bad-callback",
    Severity::error,
    "A callback does not point at code.",
    "It crashes when it first calls the callback.",
    "Zero the whole struct before you fill it in.",
};

inline constexpr Rule missing_callback{
    "registration/missing-callback",
    Severity::error,
    "A callback that the engine needs is null.",
    "It crashes, leaks the instance, or makes an object without one.",
    "Set the callback.",
};

inline constexpr Rule invalid_registered_name{
    "registration/invalid-name",
    Severity::error,
    "A class name is not an identifier, or a member has no name.",
    "It drops the class, or keeps a member that nothing can reach.",
    "Use letters, digits and underscores, and do not start with a digit.",
};

inline constexpr Rule duplicate_class{
    "registration/duplicate-class",
    Severity::error,
    "A class was registered under a name that is taken.",
    "It prints an error and drops the second class.",
    "Register each class once, and give it a name of its own.",
};

inline constexpr Rule unknown_parent{
    "registration/unknown-parent",
    Severity::error,
    "A class names a parent that does not exist.",
    "It prints an error and drops the class.",
    "Correct the parent's name, or register the parent first.",
};

inline constexpr Rule parent_registered_later{
    "registration/parent-registered-later",      Severity::error,
    "A class was registered before its parent.", "It prints an error and drops the class.",
    "Register parents before their children.",
};

inline constexpr Rule wrong_level{
    "registration/wrong-level",
    Severity::error,
    "An engine class was used before the initialization level at which it appears.",
    "It prints an error, and drops the class or returns null.",
    "Move the call to the level that the message names.",
};

inline constexpr Rule editor_only_class{
    "registration/editor-only-class",
    Severity::note,
    "A class that needs no editor was registered at the Editor level.",
    "Only the editor can create it; a running game cannot.",
    "If games use the class, register it at the Scene level.",
};

inline constexpr Rule abstract_base{
    "registration/abstract-base",
    Severity::error,
    "A class that can be created extends an engine class that cannot.",
    "It prints an error and drops the class.",
    "Extend a class that can be instantiated; many abstract ones have a subclass named ...Extension.",
};

inline constexpr Rule runtime_under_tool_class{
    "registration/runtime-under-tool-class",
    Severity::error,
    "A runtime class extends an extension class that is not one.",
    "Editor builds print an error and drop the class.",
    "Make both runtime classes, or neither.",
};

inline constexpr Rule foreign_parent{
    "registration/foreign-parent",
    Severity::error,
    "A class extends a class of another extension.",
    "It prints an error, and does not link the two classes' callbacks.",
    "Extend an engine class or one of this library's.",
};

inline constexpr Rule unregistered_class{
    "registration/unknown-class",
    Severity::error,
    "A call names a class that this library has not registered.",
    "It prints an error and ignores the call.",
    "Register the class first, or correct its name.",
};

inline constexpr Rule duplicate_member{
    "registration/duplicate-member",
    Severity::error,
    "A method, property, signal or constant was registered twice.",
    "It prints an error and keeps the first.",
    "Register it once. A signal must not repeat an inherited one either.",
};

inline constexpr Rule invalid_member{
    "registration/invalid-member",
    Severity::error,
    "A member's description contradicts itself or names no Variant type.",
    "It accepts the member, and misbehaves when it is used.",
    "Correct the field that the message names.",
};

inline constexpr Rule missing_accessor{
    "registration/missing-accessor",
    Severity::error,
    "A property names a setter or getter that the class does not have.",
    "Debug builds print an error and drop the property.",
    "Register the method before the property, and check its spelling.",
};

inline constexpr Rule accessor_arity{
    "registration/accessor-arity",
    Severity::error,
    "A setter or getter takes the wrong number of arguments.",
    "Debug builds print an error and drop the property.",
    "A setter takes one argument and a getter none; an indexed property passes its index first.",
};

inline constexpr Rule accessor_type{
    "registration/accessor-type",
    Severity::error,
    "A setter or getter does not carry the property's type.",
    "It accepts the property, and then loses or refuses its values.",
    "Give the property and its accessors one type.",
};

inline constexpr Rule subclass_still_registered{
    "registration/subclass-still-registered",
    Severity::error,
    "A class was unregistered before its subclass.",
    "It prints an error and keeps the class.",
    "Unregister in reverse order.",
};

inline constexpr Rule live_instances{
    "registration/live-instances",
    Severity::error,
    "A class was unregistered while objects of it were alive.",
    "It uses freed memory when it next touches one.",
    "Free the objects, and drop every reference to them, before the class is unregistered.",
};

inline constexpr Rule left_registered{
    "registration/left-registered",
    Severity::error,
    "A class was still registered when its library closed.",
    "It keeps pointers into the closed library.",
    "Unregister each class in the deinitialize callback, at the level where it was registered.",
};

inline constexpr Rule outside_initialization{
    "registration/outside-initialization",
    Severity::note,
    "A class was registered outside the initialization callbacks.",
    "It accepts the class, but scripts and scenes that loaded earlier never see it.",
    "Register classes in the initialize callback.",
};

inline constexpr Rule not_reloadable{
    "registration/not-reloadable",
    Severity::error,
    "A reloadable extension has a class with no recreate callback.",
    "The editor prints an error and turns reloading off.",
    "Set recreate_instance_func, or remove `reloadable` from the .gdextension file.",
};

inline constexpr const Rule* registration_rules[] = {
    &foreign_token,
    &null_field,
    &bad_callback,
    &missing_callback,
    &invalid_registered_name,
    &duplicate_class,
    &unknown_parent,
    &parent_registered_later,
    &wrong_level,
    &editor_only_class,
    &abstract_base,
    &runtime_under_tool_class,
    &foreign_parent,
    &unregistered_class,
    &duplicate_member,
    &invalid_member,
    &missing_accessor,
    &accessor_arity,
    &accessor_type,
    &subclass_still_registered,
    &live_instances,
    &left_registered,
    &outside_initialization,
    &not_reloadable,
};

}  // namespace fake_godot::host::rules
