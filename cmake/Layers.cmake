# A layer is a static library of one folder's sources. It links only the layers below it, and check_layers.cmake
# holds its includes to the same order.

set(FAKE_GODOT_GENERATED_DIR ${PROJECT_BINARY_DIR}/generated)

function(fake_godot_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "ABOVE;USES;EXCLUDE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    foreach(pattern IN LISTS layer_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX ${pattern})
    endforeach()
    if(NOT sources)
        add_library(fake_godot_${name} INTERFACE)
        list(TRANSFORM layer_ABOVE PREPEND fake_godot_)
        target_link_libraries(fake_godot_${name} INTERFACE ${layer_ABOVE})
        return()
    endif()
    add_library(fake_godot_${name} STATIC ${sources})
    target_include_directories(fake_godot_${name} PUBLIC ${PROJECT_SOURCE_DIR} ${FAKE_GODOT_GENERATED_DIR})
    list(TRANSFORM layer_ABOVE PREPEND fake_godot_)
    target_link_libraries(fake_godot_${name} PUBLIC ${layer_ABOVE} PRIVATE ${layer_USES})
endfunction()
