// Several threads use the host at once. A plain build checks the totals, and ThreadSanitizer the rest.
#include <atomic>
#include <chrono>
#include <latch>
#include <thread>

#include "host/interface/record/record.hpp"
#include "host/interface/record/recorded_call.hpp"
#include "host/objects/native_callable.hpp"
#include "host/objects/world_lock.hpp"
#include "host/values/containers/dictionary.hpp"
#include "host/values/text/node_path.hpp"
#include "tests/support/extension_test.hpp"
#include "tests/support/interface_calls.hpp"

namespace fake_godot::host {
namespace {

// In a process of its own, so that the thread is the second ever.
template <class Hold>
void expect_second_thread_to_wait(Hold hold) {
    const auto run = [&] {
        if (!is_single_threaded()) std::_Exit(2);
        std::atomic<bool> released = false;
        std::thread second;
        {
            const auto held = hold();
            second = std::thread([&] {
                const auto also_held = hold();
                std::_Exit(released ? 0 : 1);
            });
            // Only gives a broken lock the time to show.
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
            released = true;
        }
        second.join();
    };
    testing::FLAGS_gtest_death_test_style = "threadsafe";
    EXPECT_EXIT(run(), testing::ExitedWithCode(0), "");
}

TEST(SecondThread, WaitsForALockTakenBeforeItStarted) {
    Lock lock;
    expect_second_thread_to_wait([&] { return Locked(lock); });
}

TEST(SecondThread, WaitsForTheWorldLockTakenBeforeItStarted) {
    expect_second_thread_to_wait([] { return WorldLock(); });
}

class Stress : public ExtensionTest {
protected:
    static constexpr int thread_count = 4;
    static constexpr int rounds = 150;
    static constexpr int total = thread_count * rounds;

    // The main thread does `meanwhile` until all have ended.
    static void on_all_threads(const std::function<void(int round)>& work, const std::function<void()>& meanwhile) {
        std::latch start(thread_count);
        std::atomic<int> running = thread_count;
        std::vector<std::jthread> threads;
        for (int thread = 0; thread < thread_count; ++thread) {
            threads.emplace_back([&] {
                start.arrive_and_wait();
                for (int round = 0; round < rounds; ++round) work(round);
                --running;
            });
        }
        for (; running > 0; std::this_thread::yield()) meanwhile();
    }

    static Callable counting(std::atomic<int>& count) {
        return native_callable("count", ObjectId::none, [&count](Arguments /*arguments*/) { return Variant(++count); });
    }

    // Reading a shared value and changing a copy of it are safe in the engine.
    static void use_values(const Variant& shared, int round) {
        const auto& entries = shared.get<Dictionary>();
        auto text = entries.get("text").as<String>();
        text += String(concat(round % 7));
        EXPECT_EQ(StringName(text), StringName(concat("shared", round % 7)));
        EXPECT_EQ(call(text, "to_upper"), Variant(String(concat("SHARED", round % 7))));
        auto numbers = entries.get("numbers").as<PackedInt32Array>();
        numbers.push_back(round);
        EXPECT_EQ(numbers.size(), 3);
        EXPECT_EQ(call(entries.get("path"), "get_concatenated_names"), Variant("a/b"_name));
        EXPECT_EQ(call(shared, "duplicate", true).hash(), shared.hash());
    }

    static void use_objects(int round) {
        constexpr const char* classes[] = {"Node2D", "Control", "Timer", "Node3D", "Camera2D", "Label"};
        Object* node = construct(classes[round % std::size(classes)]);
        set(node, "name", "Worker");
        call(node, "add_child", construct("Node"));
        call(node, "get_property_list");
        EXPECT_EQ(call(node, "get_child_count"), Variant(1));
        GDE(object_destroy)(node);
        const Variant material = instantiate("StandardMaterial3D"_name);
        set(material, "metallic", 0.5);
        EXPECT_EQ(get(material, "metallic"), Variant(0.5));
    }

    static void use_gate(Object* shared) {
        alignas(String) char text[sizeof(String)];
        GDE(string_new_with_utf8_chars)(text, "né");
        int64_t length = 0;
        builtin_method_pointer(GDE_TYPE(STRING), "length")(text, nullptr, &length, 0);
        EXPECT_EQ(length, 2);
        GDE(variant_get_ptr_destructor)(GDE_TYPE(STRING))(text);
        GDE(mem_free2)(GDE(mem_realloc2)(GDE(mem_alloc2)(24, false), 2000, false), false);

        int64_t id = 0;
        GDE(object_method_bind_ptrcall)(bind("Object", "get_instance_id"), shared, nullptr, &id);
        EXPECT_EQ(GDE(object_get_instance_from_id)(id), shared);
        static constexpr GDExtensionInstanceBindingCallbacks callbacks{
            [](void* /*token*/, void* instance) { return instance; }, [](void*, void*, void*) {}, nullptr};
        static char token;
        EXPECT_EQ(GDE(object_get_instance_binding)(shared, &token, &callbacks), shared);
    }
};

TEST_F(Stress, FourThreadsDoEverythingAtOnce) {
    start_record();
    Dictionary entries;
    entries["text"] = "shared";
    entries["numbers"] = PackedInt32Array{1, 2};
    entries["path"] = NodePath(String("a/b:c"));
    const Variant values = entries;
    const Variant source = make("Resource");
    std::atomic<int> heard = 0;
    std::atomic<int> heard_by_visitors = 0;
    std::atomic<int> deferred = 0;
    call(source, "connect", "changed", counting(heard));

    on_all_threads(
        [&](int round) {
            use_values(values, round);
            use_objects(round);
            use_gate(object_cast<Object>(source));
            const Callable visitor = counting(heard_by_visitors);
            call(source, "connect", "changed", visitor);
            call(source, "emit_signal", "changed");
            call(source, "disconnect", "changed", visitor);
            call(counting(deferred), "call_deferred", source, values);
        },
        flush_deferred_calls);
    flush_deferred_calls();

    EXPECT_EQ(heard, total);
    EXPECT_GE(heard_by_visitors, total);
    EXPECT_EQ(deferred, total);
    EXPECT_EQ(object_cast<RefCounted>(source)->reference_count(), 1);
    EXPECT_GE(recorded_calls().size(), 10U * total);
}

TEST_F(Stress, ErrorsAndFindingsOfAllThreadsArrive) {
    on_all_threads([](int round) { report_unsupported(concat("Class.method", round)); }, [] {});
    EXPECT_THAT(take_rules(), testing::SizeIs(testing::Ge(rounds)));
    take_errors();
    on_all_threads([](int round) { GDE(print_error)("broken", "work", "work.c", round, false); }, [] {});
    EXPECT_THAT(take_errors(), testing::SizeIs(total));
}

}  // namespace
}  // namespace fake_godot::host
