fake_godot_layer(platform USES dependency::iberty Threads::Threads ${CMAKE_DL_LIBS})

fake_godot_layer(api ABOVE platform USES nlohmann_json::nlohmann_json
    EXCLUDE /api/tools/ /api/model/ /api/variant_type.cpp /api/version.cpp)
include(../cmake/Generate.cmake)

fake_godot_layer(diagnostics ABOVE api USES dependency::backtrace)

fake_godot_layer(values ABOVE diagnostics
    USES dependency::utf8proc dependency::mbedcrypto dependency::zlib dependency::zstd dependency::brotli)

fake_godot_layer(objects ABOVE values)

fake_godot_layer(classes ABOVE objects USES dependency::pcre2 dependency::png dependency::mbedcrypto)

fake_godot_layer(interface ABOVE classes USES dependency::ffi dependency::utf8proc nlohmann_json::nlohmann_json)

include(../cmake/RuleTopics.cmake)
fake_godot_layer(runtime ABOVE interface USES nlohmann_json::nlohmann_json)

fake_godot_layer(cli ABOVE runtime USES nlohmann_json::nlohmann_json EXCLUDE /main\\.cpp$)

add_executable(fake-godot cli/main.cpp)
target_link_libraries(fake-godot PRIVATE fake_godot_cli)
set_target_properties(fake-godot PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Relocating the program and opening libstdc++ would take longer than all that a short run does. Nothing is exported,
# so that an extension's own copy of a library stays its own.
if(FAKE_GODOT_STATIC_DEPENDENCIES AND FAKE_GODOT_IS_OPTIMIZED AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_link_options(fake-godot PRIVATE -no-pie -static-libstdc++ -static-libgcc LINKER:--gc-sections)
endif()
# Clang links a sanitizer's runtime statically, and the extension needs its symbols.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_link_options(fake-godot PRIVATE LINKER:--exclude-libs,ALL)
endif()
add_executable(FakeGodot::fake-godot ALIAS fake-godot)
