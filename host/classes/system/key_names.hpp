// Keys as text, such as "Ctrl+Shift+PageUp".
#pragma once

#include "host/values/text/string.hpp"

namespace fake_godot::host {

// `key` is a Key, with any KeyModifierMask bits.
String key_text(int64_t key);
// 0 where the text names none.
int64_t key_from_text(const String& text);

}  // namespace fake_godot::host
