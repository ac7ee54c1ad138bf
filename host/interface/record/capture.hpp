// Copies a call's values into an event, without calling the extension and without taking references.
#pragma once

#include <string_view>
#include <vector>

#include "host/interface/record/event.hpp"

namespace fake_godot::host {

// Numbers objects in the order in which the record meets them, so that no id shows.
class ObjectNumbers {
public:
    uint32_t of_live(ObjectId id);
    uint32_t of_freed(ObjectId id) const;

private:
    std::vector<CapturedObject> by_slot_;
    uint32_t count_ = 0;
};

class Capture {
public:
    // There must be room for the largest event, less its header.
    Capture(char* start, ObjectNumbers& numbers)
        : cursor_(start), full_(start + largest_event - 4 * recorded_text_bytes), numbers_(numbers) {}

    char* end() const { return cursor_; }

    // `arguments` holds the address of each C argument. Outputs may have been left unconstructed, so they are checked.
    void add_inputs(const Callee& callee, void* const* arguments);
    void add_outputs(const Callee& callee, const void* result, void* const* arguments);

    void add_variant(Role role, const Variant& value, int depth = 0);
    void add_object(Role role, ObjectId id, ValueTag tag = tag_of(VariantType::Object));
    void add_string(Role role, const String& text, VariantType type = VariantType::String);
    [[gnu::always_inline]] void add_word(Role role, std::string_view word) {
        add_bytes(role, ValueTag::word, word.data(), word.size());
    }

private:
    void add_parameter(const Callee& callee, const Parameter& parameter, const void* address, void* const* arguments,
                       bool is_checked);
    void add_rare_parameter(const Parameter& parameter, const void* address, void* const* arguments);
    void add_number(Role role, api::Passing passing, const void* address);
    void add_value_list(const Callee& callee, const void* const* slots);
    void add_variant_list(const void* const* variants, int64_t count);
    void add_slot(Role role, SlotType type, const void* slot, int depth, bool is_checked);
    void add_typed(Role role, VariantType type, const void* slot, int depth);
    void add_compound(Role role, VariantType type, const void* slot, int depth);
    void add_node_path(Role role, const NodePath& path);
    void add_object_pointer(Role role, const void* pointer);
    void add_live_object(Role role, const ObjectCore& object, ValueTag tag);
    void add_method_reference(Role role, VariantType type, ObjectId object, const StringName& name);
    void add_callable(Role role, const Callable& callable);
    template <class Container>
    void add_container(Role role, const Container& container, int depth);
    template <class Unit>
    void add_c_text(Role role, ValueTag tag, const void* units, int64_t count);

    template <class T>
    void add_plain(Role role, ValueTag tag, const T& value) {
        add_bytes(role, tag, &value, sizeof value);
    }
    [[gnu::always_inline]] void add_bytes(Role role, ValueTag tag, const void* bytes, size_t size) {
        const bool is_abridged = size > recorded_text_bytes;
        if (is_abridged) size = recorded_text_bytes;
        copy_bytes(add_header(role, tag, size, is_abridged), bytes, size);
    }
    // Returns where the payload goes.
    [[gnu::always_inline]] char* add_header(Role role, ValueTag tag, size_t size, bool is_abridged) {
        char* header = cursor_;
        cursor_ = header + sizeof(ValueHeader) + padded_to(size, sizeof(ValueHeader));
        new (header) ValueHeader{role, tag, static_cast<uint16_t>(size), is_abridged};
        return header + sizeof(ValueHeader);
    }
    [[gnu::always_inline]] static void copy_bytes(char* to, const void* from, size_t size) {
        // Knowing the size to be small, GCC would use an instruction that is slow to start.
        if (!__builtin_constant_p(size)) asm("" : "+r"(size));
        if (size != 0) std::memcpy(to, from, size);
    }
    // Makes the value that starts at `header` take in all that has been added since.
    void extend(char* header, bool is_abridged);
    // Of a live object, or of one that the record has met.
    bool is_instance_id(ObjectId number) const;
    // Near the end of the event, leaves a mark in place of the value.
    bool has_room(Role role);

    char* cursor_;
    char* full_;
    ObjectNumbers& numbers_;
};

}  // namespace fake_godot::host
