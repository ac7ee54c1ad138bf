# For FetchContent and add_subdirectory. These settings end with this folder, and none goes into the cache.

# Only what the including project's tests use is built.
set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)

# That project's folders may hold an older gdextension_interface.h, and its libraries a binding.
set_directory_properties(PROPERTIES INCLUDE_DIRECTORIES "" LINK_LIBRARIES "")
foreach(setting UNITY_BUILD INTERPROCEDURAL_OPTIMIZATION CXX_CLANG_TIDY CXX_CPPCHECK CXX_INCLUDE_WHAT_YOU_USE)
    set(CMAKE_${setting} "")
endforeach()

# Its flags stay, since some choose the standard library or its layout. These come after them, so that the host is fast
# in a debug build too, can throw, rounds as the engine does, and is not held to that project's warnings.
add_compile_options(-O2 -fexceptions -frtti -fno-fast-math -w)
# Linking with -Ofast or -ffast-math would flush tiny floats to zero for the whole process.
add_link_options(-O2 -fno-fast-math)
