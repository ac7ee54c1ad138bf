# The tests build the sample, so that the default target never waits for cargo. Without cargo they are skipped.

set(target_dir ${PROJECT_BINARY_DIR}/cargo)
set(cargo_options --locked --manifest-path ${CMAKE_CURRENT_SOURCE_DIR}/Cargo.toml --target-dir ${target_dir})

# A copy of the Godot project, in which res://target is cargo's folder.
foreach(file project.godot rust_sample.gdextension)
    configure_file(${file} ${file} COPYONLY)
endforeach()
file(CREATE_LINK ${target_dir} ${CMAKE_CURRENT_BINARY_DIR}/target SYMBOLIC)

function(add_rust_test name)
    add_test(NAME ${name} COMMAND sh -c "command -v cargo >/dev/null || exit 77; exec \"$0\" \"$@\"" ${ARGN})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 LABELS rust)
endfunction()

add_rust_test(rust_sample_build cargo build --all-targets ${cargo_options})
add_rust_test(rust_sample_check $<TARGET_FILE:fake-godot> check ${CMAKE_CURRENT_BINARY_DIR}/rust_sample.gdextension --godot all)
add_rust_test(rust_sample_cargo_test cargo test ${cargo_options})

# It is the longest test of all, so it goes first.
set_tests_properties(rust_sample_build PROPERTIES FIXTURES_SETUP rust_sample COST 1000)
set_tests_properties(rust_sample_check rust_sample_cargo_test PROPERTIES FIXTURES_REQUIRED rust_sample)
set_tests_properties(rust_sample_cargo_test PROPERTIES ENVIRONMENT FAKE_GODOT_LIBRARY=$<TARGET_FILE:fake_godot>)

# A sanitizer's runtime has to be there before the test opens the library. Rust's side is not instrumented, so it has no
# sanitizer_hook.hpp to keep LeakSanitizer out of forked children, and its copies look like races.
if(FAKE_GODOT_SANITIZE)
    string(SUBSTRING ${FAKE_GODOT_SANITIZE} 0 1 initial)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=lib${initial}san.so
        OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
    set_tests_properties(rust_sample_cargo_test PROPERTIES ENVIRONMENT_MODIFICATION
        "CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER=set:env LD_PRELOAD=${runtime};\
ASAN_OPTIONS=string_append::detect_leaks=0;TSAN_OPTIONS=string_append::ignore_interceptors_accesses=1:die_after_fork=0")
endif()
