# Compiler settings. They reach only this project's targets, never those of a project that includes it.

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "fake-godot needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
else()
    include(cmake/Subproject.cmake)
endif()

if(CMAKE_BUILD_TYPE MATCHES "Rel" OR NOT CMAKE_BUILD_TYPE OR NOT PROJECT_IS_TOP_LEVEL)
    set(FAKE_GODOT_IS_OPTIMIZED ON)
endif()
option(FAKE_GODOT_UNITY_BUILD "Compile each folder as one file" ${FAKE_GODOT_IS_OPTIMIZED})

# CMAKE_C_STANDARD would add no flag for GCC's default, and clang-tidy has another.
add_compile_options($<$<COMPILE_LANGUAGE:C>:-std=gnu23>)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
if(FAKE_GODOT_WARNINGS_AS_ERRORS)
    add_compile_options(-Werror)
endif()

# The C interface passes every value as void*, and the engine rounds after each float operation.
add_compile_options(-fno-strict-aliasing -ffp-contract=off)
