# A project with a GoogleTest of its own, and with settings that would break fake-godot if they reached it.
cmake_minimum_required(VERSION 4.4)
project(Parent CXX)

set(CMAKE_CXX_STANDARD 11)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-O0 -fno-exceptions -fno-rtti -ffast-math -Werror -Wpadded)
file(WRITE ${PROJECT_BINARY_DIR}/include/unistd.h "#error The parent's include folder reached fake-godot.\n")
include_directories(${PROJECT_BINARY_DIR}/include)
link_libraries(the_parents_library)

# Every variable and cache entry, but for fake-godot's own and the results of searches.
function(describe_settings output)
    get_cmake_property(names VARIABLES)
    list(FILTER names EXCLUDE REGEX "^(FAKE_GODOT_|FakeGodot_|FIND_PACKAGE_|CMAKE_HAVE_.*PTHREAD|ARG|output|CMAKE_CURRENT_)|_DIR$")
    list(REMOVE_DUPLICATES names)
    get_directory_property(text COMPILE_OPTIONS)
    foreach(name IN LISTS names)
        string(APPEND text "\n${name}=${${name}}")
    endforeach()
    file(WRITE ${PROJECT_BINARY_DIR}/${output} "${text}\n")
endfunction()

describe_settings(before.txt)
add_subdirectory($ENV{SOURCE_DIR} fake-godot)
describe_settings(after.txt)

add_library(own_gmock INTERFACE)
add_library(GTest::gmock ALIAS own_gmock)
target_compile_definitions(own_gmock INTERFACE THE_PARENTS_GMOCK)

file(WRITE ${PROJECT_BINARY_DIR}/own_test.cpp "")
add_executable(own_test EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/own_test.cpp)
target_link_libraries(own_test FakeGodot::gtest)
