// Finds what a test means by a name, and says what it may have meant where there is no such thing.
#pragma once

#include "fake_godot/failure.hpp"
#include "host/objects/class_record.hpp"
#include "host/objects/object.hpp"

namespace fake_godot {

// These fail the test. A class may be an engine class whose level has not come yet.
const host::ClassRecord& required_class(std::string_view name, Where where);
const host::MethodBind& required_method(const host::ClassRecord& type, std::string_view name, Where where);
host::Object& required_object(const class Value& value, std::string_view purpose, Where where);

// " Did you mean X?", or "". Each includes what the class inherits.
std::string suggest_method(const host::ClassRecord& type, std::string_view name);
std::string suggest_property(host::Object& object, const std::string& name);
std::string suggest_signal(const host::Object& object, const std::string& name);
std::string suggest_among(const std::vector<std::string>& known, std::string_view name);

// "take_damage(amount: int) -> bool".
std::string signature_text(const host::MethodInfo& method);
// Whether a script could pass or return the value where that is declared.
bool fits(const host::Variant& value, const host::PropertyInfo& declared);
std::string declared_type_text(const host::PropertyInfo& declared);

}  // namespace fake_godot
