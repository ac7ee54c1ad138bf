// The classes that the simulated engine has. The engine's records are made on first use.
#pragma once

#include "host/objects/class_record.hpp"

namespace fake_godot::host {

// Null where there is none, or none yet at this level or in this kind of build.
const ClassRecord* find_class(const StringName& name);
// An engine class of this version, whatever the level and the build.
const ClassRecord* find_engine_class(const StringName& name);
// The record for objects of `model`. A name that the API lacks becomes an unexposed class.
const ClassRecord& class_for_model(const ClassModel& model, std::string_view name);
bool class_inherits(const StringName& name, const StringName& ancestor);

// The engine's at this level, then the extensions'.
std::vector<StringName> class_names();
// Those still registered, in order of registration.
std::vector<const ClassRecord*> extension_classes();
std::vector<const ClassRecord*> classes_of(const Library& library);

// The class and its ancestors, in the order in which the engine lists their signals, constants and enums.
std::vector<const ClassRecord*> listing_order(const ClassRecord& type, bool own_only);

// Gives an engine class behaviour, as the built-in models do. Call it before the class is first used.
void add_class_model(const ClassModel& model);
// Null where the class has none of its own.
const ClassModel* find_class_model(std::string_view name);

// For registration.cpp, which checks first.
const ClassRecord& add_extension_class(const StringName& name, const ClassRecord& parent,
                                       std::unique_ptr<ExtensionClass> extension);
void remove_extension_class(const ClassRecord& type);
// Unregistered ones too.
std::vector<const ClassRecord*> extension_classes_ever();

// " Did you mean X?", or "".
std::string suggest_name(const StringName& wanted, const std::vector<StringName>& known);

}  // namespace fake_godot::host
