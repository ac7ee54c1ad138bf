# shellcheck shell=bash source=tests/package/common.sh
# Builds a CMake project that fetches fake-godot from a git URL.
. "$SOURCE_DIR/tests/package/common.sh"

skip_without git
# A repository of the files as they are now, committed or not.
unset "${!GIT_@}"
git init --quiet --initial-branch=main repository
cp -r "$SOURCE_DIR"/{CMakeLists.txt,cmake,host,mocks,fixtures} repository
git -C repository add .
git -C repository -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit --quiet --message=All

enter_game
write_cmake_lists cmake_fetched
sed -i "s|/path/or/url/of/fake-godot|file://$work/repository|" CMakeLists.txt
if [[ -z ${FAKE_GODOT_TEST_FULL_BUILD:-} ]]; then
    cmake -S . -B build -DCMAKE_CXX_COMPILER_LAUNCHER="bash;$here/reuse_object.sh" -DFAKE_GODOT_UNITY_BUILD="$UNITY_BUILD"
fi
run_example sh_cmake | tee run.log
expect_text "100% tests passed out of 2" run.log

if find build -name 'libfake_godot_boost.*' -o -name 'libfake_godot_doctest.*' | grep .; then fail "nobody asked for these"; fi
cmake --install build --prefix "$work/installed"
[[ ! -e $work/installed ]] || fail "fake-godot was installed with the project"
