// Curve's properties that the API does not list.
#include <charconv>
#include <optional>

#include "host/classes/geometry/curve.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/property_info.hpp"
#include "host/values/containers/array.hpp"

namespace fake_godot::host {
namespace {

// In the order of "_data".
constexpr std::string_view curve_fields[] = {"position", "left_tangent", "right_tangent", "left_mode", "right_mode"};
constexpr int curve_field_count = std::size(curve_fields);

Curve::Side side_of_field(int field) { return field % 2 == 1 ? Curve::left : Curve::right; }

Variant curve_field(const Curve::Point& point, int field) {
    if (field == 0) return point.position;
    return field < 3 ? Variant(point.tangents[side_of_field(field)]) : Variant(point.modes[side_of_field(field)]);
}

bool fits_curve_field(const Variant& value, int field) {
    if (field == 0) return value.is<Vector2>();
    if (field < 3) return value.is<double>() || (field == 1 && value.is<int64_t>());
    return value == Variant(Curve::TangentMode::free) || value == Variant(Curve::TangentMode::linear);
}

struct CurveFieldPath {
    int index = 0;
    int field = 0;
};

// Reads "point_2/left_mode".
std::optional<CurveFieldPath> curve_field_path(std::string_view name, int point_count) {
    constexpr std::string_view prefix = "point_";
    if (!name.starts_with(prefix)) return std::nullopt;
    CurveFieldPath path;
    const auto [after, failure] = std::from_chars(name.data() + prefix.size(), name.data() + name.size(), path.index);
    const std::string_view rest = name.substr(after - name.data());
    if (failure != std::errc() || path.index < 0 || path.index >= point_count || !rest.starts_with('/'))
        return std::nullopt;
    for (; path.field < curve_field_count; ++path.field) {
        if (rest.substr(1) == curve_fields[path.field]) return path;
    }
    return std::nullopt;
}

real_t real_in(const Variant& value) { return static_cast<real_t>(value.as<double>()); }

}  // namespace

Array Curve::data() const {
    Array values;
    for (const Point& stored : points_) {
        for (int field = 0; field < curve_field_count; ++field) values.push_back(curve_field(stored, field));
    }
    return values;
}

void Curve::set_data(const Array& data) {
    if (data.size() % curve_field_count != 0) return engine_error("Condition \"p_input.size() % ELEMS != 0\" is true.");
    for (int index = 0; index < data.size(); ++index) {
        const int field = index % curve_field_count;
        if (!fits_curve_field(data[index], field)) {
            return engine_error("Curve data item ", index, " is not a valid ", curve_fields[field], ".");
        }
    }
    const int old_count = point_count();
    points_.clear();
    for (const Variant* fields = data.begin(); fields != data.end(); fields += curve_field_count) {
        const auto mode = [fields](int field) { return static_cast<TangentMode>(fields[field].get<int64_t>()); };
        points_.push_back({fields[0].get<Vector2>(), {real_in(fields[1]), real_in(fields[2])}, {mode(3), mode(4)}});
    }
    note_change();
    if (point_count() != old_count) notify_property_list_changed();
}

void Curve::set_limits(const Array& limits) {
    const bool is_whole = limits.size() == 4;
    lowest_ = is_whole ? Vector2{real_in(limits[2]), real_in(limits[0])} : Vector2{0, 0};
    highest_ = is_whole ? Vector2{real_in(limits[3]), real_in(limits[1])} : Vector2{1, 1};
}

bool Curve::get_dynamic(const StringName& property, Variant& value) {
    const std::string name = property.utf8();
    if (name == "_data") {
        value = data();
    } else if (name == "_limits") {
        value = Array::of({lowest_.y, highest_.y, lowest_.x, highest_.x});
    } else if (const auto path = curve_field_path(name, point_count())) {
        value = curve_field(points_[path->index], path->field);
    } else {
        return Resource::get_dynamic(property, value);
    }
    return true;
}

bool Curve::set_dynamic(const StringName& property, const Variant& value) {
    const std::string name = property.utf8();
    const auto path = curve_field_path(name, point_count());
    if (name == "_data") {
        set_data(value.as<Array>());
    } else if (name == "_limits") {
        set_limits(value.as<Array>());
    } else if (!path) {
        return Resource::set_dynamic(property, value);
    } else if (path->field == 0) {
        set_value(path->index, value.as<Vector2>().y);
        set_offset(path->index, value.as<Vector2>().x);
    } else if (path->field < 3) {
        set_tangent(path->index, side_of_field(path->field), real_in(value));
    } else {
        set_mode(path->index, side_of_field(path->field), static_cast<TangentMode>(value.as<int64_t>()));
    }
    return true;
}

void Curve::list_dynamic(std::vector<PropertyInfo>& properties) {
    Resource::list_dynamic(properties);
    constexpr uint32_t stored_only = property_usage::storage | property_usage::internal;
    properties.push_back({.type = VariantType::Nil, .name = StringName("_limits"), .usage = stored_only});
    properties.push_back({.type = VariantType::Int, .name = StringName("_data"), .usage = stored_only});
    for (int index = 0; index < point_count(); ++index) {
        for (const int field : {0, 1, 3, 2, 4}) {
            // The first point has no left side, and the last no right.
            const bool is_outer =
                index == 0 ? side_of_field(field) == left : index == point_count() - 1 && side_of_field(field) == right;
            if (field != 0 && is_outer) continue;
            properties.push_back({.type = curve_field({}, field).type(),
                                  .name = StringName(String(concat("point_", index, '/', curve_fields[field]))),
                                  .usage = property_usage::editor});
        }
    }
}

}  // namespace fake_godot::host
