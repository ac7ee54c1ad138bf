// The fixture for tests that need objects: a world at SCENE level, with the servers published.
#pragma once

#include "host/api/profile.hpp"
#include "host/objects/ref_counted.hpp"
#include "host/objects/world.hpp"
#include "tests/support/value_test.hpp"

namespace fake_godot::host {

class ObjectTest : public ValueTest {
protected:
    void SetUp() override;
    void TearDown() override;
    void restart(const std::string& version) override;
    // Starts again with no level reached.
    void restart_before_levels(const std::string& version, BuildKind build = BuildKind::editor, bool editor = false);

    // By name, as a script would. An object that is not RefCounted is freed when the test ends, if it still lives.
    Variant make(const char* class_name);
    static Variant get_singleton(const char* name);

    // By Variant, on an object or any other value. A call error fails the test.
    template <class... Values>
    static Variant call(const Variant& self, const char* method, const Values&... values) {
        return call_with(self, method, ArgumentList(values...));
    }
    static Variant call_with(Variant self, const char* method, Arguments arguments);
    // An unknown property fails the test.
    static Variant get(const Variant& self, const char* property);
    static void set(const Variant& self, const char* property, const Variant& value);

private:
    void end();

    std::vector<ObjectId> made_;
};

}  // namespace fake_godot::host
