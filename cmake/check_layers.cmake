# Fails if a file includes one from a layer above its own. Run with cmake -DROOT=... -P.
cmake_minimum_required(VERSION 4.4)

set(layers host/platform host/api host/diagnostics host/values host/objects host/classes host/interface host/runtime
    host/cli mocks fixtures sample_extensions tests)

set(above ${layers})
foreach(layer IN LISTS layers)
    list(POP_FRONT above)
    if(NOT above)
        break()
    endif()
    list(JOIN above "|" forbidden)
    file(GLOB_RECURSE files ${ROOT}/${layer}/*.cpp ${ROOT}/${layer}/*.hpp)
    foreach(file IN LISTS files)
        file(STRINGS ${file} upward REGEX "^#include \"(${forbidden})/")
        if(upward)
            message(SEND_ERROR "${file} reaches up from ${layer}: ${upward}")
        endif()
    endforeach()
endforeach()
