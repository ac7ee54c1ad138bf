#include "host/values/text/unicode_errors.hpp"

#include <charconv>
#include <iterator>
#include <string>

#include "host/diagnostics/output.hpp"
#include "host/values/text/characters.hpp"

namespace fake_godot::host {
namespace {

void print_unicode_error(std::string_view opening, std::string_view message, const uint32_t* number) {
    Printed line;
    line.kind = PrintKind::error_output;
    line.text = opening;
    for (const char character : message) {
        if (character == '#') {
            char digits[8];
            line.text.append(digits, std::to_chars(digits, std::end(digits), *number++, 16).ptr);
        } else {
            line.text += character;
        }
    }
    line.text += '\n';
    print(line);
}

}  // namespace

void complain_of_text(std::string_view message, std::initializer_list<uint32_t> numbers) {
    print_unicode_error("Unicode parsing error: ", message, numbers.begin());
}

char32_t replace_bad_text(std::string_view message, std::initializer_list<uint32_t> numbers) {
    print_unicode_error("Unicode parsing error, some characters were replaced with \uFFFD (U+FFFD): ", message,
                        numbers.begin());
    return replacement_character;
}

}  // namespace fake_godot::host
