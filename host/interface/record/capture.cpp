#include "host/interface/record/capture.hpp"

#include <algorithm>

#include "host/interface/argument_checks.hpp"
#include "host/interface/c_text.hpp"
#include "host/interface/value_destruction.hpp"
#include "host/values/object_core.hpp"
#include "host/values/text/copying.hpp"

namespace fake_godot::host {
namespace {

// As the depth of a container, leaves it only its size.
constexpr int brief_depth = recorded_nesting;

size_t object_slot_of(ObjectId id) { return static_cast<uint64_t>(id) & 0xFF'FFFF; }

template <class T>
T captured_as(const void* address) {
    return *static_cast<const T*>(address);
}

int64_t captured_count(const Parameter& parameter, void* const* arguments) {
    if (parameter.count_position == Parameter::uncounted) return -1;
    const void* count = arguments[parameter.count_position];
    return parameter.passing == api::Passing::int32 ? captured_as<int32_t>(count) : captured_as<int64_t>(count);
}

}  // namespace

uint32_t ObjectNumbers::of_live(ObjectId id) {
    const size_t slot = object_slot_of(id);
    if (slot >= by_slot_.size()) by_slot_.resize(slot + 1);
    if (by_slot_[slot].id != id) by_slot_[slot] = {id, ++count_};
    return by_slot_[slot].number;
}

uint32_t ObjectNumbers::of_freed(ObjectId id) const {
    const size_t slot = object_slot_of(id);
    return slot < by_slot_.size() && by_slot_[slot].id == id ? by_slot_[slot].number : 0;
}

[[gnu::always_inline]] inline bool Capture::has_room(Role role) {
    if (cursor_ < full_) [[likely]] {
        return true;
    }
    if (cursor_ < full_ + 2 * recorded_text_bytes) add_word(role, "...");
    return false;
}

void Capture::extend(char* header, bool is_abridged) {
    auto& value = *reinterpret_cast<ValueHeader*>(header);
    value.size = static_cast<uint16_t>(cursor_ - value.payload());
    value.is_abridged = is_abridged;
}

[[gnu::always_inline]] inline bool Capture::is_instance_id(ObjectId number) const {
    const auto value = static_cast<int64_t>(number);
    return value != static_cast<int32_t>(value) && (numbers_.of_freed(number) != 0 || object_from_id(number));
}

// The commonest types first, which need neither a call nor a jump through a table.
[[gnu::always_inline]] inline void Capture::add_typed(Role role, VariantType type, const void* slot, int depth) {
    if (type == VariantType::Int && is_instance_id(captured_as<ObjectId>(slot))) [[unlikely]] {
        add_object(role, captured_as<ObjectId>(slot), ValueTag::object_id);
    } else if (type == VariantType::Int || type == VariantType::Float) {
        add_plain(role, tag_of(type), captured_as<uint64_t>(slot));
    } else if (type == VariantType::Bool) {
        add_plain(role, tag_of(type), captured_as<uint8_t>(slot));
    } else if (type == VariantType::String || type == VariantType::StringName) {
        add_string(role, type == VariantType::String ? *static_cast<const String*>(slot) : name_at(slot).text(), type);
    } else if (type == VariantType::Nil) {
        add_bytes(role, tag_of(type), nullptr, 0);
    } else {
        add_compound(role, type, slot, depth);
    }
}

[[gnu::always_inline]] inline void Capture::add_slot(Role role, SlotType type, const void* slot, int depth,
                                                     bool is_checked) {
    if (type.type == VariantType::Object) return add_object_pointer(role, Slot<ObjectCore*>::read(slot));
    if (!slot) return add_word(role, "nullptr");
    if (type.form != SlotType::variant) {
        // A name is always checked, since C code is apt to pass text for one.
        const bool is_trusted = !is_checked && type.type != VariantType::StringName;
        const bool is_readable = is_trusted || !Variant::owns_payload(type.type) || is_intact(type.type, slot);
        return is_readable ? add_typed(role, type.type, slot, depth) : add_word(role, "<invalid>");
    }
    const Variant& value = *variant_at(slot);
    const bool is_readable =
        !is_checked || !Variant::owns_payload(value.type()) || (is_acceptable(&value) && is_intact(value));
    is_readable ? add_variant(role, value, depth) : add_word(role, "<invalid>");
}

[[gnu::always_inline]] inline void Capture::add_parameter(const Callee& callee, const Parameter& parameter,
                                                          const void* address, void* const* arguments,
                                                          bool is_checked) {
    const Role role = parameter.role;
    if (!has_room(role)) return;
    if (parameter.form == Parameter::value || parameter.form == Parameter::doomed_value) {
        const void* slot = captured_as<const void*>(address);
        if (is_checked && callee.lists_instance_ids && slot && parameter.slot.type == VariantType::Int) {
            return add_object(role, captured_as<ObjectId>(slot), ValueTag::object_id);
        }
        add_slot(role, parameter.slot, slot, parameter.is_brief ? brief_depth : 0,
                 is_checked || parameter.form == Parameter::doomed_value);
    } else if (parameter.form == Parameter::number) {
        add_number(role, parameter.passing, address);
    } else if (parameter.form == Parameter::address) {
        captured_as<const void*>(address) ? add_word(role, "<pointer>") : add_word(role, "nullptr");
    } else if (parameter.form == Parameter::value_list) {
        add_value_list(callee, captured_as<const void* const*>(address));
    } else {
        add_rare_parameter(parameter, address, arguments);
    }
}

void Capture::add_inputs(const Callee& callee, void* const* arguments) {
    for (const Parameter& parameter : callee.on_entry)
        add_parameter(callee, parameter, arguments[parameter.position], arguments, false);
}

void Capture::add_outputs(const Callee& callee, const void* result, void* const* arguments) {
    for (const Parameter& parameter : callee.on_return) {
        add_parameter(callee, parameter,
                      parameter.position == Parameter::returned ? result : arguments[parameter.position], arguments,
                      true);
    }
}

void Capture::add_rare_parameter(const Parameter& parameter, const void* address, void* const* arguments) {
    const Role role = parameter.role;
    const auto pointer = [&] { return captured_as<const void*>(address); };
    const int64_t count = captured_count(parameter, arguments);
    switch (parameter.form) {
    case Parameter::structure: return add_word(role, "<struct>");
    case Parameter::boolean: return add_typed(role, VariantType::Bool, address, 0);
    case Parameter::variant_type: return add_plain(role, ValueTag::variant_type, captured_as<int32_t>(address));
    case Parameter::variant_operator: return add_plain(role, ValueTag::variant_operator, captured_as<int32_t>(address));
    case Parameter::object: return add_object_pointer(role, pointer());
    case Parameter::object_id: return add_object(role, captured_as<ObjectId>(address), ValueTag::object_id);
    case Parameter::utf8: return add_c_text<char>(role, ValueTag::utf8, pointer(), count);
    case Parameter::latin1: return add_c_text<char>(role, ValueTag::latin1, pointer(), count);
    case Parameter::utf16: return add_c_text<char16_t>(role, ValueTag::utf16, pointer(), count);
    case Parameter::utf32: return add_c_text<char32_t>(role, tag_of(VariantType::String), pointer(), count);
    case Parameter::variant_list: return add_variant_list(static_cast<const void* const*>(pointer()), count);
    case Parameter::call_error:
        if (const auto* error = static_cast<const CallError*>(pointer()); error && error->failed()) {
            add_plain(role, ValueTag::call_error, error->code);
        }
        return;
    case Parameter::named_info: {
        const void* name =
            pointer() ? captured_as<const void*>(static_cast<const char*>(pointer()) + parameter.name_offset) : nullptr;
        return add_slot(role, slot_of(VariantType::StringName), name, 0, true);
    }
    default: return;
    }
}

void Capture::add_number(Role role, api::Passing passing, const void* address) {
    const auto add_integer = [&](int64_t number) { add_plain(role, tag_of(VariantType::Int), number); };
    switch (passing) {
    case api::Passing::int8: return add_integer(captured_as<int8_t>(address));
    case api::Passing::uint8: return add_integer(captured_as<uint8_t>(address));
    case api::Passing::int16: return add_integer(captured_as<int16_t>(address));
    case api::Passing::uint16: return add_integer(captured_as<uint16_t>(address));
    case api::Passing::int32: return add_integer(captured_as<int32_t>(address));
    case api::Passing::uint32: return add_integer(captured_as<uint32_t>(address));
    case api::Passing::uint64: return add_plain(role, ValueTag::unsigned_number, captured_as<uint64_t>(address));
    case api::Passing::float32: return add_plain<double>(role, tag_of(VariantType::Float), captured_as<float>(address));
    case api::Passing::float64: return add_plain(role, tag_of(VariantType::Float), captured_as<double>(address));
    default: return add_integer(captured_as<int64_t>(address));
    }
}

template <class Unit>
void Capture::add_c_text(Role role, ValueTag tag, const void* units, int64_t count) {
    if (!units) return add_word(role, "nullptr");
    const std::basic_string_view<Unit> text = c_text(static_cast<const Unit*>(units), count);
    add_bytes(role, tag, text.data(), text.size() * sizeof(Unit));
}

void Capture::add_value_list(const Callee& callee, const void* const* slots) {
    if (!slots) return add_word(Role::argument, "nullptr");
    for (const SlotType type : callee.list_slots) {
        const void* slot = *slots++;
        if (!has_room(Role::argument)) return;
        if (callee.lists_instance_ids && slot && type.type == VariantType::Int) {
            add_object(Role::argument, captured_as<ObjectId>(slot), ValueTag::object_id);
        } else {
            add_slot(Role::argument, type, slot, 0, false);
        }
    }
}

void Capture::add_variant_list(const void* const* variants, int64_t count) {
    if (!variants && count > 0) return add_word(Role::argument, "nullptr");
    for (int64_t index = 0; index < count && has_room(Role::argument); ++index) {
        add_slot(Role::argument, slot_of(VariantType::Nil), variants[index], 0, false);
    }
}

void Capture::add_variant(Role role, const Variant& value, int depth) {
    if (!has_room(role)) return;
    if (value.type() == VariantType::Object) return add_object(role, value.object_handle().id);
    add_typed(role, value.type(), value.slot(), depth);
}

void Capture::add_string(Role role, const String& text, VariantType type) {
    const std::u32string_view whole = text.view();
    const std::u32string_view kept = whole.substr(0, recorded_text_bytes / sizeof(char32_t));
    char* payload = add_header(role, tag_of(type), kept.size() * sizeof(char32_t), kept.size() < whole.size());
    copy_text(kept, reinterpret_cast<char32_t*>(payload));
}

void Capture::add_compound(Role role, VariantType type, const void* slot, int depth) {
    switch (type) {
    case VariantType::RID: return add_plain(role, tag_of(type), captured_as<uint64_t>(slot));
    case VariantType::NodePath: return add_node_path(role, *static_cast<const NodePath*>(slot));
    case VariantType::Callable: return add_callable(role, *static_cast<const Callable*>(slot));
    case VariantType::Signal:
        return add_method_reference(role, type, static_cast<const Signal*>(slot)->object,
                                    static_cast<const Signal*>(slot)->name);
#define FAKE_GODOT_CAPTURE_PLAIN(Name) \
    case VariantType::Name:            \
        return add_plain(role, tag_of(type), *static_cast<const Name*>(slot));
#define FAKE_GODOT_CAPTURE_CONTAINER(Name) \
    case VariantType::Name: return add_container(role, *static_cast<const Name*>(slot), depth);
        FAKE_GODOT_MATH_TYPES(FAKE_GODOT_CAPTURE_PLAIN)
        FAKE_GODOT_CAPTURE_CONTAINER(Array)
        FAKE_GODOT_CAPTURE_CONTAINER(Dictionary)
        FAKE_GODOT_PACKED_TYPES(FAKE_GODOT_CAPTURE_CONTAINER)
#undef FAKE_GODOT_CAPTURE_PLAIN
#undef FAKE_GODOT_CAPTURE_CONTAINER
    default: return add_word(role, "<invalid>");
    }
}

// This and the next are kept out of add_compound, so that it needs no stack frame.
[[gnu::noinline]] void Capture::add_node_path(Role role, const NodePath& path) {
    add_string(role, path.text(), VariantType::NodePath);
}

template <class Container>
[[gnu::noinline]] void Capture::add_container(Role role, const Container& container, int depth) {
    char* header = cursor_;
    const auto size = static_cast<uint32_t>(container.size());
    add_plain(role, tag_of(variant_type_of<Container>), size);
    const size_t wanted = depth < recorded_nesting ? std::min<size_t>(size, recorded_elements) : 0;
    size_t kept = 0;
    if constexpr (std::is_trivially_copyable_v<std::remove_cvref_t<decltype(*container.begin())>>) {
        const size_t bytes = (kept = wanted) * sizeof container[0];
        copy_bytes(cursor_, container.begin(), bytes);
        cursor_ += padded_to(bytes, sizeof(ValueHeader));
    } else if (wanted > 0) {
        for (auto element = container.begin(); kept < wanted && cursor_ < full_; ++element, ++kept) {
            if constexpr (std::is_same_v<Container, Dictionary>) {
                add_variant(role, element->key, depth + 1);
                add_variant(role, element->value, depth + 1);
            } else if constexpr (std::is_same_v<Container, Array>) {
                add_variant(role, *element, depth + 1);
            } else {
                add_string(role, *element);
            }
        }
    }
    extend(header, kept < size);
}

// Its text would come from the extension.
void Capture::add_callable(Role role, const Callable& callable) {
    if (callable.custom()) return add_word(role, "<custom Callable>");
    add_method_reference(role, VariantType::Callable, callable.object_id(), callable.method());
}

void Capture::add_method_reference(Role role, VariantType type, ObjectId object, const StringName& name) {
    char* header = cursor_;
    add_plain(role, tag_of(type), uint32_t{2});
    add_object(role, object);
    add_string(role, name.text());
    extend(header, false);
}

void Capture::add_object_pointer(Role role, const void* pointer) {
    if (!pointer) return add_object(role, ObjectId::none);
    if (find_block(pointer).kind != BlockKind::object) return add_word(role, "<freed object>");
    const auto& object = *static_cast<const ObjectCore*>(pointer);
    add_live_object(role, object, tag_of(VariantType::Object));
}

void Capture::add_object(Role role, ObjectId id, ValueTag tag) {
    if (id == ObjectId::none) return add_bytes(role, tag, nullptr, 0);
    if (const ObjectCore* object = object_from_id(id)) return add_live_object(role, *object, tag);
    add_plain(role, tag, CapturedObject{id, numbers_.of_freed(id)});
}

void Capture::add_live_object(Role role, const ObjectCore& object, ValueTag tag) {
    constexpr size_t longest_class_name = 64;
    const CapturedObject captured{object.id(), numbers_.of_live(object.id())};
    const std::u32string_view name = object.class_name().text().view().substr(0, longest_class_name);
    char* payload = add_header(role, tag, sizeof captured + name.size() * sizeof(char32_t), false);
    new (payload) CapturedObject(captured);
    copy_text(name, reinterpret_cast<char32_t*>(payload + sizeof captured));
}

}  // namespace fake_godot::host
