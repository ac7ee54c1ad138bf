# The two commands that an extension's CMakeLists.txt uses.

include(${CMAKE_CURRENT_LIST_DIR}/FakeGodotAdapters.cmake)

# fake_godot_add_test(NAME SOURCES file... [FRAMEWORK gtest|boost|doctest] [LIBRARIES target...] [DEPENDS target...]
#                     [WORKING_DIRECTORY folder] [ARGUMENTS argument...])
#
# Builds a test program and registers it with CTest, under the framework's name as a label. LIBRARIES are linked, as a
# white-box test's extension is; DEPENDS are only built first.
function(fake_godot_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "FRAMEWORK;WORKING_DIRECTORY" "SOURCES;LIBRARIES;DEPENDS;ARGUMENTS")
    if(test_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "fake_godot_add_test(${name}) does not know ${test_UNPARSED_ARGUMENTS}. Put SOURCES before files.")
    elseif(NOT test_SOURCES)
        message(FATAL_ERROR "fake_godot_add_test(${name}) needs SOURCES.")
    endif()
    if(NOT test_FRAMEWORK)
        set(test_FRAMEWORK gtest)
    endif()
    fake_godot_find_adapter(${test_FRAMEWORK} problem)
    if(problem)
        message(FATAL_ERROR "fake_godot_add_test(${name}): ${problem}")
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
    # As part of another project, the executable is built only when something asks for it.
    string(MAKE_C_IDENTIFIER "fake_godot_for_${name}" request)
    add_custom_target(${request} ALL)
    add_dependencies(${request} FakeGodot::fake-godot)
endfunction()
