# Each library becomes a target named dependency::NAME.

find_package(Threads REQUIRED)

# The Debian packages that are lacking, and those whose code ends up in our binaries.
set(missing_packages "")
set(FAKE_GODOT_BUNDLED_PACKAGES nlohmann-json3-dev libgcc-s1)

if(NOT TARGET nlohmann_json::nlohmann_json)
    find_package(nlohmann_json 3.10 CONFIG QUIET)
endif()
if(NOT TARGET nlohmann_json::nlohmann_json)
    list(APPEND missing_packages nlohmann-json3-dev)
endif()

option(FAKE_GODOT_STATIC_DEPENDENCIES "Link libraries into the executable, which makes it start sooner" ON)

# Executables take the static library where there is one. The shared library takes the shared one, because
# distributions do not build their static libraries as position-independent code.
function(fake_godot_dependency name header library package)
    find_path(FAKE_GODOT_${name}_INCLUDE ${header})
    find_library(FAKE_GODOT_${name}_SHARED ${library})
    find_library(FAKE_GODOT_${name}_STATIC lib${library}.a)
    if(NOT FAKE_GODOT_${name}_INCLUDE OR NOT FAKE_GODOT_${name}_SHARED)
        set(missing_packages ${missing_packages} ${package} PARENT_SCOPE)
        return()
    endif()
    set(for_executables ${FAKE_GODOT_${name}_SHARED})
    if(FAKE_GODOT_STATIC_DEPENDENCIES AND FAKE_GODOT_${name}_STATIC)
        set(for_executables ${FAKE_GODOT_${name}_STATIC})
        set(FAKE_GODOT_BUNDLED_PACKAGES ${FAKE_GODOT_BUNDLED_PACKAGES} ${package} PARENT_SCOPE)
    endif()
    add_library(dependency::${name} INTERFACE IMPORTED)
    target_include_directories(dependency::${name} INTERFACE ${FAKE_GODOT_${name}_INCLUDE})
    target_link_libraries(dependency::${name} INTERFACE
        "$<IF:$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>,${for_executables},${FAKE_GODOT_${name}_SHARED}>" ${ARGN})
endfunction()

fake_godot_dependency(ffi ffi.h ffi libffi-dev)
fake_godot_dependency(utf8proc utf8proc.h utf8proc libutf8proc-dev)
fake_godot_dependency(mbedcrypto mbedtls/sha256.h mbedcrypto libmbedtls-dev)
fake_godot_dependency(zlib zlib.h z zlib1g-dev)
fake_godot_dependency(zstd zstd.h zstd libzstd-dev)
fake_godot_dependency(brotli_common brotli/types.h brotlicommon libbrotli-dev)
fake_godot_dependency(brotli brotli/decode.h brotlidec libbrotli-dev dependency::brotli_common)
fake_godot_dependency(pcre2 pcre2.h pcre2-32 libpcre2-dev)
fake_godot_dependency(png png.h png libpng-dev dependency::zlib)
# It demangles Rust, and comes only as a static library, which is position-independent.
fake_godot_dependency(iberty libiberty/demangle.h iberty libiberty-dev)

if(missing_packages)
    list(REMOVE_DUPLICATES missing_packages)
    list(JOIN missing_packages " " missing_packages)
    message(FATAL_ERROR "fake-godot needs libraries that are not installed. On Debian and Ubuntu:\n"
        "  sudo apt-get install ${missing_packages}")
endif()

# Debian keeps libbacktrace in the folder of its own GCC, which need not be the compiler in use. Only its own header is
# copied, since the others there are that compiler's alone.
file(GLOB gcc_folders /usr/lib/gcc/${CMAKE_SYSTEM_PROCESSOR}-*/*)
find_library(FAKE_GODOT_backtrace_STATIC libbacktrace.a PATHS ${gcc_folders})
find_file(FAKE_GODOT_backtrace_HEADER backtrace.h PATHS ${gcc_folders} PATH_SUFFIXES include)
if(NOT FAKE_GODOT_backtrace_STATIC OR NOT FAKE_GODOT_backtrace_HEADER)
    message(FATAL_ERROR "fake-godot needs libbacktrace. On Debian and Ubuntu it comes with the package gcc.")
endif()
configure_file(${FAKE_GODOT_backtrace_HEADER} ${PROJECT_BINARY_DIR}/backtrace/backtrace.h COPYONLY)
add_library(dependency::backtrace STATIC IMPORTED)
set_target_properties(dependency::backtrace PROPERTIES
    IMPORTED_LOCATION ${FAKE_GODOT_backtrace_STATIC} INTERFACE_INCLUDE_DIRECTORIES ${PROJECT_BINARY_DIR}/backtrace)
