#include "host/diagnostics/output.hpp"
#include "host/values/builtins/define.hpp"
#include "host/values/text/families.hpp"
#include "host/values/text/node_path_parts.hpp"

namespace fake_godot::host {
namespace node_path_methods {
namespace {

using Path = const NodePath&;

bool check_not_empty(Path path) {
    if (path.empty()) engine_error("Parameter \"data\" is null.");
    return !path.empty();
}

StringName name_at(Path path, std::span<const StringName> names, int index) {
    return check_not_empty(path) && check_index("p_idx", index, std::ssize(names)) ? names[index] : StringName();
}

StringName joined(Path path, std::span<const StringName> names, char32_t separator) {
    return check_not_empty(path) ? join_names(names, separator) : String();
}

constexpr NativeFunction methods[] = {
    method<&NodePath::empty>("is_empty"),
    method<&NodePath::is_absolute>("is_absolute"),
    method<&NodePath::hash>("hash"),
    method("get_name_count", [](Path self) { return self.names().size(); }),
    method("get_subname_count", [](Path self) { return self.subnames().size(); }),
    method("get_name", [](Path self, int index) { return name_at(self, self.names(), index); }),
    method("get_subname", [](Path self, int index) { return name_at(self, self.subnames(), index); }),
    method("get_concatenated_names", [](Path self) { return joined(self, self.names(), U'/'); }),
    method("get_concatenated_subnames", [](Path self) { return joined(self, self.subnames(), U':'); }),
    method<&NodePath::as_property_path>("get_as_property_path"),
    method<&slice_path>("slice"),
};

constexpr TypeDefinition types[] = {{.type = VariantType::NodePath, .methods = methods}};

constexpr ConstructorDefinition constructors[] = {constructor([](const String& text) { return NodePath(text); })};

constexpr OperatorDefinition operators[] = {
    operation(Operator::equal, [](Path left, Path right) { return left == right; }),
    operation(Operator::not_equal, [](Path left, Path right) { return left != right; }),
};

}  // namespace
}  // namespace node_path_methods

constinit const BuiltinFamily node_path_family{node_path_methods::types, node_path_methods::constructors,
                                               node_path_methods::operators};

}  // namespace fake_godot::host
