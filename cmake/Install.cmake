# What `cmake --install` puts where. No installed file names the prefix, so the tree can be moved.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(templates ${CMAKE_CURRENT_LIST_DIR}/package)
set(staging ${PROJECT_BINARY_DIR}/to_install)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/FakeGodot)
set(pkg_config_folder ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/fake-godot)

install(TARGETS fake-godot fake_godot EXPORT FakeGodotTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY mocks/include/ fixtures/include/ ${FAKE_GODOT_GENERATED_DIR}/include/ TYPE INCLUDE)

install(EXPORT FakeGodotTargets NAMESPACE FakeGodot:: DESTINATION ${package_folder})
write_basic_package_version_file(${staging}/FakeGodotConfigVersion.cmake
    VERSION ${FAKE_GODOT_RELEASE} COMPATIBILITY SameMinorVersion)
install(FILES ${templates}/FakeGodotConfig.cmake ${staging}/FakeGodotConfigVersion.cmake
    cmake/FakeGodotAdapters.cmake cmake/FakeGodotTesting.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH pkg_config_to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${templates}/fake-godot.pc.in ${staging}/fake-godot.pc @ONLY)
install(FILES ${staging}/fake-godot.pc DESTINATION ${pkg_config_folder})

# An adapter is installed as its sources, a header that includes them all, and a pkg-config file.
function(fake_godot_install_adapter framework)
    cmake_parse_arguments(PARSE_ARGV 1 adapter "" "REQUIRES;CFLAGS;LIBS" "")
    set(folder fake_godot/adapters/${framework})
    get_property(sources GLOBAL PROPERTY FAKE_GODOT_${framework}_SOURCES)
    install(FILES ${sources} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/${folder})

    # A runner may configure its framework before including it, so main comes last.
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    list(APPEND sources ./main.cpp)
    list(TRANSFORM sources REPLACE "^.*/(.+)$" "#include \"${folder}/\\1\"")
    list(JOIN sources "\n" includes)
    configure_file(${templates}/adapter_main.hpp.in ${staging}/${framework}_main.hpp @ONLY)
    install(FILES ${staging}/${framework}_main.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/fake_godot)

    configure_file(${templates}/adapter.pc.in ${staging}/fake-godot-${framework}.pc @ONLY)
    install(FILES ${staging}/fake-godot-${framework}.pc DESTINATION ${pkg_config_folder})
endfunction()

# Boost has no pkg-config file, and Debian's doctest has none.
fake_godot_install_adapter(gtest REQUIRES gmock)
fake_godot_install_adapter(boost CFLAGS "-DBOOST_TEST_DYN_LINK -DBOOST_TEST_NO_MAIN" LIBS -lboost_unit_test_framework)
fake_godot_install_adapter(doctest)

install(FILES README.md CHANGELOG.md LICENSE fixtures/api/NOTICE DESTINATION ${doc_folder})
install(DIRECTORY docs DESTINATION ${doc_folder} FILES_MATCHING PATTERN "*.md" PATTERN snapshots EXCLUDE)

# The licences of the libraries that are linked in, where the system keeps them as Debian does.
list(REMOVE_DUPLICATES FAKE_GODOT_BUNDLED_PACKAGES)
foreach(package IN LISTS FAKE_GODOT_BUNDLED_PACKAGES)
    file(REAL_PATH /usr/share/doc/${package}/copyright licence)
    install(FILES ${licence} DESTINATION ${doc_folder}/third-party RENAME ${package} OPTIONAL)
endforeach()
