# shellcheck shell=bash source=tests/package/common.sh
# add_subdirectory: neither project's settings harm the other, and nothing is built unasked.
. "$SOURCE_DIR/tests/package/common.sh"

cmake -S "$here/parent" -B build
diff build/before.txt build/after.txt || fail "fake-godot changed its parent's settings"

# The command that compiles the first file of a target.
command_of() { grep --max-count=1 "\"command\":.*/$1.dir/" build/compile_commands.json; }
[[ $(command_of fake_godot_values | grep -o ' -O.' | tail -n 1) == " -O2" ]] || fail "the host is not optimized"
[[ $(command_of fake_godot_gtest) == *-DTHE_PARENTS_GMOCK* ]] || fail "the parent's GoogleTest was passed over"
[[ $(command_of own_test) != *@(-O2|-Wall|++20|-fvisibility)* ]] || fail "fake-godot's flags reached the parent"

cmake --build build
if find build -name '*.cpp.o' -o -name '*.cxx.o' | grep .; then fail "nobody asked for these"; fi
if grep -r the_parents_library build/fake-godot || grep -s 'the_parents_library.*fake_godot_cli' build/build.ninja; then
    fail "the parent's libraries reached fake-godot"
fi

cmake --build build --target fake_godot_platform
