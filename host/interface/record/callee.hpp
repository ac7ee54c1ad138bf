// What a stub stands for, and how the record reads its arguments.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "host/api/interface_api.hpp"
#include "host/values/slot.hpp"

namespace fake_godot::host {

class MethodBind;
struct CapturedCall;
namespace api {
struct Function;
}

// What a value is to its call. The last three name the call where its Callee cannot.
enum class Role : uint8_t { argument, receiver, result, output, function, owner, member };

struct Parameter;
// Writes a parameter's value at `cursor`, goes on with the next, and returns the end of the last. plan_capture picks
// them.
using CaptureStep = char* (*)(char* cursor, const Parameter* parameter, const uint64_t* words, CapturedCall& call);

struct Parameter {
    // What the C argument is.
    enum Form : uint8_t {
        number,
        boolean,
        variant_type,
        variant_operator,
        object,
        object_id,
        address,
        structure,
        utf8,
        latin1,
        utf16,
        utf32,
        value,         // Points at a `slot`.
        doomed_value,  // The same, but it may have been destroyed already.
        id_value,      // Points at an integer that is an object's id.
        variant_list,
        call_error,
        named_info,  // Points at a struct with a StringName's address at `name_offset`.
    };
    static constexpr int8_t returned = -1;
    static constexpr int8_t uncounted = -1;
    static constexpr int16_t whole = -1;

    Role role = Role::argument;
    Form form = address;
    int8_t position = returned;  // Among the C arguments.
    SlotType slot = {};
    bool is_brief = false;                       // Containers by their size alone.
    api::Passing passing = api::Passing::int64;  // Of the number, or of the count.
    int8_t count_position = uncounted;
    uint8_t name_offset = 0;
    int16_t element = whole;  // Where the C argument is a ptrcall's list, the place in it.

    CaptureStep next_step = nullptr;  // That of the parameter after it.
};

struct Callee {
    enum Kind : uint8_t { interface_function, bound_call, bound_ptrcall, builtin_pointer, utility };

    Kind kind = interface_function;
    std::string function;  // "variant_call", or for a pointer that was handed out its type.
    std::string owner;     // "Node" or "String".
    std::string member;    // "add_child" or "sin".
    std::vector<Parameter> on_entry = {};
    std::vector<Parameter> on_return = {};
    CaptureStep first_entry_step = nullptr;
    CaptureStep first_return_step = nullptr;

    bool goes_through_bind() const { return kind == bound_call || kind == bound_ptrcall; }
    // For a finding: "Node.add_child", "sin" or "variant_call".
    std::string subject() const;

    Callee& takes(Role role, int position, SlotType slot);
    Callee& gives(int position, SlotType slot);
    Callee& takes_values(int position, std::span<const SlotType> slots);
    Callee& takes_variants(int position, int count_position, api::Passing count);
    // The arguments and the result of a builtin method or a utility function.
    Callee& takes_declared(const api::Function& declared, int list_position, int count_position, int result_position);
};

// A C argument, from the word that it travels in.
template <class T>
T from_word(uint64_t word) {
    T value;
    __builtin_memcpy(static_cast<void*>(&value), &word, sizeof(T));  // NOLINT(bugprone-sizeof-expression)
    return value;
}

// Nil stands for a whole Variant.
constexpr SlotType slot_of(VariantType type) {
    return {type, type == VariantType::Nil ? SlotType::variant : SlotType::value};
}

Callee describe_interface_function(const api::InterfaceFunction& function);
// Refines the callee of object_method_bind_call or object_method_bind_ptrcall for one method.
Callee describe_bound_call(const Callee& general, const MethodBind& method);

}  // namespace fake_godot::host
