#pragma once

#include <cstdint>
#include <iosfwd>
#include <map>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "fake_godot/failure.hpp"

namespace fake_godot {

class Value;
using Args = std::vector<Value>;

// Specialize it, with `static Value to_value(const T&)` and `static T from_value(const Value&, Where)`, to pass a type
// of your own.
template <class T, class = void>
struct Converter {};

// Any Variant, objects included. When its test ends it lets go of what it holds, so that it is no leak.
class FAKE_GODOT_API Value {
public:
    Value();
    Value(std::nullptr_t) : Value() {}
    Value(const char* text);
    Value(std::string_view text);
    Value(const std::string& text) : Value(std::string_view(text)) {}
    template <class T, std::enable_if_t<std::is_arithmetic_v<T> || std::is_enum_v<T>, int> = 0>
    Value(T number) : Value() {
        if constexpr (std::is_same_v<T, bool>) {
            become_bool(number);
        } else if constexpr (std::is_floating_point_v<T>) {
            become_float(static_cast<double>(number));
        } else {
            become_int(static_cast<int64_t>(number));
        }
    }
    template <class T, class = decltype(Converter<T>::to_value(std::declval<const T&>()))>
    Value(const T& value) : Value(Converter<T>::to_value(value)) {}
    Value(const Value& other);
    Value& operator=(const Value& other);
    ~Value();

    static Value array(const Args& items);
    static Value dictionary(const std::vector<std::pair<Value, Value>>& entries);
    // From the text of var_to_str: Value::parse("Vector2(1, 2)").
    static Value parse(const Name& text);
    // By a builtin type's constructor: Value::of("Vector2", 1, 2), Value::of("NodePath", "a/b").
    template <class... Values>
    static Value of(const Name& type, const Values&... arguments) {
        return construct(type, {Value(arguments)...});
    }
    // From a binding's own storage: a GDExtensionConstVariantPtr, or a GDExtensionObjectPtr.
    static Value from_variant_pointer(const void* variant);
    static Value from_object_pointer(const void* object);
    // From a GDExtensionVariantType and a GDExtensionConstTypePtr.
    static Value from_typed_pointer(int type, const void* value);
    const void* variant_pointer() const { return storage_; }
    // Null unless it is a live object.
    void* object_pointer() const;

    // "int", "Vector2", or an object's class.
    std::string type_name() const;
    // A builtin type, or a class or one of its ancestors. An unknown name fails the test.
    bool is_of_type(const Name& type) const;
    bool is_nil() const;
    // As `print` shows it.
    std::string text() const;

    // A value of another kind, or a number that does not fit, fails the test.
    template <class T>
    T as(Where where = {}) const {
        if constexpr (std::is_same_v<T, Value>) {
            return *this;
        } else if constexpr (std::is_same_v<T, bool>) {
            return to_bool(where);
        } else if constexpr (std::is_floating_point_v<T>) {
            return static_cast<T>(to_float(where));
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            const int64_t number = to_int(where);
            if (static_cast<int64_t>(static_cast<T>(number)) != number) refuse_conversion("that narrower type", where);
            return static_cast<T>(number);
        } else if constexpr (std::is_same_v<T, std::string>) {
            return to_string(where);
        } else {
            return Converter<T>::from_value(*this, where);
        }
    }
    // For a Converter: fails the test, saying that this cannot be read as `wanted`.
    [[noreturn]] void refuse_conversion(std::string_view wanted, Where where) const;
    // An array's elements, a dictionary's keys, or a vector's or colour's components.
    Args items(Where where = {}) const;
    // As GDScript indexes: by position, by key, or by a member's or property's name.
    Value at(const Value& key, Where where = {}) const;
    Value operator[](const Value& key) const { return at(key, {nullptr, 0}); }

    // A method of an object or of a builtin value. An unknown name or unfit arguments fail the test.
    template <class... Values>
    Value call(const Name& method, const Values&... arguments) const {
        return call_with(method, {Value(arguments)...});
    }
    Value call_with(const Name& method, const Args& arguments) const;
    // The same through an object's typed entry point, as typed GDScript and other bindings call it.
    template <class... Values>
    Value ptrcall(const Name& method, const Values&... arguments) const {
        return ptrcall_with(method, {Value(arguments)...});
    }
    Value ptrcall_with(const Name& method, const Args& arguments) const;
    Value get(const Name& property) const;
    void set(const Name& property, const Value& value);

    // Whether it is an object that has not been freed.
    bool is_alive() const { return object_pointer() != nullptr; }
    // Object.free. A RefCounted goes with its last reference instead.
    void free(Where where = {}) const;

    // As GDScript's ==, but values of unlike types are just unequal, an Array equals a packed array of its items, and a
    // NodePath equals its text.
    friend FAKE_GODOT_API bool operator==(const Value& left, const Value& right);
    friend bool operator!=(const Value& left, const Value& right) { return !(left == right); }
    // Numbers, text, vectors and arrays are ordered as in GDScript. Anything else fails the test.
    friend FAKE_GODOT_API bool operator<(const Value& left, const Value& right);
    friend FAKE_GODOT_API bool operator<=(const Value& left, const Value& right);
    friend bool operator>(const Value& left, const Value& right) { return right < left; }
    friend bool operator>=(const Value& left, const Value& right) { return right <= left; }
    // With text in quotes.
    friend FAKE_GODOT_API std::ostream& operator<<(std::ostream& stream, const Value& value);

private:
    friend struct ValueAccess;

    static Value construct(const Name& type, const Args& arguments);
    void become_bool(bool value);
    void become_int(int64_t value);
    void become_float(double value);
    bool to_bool(Where where) const;
    int64_t to_int(Where where) const;
    double to_float(Where where) const;
    std::string to_string(Where where) const;

    alignas(8) unsigned char storage_[24] = {};
    Value* older_ = nullptr;
    Value* newer_ = nullptr;
    uint32_t test_number_ = 0;
    bool is_released_ = false;
    bool is_abridged_ = false;
};

// Equal but for `tolerance` in each float, also inside math types, arrays and dictionaries.
FAKE_GODOT_API bool is_near(const Value& left, const Value& right, double tolerance = 1e-5);

inline Value vector2(double x, double y) { return Value::of("Vector2", x, y); }
inline Value vector3(double x, double y, double z) { return Value::of("Vector3", x, y, z); }
inline Value color(double red, double green, double blue, double alpha = 1) {
    return Value::of("Color", red, green, blue, alpha);
}

template <class T>
struct Converter<std::vector<T>> {
    static Value to_value(const std::vector<T>& items) { return Value::array(Args(items.begin(), items.end())); }
    static std::vector<T> from_value(const Value& value, Where where) {
        std::vector<T> items;
        for (const Value& item : value.items(where)) items.push_back(item.as<T>(where));
        return items;
    }
};

template <class Key, class T>
struct Converter<std::map<Key, T>> {
    static Value to_value(const std::map<Key, T>& entries) {
        return Value::dictionary({entries.begin(), entries.end()});
    }
    static std::map<Key, T> from_value(const Value& value, Where where) {
        std::map<Key, T> entries;
        for (const Value& key : value.items(where))
            entries.emplace(key.as<Key>(where), value.at(key, where).as<T>(where));
        return entries;
    }
};

}  // namespace fake_godot
