# A godot-cpp extension with a black-box check and a white-box suite.

set(FAKE_GODOT_GODOT_CPP "" CACHE PATH "A godot-cpp checkout, already built as template_debug, for the godot-cpp sample")
if(NOT FAKE_GODOT_GODOT_CPP)
    add_test(NAME godot_cpp_sample COMMAND ${CMAKE_COMMAND} -E echo "Skipped: set FAKE_GODOT_GODOT_CPP to a built godot-cpp.")
    set_tests_properties(godot_cpp_sample PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped" LABELS godot_cpp)
    return()
endif()

file(GLOB godot_cpp_archives ${FAKE_GODOT_GODOT_CPP}/bin/libgodot-cpp*template_debug*.a)
if(NOT godot_cpp_archives OR NOT EXISTS ${FAKE_GODOT_GODOT_CPP}/gen/include)
    message(FATAL_ERROR "FAKE_GODOT_GODOT_CPP is ${FAKE_GODOT_GODOT_CPP}, which lacks gen/include or "
        "bin/libgodot-cpp*template_debug*.a. Build godot-cpp there first.")
endif()
list(GET godot_cpp_archives 0 godot_cpp_archive)
add_library(built_godot_cpp STATIC IMPORTED GLOBAL)
set_target_properties(built_godot_cpp PROPERTIES IMPORTED_LOCATION ${godot_cpp_archive})
target_include_directories(built_godot_cpp INTERFACE
    ${FAKE_GODOT_GODOT_CPP}/include ${FAKE_GODOT_GODOT_CPP}/gen/include ${FAKE_GODOT_GODOT_CPP}/gdextension)

# These change the layout of godot-cpp's classes, so they must be those that it was built with.
set(FAKE_GODOT_GODOT_CPP_DEFINITIONS
    DEBUG_ENABLED DEBUG_METHODS_ENABLED HOT_RELOAD_ENABLED THREADS_ENABLED LINUX_ENABLED UNIX_ENABLED GDEXTENSION
    CACHE STRING "The definitions that FAKE_GODOT_GODOT_CPP was built with")
target_compile_definitions(built_godot_cpp INTERFACE ${FAKE_GODOT_GODOT_CPP_DEFINITIONS})

set(CMAKE_CXX_STANDARD 17)

# The same objects go into the extension and into its white-box test.
add_library(godot_cpp_sample_code OBJECT src/inventory.cpp src/register_types.cpp src/turret.cpp)
target_include_directories(godot_cpp_sample_code PUBLIC src)
target_link_libraries(godot_cpp_sample_code PUBLIC built_godot_cpp)

add_library(godot_cpp_sample MODULE)
target_link_libraries(godot_cpp_sample PRIVATE godot_cpp_sample_code)
foreach(file godot_cpp_sample.gdextension project.godot)
    configure_file(${file} ${file} COPYONLY)
endforeach()

fake_godot_add_check(godot_cpp_sample_check ${CMAKE_CURRENT_BINARY_DIR})

fake_godot_extract_examples(docs/testing.md white_box_example white-box)
fake_godot_add_test(godot_cpp_sample_white_box
    SOURCES ${white_box_example} tests/white_box_suite.cpp LIBRARIES godot_cpp_sample_code)
set_property(TEST godot_cpp_sample_check godot_cpp_sample_white_box APPEND PROPERTY LABELS godot_cpp)
