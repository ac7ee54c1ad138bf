// Whether text is a well-formed name or address.
#pragma once

#include "host/values/text/characters.hpp"
#include "host/values/text/string.hpp"

namespace fake_godot::host {

bool is_valid_ascii_identifier(TextView text);
bool is_valid_unicode_identifier(TextView text);
// Replaces each of . : @ / " % with an underscore.
String validate_node_name(const String& name);
bool is_valid_ip_address(TextView text);

}  // namespace fake_godot::host
