# These use the harness as a test does, so they link its shared library. They are built only when named.

add_executable(harness_benchmarks EXCLUDE_FROM_ALL c_api.cpp mocks_and_assertions.cpp)
target_compile_definitions(harness_benchmarks PRIVATE C_SAMPLE_LIBRARY="$<TARGET_FILE:c_sample>")
target_link_libraries(harness_benchmarks PRIVATE FakeGodot::gtest benchmark::benchmark)

add_executable(isolated_tests_benchmark EXCLUDE_FROM_ALL isolated_tests.cpp)
target_link_libraries(isolated_tests_benchmark PRIVATE FakeGodot::gtest)
if(TARGET godot_cpp_sample)
    target_compile_definitions(isolated_tests_benchmark PRIVATE GODOT_CPP_SAMPLE="$<TARGET_FILE_DIR:godot_cpp_sample>")
    add_dependencies(isolated_tests_benchmark godot_cpp_sample)
endif()

foreach(program harness_benchmarks isolated_tests_benchmark)
    target_compile_definitions(${program} PRIVATE C_SAMPLE="$<TARGET_FILE_DIR:c_sample>/c_sample.gdextension")
    add_dependencies(${program} c_sample)
endforeach()
