# fake-godot as its users get it. Each test works in a temporary folder, on a project that is made of the C sample and
# the text of docs/getting-started.md.

set(examples ${CMAKE_CURRENT_BINARY_DIR}/examples)
foreach(label "cpp" "cpp main" "cmake installed" "cmake fetched" "cmake tests" "python" "sh check" "sh cmake" "sh scons")
    string(REPLACE " " "_" file "${label}")
    fake_godot_write_examples(docs/getting-started.md "${label}" ${examples}/${file})
endforeach()
fake_godot_write_examples(docs/ci.md "sh" ${examples}/sh_ci)

set(environment
    SOURCE_DIR=${PROJECT_SOURCE_DIR} BINARY_DIR=${PROJECT_BINARY_DIR} EXAMPLES=${examples}
    CC=${CMAKE_C_COMPILER} CXX=${CMAKE_CXX_COMPILER} "CXXFLAGS=${CMAKE_CXX_FLAGS}" "CMAKE_GENERATOR=${CMAKE_GENERATOR}"
    UNITY_BUILD=${FAKE_GODOT_UNITY_BUILD} GODOT_CPP=${FAKE_GODOT_GODOT_CPP})

foreach(test find_package pkg_config fetch_content subproject archives headers missing_dependencies)
    add_test(NAME package_${test} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${test}.sh)
    set_tests_properties(package_${test} PROPERTIES ENVIRONMENT "${environment}" LABELS package SKIP_RETURN_CODE 77)
endforeach()
