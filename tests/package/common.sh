# shellcheck shell=bash
# Moves into an empty folder, and defines what the tests share. CMakeLists.txt sets the upper-case variables.
set -euo pipefail

readonly here=$SOURCE_DIR/tests/package
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
readonly prefix="$work/moved prefix"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

skip_without() {
    local tool
    for tool; do
        command -v "$tool" >/dev/null || { echo "Skipped: there is no $tool." && exit 77; }
    done
}

# CMake wraps its messages, so runs of white space count as one.
expect_text() {
    local text
    text=$(tr -s '[:space:]' ' ' <"$2")
    [[ $text == *"$1"* ]] || { cat "$2" && fail "$2 lacks: $1"; }
}

expect_refusal() {
    if "${@:2}" >"$work/refusal.log" 2>&1; then fail "this should have failed: ${*:2}"; fi
    expect_text "$1" "$work/refusal.log"
}

run_example() { bash -e "$EXAMPLES/$1"; }

install_and_move() {
    # Installing writes a list of files into the build folder, and the tests run side by side.
    flock "$EXAMPLES" cmake --install "$BINARY_DIR" --prefix "$work/first" >/dev/null
    mv "$work/first" "$prefix"
    local pkg_config_files=("$prefix"/lib*/pkgconfig)
    export PATH="$prefix/bin:$PATH" PKG_CONFIG_PATH=${pkg_config_files[0]}
}

# The layout of docs/getting-started.md, without a build file.
enter_game() {
    local sample=$SOURCE_DIR/sample_extensions/c
    mkdir -p "$work/my game"/{src,project,tests}
    cd "$work/my game"
    cp "$sample"/*.[ch] "$BINARY_DIR/generated/gdextension_interface.h" src
    cp "$sample"/{project.godot,main.tscn} project
    sed s/libc_sample/libgame/ "$sample/c_sample.gdextension" >project/game.gdextension
    # Without its #line, which would send `load` to the checkout.
    sed 1d "$EXAMPLES/cpp" >tests/game_test.cpp
    cp "$here"/game/*.cpp .
}

# The argument names the example that brings fake-godot in.
write_cmake_lists() { cat "$here/game/CMakeLists.txt" "$EXAMPLES/$1" "$EXAMPLES/cmake_tests" >CMakeLists.txt; }
