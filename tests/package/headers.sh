# shellcheck shell=bash source=tests/package/common.sh
# Each installed header compiles on its own as C++17, without a warning, with each compiler that is present.
. "$SOURCE_DIR/tests/package/common.sh"

install_and_move
cd "$prefix/include"

# compile COMPILER HEADER [FLAG...]
compile() {
    echo "$1 $2"
    echo "#include <$2>" | "$1" -x c++ -std=c++17 -fsyntax-only -Wall -Wextra -Wpedantic -Werror -I . "${@:3}" -
}

for compiler in g++ clang++; do
    command -v "$compiler" >/dev/null || continue
    for header in fake_godot.h fake_godot/*.h fake_godot/*.hpp; do
        name=$(basename "$header" .hpp)
        case $name in
        *_main) ;; # pkg_config.sh builds these.
        boost | doctest) if [[ -x $BINARY_DIR/sample_extensions/c/c_sample_$name ]]; then compile "$compiler" "$header"; fi ;;
        godot_cpp)
            [[ -n $GODOT_CPP ]] || continue
            compile "$compiler" "$header" -include fake_godot/interface_mock.hpp -include fake_godot/gtest.hpp \
                -isystem "$GODOT_CPP/include" -isystem "$GODOT_CPP/gen/include" -isystem "$GODOT_CPP/gdextension"
            ;;
        *) compile "$compiler" "$header" ;;
        esac
    done
done
echo "#include <fake_godot.h>" | "$CC" -x c -std=c99 -fsyntax-only -Wall -Wextra -Wpedantic -Werror -I . -

# A binding's header wins, even from a folder that comes after ours.
mkdir "$work/binding"
touch "$work/binding/gdextension_interface.h"
"$CXX" -x c++ -std=c++17 -M -I . -isystem "$work/binding" fake_godot/interface_mock.hpp >"$work/includes.log"
expect_text binding/gdextension_interface.h "$work/includes.log"
if grep fake_godot/gdextension_interface.h "$work/includes.log"; then fail "both copies were included"; fi
