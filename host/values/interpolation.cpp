#include <algorithm>
#include <cmath>

#include "host/values/all_types.hpp"
#include "host/values/lifecycle.hpp"
#include "host/values/math/quaternion.hpp"
#include "host/values/math/scalar.hpp"
#include "host/values/math/transform_2d.hpp"
#include "host/values/math/transform_3d.hpp"
#include "host/values/nesting.hpp"
#include "host/values/operations.hpp"

namespace fake_godot::host {
namespace {

Variant blend_values(const Variant& from, const Variant& to, float weight, int depth);

template <class Integer, class Real>
Integer blend_whole(Integer from, Integer to, Real weight) {
    return math::cast<Integer>(std::round(math::lerp(static_cast<Real>(from), static_cast<Real>(to), weight)));
}

template <class Component>
Variant blend_components(Variant blend, const Variant& to, float weight) {
    const auto* target = static_cast<const Component*>(to.slot());
    const size_t count = lifecycle_of(to.type()).size / sizeof(Component);
    for (Component& component : std::span(static_cast<Component*>(blend.slot()), count)) {
        if constexpr (std::is_integral_v<Component>) {
            component = blend_whole(component, *target++, weight);
        } else {
            component = math::lerp(component, *target++, weight);
        }
    }
    return blend;
}

// The length blends, and so does each character that both texts have.
String blend_texts(const String& from, const String& to, float weight) {
    const String& longer = from.size() > to.size() ? from : to;
    const int64_t shared = std::min(from.size(), to.size());
    const int64_t length =
        std::clamp(blend_whole<int64_t, double>(from.size(), to.size(), weight), shared, longer.size());
    String blend;
    for (int64_t index = 0; index < length; ++index) {
        if (index >= shared) {
            blend += longer[index];
        } else {
            blend += static_cast<char32_t>(blend_whole<int64_t, double>(from[index], to[index], weight));
        }
    }
    return blend;
}

// Past its end, the shorter array repeats its last element. Its own end of the blend has its length.
Array blend_arrays(const Array& from, const Array& to, float weight, int depth) {
    Array blend = Array::typed(std::max(from.element_type().type, to.element_type().type));
    const Descent descent(depth);
    if (descent.refused()) return blend;
    const bool shrinks = from.size() > to.size();
    const Array& longer = shrinks ? from : to;
    const Array& shorter = shrinks ? to : from;
    const bool at_shorter_end = shrinks ? math::is_equal_approx(weight, 1.0F) : math::is_zero_approx(weight);
    blend.resize((at_shorter_end ? shorter : longer).size());
    const auto element = [&](const Array& array, int64_t index) {
        return array.empty() ? Variant::default_of(longer[0].type()) : array[std::min(index, array.size() - 1)];
    };
    for (int64_t index = 0; index < blend.size(); ++index) {
        blend.mutable_data()[index] = blend_values(element(from, index), element(to, index), weight, depth + 1);
    }
    return blend;
}

Variant blend_values(const Variant& from, const Variant& to, float weight, int depth) {
    const VariantType type = from.type();
    if (type >= VariantType::Array && type != VariantType::PackedByteArray) {
        return coerce(blend_arrays(from.as<Array>(), to.as<Array>(), weight, depth), type);
    }
    const auto is_number = [](const Variant& value) { return value.is<int64_t>() || value.is<double>(); };
    if (type != to.type() && !(is_number(from) && is_number(to))) return from;
    if (from.is<double>() || to.is<double>()) return math::lerp(from.as<double>(), to.as<double>(), weight);
    switch (type) {
    case VariantType::Bool: return math::lerp(from.as<double>(), to.as<double>(), weight) >= 0.5;
    case VariantType::Int: return blend_whole<int64_t, double>(from.get<int64_t>(), to.get<int64_t>(), weight);
    case VariantType::String:
    case VariantType::StringName: return coerce(blend_texts(from.as<String>(), to.as<String>(), weight), type);
    case VariantType::Quaternion: return math::slerp(from.get<Quaternion>(), to.get<Quaternion>(), weight);
    case VariantType::Transform2D:
        return math::interpolate_with(from.get<Transform2D>(), to.get<Transform2D>(), weight);
    case VariantType::Transform3D:
        return math::interpolate_with(from.get<Transform3D>(), to.get<Transform3D>(), weight);
    default: break;
    }
    if (has_integer_components(type)) return blend_components<int32_t>(from, to, weight);
    if (is_math_type(type) && type != VariantType::Projection) return blend_components<real_t>(from, to, weight);
    return weight < 0.5F ? from : to;
}

}  // namespace

Variant interpolate(const Variant& from, const Variant& to, double weight) {
    return blend_values(from, to, static_cast<float>(weight), 0);
}

}  // namespace fake_godot::host
