#include "host/platform/charsets.hpp"

#include <iconv.h>

#include <cerrno>
#include <cstdint>
#include <cstring>

#include "host/platform/concat.hpp"

namespace fake_godot::host {

Transcoded transcode(std::string_view bytes, const std::string& from, const std::string& to) {
    const iconv_t converter = iconv_open(to.empty() ? "UTF-8" : to.c_str(), from.empty() ? "UTF-8" : from.c_str());
    if (reinterpret_cast<intptr_t>(converter) == -1) return {{}, "Unknown encoding"};
    Transcoded result;
    char* input = const_cast<char*>(bytes.data());
    size_t input_left = bytes.size();
    while (input_left > 0 && result.error.empty()) {
        char chunk[4096];
        char* output = chunk;
        size_t room = sizeof chunk;
        if (iconv(converter, &input, &input_left, &output, &room) != static_cast<size_t>(-1) || errno == E2BIG) {
            result.bytes.append(chunk, output);
        } else {
            const int code = errno;
            result = {{}, concat(code, " - ", std::strerror(code))};
        }
    }
    iconv_close(converter);
    return result;
}

}  // namespace fake_godot::host
