// ClassDB, signals, the scene tree and threads.
#include <thread>
#include <vector>

#include "host/classes/scene/scene_tree.hpp"
#include "host/classes/scene/viewport.hpp"
#include "host/objects/method_info.hpp"
#include "host/platform/concat.hpp"
#include "host/runtime/host.hpp"
#include "host/values/all_types.hpp"
#include "interface_functions.hpp"
#include "tests/benchmarks/running_host.hpp"

namespace fake_godot::host {
namespace {

void class_db_queries(benchmark::State& state) {
    const RunningHost host(state);
    const Variant class_db = singleton_named("ClassDB");
    for ([[maybe_unused]] auto round : state) {
        const auto names = call(class_db, "get_class_list").as<PackedStringArray>();
        for (int64_t index = 0; index < state.range(0); ++index) {
            const String& name = names[index * 7 % names.size()];
            call(class_db, "is_parent_class", name, "Node");
            call(class_db, "class_has_method", name, "get_name");
            call(class_db, "get_inheriters_from_class", name);
            call(class_db, "class_get_method_list", name, true);
            call(class_db, "class_get_property_list", name, true);
        }
    }
}
BENCHMARK_OF_SIZE(class_db_queries, 100);

// An extension whose classes each have ten methods, a property and a signal.
struct ManyClasses {
    std::vector<StringName> names;
    void* library = nullptr;
};
ManyClasses many_classes;

void add_one_of_many_classes(StringName& name) {
    GDExtensionClassCreationInfo5 type{.is_exposed = true, .class_userdata = &name};
    type.create_instance_func = [](void* class_name, GDExtensionBool postinitialize) {
        void* object = impl::classdb_construct_object2(&"Node"_name);
        impl::object_set_instance(object, class_name, class_name);
        if (postinitialize) static_cast<Object*>(object)->notify(Object::postinitialize);
        return object;
    };
    type.free_instance_func = [](void* /*class_name*/, void* /*instance*/) {};
    impl::classdb_register_extension_class5(many_classes.library, &name, &"Node"_name, &type);

    StringName speed("speed");
    StringName no_name;
    String no_hint;
    GDExtensionPropertyInfo property{GDEXTENSION_VARIANT_TYPE_NIL, &speed, &no_name, 0, &no_hint,
                                     property_usage::standard};
    for (int index = 0; index < 10; ++index) {
        StringName method_name(concat("get_", index));
        GDExtensionClassMethodInfo method{.name = &method_name,
                                          .method_flags = method_flags::normal,
                                          .has_return_value = true,
                                          .return_value_info = &property};
        method.call_func = [](void*, void*, const void* const*, int64_t, void*, GDExtensionCallError*) {};
        method.ptrcall_func = [](void*, void*, const void* const*, void*) {};
        impl::classdb_register_extension_class_method(many_classes.library, &name, &method);
    }
    impl::classdb_register_extension_class_property(many_classes.library, &name, &property, &no_name, &"get_0"_name);
    impl::classdb_register_extension_class_signal(many_classes.library, &name, &"died"_name, nullptr, 0);
}

GDExtensionBool enter_many_classes(GDExtensionInterfaceGetProcAddress /*get*/, void* library,
                                   GDExtensionInitialization* callbacks) {
    many_classes.library = library;
    callbacks->minimum_initialization_level = GDEXTENSION_INITIALIZATION_SCENE;
    callbacks->initialize = [](void* /*userdata*/, GDExtensionInitializationLevel level) {
        if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
        for (StringName& name : many_classes.names) add_one_of_many_classes(name);
    };
    callbacks->deinitialize = [](void* /*userdata*/, GDExtensionInitializationLevel level) {
        for (; level == GDEXTENSION_INITIALIZATION_SCENE && !many_classes.names.empty();
             many_classes.names.pop_back()) {
            impl::classdb_unregister_extension_class(many_classes.library, &many_classes.names.back());
        }
    };
    return true;
}

void extension_of_many_classes(benchmark::State& state) {
    for ([[maybe_unused]] auto round : state) {
        const RunningHost host(state);
        for (int64_t index = 0; index < state.range(0); ++index)
            many_classes.names.emplace_back(concat("Enemy", index));
        host->load_entry(enter_many_classes);
        for (const StringName& name : many_classes.names) instantiate(name)->destroy();
    }
}
BENCHMARK_OF_SIZE(extension_of_many_classes, 1000);

void signal_of_many_listeners(benchmark::State& state) {
    const RunningHost host(state);
    std::vector<Object*> listeners(state.range(0));
    for ([[maybe_unused]] auto round : state) {
        for (Object*& listener : listeners) {
            listener = make_object<Node>();
            SceneTree::current()->connect("process_frame"_name, Callable(listener->id(), "get_name"_name));
        }
        host->step_frames();
        for (Object* listener : listeners) listener->destroy();
    }
}
BENCHMARK_OF_SIZE(signal_of_many_listeners, 10'000);

// Builds a tree, processes it, and frees its nodes one by one, oldest first. `parent_of` gives an earlier node's index.
template <class ParentOf, class Prepare>
void life_of_a_tree(benchmark::State& state, bool readable_names, const ParentOf& parent_of, const Prepare& prepare) {
    const RunningHost host(state);
    for ([[maybe_unused]] auto round : state) {
        std::vector<Node*> nodes{SceneTree::current()->root()};
        for (int64_t index = 0; index < state.range(0); ++index) {
            auto* node = static_cast<Node*>(instantiate("Node2D"_name));
            node->set_interest(Node::idle_frames, true);
            nodes[parent_of(index)]->add_child(node, readable_names);
            prepare(*nodes.emplace_back(node), index);
        }
        host->step_frames(3);
        for (size_t index = 1; index < nodes.size(); ++index) nodes[index]->queue_free();
        host->step_frames();
    }
}

int64_t under_the_root(int64_t /*index*/) { return 0; }
void leave_as_made(Node& /*node*/, int64_t /*index*/) {}

void wide_tree(benchmark::State& state) { life_of_a_tree(state, false, under_the_root, leave_as_made); }
BENCHMARK_OF_SIZE(wide_tree, 10'000);

void branching_tree(benchmark::State& state) {
    life_of_a_tree(state, false, [](int64_t index) { return index / 4; }, leave_as_made);
}
BENCHMARK_OF_SIZE(branching_tree, 10'000);

void wide_tree_with_groups_and_readable_names(benchmark::State& state) {
    life_of_a_tree(state, true, under_the_root, [](Node& node, int64_t index) {
        node.add_to_group("enemies"_name);
        node.add_to_group(StringName(concat("squad_", index / 10)));
    });
}
BENCHMARK_OF_SIZE(wide_tree_with_groups_and_readable_names, 10'000);

void make_values_and_objects(int64_t count) {
    for (int64_t index = 0; index < count; ++index) {
        const Variant object = instantiate("RefCounted"_name);
        const StringName name(concat("key_", index % 100));
        call(object, "set_meta", name, Array::of({index, name.text() + "!"}));
        impl::mem_free(impl::mem_alloc(64));
    }
}

// A process that has once had a second thread pays for locks ever after, so run this on its own.
void four_threads(benchmark::State& state) {
    const RunningHost host(state);
    for ([[maybe_unused]] auto round : state) {
        std::jthread threads[4];
        for (std::jthread& thread : threads) thread = std::jthread(make_values_and_objects, state.range(0) / 4);
    }
}
BENCHMARK_OF_SIZE(four_threads, 10'000)->UseRealTime();

}  // namespace
}  // namespace fake_godot::host
