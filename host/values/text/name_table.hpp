// The table of interned names, for those who need more than StringName's constructors.
#pragma once

#include <vector>

#include "host/values/text/characters.hpp"
#include "host/values/text/string_name.hpp"

namespace fake_godot::host {

// Like StringName's constructors, these allocate nothing for a name that exists.
StringName name_from_latin1(std::string_view latin1);
StringName name_from_text(TextView text);

// Counts one of the name's references as made with the static flag.
void mark_name_static(const StringName& name);

struct LiveName {
    String text;  // Shares the name's own string block.
    const void* block = nullptr;
    uint32_t references = 0;  // Pinned and static ones too.
    uint32_t pinned = 0;
    uint32_t static_count = 0;
};

// In no particular order.
std::vector<LiveName> live_names();

}  // namespace fake_godot::host
