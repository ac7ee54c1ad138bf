#include "host/interface/record/call_capture.hpp"

#include "host/interface/argument_checks.hpp"
#include "host/interface/c_text.hpp"
#include "host/interface/value_destruction.hpp"
#include "host/values/object_core.hpp"

namespace fake_godot::host {
namespace {

int64_t captured_count(const Parameter& parameter, const CapturedCall& call) {
    if (parameter.count_position == Parameter::uncounted) return -1;
    const uint64_t count = call.words[parameter.count_position];
    return parameter.passing == api::Passing::int32 ? from_word<int32_t>(count) : from_word<int64_t>(count);
}

void add_variant_list(Capture& capture, const void* const* variants, int64_t count) {
    if (!variants && count > 0) return capture.add_word(Role::argument, "nullptr");
    for (int64_t index = 0; index < count && capture.has_room(Role::argument); ++index) {
        capture.add_slot(Role::argument, slot_of(VariantType::Nil), variants[index]);
    }
}

// For the forms that are a pointer.
void add_pointed_at(Capture& capture, const void* pointer, const Parameter& parameter, const CapturedCall& call) {
    const Role role = parameter.role;
    switch (parameter.form) {
    case Parameter::object: return capture.add_object_pointer(role, pointer);
    case Parameter::variant_list:
        return add_variant_list(capture, static_cast<const void* const*>(pointer), captured_count(parameter, call));
    case Parameter::named_info: {
        const char* info = static_cast<const char*>(pointer);
        const void* name = info ? captured_as<const void*>(info + parameter.name_offset) : nullptr;
        return capture.add_slot(role, slot_of(VariantType::StringName), name);
    }
    case Parameter::id_value:
        if (pointer) return capture.add_object(role, captured_as<ObjectId>(pointer), ValueTag::object_id);
        [[fallthrough]];
    default: return capture.add_slot(role, parameter.slot, pointer, parameter.is_brief ? Capture::brief_depth : 0);
    }
}

// The steps. `word` is the C argument, or the pointer in a ptrcall's list.

template <class Given, class Kept, ValueTag Tag>
char* capture_number(char* cursor, uint64_t word, const Parameter& parameter, CapturedCall& /*call*/) {
    return write_plain<Kept>(cursor, parameter.role, Tag, from_word<Given>(word));
}

char* capture_address(char* cursor, uint64_t word, const Parameter& parameter, CapturedCall& /*call*/) {
    return from_word<const void*>(word) ? write_word(cursor, parameter.role, "<pointer>")
                                        : write_word(cursor, parameter.role, "nullptr");
}

char* capture_structure(char* cursor, uint64_t /*word*/, const Parameter& parameter, CapturedCall& /*call*/) {
    return write_word(cursor, parameter.role, "<struct>");
}

template <class Unit, ValueTag Tag>
char* capture_c_text(char* cursor, uint64_t word, const Parameter& parameter, CapturedCall& call) {
    const auto* units = from_word<const Unit*>(word);
    if (!units) return write_word(cursor, parameter.role, "nullptr");
    const std::basic_string_view<Unit> text = c_text(units, captured_count(parameter, call));
    return write_bytes(cursor, parameter.role, Tag, text.data(), text.size() * sizeof(Unit));
}

char* capture_call_error(char* cursor, uint64_t word, const Parameter& parameter, CapturedCall& /*call*/) {
    const auto* error = from_word<const CallError*>(word);
    return error && error->failed() ? write_plain(cursor, parameter.role, ValueTag::call_error, error->code) : cursor;
}

char* capture_variant_list(char* cursor, uint64_t word, const Parameter& parameter, CapturedCall& call) {
    return captured_count(parameter, call) == 0 ? cursor : capture_any_parameter(cursor, word, parameter, call);
}

char* capture_object(char* cursor, uint64_t word, const Parameter& parameter, CapturedCall& call) {
    const void* object = from_word<const void*>(word);
    if (parameter.form == Parameter::value) object = Slot<ObjectCore*>::read(object);
    if (kind_of_small_block(object) != BlockKind::object) return capture_any_parameter(cursor, word, parameter, call);
    return write_live_object(cursor, parameter.role, tag_of(VariantType::Object),
                             *static_cast<const ObjectCore*>(object), call.numbers);
}

[[gnu::always_inline]] inline bool is_absent_or_small(const void* block) {
    return !block || is_live_small_block(block);
}

// `slot` is not null. `word` is only for the general step.
template <class T>
char* capture_held(char* cursor, uint64_t word, const Parameter& parameter, CapturedCall& call, const void* slot) {
    constexpr VariantType type = variant_type_of<T>;
    const Role role = parameter.role;
    const T& value = *static_cast<const T*>(slot);
    if constexpr (type == VariantType::Bool) {
        return write_plain(cursor, role, tag_of(type), captured_as<uint8_t>(slot));
    } else if constexpr (type == VariantType::Int) {
        if (!could_be_instance_id(value)) return write_plain(cursor, role, tag_of(type), value);
    } else if constexpr (type == VariantType::String) {
        if (is_absent_or_small(value.block())) return write_text(cursor, role, type, value.view());
    } else if constexpr (type == VariantType::StringName) {
        if (is_absent_or_small(value.entry())) return write_text(cursor, role, type, value.text().view());
    } else if constexpr (type >= VariantType::Dictionary) {
        if (parameter.is_brief && is_intact(value)) return write_size(cursor, role, type, value.size());
    } else {
        return write_plain(cursor, role, tag_of(type), value);
    }
    return capture_any_parameter(cursor, word, parameter, call);
}

template <class T>
[[gnu::flatten]] char* capture_slot(char* cursor, uint64_t word, const Parameter& parameter, CapturedCall& call) {
    const void* slot = from_word<const void*>(word);
    return slot ? capture_held<T>(cursor, word, parameter, call, slot)
                : capture_any_parameter(cursor, word, parameter, call);
}

char* capture_variant(char* cursor, uint64_t word, const Parameter& parameter, CapturedCall& call) {
    const auto* value = from_word<const Variant*>(word);
    switch (value ? value->type() : VariantType::Object) {
    case VariantType::Nil: return write_header(cursor, parameter.role, tag_of(VariantType::Nil), 0, false);
#define FAKE_GODOT_CAPTURE_HELD(Name, Type) \
    case VariantType::Name: return capture_held<Type>(cursor, word, parameter, call, &value->get<Type>());
        FAKE_GODOT_CAPTURE_HELD(Bool, bool)
        FAKE_GODOT_CAPTURE_HELD(Int, int64_t)
        FAKE_GODOT_CAPTURE_HELD(Float, double)
        FAKE_GODOT_CAPTURE_HELD(String, String)
        FAKE_GODOT_CAPTURE_HELD(StringName, StringName)
        FAKE_GODOT_CAPTURE_HELD(Vector2, Vector2)
        FAKE_GODOT_CAPTURE_HELD(Vector3, Vector3)
        FAKE_GODOT_CAPTURE_HELD(Dictionary, Dictionary)
        FAKE_GODOT_CAPTURE_HELD(Array, Array)
#undef FAKE_GODOT_CAPTURE_HELD
    default: return capture_any_parameter(cursor, word, parameter, call);
    }
}

Parameter::Step step_for_slot(SlotType slot) {
    if (slot.form == SlotType::variant) return capture_variant;
    switch (slot.type) {
    case VariantType::Bool: return capture_slot<bool>;
    case VariantType::Int: return capture_slot<int64_t>;
    case VariantType::Float: return capture_slot<double>;
    case VariantType::Object: return capture_object;
#define FAKE_GODOT_SLOT_STEP(Name) \
    case VariantType::Name: return capture_slot<Name>;
        FAKE_GODOT_SLOT_STEP(String)
        FAKE_GODOT_SLOT_STEP(StringName)
        FAKE_GODOT_SLOT_STEP(Dictionary)
        FAKE_GODOT_SLOT_STEP(Array)
        FAKE_GODOT_MATH_TYPES(FAKE_GODOT_SLOT_STEP)
        FAKE_GODOT_PACKED_TYPES(FAKE_GODOT_SLOT_STEP)
#undef FAKE_GODOT_SLOT_STEP
    default: return capture_any_parameter;
    }
}

Parameter::Step step_for_number(api::Passing passing) {
    constexpr ValueTag integer = tag_of(VariantType::Int);
    constexpr ValueTag real = tag_of(VariantType::Float);
    switch (passing) {
    case api::Passing::int8: return capture_number<int8_t, int64_t, integer>;
    case api::Passing::uint8: return capture_number<uint8_t, int64_t, integer>;
    case api::Passing::int16: return capture_number<int16_t, int64_t, integer>;
    case api::Passing::uint16: return capture_number<uint16_t, int64_t, integer>;
    case api::Passing::int32: return capture_number<int32_t, int64_t, integer>;
    case api::Passing::uint32: return capture_number<uint32_t, int64_t, integer>;
    case api::Passing::uint64: return capture_number<uint64_t, uint64_t, ValueTag::unsigned_number>;
    case api::Passing::float32: return capture_number<float, double, real>;
    case api::Passing::float64: return capture_number<double, double, real>;
    default: return capture_number<int64_t, int64_t, integer>;
    }
}

Parameter::Step step_for(const Parameter& parameter) {
    switch (parameter.form) {
    case Parameter::number: return step_for_number(parameter.passing);
    case Parameter::boolean: return capture_number<uint8_t, uint8_t, tag_of(VariantType::Bool)>;
    case Parameter::variant_type: return capture_number<int32_t, int32_t, ValueTag::variant_type>;
    case Parameter::variant_operator: return capture_number<int32_t, int32_t, ValueTag::variant_operator>;
    case Parameter::object: return capture_object;
    case Parameter::address: return capture_address;
    case Parameter::structure: return capture_structure;
    case Parameter::utf8: return capture_c_text<char, ValueTag::utf8>;
    case Parameter::latin1: return capture_c_text<char, ValueTag::latin1>;
    case Parameter::utf16: return capture_c_text<char16_t, ValueTag::utf16>;
    case Parameter::utf32: return capture_c_text<char32_t, tag_of(VariantType::String)>;
    case Parameter::value:
    case Parameter::doomed_value: return step_for_slot(parameter.slot);
    case Parameter::variant_list: return capture_variant_list;
    case Parameter::call_error: return capture_call_error;
    default: return capture_any_parameter;
    }
}

}  // namespace

void plan_capture(Callee& callee) {
    for (std::vector<Parameter>* parameters : {&callee.on_entry, &callee.on_return}) {
        for (Parameter& parameter : *parameters) parameter.capture = step_for(parameter);
    }
}

[[gnu::noinline]] char* capture_any_parameter(char* cursor, uint64_t word, const Parameter& parameter,
                                              CapturedCall& call) {
    if (parameter.form == Parameter::value || parameter.form == Parameter::id_value) call.is_plainly_sound = false;
    Capture capture(cursor, call.full, call.numbers);
    if (!capture.has_room(parameter.role)) return capture.end();
    if (parameter.form == Parameter::object_id) {
        capture.add_object(parameter.role, from_word<ObjectId>(word), ValueTag::object_id);
    } else {
        add_pointed_at(capture, from_word<const void*>(word), parameter, call);
    }
    return capture.end();
}

}  // namespace fake_godot::host
