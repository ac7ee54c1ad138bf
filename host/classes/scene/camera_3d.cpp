// Which Camera3D is current, and the server RIDs of a World3D.

#include <algorithm>

#include "host/classes/field_methods.hpp"
#include "host/classes/resources/resource.hpp"
#include "host/classes/scene/everyday_models.hpp"
#include "host/classes/scene/node_3d.hpp"
#include "host/classes/scene/viewport.hpp"
#include "host/values/rid_allocator.hpp"

namespace fake_godot::host {
namespace {

class Camera3D : public Node3D {
public:
    void on_notification(int what) {
        if (what == enter_tree) {
            viewport()->cameras_3d.push_back(id());
            if (wants_to_be_current_ || viewport()->cameras_3d.size() == 1) viewport()->current_camera_3d = id();
        } else if (what == exit_tree) {
            const bool was_current = is_current();
            clear_current(true);
            wants_to_be_current_ = was_current;
            std::erase(viewport()->cameras_3d, id());
        }
    }

    bool is_current() const { return viewport() ? viewport()->current_camera_3d == id() : wants_to_be_current_; }
    void make_current() {
        wants_to_be_current_ = true;
        if (viewport()) viewport()->current_camera_3d = id();
    }
    void clear_current(bool enables_next) {
        wants_to_be_current_ = false;
        if (!is_current()) return;
        const std::vector<ObjectId>& cameras = viewport()->cameras_3d;
        const auto next = std::ranges::find_if(cameras, [this](ObjectId other) { return other != id(); });
        viewport()->current_camera_3d = enables_next && next != cameras.end() ? *next : ObjectId::none;
    }

private:
    bool wants_to_be_current_ = false;
};

constexpr NativeFunction camera_3d_methods[] = {
    method<&Camera3D::is_current>("is_current"),
    method<&Camera3D::make_current>("make_current"),
    method<&Camera3D::clear_current>("clear_current"),
    method("set_current",
           [](Camera3D& self, bool current) { current ? self.make_current() : self.clear_current(true); }),
};

class World3D : public Resource {
public:
    RID scenario = allocate_rid();
    RID space = allocate_rid();
    RID navigation_map = allocate_rid();
};

constexpr NativeFunction world_3d_methods[] = {
    field_getter<&World3D::scenario>("get_scenario"),
    field_getter<&World3D::space>("get_space"),
    field_getter<&World3D::navigation_map>("get_navigation_map"),
};

constexpr ClassModel camera_3d_table[] = {
    model_of<Camera3D, Node3D, camera_3d_methods>("Camera3D"),
    model_of<World3D, Resource, world_3d_methods>("World3D"),
};

}  // namespace

std::span<const ClassModel> camera_3d_models() { return camera_3d_table; }

}  // namespace fake_godot::host
