#pragma once

#include "host/values/text/characters.hpp"
#include "host/values/text/string.hpp"

namespace fake_godot::host {

// One character for one, so "ß" stays as it is.
String to_upper(TextView text);
String to_lower(TextView text);

String capitalize(TextView text);
String to_camel_case(TextView text);
String to_pascal_case(TextView text);
String to_snake_case(TextView text);
String to_kebab_case(TextView text);

}  // namespace fake_godot::host
