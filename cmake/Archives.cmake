# `cpack` makes a tarball, and a .deb where Debian's tools are present.

set(CPACK_PACKAGE_NAME fake-godot)
set(CPACK_PACKAGE_VERSION ${FAKE_GODOT_RELEASE})
set(CPACK_PACKAGE_FILE_NAME fake-godot-${FAKE_GODOT_RELEASE}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The fake-godot authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY ${FAKE_GODOT_SUMMARY})
set(CPACK_PACKAGE_DESCRIPTION "Loads an unmodified C, godot-cpp or Rust extension without the engine, checks it
for faults, and unit-tests it from GoogleTest, Boost.Test or doctest.")
# A crash's stack names the host's functions from the symbol table.
set(CPACK_STRIP_FILES OFF)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_GENERATOR TGZ)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git(/|$)" "^${PROJECT_SOURCE_DIR}/build[^/]*/" "/target/")

find_program(FAKE_GODOT_DPKG_SHLIBDEPS dpkg-shlibdeps)
if(FAKE_GODOT_DPKG_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libgmock-dev | libboost-test-dev | doctest-dev")

include(CPack)
