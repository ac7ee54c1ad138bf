# An extension's build as it is before fake-godot. The tests append what the docs say to add.
cmake_minimum_required(VERSION 4.4)
project(Game C CXX)

file(GLOB sources src/*.c)
add_library(game SHARED ${sources})
set_target_properties(game PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/project)

