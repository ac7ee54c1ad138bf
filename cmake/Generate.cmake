# Compiles fixtures/api into headers and flat tables. Included from host/, after the api layer.

set(api_data ${PROJECT_SOURCE_DIR}/fixtures/api)
file(MAKE_DIRECTORY ${FAKE_GODOT_GENERATED_DIR}/fake_godot)

# The part of the api layer that needs no generated file, which the generators share with it.
file(GLOB model_sources CONFIGURE_DEPENDS api/model/*.cpp)
add_library(fake_godot_api_model OBJECT ${model_sources} api/variant_type.cpp api/version.cpp)
target_include_directories(fake_godot_api_model PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(fake_godot_api_model PUBLIC nlohmann_json::nlohmann_json)
target_sources(fake_godot_api PRIVATE $<TARGET_OBJECTS:fake_godot_api_model>)

# A generator rewrites only the files whose contents change, so a stamp records that it ran.
function(fake_godot_generator name)
    cmake_parse_arguments(PARSE_ARGV 1 step "" "" "READS;WRITES")
    set(stamp ${FAKE_GODOT_GENERATED_DIR}/${name}.stamp)
    list(TRANSFORM step_READS PREPEND ${api_data}/)
    list(TRANSFORM step_WRITES PREPEND ${FAKE_GODOT_GENERATED_DIR}/)
    add_executable(fake_godot_${name} api/tools/${name}.cpp platform/concat.cpp)
    target_link_libraries(fake_godot_${name} PRIVATE fake_godot_api_model)
    add_custom_command(OUTPUT ${stamp} BYPRODUCTS ${step_WRITES}
        COMMAND fake_godot_${name} ${step_READS} ${FAKE_GODOT_GENERATED_DIR}
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
        DEPENDS fake_godot_${name} ${step_READS} VERBATIM)
    add_custom_target(fake_godot_run_${name} DEPENDS ${stamp})
    add_dependencies(fake_godot_api fake_godot_run_${name})
endfunction()

fake_godot_generator(generate_interface
    READS gdextension_interface.json
    WRITES gdextension_interface.h interface_functions.hpp fake_godot/interface_types.hpp interface.table interface_digest.hpp)
fake_godot_generator(compile_api
    READS extension_api.txt property_defaults.txt
    WRITES extension_api.table extension_api_digest.hpp)

# The maintainers' command, which rewrites fixtures/api. It needs no generated file, so it builds when they are broken.
file(GLOB distil_sources CONFIGURE_DEPENDS api/tools/distil/*.cpp)
add_executable(fake_godot_distil EXCLUDE_FROM_ALL ${distil_sources} api/interface_json.cpp platform/concat.cpp)
target_link_libraries(fake_godot_distil PRIVATE fake_godot_api_model)
if(FAKE_GODOT_BUILD_TESTS)
    set_target_properties(fake_godot_distil PROPERTIES EXCLUDE_FROM_ALL OFF)
endif()

set_source_files_properties(api/embedded.cpp PROPERTIES
    COMPILE_DEFINITIONS FAKE_GODOT_TABLE_FOLDER="${FAKE_GODOT_GENERATED_DIR}" SKIP_UNITY_BUILD_INCLUSION ON)
