#pragma once

#include "host/objects/library.hpp"

namespace fake_godot::host {

// Reports a token that this host never gave out. The call then goes to the library that is being initialized, if
// there is one, so that one fault causes no others.
Library* library_for_token(const void* token, const char* function);

}  // namespace fake_godot::host
