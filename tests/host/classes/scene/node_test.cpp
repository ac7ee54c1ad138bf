#include <thread>

#include "host/classes/scene/node_paths.hpp"
#include "tests/host/classes/scene/tree_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class NodeTest : public TreeTest {
protected:
    static Log child_names(const Node* parent, bool include_internal = false) {
        Log names;
        for (const Node* child : parent->children(include_internal)) names.push_back(child->name().utf8());
        return names;
    }
};

TEST_F(NodeTest, EntersTopDownGetsReadyBottomUpAndLeavesInReverse) {
    const Log callbacks{"_enter_tree", "_ready", "_exit_tree"};
    Node* top = spy(node("Top"), callbacks);
    spy(node("A", top), callbacks);
    spy(node("B", top), callbacks);

    root()->add_child(top);
    EXPECT_THAT(take_log(),
                ElementsAre("Top._enter_tree", "A._enter_tree", "B._enter_tree", "A._ready", "B._ready", "Top._ready"));
    root()->remove_child(top);
    EXPECT_THAT(take_log(), ElementsAre("B._exit_tree", "A._exit_tree", "Top._exit_tree"));
    root()->add_child(top);
    EXPECT_THAT(take_log(), ElementsAre("Top._enter_tree", "A._enter_tree", "B._enter_tree"));
}

TEST_F(NodeTest, GivesClashingNamesANumber) {
    Node* top = node("Top");
    for (const char* name : {"Bat", "Bat", "Bat", "Rat09", "Rat09"}) top->add_child(node(name), true);
    top->add_child(node("Bat"));
    EXPECT_THAT(child_names(top), ElementsAre("Bat", "Bat2", "Bat3", "Rat09", "Rat10", testing::StartsWith("@Node@")));

    top->child_named("Bat2"_name)->destroy();
    top->add_child(node("Bat"), true);
    EXPECT_EQ(child_names(top).back(), "Bat2");
}

TEST_F(NodeTest, KeepsInternalChildrenAtTheEnds) {
    Node* top = node("Top");
    top->add_child(node("Back"), false, Node::Internal::back);
    Node* first = node("First", top);
    node("Second", top);
    top->add_child(node("Front"), false, Node::Internal::front);
    top->move_child(first, -1);

    EXPECT_THAT(child_names(top), ElementsAre("Second", "First"));
    EXPECT_THAT(child_names(top, true), ElementsAre("Front", "Second", "First", "Back"));
    EXPECT_EQ(first->index(false), 1);
    top->move_child(first, 3);
    EXPECT_THAT(take_errors(), ElementsAre("Invalid new child index: 3."));
}

TEST_F(NodeTest, FollowsAndWritesPaths) {
    Node* top = node("Top", root());
    Node* left = node("Left", top);
    Node* leaf = node("Leaf", node("Right", top));
    for (Node* each : {left, leaf}) each->set_owner(top);
    leaf->set_unique_in_owner(true);

    EXPECT_EQ(absolute_path(*leaf).utf8(), "/root/Top/Right/Leaf");
    EXPECT_EQ(path_between(*left, leaf).utf8(), "../Right/Leaf");
    EXPECT_EQ(path_between(*left, leaf, true).utf8(), "%Leaf");
    for (const char* path : {"../Right/Leaf", "%Leaf", "/root/Top/Right/./Leaf"})
        EXPECT_EQ(node_at(*left, NodePath(path)), leaf);
    EXPECT_EQ(pretty_tree_text(*top).utf8(), " ┖╴Top\n    ┠╴Left\n    ┖╴Right\n       ┖╴Leaf\n");
    EXPECT_EQ(required_node_at(*left, NodePath("Gone")), nullptr);
    EXPECT_THAT(take_errors(), ElementsAre("Node not found: \"Gone\" (relative to \"/root/Top/Left\")."));
}

TEST_F(NodeTest, LosesAnOwnerThatItLeaves) {
    Node* top = node("Top", root());
    Node* branch = node("Branch", top);
    Node* outer = node("Outer", branch);
    Node* inner = node("Inner", branch);
    outer->set_owner(top);
    inner->set_owner(branch);

    top->remove_child(branch);
    EXPECT_EQ(outer->owner(), nullptr);
    EXPECT_EQ(inner->owner(), branch);
}

TEST_F(NodeTest, LosesAnOwnerThatRemovesItOnGettingReady) {
    Node* top = node("Top");
    Node* child = node("Child", top);
    child->set_owner(top);
    top->connect("ready"_name, action([&](Arguments) { top->remove_child(child); }));
    root()->add_child(top);
    EXPECT_EQ(child->owner(), nullptr);
}

TEST_F(NodeTest, SkipsANodeThatIsFreedEarlierInTheFrame) {
    Node* timer = node("Timer", root(), "Timer");
    Node* victim = spy(node("Victim"), {"_process"});
    root()->add_child(victim);
    root()->add_child(spy(node("Bystander"), {"_process"}));
    timer->connect("timeout"_name, action([&](Arguments) { victim->destroy(); }), Object::connect_one_shot);
    call(timer, "start", 0.001);
    step();
    EXPECT_THAT(take_log(), ElementsAre("Bystander._process"));
}

