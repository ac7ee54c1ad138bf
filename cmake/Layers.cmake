# A layer is a static library of one folder's sources. It links only the layers below it, and check_layers.cmake
# holds its includes to the same order.

set(FAKE_GODOT_GENERATED_DIR ${PROJECT_BINARY_DIR}/generated)

# Compiles each folder as one file, which reads the headers once. Debug builds keep files apart, for quick rebuilds.
function(fake_godot_compile_by_folder target)
    if(NOT FAKE_GODOT_UNITY_BUILD)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(folder ${source} ABSOLUTE)
        get_filename_component(folder ${folder} DIRECTORY)
        get_filename_component(folder ${folder} NAME)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
    endforeach()
endfunction()

function(fake_godot_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "ABOVE;USES;EXCLUDE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    foreach(pattern IN LISTS layer_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX ${pattern})
    endforeach()
    add_library(fake_godot_${name} STATIC ${sources})
    target_include_directories(fake_godot_${name} PUBLIC ${PROJECT_SOURCE_DIR} ${FAKE_GODOT_GENERATED_DIR})
    list(TRANSFORM layer_ABOVE PREPEND fake_godot_)
    target_link_libraries(fake_godot_${name} PUBLIC ${layer_ABOVE} PRIVATE ${layer_USES})
    fake_godot_compile_by_folder(fake_godot_${name})
endfunction()
