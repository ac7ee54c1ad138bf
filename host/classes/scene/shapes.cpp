// Collision shapes whose setters check or adjust their measures.

#include "host/classes/field_methods.hpp"
#include "host/classes/resources/resource.hpp"
#include "host/classes/scene/everyday_models.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/class_record.hpp"

namespace fake_godot::host {
namespace {

class RectangleShape : public Resource {
public:
    Vector2 size{20, 20};
};

class BoxShape : public Resource {
public:
    Vector3 size{1, 1, 1};
};

bool has_negative_side(const Vector2& size) { return size.x < 0 || size.y < 0; }
bool has_negative_side(const Vector3& size) { return size.x < 0 || size.y < 0 || size.z < 0; }

template <class Shape>
void resize_shape(Shape& self, const decltype(Shape::size)& size) {
    if (has_negative_side(size)) return engine_error(self.type().native().name(), " size cannot be negative.");
    self.size = size;
    self.emit_changed();
}

template <class Shape>
constexpr NativeFunction sized_shape_methods[2] = {
    field_getter<&Shape::size>("get_size"),
    method<&resize_shape<Shape>>("set_size"),
};

// Each measure pushes the other, so that the two caps always fit.
template <int Dimensions>
class CapsuleShape : public Resource {
public:
    void set_radius(real_t value) {
        if (accepts("radius", value)) reshape(value, std::max(height, value * 2));
    }
    void set_height(real_t value) {
        if (accepts("height", value)) reshape(std::min(radius, value / 2), value);
    }
    real_t middle_height() const { return height - radius * 2; }
    void set_middle_height(real_t value) {
        if (accepts("mid-height", value)) reshape(radius, value + radius * 2);
    }

    real_t radius = Dimensions == 2 ? 10 : 0.5F;
    real_t height = Dimensions == 2 ? 30 : 2;

private:
    static bool accepts(const char* measure, real_t value) {
        if (value < 0) engine_error("CapsuleShape", Dimensions, "D ", measure, " cannot be negative.");
        return !(value < 0);
    }
    void reshape(real_t new_radius, real_t new_height) {
        if (radius == new_radius && height == new_height) return;
        radius = new_radius;
        height = new_height;
        emit_changed();
    }
};

template <class Shape>
constexpr NativeFunction capsule_shape_methods[6] = {
    field_getter<&Shape::radius>("get_radius"),      method<&Shape::set_radius>("set_radius"),
    field_getter<&Shape::height>("get_height"),      method<&Shape::set_height>("set_height"),
    method<&Shape::middle_height>("get_mid_height"), method<&Shape::set_middle_height>("set_mid_height"),
};

constexpr ClassModel shape_model_table[] = {
    model_of<RectangleShape, Resource, sized_shape_methods<RectangleShape>>("RectangleShape2D"),
    model_of<BoxShape, Resource, sized_shape_methods<BoxShape>>("BoxShape3D"),
    model_of<CapsuleShape<2>, Resource, capsule_shape_methods<CapsuleShape<2>>>("CapsuleShape2D"),
    model_of<CapsuleShape<3>, Resource, capsule_shape_methods<CapsuleShape<3>>>("CapsuleShape3D"),
};

}  // namespace

std::span<const ClassModel> shape_models() { return shape_model_table; }

}  // namespace fake_godot::host
