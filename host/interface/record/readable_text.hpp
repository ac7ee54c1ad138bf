// An extension's text may hold anything. These make it fit to show, and unlike the engine's decoders they never
// complain.
#pragma once

#include <string>
#include <string_view>

namespace fake_godot::host {

// What is not valid becomes U+FFFD.
std::u32string decode_leniently(std::string_view utf8);
std::u32string decode_leniently(std::u16string_view utf16);
std::string encode_leniently(std::u32string_view text);

// In quotes, on one line, and with no control characters.
std::string quote_for_record(std::u32string_view text);

}  // namespace fake_godot::host
