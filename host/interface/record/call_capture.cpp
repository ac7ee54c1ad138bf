#include "host/interface/record/call_capture.hpp"

#include "host/interface/argument_checks.hpp"
#include "host/interface/c_text.hpp"
#include "host/interface/value_destruction.hpp"
#include "host/values/object_core.hpp"

namespace fake_godot::host {
namespace {

int64_t captured_count(const Parameter& parameter, const uint64_t* words) {
    if (parameter.count_position == Parameter::uncounted) return -1;
    const uint64_t count = words[parameter.count_position];
    return parameter.passing == api::Passing::int32 ? from_word<int32_t>(count) : from_word<int64_t>(count);
}

void add_variant_list(Capture& capture, const void* const* variants, int64_t count) {
    if (!variants && count > 0) return capture.add_word(Role::argument, "nullptr");
    for (int64_t index = 0; index < count && capture.has_room(Role::argument); ++index) {
        capture.add_slot(Role::argument, slot_of(VariantType::Nil), variants[index]);
    }
}

// For the forms that are a pointer.
void add_pointed_at(Capture& capture, const void* pointer, const Parameter& parameter, const uint64_t* words) {
    const Role role = parameter.role;
    switch (parameter.form) {
    case Parameter::object: return capture.add_object_pointer(role, pointer);
    case Parameter::variant_list:
        return add_variant_list(capture, static_cast<const void* const*>(pointer), captured_count(parameter, words));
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

// Where a parameter's word comes from.
enum class Source { argument, element, result };

Source source_of(const Parameter& parameter) {
    if (parameter.position == Parameter::returned) return Source::result;
    return parameter.element == Parameter::whole ? Source::argument : Source::element;
}

// One parameter of one call.
struct Input {
    const Parameter& parameter;
    const uint64_t* words;
    CapturedCall& call;
    Source source;

    // The C argument or result, or the pointer in a ptrcall's list.
    template <class T>
    [[gnu::always_inline]] T as() const {
        if (source == Source::result) return captured_as<T>(call.result);
        const uint64_t word = words[parameter.position];
        if (source == Source::argument || word == 0) return from_word<T>(word);
        return captured_as<T>(from_word<const void* const*>(word) + parameter.element);
    }
};

[[gnu::noinline]] char* capture_generally(char* cursor, const Parameter* parameter, const uint64_t* words,
                                          CapturedCall& call) {
    const Input input{*parameter, words, call, source_of(*parameter)};
    if (parameter->form == Parameter::value || parameter->form == Parameter::id_value) call.is_plainly_sound = false;
    Capture capture(cursor, call.full, call.numbers);
    if (capture.has_room(parameter->role)) {
        parameter->form == Parameter::object_id
            ? capture.add_object(parameter->role, input.as<ObjectId>(), ValueTag::object_id)
            : add_pointed_at(capture, input.as<const void*>(), *parameter, words);
    }
    return parameter->next_step(capture.end(), parameter + 1, words, call);
}

char* end_capture(char* cursor, const Parameter* /*parameter*/, const uint64_t* /*words*/, CapturedCall& /*call*/) {
    return cursor;
}

// A writer returns the value's end, or null to leave the value to the general step. Most call nothing, so that a step
// needs no stack frame.
using Writer = char* (*)(char* cursor, const Input& input);

template <Writer Write, Source From>
[[gnu::flatten]] char* capture_with(char* cursor, const Parameter* parameter, const uint64_t* words,
                                    CapturedCall& call) {
    char* end = Write(cursor, {*parameter, words, call, From});
    return end ? parameter->next_step(end, parameter + 1, words, call)
               : capture_generally(cursor, parameter, words, call);
}

template <class Given, class Kept, ValueTag Tag>
char* write_number(char* cursor, const Input& input) {
    return write_plain<Kept>(cursor, input.parameter.role, Tag, input.as<Given>());
}

char* write_address(char* cursor, const Input& input) {
    const Role role = input.parameter.role;
    return input.as<const void*>() ? write_word(cursor, role, "<pointer>") : write_word(cursor, role, "nullptr");
}

char* write_structure(char* cursor, const Input& input) { return write_word(cursor, input.parameter.role, "<struct>"); }

template <class Unit, ValueTag Tag>
char* write_c_text(char* cursor, const Input& input) {
    const auto* units = input.as<const Unit*>();
    if (!units) return write_word(cursor, input.parameter.role, "nullptr");
    if (cursor >= input.call.full) return nullptr;
    const std::basic_string_view<Unit> text = c_text(units, captured_count(input.parameter, input.words));
    return write_bytes(cursor, input.parameter.role, Tag, text.data(), text.size() * sizeof(Unit));
}

char* write_call_error(char* cursor, const Input& input) {
    const auto* error = input.as<const CallError*>();
    return error && error->failed() ? write_plain(cursor, input.parameter.role, ValueTag::call_error, error->code)
                                    : cursor;
}

char* write_empty_list(char* cursor, const Input& input) {
    return captured_count(input.parameter, input.words) == 0 ? cursor : nullptr;
}

char* write_object(char* cursor, const Input& input) {
    const void* object = input.as<const void*>();
    if (input.parameter.form == Parameter::value) object = Slot<ObjectCore*>::read(object);
    if (kind_of_small_block(object) != BlockKind::object || cursor >= input.call.full) return nullptr;
    return write_live_object(cursor, input.parameter.role, tag_of(VariantType::Object),
                             *static_cast<const ObjectCore*>(object), input.call.numbers);
}

bool is_absent_or_small(const void* block) { return !block || is_live_small_block(block); }

template <class T>
char* write_held(char* cursor, const Input& input, const T& value) {
    constexpr VariantType type = variant_type_of<T>;
    const Role role = input.parameter.role;
    if constexpr (type == VariantType::Bool) {
        return write_plain(cursor, role, tag_of(type), captured_as<uint8_t>(&value));
    } else if constexpr (type == VariantType::Int) {
        return could_be_instance_id(value) ? nullptr : write_plain(cursor, role, tag_of(type), value);
    } else if constexpr (type == VariantType::String) {
        return is_absent_or_small(value.block()) && cursor < input.call.full ? write_text(cursor, role, type, value)
                                                                             : nullptr;
    } else if constexpr (type == VariantType::StringName) {
        return is_absent_or_small(value.entry()) && cursor < input.call.full
                   ? write_text(cursor, role, type, value.text())
                   : nullptr;
    } else if constexpr (type >= VariantType::Dictionary) {
        return input.parameter.is_brief && is_intact(value) ? write_size(cursor, role, type, value.size()) : nullptr;
    } else {
        return write_plain(cursor, role, tag_of(type), value);
    }
}

template <class T>
char* write_slot_of(char* cursor, const Input& input) {
    const T* slot = input.as<const T*>();
    return slot ? write_held(cursor, input, *slot) : nullptr;
}

// One of the types, tried in turn, since a jump through a table costs more than the first few do.
template <class... Types>
char* write_variant_of(char* cursor, const Input& input) {
    const auto* value = input.as<const Variant*>();
    if (!value) return nullptr;
    if (value->is_nil()) return write_header(cursor, input.parameter.role, tag_of(VariantType::Nil), 0, false);
    char* end = nullptr;
    static_cast<void>(((value->is<Types>() && (end = write_held(cursor, input, value->get<Types>()), true)) || ...));
    return end;
}

template <Source From>
CaptureStep step_for_slot(const Parameter& parameter) {
    if (parameter.slot.form == SlotType::variant) {
        return parameter.is_brief
                   ? capture_with<write_variant_of<Array, Dictionary, String, int64_t, double, bool, StringName>, From>
                   : capture_with<write_variant_of<int64_t, String, double, bool, StringName, Vector2, Vector3>, From>;
    }
    switch (parameter.slot.type) {
    case VariantType::Bool: return capture_with<write_slot_of<bool>, From>;
    case VariantType::Int: return capture_with<write_slot_of<int64_t>, From>;
    case VariantType::Float: return capture_with<write_slot_of<double>, From>;
    case VariantType::Object: return capture_with<write_object, From>;
#define FAKE_GODOT_SLOT_STEP(Name) \
    case VariantType::Name: return capture_with<write_slot_of<Name>, From>;
        FAKE_GODOT_SLOT_STEP(String)
        FAKE_GODOT_SLOT_STEP(StringName)
        FAKE_GODOT_SLOT_STEP(Dictionary)
        FAKE_GODOT_SLOT_STEP(Array)
        FAKE_GODOT_MATH_TYPES(FAKE_GODOT_SLOT_STEP)
        FAKE_GODOT_PACKED_TYPES(FAKE_GODOT_SLOT_STEP)
#undef FAKE_GODOT_SLOT_STEP
    default: return capture_generally;
    }
}

template <Source From>
CaptureStep step_for_number(api::Passing passing) {
    constexpr ValueTag integer = tag_of(VariantType::Int);
    constexpr ValueTag real = tag_of(VariantType::Float);
    switch (passing) {
    case api::Passing::int8: return capture_with<write_number<int8_t, int64_t, integer>, From>;
    case api::Passing::uint8: return capture_with<write_number<uint8_t, int64_t, integer>, From>;
    case api::Passing::int16: return capture_with<write_number<int16_t, int64_t, integer>, From>;
    case api::Passing::uint16: return capture_with<write_number<uint16_t, int64_t, integer>, From>;
    case api::Passing::int32: return capture_with<write_number<int32_t, int64_t, integer>, From>;
    case api::Passing::uint32: return capture_with<write_number<uint32_t, int64_t, integer>, From>;
    case api::Passing::uint64: return capture_with<write_number<uint64_t, uint64_t, ValueTag::unsigned_number>, From>;
    case api::Passing::float32: return capture_with<write_number<float, double, real>, From>;
    case api::Passing::float64: return capture_with<write_number<double, double, real>, From>;
    default: return capture_with<write_number<int64_t, int64_t, integer>, From>;
    }
}

// For the forms that a result can have too.
template <Source From>
CaptureStep step_for_word(const Parameter& parameter) {
    switch (parameter.form) {
    case Parameter::number: return step_for_number<From>(parameter.passing);
    case Parameter::boolean: return capture_with<write_number<uint8_t, uint8_t, tag_of(VariantType::Bool)>, From>;
    case Parameter::variant_type: return capture_with<write_number<int32_t, int32_t, ValueTag::variant_type>, From>;
    case Parameter::variant_operator:
        return capture_with<write_number<int32_t, int32_t, ValueTag::variant_operator>, From>;
    case Parameter::object: return capture_with<write_object, From>;
    case Parameter::address: return capture_with<write_address, From>;
    case Parameter::structure: return capture_with<write_structure, From>;
    default: return capture_generally;
    }
}

CaptureStep step_for(const Parameter& parameter) {
    // Only writers of text look whether the event is full. This many other values fit beyond that.
    constexpr int unwatched_elements = 16;
    constexpr Source argument = Source::argument;
    if (source_of(parameter) == Source::result) return step_for_word<Source::result>(parameter);
    if (source_of(parameter) == Source::element) {
        const bool is_usual = parameter.form == Parameter::value && parameter.element < unwatched_elements;
        return is_usual ? step_for_slot<Source::element>(parameter) : capture_generally;
    }
    switch (parameter.form) {
    case Parameter::utf8: return capture_with<write_c_text<char, ValueTag::utf8>, argument>;
    case Parameter::latin1: return capture_with<write_c_text<char, ValueTag::latin1>, argument>;
    case Parameter::utf16: return capture_with<write_c_text<char16_t, ValueTag::utf16>, argument>;
    case Parameter::utf32: return capture_with<write_c_text<char32_t, tag_of(VariantType::String)>, argument>;
    case Parameter::value:
    case Parameter::doomed_value: return step_for_slot<argument>(parameter);
    case Parameter::variant_list: return capture_with<write_empty_list, argument>;
    case Parameter::call_error: return capture_with<write_call_error, argument>;
    default: return step_for_word<argument>(parameter);
    }
}

// Returns the first.
CaptureStep chain_steps(std::vector<Parameter>& parameters) {
    CaptureStep step = end_capture;
    for (auto parameter = parameters.rbegin(); parameter != parameters.rend(); ++parameter) {
        parameter->next_step = std::exchange(step, step_for(*parameter));
    }
    return step;
}

}  // namespace

void plan_capture(Callee& callee) {
    callee.first_entry_step = chain_steps(callee.on_entry);
    callee.first_return_step = chain_steps(callee.on_return);
}

}  // namespace fake_godot::host
