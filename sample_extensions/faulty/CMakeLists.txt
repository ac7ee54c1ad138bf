# topics/ makes one library. Each file in libraries/ makes two, because its mistake is made by building or opening it.

find_package(Threads REQUIRED)
add_custom_target(faulty_samples)

function(add_faulty_target name kind)
    add_library(${name} ${kind} ${ARGN})
    set_target_properties(${name} PROPERTIES C_VISIBILITY_PRESET hidden UNITY_BUILD OFF)
    target_include_directories(${name} PRIVATE . ${FAKE_GODOT_GENERATED_DIR})
    # The compiler must keep each mistake as it is written, and a sanitizer would report it before the host could.
    target_compile_options(${name} PRIVATE -g -O0 -fno-sanitize=all -Wno-unused-parameter
                           $<$<COMPILE_LANGUAGE:C>:-Wno-override-init>)
    add_dependencies(${name} fake_godot_run_generate_interface)
    add_dependencies(faulty_samples ${name})
endfunction()

add_faulty_target(faulty_common OBJECT sample.c)

file(GLOB topics CONFIGURE_DEPENDS topics/*.c)
add_faulty_target(faulty MODULE ${topics})
target_link_libraries(faulty PRIVATE faulty_common Threads::Threads)

file(GLOB libraries CONFIGURE_DEPENDS libraries/*)
foreach(source IN LISTS libraries)
    get_filename_component(name ${source} NAME_WE)
    foreach(target faulty_${name} faulty_${name}_corrected)
        add_faulty_target(${target} MODULE ${source})
        target_link_libraries(${target} PRIVATE faulty_common)
    endforeach()
    target_compile_definitions(faulty_${name} PRIVATE MISTAKEN)
endforeach()

# Clang leaves a sanitizer's runtime to the executable, so where that has none the sample takes GCC's.
foreach(target faulty_signed_overflow faulty_signed_overflow_corrected)
    target_compile_options(${target} PRIVATE -fsanitize=signed-integer-overflow -fno-sanitize-recover=all)
    if(NOT (CMAKE_C_COMPILER_ID MATCHES Clang AND CMAKE_CXX_FLAGS MATCHES "-fsanitize"))
        target_link_libraries(${target} PRIVATE ubsan)
    endif()
endforeach()
