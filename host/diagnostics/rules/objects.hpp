#pragma once

#include "host/diagnostics/rule.hpp"

namespace fake_godot::host::rules {

inline constexpr Rule null_object{
    "objects/null-object",
    Severity::error,
    "A call that needs an object got null.",
    "It crashes.",
    "Check for null before the call.",
};

inline constexpr Rule freed_object{
    "objects/freed-object",
    Severity::error,
    "A call got an object that was already freed.",
    "It uses freed memory.",
    "Keep the object's id and look it up again, or hold a reference to it.",
};

inline constexpr Rule not_an_object{
    "objects/not-an-object",
    Severity::error,
    "A call got a pointer that is not an engine object.",
    "It crashes or corrupts memory.",
    "Pass the engine's object pointer, not your own instance or the pointer's address.",
};

inline constexpr Rule wrong_class{
    "objects/wrong-class",
    Severity::error,
    "A call got an object of the wrong class.",
    "It does not check, and corrupts memory.",
    "Check the class before the call, with a cast or is_class.",
};

inline constexpr Rule invalid_method_bind{
    "objects/invalid-method-bind",
    Severity::error,
    "A call went through a pointer that is no method bind.",
    "It crashes.",
    "Check what classdb_get_method_bind returned.",
};

inline constexpr Rule invalid_ptrcall{
    "objects/invalid-ptrcall",
    Severity::error,
    "A pointer call lacks its arguments or a place for its result, or the method is vararg.",
    "It crashes, or for a vararg method prints an error.",
    "Pass every argument and a result slot. Call vararg methods with object_method_bind_call.",
};

inline constexpr Rule unknown_object_class{
    "objects/unknown-class",
    Severity::error,
    "An object or method of a class was asked for, and this engine has no such class to offer.",
    "It prints an error and returns null.",
    "Correct the name, or raise compatibility_minimum to a version that has the class.",
};

inline constexpr Rule unknown_method_bind{
    "objects/unknown-method",
    Severity::error,
    "A method bind was asked for that the class does not have.",
    "It prints an error and returns null.",
    "Correct the name, or raise compatibility_minimum to a version that has the method.",
};

inline constexpr Rule stale_method_hash{
    "objects/stale-hash",
    Severity::error,
    "A method bind was asked for with a hash that this engine does not accept.",
    "It prints an error and returns null.",
    "Build against this version's extension_api.json, or an older one.",
};

inline constexpr Rule singleton_too_early{
    "objects/singleton-too-early",
    Severity::error,
    "A singleton was asked for before the engine publishes it.",
    "It prints an error and returns null, which bindings may cache for good.",
    "Ask for the singleton later, when you first need it.",
};

inline constexpr Rule singleton_destroyed{
    "objects/singleton-destroyed",
    Severity::error,
    "An object was destroyed while it was registered as a singleton.",
    "It keeps the pointer, and crashes when that is next used.",
    "Unregister the singleton first. The registry holds no reference, so prefer an Object to a RefCounted.",
};

inline constexpr Rule destroyed_while_referenced{
    "objects/destroyed-while-referenced",
    Severity::error,
    "A RefCounted was destroyed while references to it remained.",
    "It frees the object, and those references dangle.",
    "Call unreference, and destroy the object only when that returns true.",
};

inline constexpr Rule unbalanced_reference{
    "objects/unbalanced-reference",
    Severity::error,
    "A RefCounted was released more often than it was referenced.",
    "The count wraps around, or the object dies under its other holders.",
    "Pair each unreference with one init_ref or reference.",
};

inline constexpr Rule died_during_construction{
    "objects/died-during-construction",
    Severity::error,
    "A RefCounted's count reached zero before its creation returned.",
    "The object frees itself, and the creator gets a dangling pointer.",
    "Do not put the object in a Ref or Variant in its constructor or on POSTINITIALIZE.",
};

inline constexpr Rule instance_not_set{
    "objects/instance-not-set",
    Severity::error,
    "A create callback returned null, or an object that is not of its class.",
    "The caller gets a plain engine object, and the instance leaks.",
    "Call object_set_instance with the class's name before returning.",
};

inline constexpr Rule wrong_native_base{
    "objects/wrong-native-base",
    Severity::error,
    "An instance was attached to an object of another engine class than its class extends.",
    "It does not check, and calls the wrong class's methods on the object.",
    "In the create callback, construct the nearest engine ancestor of the class.",
};

inline constexpr Rule instance_set_twice{
    "objects/instance-set-twice",
    Severity::error,
    "An object was given a second instance, or a second first binding.",
    "It forgets the first instance, or prints an error and keeps the first binding.",
    "Call object_set_instance and object_set_instance_binding once for each object.",
};

inline constexpr Rule missing_postinitialize{
    "objects/missing-postinitialize",
    Severity::note,
    "A create callback was asked to send POSTINITIALIZE and did not.",
    "The object misses its set-up; a Control, for one, has no theme items.",
    "When the callback's flag is set, call Object.notification(0) before returning.",
};

inline constexpr Rule repeated_postinitialize{
    "objects/repeated-postinitialize",
    Severity::note,
    "An instance got POSTINITIALIZE twice.",
    "It runs the object's set-up twice.",
    "Send it only when the create callback's flag is set.",
};

inline constexpr Rule callback_output_not_set{
    "objects/output-not-set",
    Severity::error,
    "A callback left an output unwritten.",
    "It reads whatever was on the stack.",
    "Write every output parameter on every path.",
};

inline constexpr const Rule* objects_rules[] = {
    &null_object,
    &freed_object,
    &not_an_object,
    &wrong_class,
    &invalid_method_bind,
    &invalid_ptrcall,
    &unknown_object_class,
    &unknown_method_bind,
    &stale_method_hash,
    &singleton_too_early,
    &singleton_destroyed,
    &destroyed_while_referenced,
    &unbalanced_reference,
    &died_during_construction,
    &instance_not_set,
    &wrong_native_base,
    &instance_set_twice,
    &missing_postinitialize,
    &repeated_postinitialize,
    &callback_output_not_set,
};

}  // namespace fake_godot::host::rules
