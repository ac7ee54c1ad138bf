#include "host/runtime/leak_graph.hpp"

#include <gtest/gtest.h>

#include <array>

namespace fake_godot::host {
namespace {

// Made-up blocks of two pointers each, in the order of their addresses.
class LeakGraphs : public testing::Test {
protected:
    size_t add(BlockKind kind, int references = -1) {
        const size_t index = blocks.size();
        blocks.push_back({&memory[index], sizeof memory[index], kind});
        if (kind == BlockKind::object) objects[&memory[index]] = {"Thing", references};
        return index;
    }
    void point(size_t from, size_t word, size_t to) { memory[from][word] = &memory[to]; }
    size_t add_wrapper(size_t object) {
        const size_t wrapper = add(BlockKind::extension_memory);
        point(wrapper, 0, object);
        wrappers[&memory[wrapper]] = &memory[object];
        return wrapper;
    }

    std::array<std::array<const void*, 2>, 8> memory{};
    std::vector<BlockInfo> blocks;
    LeakedObjectNotes objects;
    ObjectsByWrapper wrappers;
};

TEST_F(LeakGraphs, AWrapperBelongsToItsObjectAndMakesNoCycle) {
    const size_t object = add(BlockKind::object, 1);
    const size_t wrapper = add_wrapper(object);
    LeakGraph graph(blocks, objects, wrappers);
    EXPECT_EQ(graph.root_of(wrapper), object);
    EXPECT_FALSE(graph.is_cyclic(object));
}

TEST_F(LeakGraphs, InstancesThatHoldEachOtherAreACycle) {
    const size_t first = add(BlockKind::object, 1);
    const size_t second = add(BlockKind::object, 1);
    const size_t first_wrapper = add_wrapper(first);
    const size_t second_wrapper = add_wrapper(second);
    point(first_wrapper, 1, second_wrapper);
    point(second_wrapper, 1, first_wrapper);
    LeakGraph graph(blocks, objects, wrappers);
    EXPECT_EQ(graph.root_of(second_wrapper), first);
    EXPECT_TRUE(graph.is_cyclic(first));
}

TEST_F(LeakGraphs, ABlockOwnsARefCountedButNoOtherObject) {
    const size_t counted_object = add(BlockKind::object, 1);
    const size_t node = add(BlockKind::object);
    const size_t block = add(BlockKind::extension_memory);
    point(block, 0, add_wrapper(counted_object));
    point(block, 1, node);
    LeakGraph graph(blocks, objects, wrappers);
    EXPECT_EQ(graph.root_of(counted_object), block);
    EXPECT_EQ(graph.root_of(node), node);
}

}  // namespace
}  // namespace fake_godot::host
