// The record's binary form. A call is two events, its entry and its return, and each is a header and then values that
// describe themselves. Nothing in it owns or refers to a live value.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "host/diagnostics/call_site.hpp"
#include "host/interface/record/callee.hpp"

namespace fake_godot::host {

// What is kept of large values. docs/traces.md states these.
inline constexpr size_t recorded_text_bytes = 1024;
inline constexpr size_t recorded_elements = 32;
inline constexpr int recorded_nesting = 4;
inline constexpr size_t largest_event = size_t{16} << 10;

constexpr size_t padded_to(size_t size, size_t alignment) { return (size + alignment - 1) & ~(alignment - 1); }

// Below these, a tag is a VariantType.
enum class ValueTag : uint8_t {
    unsigned_number = 64,
    object_id,  // Laid out as an object is.
    variant_type,
    variant_operator,
    utf8,
    latin1,
    utf16,
    call_error,
    word,  // Bytes that are shown as they are, such as "<pointer>".
};

constexpr ValueTag tag_of(VariantType type) { return static_cast<ValueTag>(type); }

// Then comes the payload. A container's is its size as a uint32 and then its first elements, which are values in turn
// unless they are plain numbers. An object's is a CapturedObject and then its class's name; a null one's is empty.
struct ValueHeader {
    Role role;
    ValueTag tag;
    uint16_t size : 15;
    uint16_t is_abridged : 1;

    const char* payload() const { return reinterpret_cast<const char*>(this + 1); }
    const char* end() const { return payload() + padded_to(size, sizeof(ValueHeader)); }
    template <class T>
    T read() const {
        T value;
        std::memcpy(static_cast<void*>(&value), payload(), sizeof value);
        return value;
    }
};
static_assert(sizeof(ValueHeader) == 4);

struct [[gnu::packed]] CapturedObject {
    ObjectId id;
    uint32_t number;  // 0 for one that was freed before the record first met it.
};

// Values that follow one another.
struct ValueRange {
    struct Iterator {
        const char* address;
        const ValueHeader& operator*() const { return *reinterpret_cast<const ValueHeader*>(address); }
        void operator++() { address = (**this).end(); }
        bool operator==(const Iterator&) const = default;
    };

    Iterator first;
    Iterator last;

    Iterator begin() const { return first; }
    Iterator end() const { return last; }
};

struct Event {
    enum Kind : uint8_t { entered_host, entered_extension, returned };

    uint16_t size;
    Kind kind;
    int8_t level;    // Of an entry.
    uint32_t place;  // The thread's number, and in the upper half the depth of its calls.

    uint16_t thread() const { return static_cast<uint16_t>(place); }
    uint16_t depth() const { return static_cast<uint16_t>(place >> 16); }
    inline ValueRange values() const;
};

// Aligned only as values are, so that events need no padding.
struct [[gnu::packed]] EntryEvent : Event {
    const Callee* callee;
    CallSite site;
};

ValueRange Event::values() const {
    const char* start = reinterpret_cast<const char*>(this);
    return {{start + (kind == returned ? sizeof(Event) : sizeof(EntryEvent))}, {start + size}};
}

}  // namespace fake_godot::host
