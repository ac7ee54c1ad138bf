// Builds messages: concat("index ", 3, " of ", name). Any type with a `utf8()` member is a piece too.
#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>

namespace fake_godot::host {

class TextPiece {
public:
    TextPiece(const char* text) : borrowed_(text ? text : "(null)") {}
    TextPiece(char character) : owned_(1, character) {}
    TextPiece(double number);
    template <std::integral T>
    TextPiece(T number) : owned_(std::is_signed_v<T> ? signed_text(number) : unsigned_text(number)) {}
    template <std::convertible_to<std::string_view> T>
    TextPiece(const T& text) : borrowed_(text) {}
    template <class T>
    TextPiece(const T& text)
        requires requires { text.utf8(); }
        : owned_(text.utf8()) {}

    std::string_view view() const { return owned_.empty() ? borrowed_ : owned_; }

private:
    static std::string signed_text(long long number);
    static std::string unsigned_text(unsigned long long number);

    std::string_view borrowed_;
    std::string owned_;
};

std::string join_pieces(std::initializer_list<TextPiece> pieces);

template <class... Pieces>
[[gnu::cold, gnu::noinline]] std::string concat(const Pieces&... pieces) {
    return join_pieces({TextPiece(pieces)...});
}

}  // namespace fake_godot::host
