# shellcheck shell=bash
# A compiler launcher that spares the FetchContent test a second compile of the host, which takes minutes. It takes an
# object from the main build where that has it. The lowest layer and the embedded tables are always compiled.
set -eu

object=$(realpath --canonicalize-missing "${*: -3:1}")
built=$BINARY_DIR/${object#*/fakegodot-build/}
if [[ -f $built && $built != */fake_godot_platform.dir/* && $built != */embedded.cpp.o ]]; then
    : >"$object.d"
    exec cp "$built" "$object"
fi
exec "$@"
