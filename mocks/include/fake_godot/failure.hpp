// How the harness tells a test framework that something failed, and where.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#define FAKE_GODOT_API __attribute__((visibility("default")))

namespace fake_godot {

// As a defaulted parameter, it is the caller's line.
struct Where {
    Where(const char* in_file = __builtin_FILE(), int on_line = __builtin_LINE()) : file(in_file), line(on_line) {}

    const char* file;
    int line;
};

// A string parameter that remembers the line on which it was written.
struct Name {
    Name(const char* name, const char* file = __builtin_FILE(), int line = __builtin_LINE())
        : text(name), where(file, line) {}
    Name(std::string name, const char* file = __builtin_FILE(), int line = __builtin_LINE())
        : text(std::move(name)), where(file, line) {}

    std::string text;
    Where where;
};

// Ends a test that cannot go on, unless its framework has a way of its own.
struct FAKE_GODOT_API Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// An adapter for a test framework. Without one, a failed assertion throws Failure, and a bad verdict goes to standard
// error and makes the exit status 1.
struct Reporter {
    // Fails the test and returns. May be called on any thread, and from inside the extension.
    void (*fail)(Where where, const std::string& message) = nullptr;
    // Fails the test and throws.
    void (*abort)(Where where, const std::string& message) = nullptr;
    // Optional: an assertion of the harness held.
    void (*pass)(Where where) = nullptr;
};

// Returns the one that it replaces.
FAKE_GODOT_API Reporter set_reporter(const Reporter& reporter);

}  // namespace fake_godot
