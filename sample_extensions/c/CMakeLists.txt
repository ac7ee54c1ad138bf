# Builds the sample as a Godot project of its own, in this folder's place in the build tree.

add_library(c_sample MODULE binding.c enemy.c entry.c godot.c wallet.c)
set_target_properties(c_sample PROPERTIES C_VISIBILITY_PRESET hidden)
target_include_directories(c_sample PRIVATE ${FAKE_GODOT_GENERATED_DIR})
add_dependencies(c_sample fake_godot_run_generate_interface)
# With debug information, findings name a file and a line.
target_compile_options(c_sample PRIVATE -g)

foreach(file c_sample.gdextension main.tscn project.godot)
    configure_file(${file} ${file} COPYONLY)
endforeach()
# Keeps the search for manifests out of the build's own files.
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/.gdignore "")

fake_godot_add_check(c_sample_check ${CMAKE_CURRENT_BINARY_DIR} --godot all)

fake_godot_extract_examples(README.md readme_example)
fake_godot_extract_examples(docs/testing.md testing_examples)
fake_godot_extract_examples(docs/mocking.md mocking_examples)
fake_godot_add_test(c_sample_gtest
    SOURCES tests/gtest_suite.cpp ${readme_example} ${testing_examples} ${mocking_examples} DEPENDS c_sample)

foreach(framework boost doctest)
    if(TARGET FakeGodot::${framework})
        fake_godot_extract_examples(docs/testing.md example ${framework})
        fake_godot_add_test(c_sample_${framework} FRAMEWORK ${framework} SOURCES tests/${framework}_suite.cpp ${example}
            DEPENDS c_sample)
    endif()
endforeach()
