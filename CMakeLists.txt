cmake_minimum_required(VERSION 4.4)
# A VERSION here would become that of an including project which has none.
project(FakeGodot LANGUAGES CXX)
set(FAKE_GODOT_RELEASE 0.1.0)
set(FAKE_GODOT_SUMMARY "A mock Godot 4 host and test harness for GDExtensions")

option(FAKE_GODOT_WARNINGS_AS_ERRORS "Fail on compiler warnings" OFF)

include(cmake/Settings.cmake)
include(cmake/Sanitizers.cmake)
include(cmake/Dependencies.cmake)
include(cmake/TestDependencies.cmake)
include(cmake/Layers.cmake)
include(cmake/FakeGodotTesting.cmake)

add_subdirectory(host)
add_subdirectory(fixtures)

if(PROJECT_IS_TOP_LEVEL)
    include(cmake/Install.cmake)
    include(cmake/Archives.cmake)
endif()

if(FAKE_GODOT_BUILD_TESTS)
    enable_language(C)
    enable_testing()
    fake_godot_find_adapters()
    include(cmake/DocExamples.cmake)
    add_subdirectory(sample_extensions)
    add_subdirectory(tests)
elseif(NOT PROJECT_IS_TOP_LEVEL)
    # For a project that links an adapter itself. By its end it has declared any framework of its own.
    cmake_language(DEFER DIRECTORY ${CMAKE_SOURCE_DIR} CALL fake_godot_find_adapters)
endif()
