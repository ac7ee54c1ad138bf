# shellcheck shell=bash source=tests/package/common.sh
# Installs, moves the tree, and builds against it with SCons and with a plain compiler command.
. "$SOURCE_DIR/tests/package/common.sh"

skip_without pkg-config scons
if [[ $CXXFLAGS == *-fsanitize* ]]; then echo "Skipped: the docs' SConstruct has no sanitizer." && exit 77; fi
install_and_move
enter_game

cat "$here/game/SConstruct" "$EXAMPLES/python" >SConstruct
cp "$EXAMPLES/cpp_main" tests/main.cpp
run_example sh_scons | tee run.log
expect_text "[ PASSED ] 1 test." run.log

# Where the framework is installed, the sample has a suite for it.
build_and_run() {
    local flags
    [[ -x $BINARY_DIR/sample_extensions/c/c_sample_$1 ]] || return 0
    # shellcheck disable=SC2162  # pkg-config escapes spaces with backslashes.
    read -a flags < <(pkg-config --cflags --libs "fake-godot-$1")
    "$CXX" -std=c++17 -include "fake_godot/$1_main.hpp" "$1_test.cpp" "${flags[@]}" -o "$1_tests"
    "./$1_tests" 2>&1 | tee run.log
    expect_text "$2" run.log
}
build_and_run boost "Running 1 test case"
build_and_run doctest "1 passed"
