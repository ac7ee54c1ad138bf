#include "host/classes/system/key_names.hpp"

#include <algorithm>

#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/values/text/editing.hpp"
#include "host/values/text/encodings.hpp"
#include "host/values/text/letter_case.hpp"

namespace fake_godot::host {
namespace {

constexpr int64_t key_code_bits = (1 << 23) - 1;

struct KeyModifier {
    int bit;
    const char* name;
};
// The first is Command or Ctrl, which here is Ctrl.
constexpr KeyModifier key_modifiers[] = {{24, "Ctrl"}, {28, "Ctrl"}, {26, "Alt"}, {25, "Shift"}, {27, "Meta"}};

// A name is its constant's words, capitalized. These have capitals that the constant does not show.
constexpr TextView compound_key_names =
    U"SysReq PageUp PageDown CapsLock NumLock ScrollLock VolumeDown VolumeMute VolumeUp MediaPlay MediaStop "
    U"MediaPrevious MediaNext MediaRecord HomePage StandBy OpenURL LaunchMail LaunchMedia LaunchA LaunchB LaunchC "
    U"LaunchD LaunchE LaunchF QuoteDbl NumberSign ParenLeft ParenRight BracketLeft BackSlash BracketRight AsciiCircum "
    U"UnderScore QuoteLeft BraceLeft BraceRight AsciiTilde JIS";

String key_name_of(const api::Constant& constant) {
    if (constant.name.view() == "KEY_KEYBOARD") return "On-screen keyboard";
    const PackedArray<String> compounds = split(String(compound_key_names), U" ");
    PackedArray<String> words;
    for (const String& word : split(trim_prefix(String(constant.name.view()), U"KEY_"), U"_")) {
        String spelled = left_part(word, 1) + to_lower(substr(word, 1));
        for (const String& compound : compounds) {
            if (to_upper(compound) == word) spelled = compound;
        }
        words.push_back(spelled);
    }
    return join(U" ", {words.begin(), words.end()});
}

// Whether key_name_of gives this name but for its case, which is far quicker to tell than to make it.
bool is_key_named(const api::Constant& constant, TextView lower_case_name) {
    if (constant.name.view() == "KEY_KEYBOARD") return lower_case_name == U"on-screen keyboard";
    const std::string_view words = constant.name.view().substr(std::string_view("KEY_").size());
    return std::equal(words.begin(), words.end(), lower_case_name.begin(), lower_case_name.end(),
                      [](char own, char32_t wanted) { return (own == '_' ? U' ' : lower_case(own)) == wanted; });
}

const auto& key_constants() { return profile().api->global_enums.find("Key")->values; }

}  // namespace

String key_text(int64_t key) {
    String text;
    for (const KeyModifier& modifier : key_modifiers) {
        if (key >> modifier.bit & 1) text += String(modifier.name) + "+";
    }
    const int64_t code = key & key_code_bits;
    if (code == 0) return trim_suffix(text, U"+");
    for (const api::Constant& constant : key_constants()) {
        if (constant.value == code && constant.name.view() != "KEY_SPECIAL") return text + key_name_of(constant);
    }
    return text + from_character(static_cast<char32_t>(code));
}

int64_t key_from_text(const String& text) {
    const PackedArray<String> parts = split(to_lower(text), U"+");
    if (parts.empty()) return 0;
    int64_t key = 0;
    for (const api::Constant& constant : key_constants()) {
        if (constant.value <= key_code_bits && is_key_named(constant, parts[parts.size() - 1])) key = constant.value;
    }
    for (const String& part : std::span(parts.begin(), parts.end() - 1)) {
        for (const KeyModifier& modifier : std::span(key_modifiers).subspan(1)) {
            if (to_lower(String(modifier.name)) == part) key |= int64_t{1} << modifier.bit;
        }
    }
    return key;
}

}  // namespace fake_godot::host
