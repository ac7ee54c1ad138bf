# The targets FakeGodot::gtest, FakeGodot::boost and FakeGodot::doctest. An adapter uses private parts of its framework,
# so it is compiled in the user's project, against that project's copy. Whoever includes this file lists each one's
# files in the global property FAKE_GODOT_<framework>_SOURCES.

# Defines the adapter unless it exists. The variable is left empty, or says why there is none.
function(fake_godot_find_adapter framework problem_variable)
    set(${problem_variable} "" PARENT_SCOPE)
    if(TARGET FakeGodot::${framework})
        return()
    endif()

    set(definitions "")
    if(framework MATCHES "^gtest$")
        set(library GTest::gmock)
        set(search GTest CONFIG)
        set(remedy "GoogleTest with GoogleMock (libgmock-dev on Debian and Ubuntu)")
    elseif(framework MATCHES "^boost$")
        set(library Boost::unit_test_framework)
        set(search Boost 1.70 CONFIG COMPONENTS unit_test_framework)
        set(remedy "Boost.Test 1.70 or later (libboost-test-dev on Debian and Ubuntu)")
        set(definitions BOOST_TEST_DYN_LINK BOOST_TEST_NO_MAIN)
    elseif(framework MATCHES "^doctest$")
        set(library doctest::doctest)
        set(search doctest 2.4.9 CONFIG)
        set(remedy "doctest 2.4.9 or later (doctest-dev on Debian and Ubuntu)")
    else()
        set(${problem_variable} "There is no adapter for ${framework}. Choose gtest, boost or doctest." PARENT_SCOPE)
        return()
    endif()

    if(NOT CMAKE_CXX_COMPILER_LOADED)
        set(${problem_variable} "Tests are in C++, so add CXX to the languages of your project()." PARENT_SCOPE)
        return()
    endif()
    if(NOT TARGET ${library})
        find_package(${search} QUIET)
    endif()
    if(NOT TARGET ${library})
        set(${problem_variable}
            "The ${framework} adapter needs ${remedy}. Install it, or define the target ${library} first." PARENT_SCOPE)
        return()
    endif()

    get_property(sources GLOBAL PROPERTY FAKE_GODOT_${framework}_SOURCES)
    set(adapter fake_godot_${framework})
    add_library(${adapter} STATIC EXCLUDE_FROM_ALL ${sources})
    add_library(FakeGodot::${framework} ALIAS ${adapter})
    target_link_libraries(${adapter} PUBLIC FakeGodot::core ${library})
    target_compile_definitions(${adapter} PUBLIC ${definitions})
    # main stays apart, for those who have their own.
    set_target_properties(${adapter} PROPERTIES UNITY_BUILD OFF CXX_CLANG_TIDY "")
    # A failure ends a test by throwing, and extensions are often built without exceptions.
    target_compile_options(${adapter} PUBLIC $<$<COMPILE_LANGUAGE:CXX>:-fexceptions> PRIVATE -frtti)
    if(NOT FakeGodot_IS_TOP_LEVEL)
        target_compile_options(${adapter} PRIVATE -w)
    endif()
endfunction()

# Defines the adapter of each framework that is present.
function(fake_godot_find_adapters)
    foreach(framework gtest boost doctest)
        fake_godot_find_adapter(${framework} ignored)
    endforeach()
endfunction()
