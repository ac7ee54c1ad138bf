#pragma once

#include <algorithm>
#include <map>

#include "host/classes/scene/main_loop_driver.hpp"
#include "host/classes/scene/scene_tree.hpp"
#include "host/classes/scene/viewport.hpp"
#include "host/objects/native_callable.hpp"
#include "host/objects/script_instance.hpp"
#include "tests/support/object_test.hpp"

namespace fake_godot::host {

// A running tree, and a log of what happens in it.
class TreeTest : public ObjectTest {
protected:
    using Log = std::vector<std::string>;

    void SetUp() override {
        ObjectTest::SetUp();
        create_main_loop();
        initialize_main_loop();
    }
    void TearDown() override {
        finalize_main_loop();
        delete_main_loop();
        ObjectTest::TearDown();
    }

    static SceneTree& tree() { return *SceneTree::current(); }
    static Node* root() { return tree().root(); }
    static void step(int frames = 1) {
        for (int frame = 0; frame < frames; ++frame) iterate_main_loop(1.0 / 60);
    }

    Node* node(const char* name, Node* parent = nullptr, const char* type = "Node") {
        Node* made = object_cast<Node>(make(type));
        made->set_name(StringName(name));
        if (parent) parent->add_child(made);
        return made;
    }

    static Callable action(std::function<void(Arguments)> body) {
        return native_callable("action", ObjectId::none, [body = std::move(body)](Arguments arguments) {
            body(arguments);
            return Variant();
        });
    }
    Callable logger(const std::string& line) {
        return action([this, line](Arguments /*arguments*/) { log_.push_back(line); });
    }

    // Overrides the virtuals, which then log "Name.method".
    Node* spy(Node* target, std::vector<std::string> methods) {
        target->set_script_instance(new Spy(*target, std::move(methods), log_));
        return target;
    }
    Log take_log() { return std::exchange(log_, {}); }

private:
    class Spy : public ScriptInstance {
    public:
        Spy(Node& owner, std::vector<std::string> methods, Log& log)
            : owner_(owner), methods_(std::move(methods)), log_(log) {}

        bool has_method(const StringName& method) override { return std::ranges::contains(methods_, method.utf8()); }
        Variant call(const StringName& method, Arguments /*arguments*/, CallError& error) override {
            if (has_method(method)) {
                log_.push_back(owner_.name().utf8() + "." + method.utf8());
            } else {
                error.code = CallError::invalid_method;
            }
            return {};
        }

    private:
        Node& owner_;
        std::vector<std::string> methods_;
        Log& log_;
    };

    Log log_;
};

}  // namespace fake_godot::host
