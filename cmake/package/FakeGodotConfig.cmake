# find_package(FakeGodot [COMPONENTS gtest boost doctest])
#
# Gives FakeGodot::fake-godot (the executable), FakeGodot::core (the harness), an adapter FakeGodot::<component> for
# each component, and the commands fake_godot_add_test and fake_godot_add_check.

if(CMAKE_VERSION VERSION_LESS 4.4)
    set(FakeGodot_FOUND FALSE)
    set(FakeGodot_NOT_FOUND_MESSAGE "fake-godot needs CMake 4.4 or later.")
    return()
endif()
cmake_policy(VERSION 4.4)

include(${CMAKE_CURRENT_LIST_DIR}/FakeGodotTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/FakeGodotTesting.cmake)

function(fake_godot_load_components)
    get_target_property(headers FakeGodot::core INTERFACE_INCLUDE_DIRECTORIES)
    foreach(framework gtest boost doctest)
        file(GLOB sources ${headers}/fake_godot/adapters/${framework}/*.cpp)
        set_property(GLOBAL PROPERTY FAKE_GODOT_${framework}_SOURCES ${sources})
    endforeach()

    foreach(component IN LISTS FakeGodot_FIND_COMPONENTS)
        fake_godot_find_adapter(${component} problem)
        if(NOT problem)
            set(FakeGodot_${component}_FOUND TRUE PARENT_SCOPE)
        elseif(FakeGodot_FIND_REQUIRED_${component})
            set(FakeGodot_FOUND FALSE PARENT_SCOPE)
            set(FakeGodot_NOT_FOUND_MESSAGE "${problem}" PARENT_SCOPE)
        endif()
    endforeach()
endfunction()

fake_godot_load_components()
