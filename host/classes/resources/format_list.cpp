#include "host/classes/resources/format_list.hpp"

#include <algorithm>

#include "host/diagnostics/output.hpp"
#include "host/values/text/editing.hpp"
#include "host/values/text/letter_case.hpp"

namespace fake_godot::host {

void FormatList::add(const Ref<RefCounted>& format, bool at_front) {
    if (!format) return engine_error("It's not a reference to a valid resource format object.");
    (at_front ? before_ : after_).add(format, at_front);
}

void FormatList::remove(const Ref<RefCounted>& format) {
    if (!before_.remove(format.get()) && !after_.remove(format.get())) {
        engine_error("The resource format to remove was not added.");
    }
}

std::vector<Ref<RefCounted>> FormatList::in_order() const {
    std::vector<Ref<RefCounted>> formats = before_.all();
    formats.emplace_back();
    for (Ref<RefCounted>& format : after_.all()) formats.push_back(std::move(format));
    return formats;
}

bool has_one_of_extensions(const String& path, const PackedStringArray& extensions) {
    const String lowered = to_lower(path);
    return std::ranges::any_of(extensions, [&](const String& extension) {
        return lowered.view().ends_with(("." + to_lower(trim_prefix(extension, U"."))).view());
    });
}

}  // namespace fake_godot::host
