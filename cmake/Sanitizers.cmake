# Builds the project under a sanitizer, for ./dev sanitize and ./dev fuzz.

set(FAKE_GODOT_SANITIZE "" CACHE STRING "Build under a sanitizer: address, which includes undefined, or thread")
option(FAKE_GODOT_FUZZ "Link the targets of tests/fuzz to libFuzzer. Needs Clang and FAKE_GODOT_SANITIZE=address" OFF)

if(FAKE_GODOT_FUZZ AND NOT (CMAKE_CXX_COMPILER_ID MATCHES Clang AND FAKE_GODOT_SANITIZE STREQUAL address))
    message(FATAL_ERROR "FAKE_GODOT_FUZZ needs Clang and FAKE_GODOT_SANITIZE=address.")
endif()

if(NOT FAKE_GODOT_SANITIZE)
    return()
elseif(FAKE_GODOT_SANITIZE STREQUAL address)
    set(sanitizer_flags "-fsanitize=address,undefined -fno-sanitize-recover=all")
elseif(FAKE_GODOT_SANITIZE STREQUAL thread)
    set(sanitizer_flags "-fsanitize=thread")
else()
    message(FATAL_ERROR "FAKE_GODOT_SANITIZE is address or thread, not ${FAKE_GODOT_SANITIZE}.")
endif()
string(APPEND CMAKE_C_FLAGS " ${sanitizer_flags} -fno-omit-frame-pointer")
string(APPEND CMAKE_CXX_FLAGS " ${sanitizer_flags} -fno-omit-frame-pointer")
