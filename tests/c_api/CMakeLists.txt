file(GLOB sample_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/sample_extensions/c/*.c)
add_executable(c_api_test c_api_test.c ${sample_sources})
# The C++ driver links the part of UBSan that a sanitized library needs.
set_target_properties(c_api_test PROPERTIES LINKER_LANGUAGE CXX)
target_include_directories(c_api_test PRIVATE ${PROJECT_SOURCE_DIR} ${FAKE_GODOT_GENERATED_DIR})
target_link_libraries(c_api_test PRIVATE fake_godot)
# A finding's place is asserted.
target_compile_options(c_api_test PRIVATE -g -O0)
add_test(NAME c_api_test COMMAND c_api_test)
