// Copies values into an event, without calling the extension and without taking references.
#pragma once

#include <string_view>
#include <vector>

#include "host/interface/record/value_writing.hpp"

namespace fake_godot::host {

// Numbers objects in the order in which the record meets them, so that no id shows.
class ObjectNumbers {
public:
    uint32_t of_live(ObjectId id) {
        const size_t slot = slot_of(id);
        return slot < by_slot_.size() && by_slot_[slot].id == id ? by_slot_[slot].number : add(id);
    }
    uint32_t of_freed(ObjectId id) const;

private:
    struct Entry {
        ObjectId id;
        uint32_t number;
    };

    static size_t slot_of(ObjectId id) { return static_cast<uint64_t>(id) & 0xFF'FFFF; }
    uint32_t add(ObjectId id);

    std::vector<Entry> by_slot_;
    uint32_t count_ = 0;
};

char* write_live_object(char* at, Role role, ValueTag tag, const ObjectCore& object, ObjectNumbers& numbers);

// Where an event that starts at `start` takes no more values. One that is begun before then still fits.
inline char* full_at(void* start) { return static_cast<char*>(start) + largest_event - 4 * recorded_text_bytes; }

inline bool could_be_instance_id(int64_t number) { return number != static_cast<int32_t>(number); }

class Capture {
public:
    // As the depth of a container, leaves it only its size.
    static constexpr int brief_depth = recorded_nesting;

    Capture(char* start, char* full, ObjectNumbers& numbers) : cursor_(start), full_(full), numbers_(numbers) {}

    char* end() const { return cursor_; }
    // Near the end of the event, leaves a mark in place of the value.
    bool has_room(Role role);

    // For a value that came from the extension, and so may be null, destroyed or unconstructed.
    void add_slot(Role role, SlotType type, const void* slot, int depth = 0);
    void add_object_pointer(Role role, const void* pointer);

    void add_variant(Role role, const Variant& value, int depth = 0);
    void add_object(Role role, ObjectId id, ValueTag tag = tag_of(VariantType::Object));
    void add_string(Role role, const String& text, VariantType type = VariantType::String);
    [[gnu::always_inline]] void add_word(Role role, std::string_view word) {
        cursor_ = write_word(cursor_, role, word);
    }
    void add_bytes(Role role, ValueTag tag, const void* bytes, size_t size) {
        cursor_ = write_bytes(cursor_, role, tag, bytes, size);
    }
    template <class T>
    void add_plain(Role role, ValueTag tag, const T& value) {
        cursor_ = write_plain(cursor_, role, tag, value);
    }

private:
    void add_typed(Role role, VariantType type, const void* slot, int depth);
    void add_compound(Role role, VariantType type, const void* slot, int depth);
    void add_node_path(Role role, const NodePath& path);
    void add_method_reference(Role role, VariantType type, ObjectId object, const StringName& name);
    void add_callable(Role role, const Callable& callable);
    template <class Container>
    void add_container(Role role, const Container& container, int depth);

    // Makes the value that starts at `header` take in all that has been added since.
    void extend(char* header, bool is_abridged);
    // Of a live object, or of one that the record has met.
    bool is_instance_id(ObjectId number) const;

    char* cursor_;
    char* full_;
    ObjectNumbers& numbers_;
};

template <class T>
T captured_as(const void* address) {
    return *static_cast<const T*>(address);
}

}  // namespace fake_godot::host
