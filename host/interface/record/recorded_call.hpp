// Reads the record. Calls and values are small views that are decoded on demand, and last as long as this host.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "host/diagnostics/call_site.hpp"
#include "host/objects/library.hpp"
#include "host/values/variant.hpp"

namespace fake_godot::host {

struct Event;
struct EntryEvent;
struct ValueHeader;

// A value as it was at the time of its call.
class RecordedValue {
public:
    explicit RecordedValue(const ValueHeader& header) : header_(&header) {}

    // `"speed"`, `Vector2(1.0, 2.0)`, `Enemy#2`: valid UTF-8 on one line, with no address or id.
    std::string text() const;
    // Text without its quotes and escapes; anything else as above.
    std::string plain_text() const;
    // Nothing for a raw pointer, a custom Callable, a value that was too large to keep whole, and an object that has
    // been freed since. C strings give a String, and containers come back untyped.
    std::optional<Variant> value() const;
    // None where it was no object. Still known once the object is freed.
    ObjectId object_id() const;
    // The class of an object, otherwise the Variant type; empty where there is neither.
    std::string type_name() const;

private:
    const ValueHeader* header_;
};

class RecordedCall {
public:
    enum Direction { to_host, to_extension };

    // `returned` is null for a call that is unfinished.
    RecordedCall(const EntryEvent& entry, const Event* returned) : entry_(&entry), returned_(returned) {}

    Direction direction() const;
    // "object_method_bind_ptrcall". For a pointer that the interface handed out, its type:
    // "GDExtensionPtrBuiltInMethod". Towards the extension, the kind of callback: "initialize", "virtual_method".
    std::string function() const;
    // The class or builtin type; empty for a utility or a plain interface function. Through a method bind it is the
    // class that declares the method, and by name it is the receiver's.
    std::string owner() const;
    // The method or utility function; empty for a plain interface function.
    std::string member() const;
    // The most telling of the above: "Node.add_child", "sin" or "mem_alloc".
    std::string name() const;

    std::optional<RecordedValue> receiver() const;
    // A method's own arguments, or an interface function's without its outputs.
    std::vector<RecordedValue> arguments() const;
    std::optional<RecordedValue> result() const;
    // The other outputs, such as r_valid, and the call error if there was one.
    std::vector<RecordedValue> outputs() const;

    bool is_finished() const { return returned_ != nullptr; }
    // As thread_number() gives it: 1 is the main thread.
    int thread() const;
    // How many calls on its thread it lies within.
    int depth() const;
    Level level() const;
    CallSite site() const;

    // `Node.add_child(Enemy#2, false, 0) on Node#1`.
    std::string call_text() const;
    // ` -> 3, true`, or empty where there is no result.
    std::string result_text() const;
    // Both, with "extension: " before a call to the extension and " (unfinished)" after one that is.
    std::string text() const;

private:
    const EntryEvent* entry_;
    const Event* returned_;
};

// A moment in the record, for reading the calls of a scope.
enum class RecordMark : size_t { start = 0, end = SIZE_MAX };
RecordMark record_mark();

// The calls that began between the marks, in that order. Check record_overflowed(): if so, later calls are missing.
std::vector<RecordedCall> recorded_calls(RecordMark from = RecordMark::start, RecordMark to = RecordMark::end);

}  // namespace fake_godot::host