TEST_F(NodeTest, ProcessesByPriorityThenTreeOrderAndHonoursPausing) {
    Node* late = spy(node("Late"), {"_process"});
    Node* always = spy(node("Always"), {"_process"});
    Node* first = spy(node("First"), {"_process", "_physics_process"});
    late->set_priority(Node::idle, 1);
    always->set_process_mode(Node::ProcessMode::always);
    for (Node* each : {late, always, first}) root()->add_child(each);

    step();
    EXPECT_THAT(take_log(),
                ElementsAre("First._physics_process", "Always._process", "First._process", "Late._process"));
    tree().set_paused(true);
    step();
    EXPECT_THAT(take_log(), ElementsAre("Always._process"));
}

TEST_F(NodeTest, ListsAGroupInTreeOrder) {
    Node* one = node("One", root());
    Node* two = node("Two", root());
    for (Node* each : {two, one}) each->add_to_group("foes"_name);
    EXPECT_THAT(tree().nodes_in_group("foes"_name), ElementsAre(one, two));
    root()->move_child(two, 0);
    EXPECT_THAT(tree().nodes_in_group("foes"_name), ElementsAre(two, one));

    call(&tree(), "call_group", "foes", "queue_free");
    step();
    EXPECT_THAT(tree().nodes_in_group("foes"_name), IsEmpty());
}

TEST_F(NodeTest, DuplicatesPropertiesGroupsAndSavedConnections) {
    Node* top = node("Top", nullptr, "Node2D");
    Node* timer = node("Clock", top, "Timer");
    set(top, "position", Vector2{3, 4});
    timer->add_to_group("clocks"_name);
    timer->connect("timeout"_name, {top->id(), "hide"_name}, Object::connect_persist);

    Node* copy = object_cast<Node>(call(top, "duplicate"));
    root()->add_child(copy);
    EXPECT_EQ(get(copy, "position"), Variant(Vector2{3, 4}));
    EXPECT_TRUE(copy->children()[0]->is_in_group("clocks"_name));
    EXPECT_TRUE(copy->children()[0]->is_connected("timeout"_name, {copy->id(), "hide"_name}));
}

TEST_F(NodeTest, CallsAnRpcLocallyOnlyIfConfiguredTo) {
    Node* peer = node("Peer", root());
    call(peer, "rpc_config", "set_name", Dictionary::of({{"call_local", true}}));
    call(peer, "rpc_config", "queue_free", Dictionary());

    EXPECT_EQ(call(peer, "rpc", "set_name", "Renamed"), Variant(Error::ok));
    EXPECT_EQ(call(peer, "rpc", "queue_free"), Variant(Error::ok));
    EXPECT_EQ(peer->name(), "Renamed"_name);
    EXPECT_FALSE(peer->is_queued_for_deletion());
    EXPECT_EQ(call(peer, "rpc_id", 1, "queue_free"), Variant(Error::invalid_parameter));
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("on yourself is not allowed")));
}

TEST_F(NodeTest, RefusesAChildWhileItSetsUpItsOwn) {
    Node* top = node("Top");
    node("Child", top)->connect("ready"_name, action([&](Arguments) { top->add_child(node("Late")); }));
    root()->add_child(top);
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("Parent node is busy")));
}

TEST_F(NodeTest, ReportsANodeFreedWhileItIsNotified) {
    Node* top = node("Top");
    Node* child = node("Child", top);
    child->connect("ready"_name, action([&](Arguments) { child->destroy(); }));
    root()->add_child(top);
    EXPECT_THAT(take_rules(), testing::Contains("tree/freed-while-busy"));
    EXPECT_EQ(top->children().size(), 1U);
}

TEST_F(NodeTest, ReportsAnotherThreadOnlyInsideTheTree) {
    Node* loose = node("Loose");
    Node* child = node("Child");
    make_this_the_main_thread();
    std::thread([&] { loose->add_child(child); }).join();
    EXPECT_THAT(take_rules(), IsEmpty());
    std::thread([&] { root()->add_child(loose); }).join();
    EXPECT_THAT(take_rules(), ElementsAre("tree/off-main-thread"));
    EXPECT_EQ(loose->tree(), nullptr);
}

TEST_F(NodeTest, RunsAndFreesAChainTenThousandDeep) {
    constexpr int depth = 10'000;
    Node* top = node("Top", nullptr, "Node2D");
    Node* last = top;
    for (int level = 1; level < depth; ++level) {
        Node* next = object_cast<Node>(instantiate("Node2D"_name));
        next->set_interest(Node::idle_frames, true);
        set(next, "position", Vector2{1, 0});
        last->add_child(next);
        next->set_owner(level % 1000 == 0 ? top : nullptr);
        last = next;
    }
    root()->add_child(top);
    step();
    EXPECT_EQ(get(last, "global_position"), Variant(Vector2{depth - 1, 0}));

    const ObjectId deepest = last->id();
    top->queue_free();
    step();
    EXPECT_EQ(object_from_id(deepest), nullptr);
    EXPECT_EQ(tree().node_count(), 1);
}

}  // namespace
}  // namespace fake_godot::host
