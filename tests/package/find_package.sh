# shellcheck shell=bash source=tests/package/common.sh
# Installs, moves the tree, and builds a CMake project against it.
. "$SOURCE_DIR/tests/package/common.sh"

install_and_move
if grep -rIlF -e "$work/first" -e "$SOURCE_DIR/" -e "$BINARY_DIR/" "$prefix"; then fail "these name a path of this machine"; fi
[[ $(find "$prefix" -name gdextension_interface.h) == "$prefix/include/fake_godot/gdextension_interface.h" ]] ||
    fail "our gdextension_interface.h must be installed under fake_godot/ only"
expect_text "Godot Engine contributors" "$prefix/share/doc/fake-godot/NOTICE"
expect_text "MIT License" "$prefix/share/doc/fake-godot/LICENSE"

enter_game
write_cmake_lists cmake_installed
# One framework needs none of the others.
cmake -S . -B build -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON -DCMAKE_DISABLE_FIND_PACKAGE_doctest=ON --no-warn-unused-cli
run_example sh_cmake | tee run.log
expect_text "100% tests passed out of 2" run.log
readelf --dynamic build/game_tests >dynamic.log
expect_text "[libfake_godot.so.0." dynamic.log

run_example sh_check
run_example sh_ci
expect_text '<testcase' check.xml
expect_text 'name="game_tests"' build/tests.xml

if [[ -x $BINARY_DIR/sample_extensions/c/c_sample_doctest ]]; then
    echo 'fake_godot_add_test(more FRAMEWORK doctest SOURCES doctest_test.cpp)' >>CMakeLists.txt
    cmake -S . -B build -DCMAKE_DISABLE_FIND_PACKAGE_doctest=OFF
    cmake --build build --target more
    build/more | tee more.log
    expect_text "1 passed" more.log
fi

rm project/libgame.so
expect_refusal "2 tests failed out of 2" ctest --test-dir build --tests-regex game
