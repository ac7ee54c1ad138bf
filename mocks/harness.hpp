// What the parts of the harness share behind its public headers.
#pragma once

#include <functional>
#include <vector>

#include "fake_godot/value.hpp"
#include "host/platform/concat.hpp"
#include "host/values/argument_buffer.hpp"

namespace fake_godot {

using host::concat;

// A Where without a file stands for the last line that the harness was called from.
void fail(Where where, const std::string& message);
[[noreturn]] void abort_test(Where where, const std::string& message);
// Tells the reporter either way, and returns `holds`.
bool conclude(bool holds, Where where, const std::function<std::string()>& message);

// Findings and printed errors are put down to the test's last line that called the harness.
void note_test_line(Where where);
Where last_test_line();

// Runs test code that the extension's frames lie beneath, so nothing may be thrown. Tells whether it returned.
bool run_shielded(Where where, const std::function<void()>& body);

// Notes the line, and starts the test's host if it has none yet. The fixtures supply the way to.
void require_host(Where where);
extern void (*start_test_host)(Where where);

// Mocks verify their expectations as they go.
void destroy_kept_for_test();

struct ValueAccess {
    // Fails the test for a value that was released.
    static const host::Variant& variant(const Value& value);
    static Value value(host::Variant variant);

    // Values made from now on are the new test's.
    static void begin_test();
    // Empties those of the test's values that hold an object or a callable, or with `all` any memory.
    static void release_test_values(bool all);

    static void enlist(Value& value);
    static void delist(Value& value);
    static host::Variant& storage(const Value& value);
    // Of a value that the record could not keep whole.
    static Value abridged(const std::string& text);
    static bool is_abridged(const Value& value) { return value.is_abridged_; }
    static bool is_released(const Value& value) { return value.is_released_; }
};

inline const host::Variant& variant_of(const Value& value) { return ValueAccess::variant(value); }
inline Value value_of(host::Variant variant) { return ValueAccess::value(std::move(variant)); }
Args values_of(host::Arguments arguments);

class BorrowedArguments : public host::ArgumentBuffer {
public:
    explicit BorrowedArguments(const Args& values) {
        for (const Value& value : values) add(variant_of(value));
    }
};

// As operator<< writes it.
std::string shown(const Value& value);
// "(1, \"two\")".
std::string shown(const Args& arguments);

}  // namespace fake_godot
