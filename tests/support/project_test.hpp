// The fixture for tests of classes that read a project.
#pragma once

#include "host/classes/io/file_system.hpp"
#include "host/objects/native_callable.hpp"
#include "host/values/containers/dictionary.hpp"
#include "tests/support/extension_test.hpp"
#include "tests/support/test_project.hpp"

namespace fake_godot::host {

class ProjectTest : public ExtensionTest {
protected:
    void SetUp() override {
        ExtensionTest::SetUp();
        file_system::set_project_root(project.folder());
    }

    template <class... Values>
    static Variant ask(const char* singleton_name, const char* method, const Values&... values) {
        return call(get_singleton(singleton_name), method, values...);
    }

    template <class... Values>
    static Variant call_static(const char* class_name, const char* method, const Values&... values) {
        return ask("ClassDB", "class_call_static", class_name, method, values...);
    }

    static Callable callable(std::function<Variant(Arguments)> body) {
        return native_callable("test", ObjectId::none, std::move(body));
    }

    TestProject project;
};

}  // namespace fake_godot::host
