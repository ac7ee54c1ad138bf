# The two commands that an extension's CMakeLists.txt uses.

# fake_godot_add_test(NAME SOURCES file... [FRAMEWORK gtest|boost|doctest] [LIBRARIES target...] [DEPENDS target...]
#                     [WORKING_DIRECTORY folder] [ARGUMENTS argument...])
#
# Builds a test program and registers it with CTest, under the framework's name as a label. LIBRARIES are linked, as a
# white-box test's extension is; DEPENDS are only built first.
function(fake_godot_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "FRAMEWORK;WORKING_DIRECTORY" "SOURCES;LIBRARIES;DEPENDS;ARGUMENTS")
    if(test_UNPARSED_ARGUMENTS OR NOT test_SOURCES)
        message(FATAL_ERROR "fake_godot_add_test(${name}) needs SOURCES, and does not know: ${test_UNPARSED_ARGUMENTS}")
    endif()
    if(NOT test_FRAMEWORK)
        set(test_FRAMEWORK gtest)
    endif()
    if(NOT TARGET FakeGodot::${test_FRAMEWORK})
        message(FATAL_ERROR "fake_godot_add_test(${name}): there is no adapter for ${test_FRAMEWORK}. "
            "FRAMEWORK is gtest, boost or doctest, and that framework must be installed.")
    endif()
    if(NOT test_WORKING_DIRECTORY)
        set(test_WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    endif()

    add_executable(${name} ${test_SOURCES})
    target_link_libraries(${name} PRIVATE ${test_LIBRARIES} FakeGodot::${test_FRAMEWORK})
    if(test_DEPENDS)
        add_dependencies(${name} ${test_DEPENDS})
    endif()
    add_test(NAME ${name} COMMAND ${name} ${test_ARGUMENTS} WORKING_DIRECTORY ${test_WORKING_DIRECTORY})
    set_tests_properties(${name} PROPERTIES LABELS ${test_FRAMEWORK})
endfunction()

# fake_godot_add_check(NAME PATH [argument...])
#
# Registers `fake-godot check PATH argument...` with CTest, under the label check.
function(fake_godot_add_check name path)
    add_test(NAME ${name} COMMAND FakeGodot::fake-godot check ${path} ${ARGN})
    set_tests_properties(${name} PROPERTIES LABELS check)
endfunction()
