#include "host/platform/console.hpp"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>

namespace fake_godot::host {
namespace {

std::FILE* file_of(Stream stream) { return stream == Stream::output ? stdout : stderr; }

}  // namespace

void write_to(Stream stream, std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), file_of(stream));
    std::fflush(file_of(stream));
}

bool is_terminal(Stream stream) { return isatty(fileno(file_of(stream))) != 0; }

bool shows_colour(Stream stream) {
    const char* refusal = std::getenv("NO_COLOR");
    return is_terminal(stream) && (!refusal || !*refusal);
}

}  // namespace fake_godot::host
