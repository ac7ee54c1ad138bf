// libFuzzer's entry points. It leaves options that start with two dashes to us: --target=NAME.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "tests/fuzz/targets.hpp"

namespace {

const fake_godot::host::FuzzTarget* chosen_target = nullptr;

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    constexpr std::string_view option = "--target=";
    for (const std::string_view argument : std::span(*arguments, *count)) {
        if (argument.starts_with(option))
            chosen_target = fake_godot::host::find_fuzz_target(argument.substr(option.size()));
    }
    if (chosen_target) return 0;
    std::fputs("Pass --target=NAME, where NAME is a folder in tests/fuzz/seeds.\n", stderr);
    std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
    static const auto* host [[maybe_unused]] = new fake_godot::host::FuzzHost;
    chosen_target->accepts({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
