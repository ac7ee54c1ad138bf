# shellcheck shell=bash source=tests/package/common.sh
# What a user is told when a library is not installed.
. "$SOURCE_DIR/tests/package/common.sh"

configure=(cmake -S "$SOURCE_DIR" -B build -DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON -DCMAKE_DISABLE_FIND_PACKAGE_pugixml=ON)
"${configure[@]}" >configure.log 2>&1
expect_text "built without its own tests" configure.log
expect_text "apt-get install libgmock-dev libpugixml-dev" configure.log
expect_refusal "Or pass -DFAKE_GODOT_BUILD_TESTS=OFF" "${configure[@]}" -DFAKE_GODOT_BUILD_TESTS=ON
expect_refusal "apt-get install nlohmann-json3-dev" "${configure[@]}" -DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON

install_and_move

# configure_project LANGUAGE LINE...
configure_project() {
    mkdir -p "$1"
    printf '%s\n' "cmake_minimum_required(VERSION 3.16)" "project(User $1)" "${@:2}" >"$1/CMakeLists.txt"
    cmake -S "$1" -B "$1/build" -DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON
}
find="find_package(FakeGodot REQUIRED)"
configure_project NONE "$find" "enable_testing()" "fake_godot_add_check(check \"$BINARY_DIR/sample_extensions/c\")"
ctest --test-dir NONE/build --no-tests=error

expect_refusal "add CXX to the languages" configure_project NONE "$find" "fake_godot_add_test(tests SOURCES a.cpp)"
expect_refusal "libgmock-dev" configure_project CXX "$find" "fake_godot_add_test(tests SOURCES a.cpp)"
expect_refusal "libgmock-dev" configure_project CXX "find_package(FakeGodot REQUIRED COMPONENTS gtest)"
expect_refusal "no adapter for catch2" configure_project CXX "find_package(FakeGodot REQUIRED COMPONENTS catch2)"
configure_project CXX "find_package(FakeGodot REQUIRED OPTIONAL_COMPONENTS gtest)"
