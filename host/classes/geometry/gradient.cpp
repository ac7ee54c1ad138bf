#include <vector>

#include "host/classes/geometry/models.hpp"
#include "host/classes/resources/resource.hpp"
#include "host/objects/define_class.hpp"
#include "host/values/containers/sorting.hpp"
#include "host/values/math/color.hpp"
#include "host/values/math/spline.hpp"

namespace fake_godot::host {
namespace {

// Its stops are sorted only by the calls that need that, so the others show the order of insertion.
class Gradient : public Resource {
public:
    static const ClassModel model;

    enum class Interpolation { linear, constant, cubic };
    enum class Space { srgb, linear_srgb, oklab };
    struct Stop {
        float offset = 0;
        Color color;
    };

    int point_count() const { return static_cast<int>(stops_.size()); }
    void add_point(float offset, const Color& color);
    void remove_point(int index);
    void reverse();
    Color sample(float offset);

    template <class T, T Stop::* Part>
    T part(int index) {
        const Stop* stop = sorted_stop(index);
        return stop ? stop->*Part : T{};
    }
    template <class T, T Stop::* Part>
    void set_part(int index, T value) {
        Stop* stop = sorted_stop(index);
        if (!stop) return;
        stop->*Part = value;
        note_change(std::is_same_v<T, float>);
    }
    template <class T, T Stop::* Part>
    PackedArray<T> parts() const {
        PackedArray<T> values;
        for (const Stop& stop : stops_) values.push_back(stop.*Part);
        return values;
    }
    template <class T, T Stop::* Part>
    void set_parts(const PackedArray<T>& values) {
        const bool grows = values.size() > point_count();
        stops_.resize(values.size());
        for (int index = 0; index < point_count(); ++index) stops_[index].*Part = values[index];
        note_change(grows || std::is_same_v<T, float>);
    }

    Interpolation interpolation() const { return interpolation_; }
    void set_interpolation(Interpolation interpolation);
    Space space() const { return space_; }
    void set_space(Space space) {
        if (std::exchange(space_, space) != space) emit_changed();
    }

private:
    void note_change(bool may_reorder);
    void sort();
    Stop* sorted_stop(int index);
    Vector4 coordinates_of_stop(int index) const;
    Color color_at(const Vector4& coordinates) const;
    Color blend_after(int index, float offset) const;

    std::vector<Stop> stops_{{0, {0, 0, 0, 1}}, {1, {1, 1, 1, 1}}};
    bool is_sorted_ = true;
    Interpolation interpolation_ = Interpolation::linear;
    Space space_ = Space::srgb;
};

void Gradient::note_change(bool may_reorder) {
    if (may_reorder) is_sorted_ = false;
    emit_changed();
}

void Gradient::sort() {
    if (std::exchange(is_sorted_, true)) return;
    engine_sort(stops_.data(), point_count(),
                [](const Stop& left, const Stop& right) { return left.offset < right.offset; });
}

Gradient::Stop* Gradient::sorted_stop(int index) {
    if (!check_index("p_pos", index, point_count())) return nullptr;
    sort();
    return &stops_[index];
}

void Gradient::add_point(float offset, const Color& color) {
    stops_.push_back({offset, color});
    note_change(true);
}

void Gradient::remove_point(int index) {
    if (!check_index("p_index", index, point_count())) return;
    if (point_count() == 1) return engine_error("Condition \"points.size() <= 1\" is true.");
    stops_.erase(stops_.begin() + index);
    note_change(false);
}

void Gradient::reverse() {
    for (Stop& stop : stops_) stop.offset = 1 - stop.offset;
    is_sorted_ = false;
    sort();
    note_change(false);
}

void Gradient::set_interpolation(Interpolation interpolation) {
    if (std::exchange(interpolation_, interpolation) == interpolation) return;
    emit_changed();
    notify_property_list_changed();
}

// Past either end, that end's.
Vector4 Gradient::coordinates_of_stop(int index) const {
    Color color = stops_[math::clamp(index, 0, point_count() - 1)].color;
    if (space_ == Space::linear_srgb || space_ == Space::oklab) color = math::srgb_to_linear(color);
    if (space_ == Space::oklab) color = math::as_color(math::to_oklab(math::rgb_of(color)), color.a);
    return math::as_vector(color);
}

Color Gradient::color_at(const Vector4& coordinates) const {
    Color color = math::as_color(coordinates);
    if (space_ == Space::oklab) color = math::as_color(math::from_oklab(math::rgb_of(color)), color.a);
    return space_ == Space::linear_srgb || space_ == Space::oklab ? math::linear_to_srgb(color) : color;
}

Color Gradient::blend_after(int index, float offset) const {
    if (interpolation_ == Interpolation::constant) return stops_[index].color;
    const float weight = math::inverse_lerp(stops_[index].offset, stops_[index + 1].offset, offset);
    const Vector4 from = coordinates_of_stop(index);
    const Vector4 to = coordinates_of_stop(index + 1);
    if (interpolation_ != Interpolation::cubic) return color_at(math::lerp(from, to, weight));
    return color_at(
        math::cubic_interpolate(from, to, coordinates_of_stop(index - 1), coordinates_of_stop(index + 2), weight));
}

Color Gradient::sample(float offset) {
    if (stops_.empty()) return {};
    sort();
    // Of several stops at the very offset, the engine takes whichever its bisection meets first.
    int below = -1;
    for (int above = point_count(); above - below > 1;) {
        const int middle = (below + above) / 2;
        if (!(stops_[middle].offset < offset || stops_[middle].offset > offset)) return stops_[middle].color;
        (stops_[middle].offset < offset ? below : above) = middle;
    }
    if (below < 0) return stops_.front().color;
    return below == point_count() - 1 ? stops_.back().color : blend_after(below, offset);
}

constexpr NativeFunction gradient_methods[] = {
    method<&Gradient::point_count>("get_point_count"),
    method<&Gradient::add_point>("add_point"),
    method<&Gradient::remove_point>("remove_point"),
    method<&Gradient::reverse>("reverse"),
    method<&Gradient::sample>("sample"),
    method<&Gradient::part<float, &Gradient::Stop::offset>>("get_offset"),
    method<&Gradient::set_part<float, &Gradient::Stop::offset>>("set_offset"),
    method<&Gradient::parts<float, &Gradient::Stop::offset>>("get_offsets"),
    method<&Gradient::set_parts<float, &Gradient::Stop::offset>>("set_offsets"),
    method<&Gradient::part<Color, &Gradient::Stop::color>>("get_color"),
    method<&Gradient::set_part<Color, &Gradient::Stop::color>>("set_color"),
    method<&Gradient::parts<Color, &Gradient::Stop::color>>("get_colors"),
    method<&Gradient::set_parts<Color, &Gradient::Stop::color>>("set_colors"),
    method<&Gradient::interpolation>("get_interpolation_mode"),
    method<&Gradient::set_interpolation>("set_interpolation_mode"),
    method<&Gradient::space>("get_interpolation_color_space"),
    method<&Gradient::set_space>("set_interpolation_color_space"),
};

constinit const ClassModel Gradient::model = model_of<Gradient, Resource, gradient_methods>("Gradient");

}  // namespace

const ClassModel& gradient_model() { return Gradient::model; }

}  // namespace fake_godot::host
