# Libraries that misbehave as a process, for the tests of loading, isolation and the command line.

set(c_sample ${PROJECT_SOURCE_DIR}/sample_extensions/c)

function(add_test_extension name)
    add_library(${name} MODULE ${ARGN})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR} ${FAKE_GODOT_GENERATED_DIR})
    # A sanitizer would report these faults before the host could.
    target_compile_options(${name} PRIVATE -g -O0 -fno-sanitize=all)
    add_dependencies(${name} fake_godot_run_generate_interface)
    add_dependencies(test_extensions ${name})
endfunction()

add_custom_target(test_extensions)
add_dependencies(test_extensions c_sample)

add_test_extension(misbehaving misbehaving.cpp ${c_sample}/binding.c ${c_sample}/godot.c)
add_test_extension(many_classes many_classes.cpp ${c_sample}/binding.c ${c_sample}/godot.c)
add_test_extension(resident resident.cpp ${c_sample}/godot.c)
target_link_options(resident PRIVATE LINKER:-z,nodelete)
add_test_extension(early_value early_value.cpp ${c_sample}/godot.c)
add_test_extension(unresolved unresolved.cpp)
