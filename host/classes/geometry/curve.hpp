#pragma once

#include <vector>

#include "host/classes/resources/resource.hpp"

namespace fake_godot::host {

// A function of one number, made of cubic pieces between sorted points.
class Curve : public Resource {
public:
    static const ClassModel model;

    enum class TangentMode { free, linear };
    enum Side { left, right };
    struct Point {
        Vector2 position;
        real_t tangents[2] = {};  // By side.
        TangentMode modes[2] = {};
    };

    int point_count() const { return static_cast<int>(points_.size()); }
    void set_point_count(int count);
    int add_point(const Vector2& position, real_t left_tangent, real_t right_tangent, TangentMode left_mode,
                  TangentMode right_mode);
    void remove_point(int index);
    void clear_points();
    void clean_duplicates();

    // A default one, with the engine's error, for an index out of range.
    Point point(int index) const;
    void set_value(int index, real_t value);
    // Returns the point's new index.
    int set_offset(int index, real_t offset);
    void set_tangent(int index, Side side, real_t slope);
    void set_mode(int index, Side side, TangentMode mode);

    // x is the domain's, and y the values'.
    const Vector2& lowest() const { return lowest_; }
    const Vector2& highest() const { return highest_; }
    void set_lowest(int axis, real_t limit);
    void set_highest(int axis, real_t limit);

    real_t sample(real_t offset) const;
    real_t sample_baked(real_t offset);
    void bake();
    int bake_resolution() const { return bake_resolution_; }
    void set_bake_resolution(int resolution);

protected:
    // "_limits" and "_data", which are what a file stores, and "point_0/position" and the like.
    bool get_dynamic(const StringName& property, Variant& value) override;
    bool set_dynamic(const StringName& property, const Variant& value) override;
    void list_dynamic(std::vector<PropertyInfo>& properties) override;

private:
    bool has_index(int index) const;
    int piece_at(real_t offset) const;
    int insert(Point point);
    void aim_if_linear(int index, Side side, int changed_index);
    void aim_tangents_around(int index);
    void note_change();
    void note_new_limit(int axis);
    Array data() const;
    void set_data(const Array& data);
    void set_limits(const Array& limits);

    std::vector<Point> points_;
    Vector2 lowest_{0, 0};
    Vector2 highest_{1, 1};
    std::vector<real_t> baked_;
    int bake_resolution_ = 100;
    bool needs_baking_ = false;
};

}  // namespace fake_godot::host
