cmake_minimum_required(VERSION 3.22)
project(FakeGodot VERSION 0.1.0 DESCRIPTION "A mock Godot 4 host and test harness for GDExtensions" LANGUAGES C CXX)

option(FAKE_GODOT_BUILD_TESTS "Build fake-godot's own tests and samples" ${PROJECT_IS_TOP_LEVEL})
option(FAKE_GODOT_WARNINGS_AS_ERRORS "Fail on compiler warnings" OFF)

include(cmake/Settings.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Layers.cmake)

add_subdirectory(host)
add_subdirectory(fixtures)
include(cmake/FakeGodotTesting.cmake)

if(FAKE_GODOT_BUILD_TESTS)
    enable_testing()
    include(cmake/DocExamples.cmake)
    add_subdirectory(sample_extensions)
    add_subdirectory(tests)
endif()
