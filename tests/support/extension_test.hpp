// The fixture for tests that play an extension's part, straight on the interface's implementations.
#pragma once

#include <functional>
#include <list>

#include "host/objects/method_info.hpp"
#include "interface_functions.hpp"
#include "tests/support/object_test.hpp"

namespace fake_godot::host {

// A class that writes down what the host does to it. Change `info`, then add it.
struct PlayedClass {
    StringName name;
    StringName native;
    GDExtensionClassCreationInfo4 info{};
    std::vector<std::string> events;
    int64_t speed = 7;
    std::function<void(Object& object, int what)> on_notification;
};

// Every method stores its last argument, if it has any, as the class's speed, and returns the speed.
class PlayedMethod {
public:
    PlayedMethod(const char* name, const std::vector<VariantType>& arguments, std::optional<VariantType> result);
    PlayedMethod(const PlayedMethod&) = delete;
    PlayedMethod& operator=(const PlayedMethod&) = delete;

    GDExtensionClassMethodInfo info{};

private:
    StringName name_;
    std::vector<GDExtensionPropertyInfo> infos_;
    std::vector<GDExtensionClassMethodArgumentMetadata> metadata_;
};

class ExtensionTest : public ObjectTest {
protected:
    void TearDown() override;

    // Inside its initialize callback, at the SCENE level.
    Library& library();
    PlayedClass& describe_class(const char* name, const char* native);
    void add(PlayedClass& type, const char* parent);
    PlayedClass& add_class(const char* name, const char* parent, const char* native = nullptr);
    void remove_class(const char* name);
    void add_method(const char* owner, const PlayedMethod& method);
    void add_property(const char* owner, const char* name, VariantType type, const char* setter, const char* getter,
                      int index = -1);
    // With get_speed and set_speed.
    void add_speed_property(const char* owner);

    static Object* construct(const char* class_name);
    // With the hash that the simulated version has for it.
    static const void* bind(const char* owner, const char* method);
    template <class... Values>
    static void ptrcall(const void* method, void* receiver, void* result, const Values*... values) {
        const void* const arguments[] = {values..., nullptr};
        impl::object_method_bind_ptrcall(method, receiver, arguments, result);
    }

    // The one finding so far, as "rule: message". It also drops the engine's errors that came with it.
    std::string only_finding();

private:
    Library* library_ = nullptr;
    std::list<PlayedClass> classes_;
};

// A name that needs no variable to hold it.
void* played_name(const char* text);
GDExtensionPropertyInfo played_property(const char* name, VariantType type);
PlayedClass& class_of_instance(void* instance);

}  // namespace fake_godot::host
