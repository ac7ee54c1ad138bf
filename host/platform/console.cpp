#include "host/platform/console.hpp"

#include <fcntl.h>
#include <poll.h>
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

bool has_lost_text(Stream stream) { return std::ferror(file_of(stream)) != 0; }

bool has_lost_reader(Stream stream) {
    pollfd watched{fileno(file_of(stream)), POLLOUT, 0};
    return poll(&watched, 1, 0) > 0 && (watched.revents & POLLERR) != 0;
}

void reserve_standard_streams() {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; ++descriptor) {
        if (fcntl(descriptor, F_GETFD) < 0) open("/dev/null", O_RDWR);
    }
}

bool is_terminal(Stream stream) { return isatty(fileno(file_of(stream))) != 0; }

bool shows_colour(Stream stream) {
    const char* refusal = std::getenv("NO_COLOR");
    return is_terminal(stream) && (!refusal || !*refusal);
}

}  // namespace fake_godot::host
