// Lets godot-cpp's values and objects cross to and from Value, and print in a framework's messages.
#pragma once

#include <godot_cpp/classes/ref.hpp>
#include <godot_cpp/core/object.hpp>
#include <godot_cpp/core/type_info.hpp>
#include <godot_cpp/variant/variant.hpp>
#include <ostream>

#include "fake_godot/value.hpp"

namespace fake_godot {
namespace detail {

// Variant, Ref<T>, and the builtin types that are classes.
template <class T, class = void>
inline constexpr bool is_godot_value = false;
template <class T>
inline constexpr bool is_godot_value<T, std::void_t<decltype(godot::GetTypeInfo<T>::VARIANT_TYPE)>> =
    std::is_class_v<T> && std::is_convertible_v<const T&, godot::Variant>;

template <class T>
inline constexpr bool is_godot_ref = false;
template <class T>
inline constexpr bool is_godot_ref<godot::Ref<T>> = true;

}  // namespace detail

template <class T>
struct Converter<T*, std::enable_if_t<std::is_base_of_v<godot::Object, T>>> {
    static Value to_value(const T* object) { return Value::from_object_pointer(object ? object->_owner : nullptr); }

    static T* from_value(const Value& value, Where where) {
        if (value.is_nil()) return nullptr;
        using Class = std::remove_const_t<T>;
        godot::Object* object = value.is_alive() ? godot::Variant(value.variant_pointer()) : godot::Variant();
        Class* wanted = godot::Object::cast_to<Class>(object);
        if (!wanted) value.refuse_conversion(godot::String(Class::get_class_static()).utf8().get_data(), where);
        return wanted;
    }
};

template <class T>
struct Converter<godot::Ref<T>> {
    static Value to_value(const godot::Ref<T>& object) { return object.ptr(); }
    static godot::Ref<T> from_value(const Value& value, Where where) { return godot::Ref<T>(value.as<T*>(where)); }
};

template <class T>
struct Converter<T, std::enable_if_t<detail::is_godot_value<T> && !detail::is_godot_ref<T>>> {
    static constexpr auto type = static_cast<godot::Variant::Type>(godot::GetTypeInfo<T>::VARIANT_TYPE);

    static Value to_value(const T& value) {
        // Math types need no binding, so they can be a test's parameters, which are printed before anything loads.
        if constexpr (type >= godot::Variant::VECTOR2 && type <= godot::Variant::COLOR) {
            static_assert(sizeof(godot::Vector2::x) == sizeof(float), "Only single precision is simulated.");
            return Value::from_typed_pointer(type, &value);
        } else {
            const godot::Variant& variant = value;
            return Value::from_variant_pointer(variant._native_ptr());
        }
    }

    static T from_value(const Value& value, Where where) {
        const godot::Variant variant(value.variant_pointer());
        if (type != godot::Variant::NIL && !godot::Variant::can_convert_strict(variant.get_type(), type)) {
            value.refuse_conversion(godot::Variant::get_type_name(type).utf8().get_data(), where);
        }
        return variant;
    }
};

}  // namespace fake_godot

namespace godot {

template <class T, std::enable_if_t<fake_godot::detail::is_godot_value<T>, int> = 0>
std::ostream& operator<<(std::ostream& stream, const T& value) {
    return stream << fake_godot::Value(value);
}

}  // namespace godot
