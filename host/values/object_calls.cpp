#include "host/values/object_calls.hpp"

#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/rules/variant.hpp"

namespace fake_godot::host {

void report_freed_variant(const Variant& value, std::string subject, std::string_view use) {
    const auto id = static_cast<int64_t>(value.object_handle().id);
    report(rules::variant_holds_freed_object, std::move(subject),
           concat("A freed object, which had the instance id ", id, ", was ", use, "."));
}

}  // namespace fake_godot::host
