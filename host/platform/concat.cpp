#include "host/platform/concat.hpp"

#include <array>
#include <charconv>

namespace fake_godot::host {
namespace {

template <class Number>
std::string shortest_text(Number number) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

}  // namespace

TextPiece::TextPiece(double number) : owned_(shortest_text(number)) {}

std::string TextPiece::signed_text(long long number) { return shortest_text(number); }

std::string TextPiece::unsigned_text(unsigned long long number) { return shortest_text(number); }

std::string join_pieces(std::initializer_list<TextPiece> pieces) {
    std::string text;
    for (const TextPiece& piece : pieces) text += piece.view();
    return text;
}

}  // namespace fake_godot::host
