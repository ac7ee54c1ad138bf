fake_godot_layer(platform USES Threads::Threads ${CMAKE_DL_LIBS})

fake_godot_layer(api ABOVE platform USES nlohmann_json::nlohmann_json
    EXCLUDE /api/tools/ /api/model/ /api/variant_type.cpp /api/version.cpp)
include(../cmake/Generate.cmake)

fake_godot_layer(diagnostics ABOVE api)

fake_godot_layer(values ABOVE diagnostics
    USES dependency::utf8proc dependency::mbedcrypto dependency::zlib dependency::zstd dependency::brotli)

fake_godot_layer(objects ABOVE values)

fake_godot_layer(classes ABOVE objects USES dependency::pcre2 dependency::png dependency::mbedcrypto)

fake_godot_layer(interface ABOVE classes USES dependency::ffi dependency::utf8proc nlohmann_json::nlohmann_json)

fake_godot_layer(runtime ABOVE interface USES nlohmann_json::nlohmann_json)

fake_godot_layer(cli ABOVE runtime USES nlohmann_json::nlohmann_json EXCLUDE /main\\.cpp$)
