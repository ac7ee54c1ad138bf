# One program of all the benchmarks in this folder. They are not tests, so CTest does not run them.
find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
    return()
endif()

file(GLOB benchmark_sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks ${benchmark_sources})
target_link_libraries(benchmarks PRIVATE test_support benchmark::benchmark_main)
add_dependencies(benchmarks fake-godot test_extensions)

add_subdirectory(harness)
