// The math types' layouts, which bindings access directly. Their operations are in the headers beside this one.
#pragma once

#include <cstdint>

namespace fake_godot::host {

using real_t = float;

template <class T, int Size>
struct Vector;

template <class T>
struct Vector<T, 2> {
    T x = 0;
    T y = 0;

    constexpr T& operator[](int axis) { return axis == 0 ? x : y; }
    constexpr const T& operator[](int axis) const { return axis == 0 ? x : y; }
    constexpr bool operator==(const Vector&) const = default;
};

template <class T>
struct Vector<T, 3> {
    T x = 0;
    T y = 0;
    T z = 0;

    constexpr T& operator[](int axis) { return axis == 0 ? x : axis == 1 ? y : z; }
    constexpr const T& operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
    constexpr bool operator==(const Vector&) const = default;
};

template <class T>
struct Vector<T, 4> {
    T x = 0;
    T y = 0;
    T z = 0;
    T w = 0;

    constexpr T& operator[](int axis) { return axis == 0 ? x : axis == 1 ? y : axis == 2 ? z : w; }
    constexpr const T& operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : axis == 2 ? z : w; }
    constexpr bool operator==(const Vector&) const = default;
};

using Vector2 = Vector<real_t, 2>;
using Vector3 = Vector<real_t, 3>;
using Vector4 = Vector<real_t, 4>;
using Vector2i = Vector<int32_t, 2>;
using Vector3i = Vector<int32_t, 3>;
using Vector4i = Vector<int32_t, 4>;

template <class T, int Size>
struct Box {
    Vector<T, Size> position;
    Vector<T, Size> size;

    constexpr bool operator==(const Box&) const = default;
};

using Rect2 = Box<real_t, 2>;
using Rect2i = Box<int32_t, 2>;
using AABB = Box<real_t, 3>;

struct Transform2D {
    Vector2 x{1, 0};
    Vector2 y{0, 1};
    Vector2 origin;

    constexpr bool operator==(const Transform2D&) const = default;
};

struct Plane {
    Vector3 normal;
    real_t d = 0;

    constexpr bool operator==(const Plane&) const = default;
};

struct Quaternion {
    real_t x = 0;
    real_t y = 0;
    real_t z = 0;
    real_t w = 1;

    constexpr bool operator==(const Quaternion&) const = default;
};

struct Basis {
    Vector3 rows[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

    constexpr bool operator==(const Basis&) const = default;
};

struct Transform3D {
    Basis basis;
    Vector3 origin;

    constexpr bool operator==(const Transform3D&) const = default;
};

struct Projection {
    Vector4 columns[4] = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}};

    constexpr bool operator==(const Projection&) const = default;
};

struct Color {
    float r = 0;
    float g = 0;
    float b = 0;
    float a = 1;

    constexpr bool operator==(const Color&) const = default;
};

}  // namespace fake_godot::host
