#include <cstdio>
#include <cstdlib>

#include "host/cli/commands.hpp"

int main(int count, char** arguments) {
    const int status = fake_godot::host::run_command_line({arguments + 1, arguments + count});
    // With --in-process, static destructors may have run already.
    std::fflush(nullptr);
    std::_Exit(status);
}
