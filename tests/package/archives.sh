# shellcheck shell=bash source=tests/package/common.sh
# cpack's tarball and .deb, each unpacked and run.
. "$SOURCE_DIR/tests/package/common.sh"

skip_without dpkg-shlibdeps file
flock "$EXAMPLES" cpack --config "$BINARY_DIR/CPackConfig.cmake" -B .

tar --extract --file fake-godot-*.tar.gz
dpkg-deb --extract fake-godot_*.deb deb
for tree in fake-godot-*/ deb/usr; do
    # The executable's data is inside it.
    cp "$tree/bin/fake-godot" alone
    ./alone check "$BINARY_DIR/sample_extensions/c" >check.log
    expect_text "no leaks" check.log
    find "$tree" -printf '%f\n' >files.log
    for file in libfake_godot.so.0 FakeGodotConfig.cmake fake-godot-gtest.pc interface_types.hpp NOTICE; do
        expect_text "$file" files.log
    done
done

dpkg-deb --field fake-godot_*.deb Depends | tee depends.log
for package in libc6 libstdc++6 libffi libutf8proc libmbedcrypto zlib1g libzstd libbrotli libpcre2-32 libpng; do
    expect_text "$package" depends.log
done
if grep -E 'gtest|gmock|boost|doctest' depends.log; then fail "the package must not depend on a test framework"; fi
