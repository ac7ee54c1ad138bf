#include "host/interface/value_destruction.hpp"

#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/rules/memory.hpp"
#include "host/diagnostics/rules/objects.hpp"

namespace fake_godot::host {
namespace {

// A destroyed Variant becomes a nil with this for a payload, which no constructor leaves.
constexpr uint64_t destroyed_variant_mark = 0xDE57'70ED'7A51'A471;

uint64_t& first_payload_word(Variant& nil) { return *static_cast<uint64_t*>(nil.slot()); }

[[gnu::cold]] void report_lasting_name_destroyed(const StringName& name, bool is_static) {
    if (!is_static) {
        return report(rules::value_destroyed_twice, "StringName",
                      concat("The StringName '", name, "' was destroyed more often than it was constructed."));
    }
    report(rules::static_name_destroyed, "StringName",
           concat("'", name, "' was created as static and then destroyed."));
}

void check_held_reference(const Variant& value) {
    const ObjectId id = value.object_handle().id;
    if (!is_refcounted(id) || value.object()) return;
    report(rules::unbalanced_reference, "Variant",
           concat("A Variant was destroyed whose RefCounted, with the instance id ", static_cast<int64_t>(id),
                  ", had died under it. Something else released the Variant's reference."));
}

}  // namespace

bool is_intact(const Callable& callable) {
    // A Callable starts with its method's name.
    return is_intact(reinterpret_cast<const StringName&>(callable)) && is_absent_or_live(callable.custom());
}

bool is_intact(VariantType type, const void* slot) {
    switch (type) {
#define FAKE_GODOT_INTACT_CASE(Name) \
    case VariantType::Name: return is_intact(*static_cast<const Name*>(slot));
        FAKE_GODOT_DESTRUCTIBLE_TYPES(FAKE_GODOT_INTACT_CASE)
#undef FAKE_GODOT_INTACT_CASE
    default: return true;
    }
}

bool is_intact(const Variant& value) {
    if (Variant::is_boxed(value.type())) return is_live_block(value.slot());
    return is_intact(value.type(), value.slot());
}

void report_destroyed_twice(std::string_view type, const void* block) {
    const std::string place = locate(find_block(block).made_at).utf8();
    report(rules::value_destroyed_twice, std::string(type),
           concat("The ", type, place.empty() ? "" : " made in ", place,
                  " had already been destroyed, or was never constructed."));
}

bool may_destroy(const StringName& name) {
    StringName::Entry* entry = name.entry();
    if (!entry) return true;
    if (!is_live_block(entry)) [[unlikely]] {
        report_destroyed_twice("StringName", entry);
        return false;
    }
    // Read before the references, which another thread raises first.
    const uint32_t static_count = __atomic_load_n(&entry->static_count, __ATOMIC_ACQUIRE);
    const uint32_t pinned = __atomic_load_n(&entry->pinned, __ATOMIC_ACQUIRE);
    if (entry->references.get() > static_count + pinned) [[likely]] {
        return true;
    }
    report_lasting_name_destroyed(name, static_count > 0);
    return false;
}

namespace {

template <class Text>
[[gnu::noinline]] void destroy_text_variant(Variant& value) {
    Text& text = value.get<Text>();
    if (may_destroy(text)) std::destroy_at(&text);
    first_payload_word(*new (&value) Variant) = destroyed_variant_mark;
}

[[gnu::noinline]] void destroy_owning_variant(Variant& value) {
    if (!is_intact(value)) {
        report_destroyed_twice(concat("Variant of type ", type_name(value.type())), nullptr);
        new (&value) Variant;
    }
    if (value.type() == VariantType::Object) check_held_reference(value);
    // Moved out first, because the last reference to an object may own the Variant's own memory.
    const Variant doomed = std::move(value);
    first_payload_word(value) = destroyed_variant_mark;
}

}  // namespace

// It only chooses, so that a plain value costs no stack frame.
void destroy_variant(Variant& value) {
    if (value.is<String>()) return destroy_text_variant<String>(value);
    if (value.is<StringName>()) return destroy_text_variant<StringName>(value);
    if (Variant::owns_payload(value.type())) return destroy_owning_variant(value);
    if (value.is_nil() && first_payload_word(value) == destroyed_variant_mark)
        report_destroyed_twice("Variant", nullptr);
}

}  // namespace fake_godot::host
