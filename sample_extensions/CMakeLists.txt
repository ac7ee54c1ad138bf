add_subdirectory(c)
add_subdirectory(rust)
add_subdirectory(godot_cpp)
add_subdirectory(faulty)
