#include "host/interface/record/capture.hpp"

#include <algorithm>

#include "host/interface/argument_checks.hpp"
#include "host/interface/value_destruction.hpp"
#include "host/objects/class_record.hpp"
#include "host/objects/object.hpp"

namespace fake_godot::host {

uint32_t ObjectNumbers::add(ObjectId id) {
    const size_t slot = slot_of(id);
    if (slot >= by_slot_.size()) by_slot_.resize(slot + 1);
    by_slot_[slot] = {id, ++count_};
    return count_;
}

uint32_t ObjectNumbers::of_freed(ObjectId id) const {
    const size_t slot = slot_of(id);
    return slot < by_slot_.size() && by_slot_[slot].id == id ? by_slot_[slot].number : 0;
}

bool Capture::has_room(Role role) {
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
    return could_be_instance_id(static_cast<int64_t>(number)) &&
           (numbers_.of_freed(number) != 0 || object_from_id(number));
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
        cursor_ = write_header(cursor_, role, tag_of(type), 0, false);
    } else {
        add_compound(role, type, slot, depth);
    }
}

void Capture::add_slot(Role role, SlotType type, const void* slot, int depth) {
    if (type.type == VariantType::Object) return add_object_pointer(role, Slot<ObjectCore*>::read(slot));
    if (!slot) return add_word(role, "nullptr");
    if (type.form != SlotType::variant) {
        return is_intact(type.type, slot) ? add_typed(role, type.type, slot, depth) : add_word(role, "<invalid>");
    }
    const Variant& value = *variant_at(slot);
    is_acceptable(&value) && is_intact(value) ? add_variant(role, value, depth) : add_word(role, "<invalid>");
}

void Capture::add_variant(Role role, const Variant& value, int depth) {
    if (!has_room(role)) return;
    if (value.type() == VariantType::Object) return add_object(role, value.object_handle().id);
    add_typed(role, value.type(), value.slot(), depth);
}

void Capture::add_string(Role role, const String& text, VariantType type) {
    cursor_ = write_text(cursor_, role, type, text);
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
    case VariantType::Name: return add_plain(role, tag_of(type), *static_cast<const Name*>(slot));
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
    cursor_ = write_size(cursor_, role, variant_type_of<Container>, size);
    const size_t wanted = depth < recorded_nesting ? std::min<size_t>(size, recorded_elements) : 0;
    size_t kept = 0;
    if constexpr (std::is_trivially_copyable_v<std::remove_cvref_t<decltype(*container.begin())>>) {
        const size_t bytes = (kept = wanted) * sizeof container[0];
        copy_payload(cursor_, container.begin(), bytes);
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
    cursor_ = write_live_object(cursor_, role, tag_of(VariantType::Object), *static_cast<const ObjectCore*>(pointer),
                                numbers_);
}

void Capture::add_object(Role role, ObjectId id, ValueTag tag) {
    if (id == ObjectId::none) return add_bytes(role, tag, nullptr, 0);
    const ObjectCore* object = object_from_id(id);
    cursor_ = object ? write_live_object(cursor_, role, tag, *object, numbers_)
                     : write_plain(cursor_, role, tag, CapturedObject{id, numbers_.of_freed(id)});
}

char* write_live_object(char* at, Role role, ValueTag tag, const ObjectCore& object, ObjectNumbers& numbers) {
    constexpr size_t longest_class_name = 64 * sizeof(char32_t);
    const CapturedObject captured{object.id(), numbers.of_live(object.id())};
    const String& name = static_cast<const Object&>(object).type().name().text();
    const size_t name_size = copy_characters(payload_at(at) + sizeof captured, name, longest_class_name);
    new (payload_at(at)) CapturedObject(captured);
    return write_header(at, role, tag, sizeof captured + name_size, false);
}

}  // namespace fake_godot::host
