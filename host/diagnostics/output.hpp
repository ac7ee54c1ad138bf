// What the engine would print: its own errors, and what the extension asks it to.
#pragma once

#include <functional>
#include <string>

#include "host/platform/concat.hpp"

namespace fake_godot::host {

enum class PrintKind { output, error_output, warning, error, script_error };

struct Printed {
    PrintKind kind = PrintKind::output;
    std::string text;  // Plain output brings its own line ends.
    bool from_extension = false;
    std::string function;
    std::string file;
    int line = 0;
};

void print(const Printed& printed);

// As the engine's console shows it: "ERROR: text\n   at: function (file:line)\n".
std::string console_text(const Printed& printed);

// Takes the console's place for as long as this host lasts.
void redirect_output(std::function<void(const Printed&)> sink);

[[gnu::cold]] void print_engine_message(PrintKind kind, std::string text);

// Use these exactly where the engine prints an "ERROR:" or a "WARNING:" line.
template <class... Pieces>
[[gnu::cold, gnu::noinline]] void engine_error(const Pieces&... pieces) {
    print_engine_message(PrintKind::error, concat(pieces...));
}

template <class... Pieces>
[[gnu::cold, gnu::noinline]] void engine_warning(const Pieces&... pieces) {
    print_engine_message(PrintKind::warning, concat(pieces...));
}

[[gnu::cold]] void print_index_error(std::string_view what, long long index, long long size);

// Prints the engine's error for an index out of bounds.
inline bool check_index(std::string_view what, long long index, long long size) {
    if (index >= 0 && index < size) [[likely]] {
        return true;
    }
    print_index_error(what, index, size);
    return false;
}

}  // namespace fake_godot::host
