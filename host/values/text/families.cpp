#include "host/values/text/families.hpp"

namespace fake_godot::host {

std::span<const BuiltinFamily* const> text_families() {
    static constexpr const BuiltinFamily* families[] = {&string_method_family, &string_operator_family,
                                                        &node_path_family};
    return families;
}

}  // namespace fake_godot::host
