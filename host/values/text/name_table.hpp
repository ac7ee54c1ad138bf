// The table of interned names, for those who need more than StringName's constructors.
#pragma once

#include <functional>

#include "host/values/text/characters.hpp"
#include "host/values/text/string_name.hpp"

namespace fake_godot::host {

// Like StringName's constructors, these allocate nothing for a name that exists.
StringName name_from_latin1(std::string_view latin1);
StringName name_from_text(TextView text);

// Counts one of the name's references as made with the static flag.
void mark_name_static(const StringName& name);

// In no particular order. `visit` must make and drop no name.
void for_each_live_name(const std::function<void(const StringName::Entry&)>& visit);

}  // namespace fake_godot::host
