file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC fake_godot_cli GTest::gmock nlohmann_json::nlohmann_json)
target_compile_definitions(test_support PRIVATE
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" BINARY_DIR="${PROJECT_BINARY_DIR}")

# Each folder under host/ that has *_test.cpp files is one program: host/values/text gives values_text_tests.
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/host host/*_test.cpp)
foreach(source IN LISTS test_sources)
    get_filename_component(folder ${source} DIRECTORY)
    string(REPLACE "/" "_" program "${folder}_tests")
    if(NOT TARGET ${program})
        add_executable(${program})
        target_link_libraries(${program} PRIVATE test_support GTest::gmock_main)
        add_test(NAME ${program} COMMAND ${program})
    endif()
    target_sources(${program} PRIVATE host/${source})
    list(APPEND test_programs ${program})
endforeach()
list(REMOVE_DUPLICATES test_programs)
foreach(program IN LISTS test_programs ITEMS test_support)
    fake_godot_compile_by_folder(${program})
    # Optimizing tests costs more time than it saves.
    target_compile_options(${program} PRIVATE -O0)
endforeach()

add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${PROJECT_SOURCE_DIR}/cmake/check_layers.cmake)

set(conformance ${PROJECT_SOURCE_DIR}/../shared/conformance)
function(add_conformance_test name host)
    add_test(NAME ${name} COMMAND sh -c "test -x \"$0\" || exit 77; exec \"$0\" \"$@\"" ${conformance}/run ${host} ${ARGN})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 RESOURCE_LOCK probe LABELS conformance)
endfunction()
add_conformance_test(conformance "${PROJECT_BINARY_DIR}/fake-godot")
add_conformance_test(conformance_4.4 "${PROJECT_BINARY_DIR}/fake-godot --godot 4.4" --cases ${conformance}/cases-4.4)

target_link_libraries(values_properties_tests PRIVATE ${FAKE_GODOT_RAPIDCHECK})

add_subdirectory(fuzz)

add_subdirectory(extensions)
add_dependencies(runtime_tests test_extensions)
add_dependencies(cli_tests test_extensions fake-godot)
add_subdirectory(benchmarks)
add_subdirectory(third_party)
add_subdirectory(c_api)

add_subdirectory(fixtures)
add_subdirectory(rules)
add_subdirectory(package)
