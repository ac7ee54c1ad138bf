#include "host/values/containers/packed_family.hpp"

#include <algorithm>
#include <cstring>

#include "host/api/changes.hpp"
#include "host/diagnostics/output.hpp"
#include "host/values/builtins/define.hpp"
#include "host/values/containers/array.hpp"
#include "host/values/containers/byte_array_methods.hpp"
#include "host/values/containers/sorting.hpp"
#include "host/values/error.hpp"
#include "host/values/math/color.hpp"
#include "host/values/serialization/bytes.hpp"
#include "host/values/text/digests.hpp"

namespace fake_godot::host {
namespace packed {
namespace {

// Where `find` and `rfind` start, or -1 for nowhere.
int64_t forward_start(int64_t from, int64_t size) {
    if (from < 0 && changes::packed_searches_check_their_start.applies()) from += size;
    return from >= 0 && from < size ? from : -1;
}

int64_t backward_start(int64_t from, int64_t size) {
    if (from < 0) from += size;
    if (from >= 0 && from < size) return from;
    return changes::packed_searches_check_their_start.applies() ? -1 : size - 1;
}

int64_t slice_bound(int64_t bound, int64_t size) {
    return bound < 0 ? std::max<int64_t>(bound + size, 0) : std::min(bound, size);
}

Error check_size(int64_t size) {
    if (size >= 0 && size <= max_elements) [[likely]] {
        return Error::ok;
    }
    engine_error("A packed array cannot have ", size, " elements.");
    return size < 0 ? Error::invalid_parameter : Error::out_of_memory;
}

template <class T>
bool is_less(const T& left, const T& right) {
    if constexpr (std::is_same_v<T, Color>) {
        return std::bit_cast<Vector<float, 4>>(left) < std::bit_cast<Vector<float, 4>>(right);
    } else {
        return left < right;
    }
}

template <class T>
struct Methods {
    using Self = PackedArray<T>;
    using Item = std::conditional_t<std::is_arithmetic_v<T>, T, const T&>;

    static int64_t size(const Self& self) { return self.size(); }
    static bool is_empty(const Self& self) { return self.empty(); }
    static void clear(Self& self) { self.clear(); }
    static Self duplicate(const Self& self) { return self; }

    static T get(const Self& self, int64_t index) {
        return check_index("p_index", index, self.size()) ? self[index] : T();
    }
    static void set(Self& self, int64_t index, T item) {
        if (check_index("p_index", index, self.size())) self.mutable_data()[index] = std::move(item);
    }

    // True means failure.
    static bool push_back(Self& self, T item) {
        self.push_back(std::move(item));
        return false;
    }
    // By value, because it may be `self`.
    static void append_array(Self& self, Self other) {
        if (check_size(self.size() + other.size()) == Error::ok) self.append(other.data(), other.size());
    }
    static void remove_at(Self& self, int64_t index) {
        if (check_index("p_index", index, self.size())) self.take_at(index);
    }
    static Error insert(Self& self, int64_t index, T item) {
        if (!check_index("p_pos", index, self.size() + 1)) return Error::invalid_parameter;
        self.insert(index, std::move(item));
        return Error::ok;
    }
    static bool erase(Self& self, Item item) {
        const int64_t index = find(self, item, 0);
        if (index >= 0) self.take_at(index);
        return index >= 0;
    }
    static Error resize(Self& self, int64_t size) {
        const Error error = check_size(size);
        if (error == Error::ok) self.resize(size);
        return error;
    }

    static void fill(Self& self, T item) { std::fill_n(self.mutable_data(), self.size(), item); }
    static void reverse(Self& self) {
        T* items = self.mutable_data();
        std::reverse(items, items + self.size());
    }
    static constexpr auto less = [](const T& left, const T& right) { return is_less(left, right); };
    static void sort(Self& self) { engine_sort(self.mutable_data(), self.size(), less); }
    static int64_t bsearch(const Self& self, Item item, bool before) {
        return engine_bsearch(self.data(), self.size(), item, before, less);
    }

    static Self slice(const Self& self, int64_t begin, int64_t end) {
        begin = slice_bound(begin, self.size());
        end = slice_bound(end, self.size());
        if (begin > end) engine_error("Condition \"begin > end\" is true. Returning: result");
        return Self(self.data() + begin, end - begin);
    }

    static int64_t find(const Self& self, Item item, int64_t from) {
        from = forward_start(from, self.size());
        const T* found = from < 0 ? self.end() : std::find(self.begin() + from, self.end(), item);
        return found == self.end() ? -1 : found - self.begin();
    }
    static int64_t rfind(const Self& self, Item item, int64_t from) {
        from = backward_start(from, self.size());
        while (from >= 0 && !(self[from] == item)) --from;
        return from;
    }
    static bool has(const Self& self, Item item) { return find(self, item, 0) >= 0; }
    static int64_t count(const Self& self, Item item) { return std::count(self.begin(), self.end(), item); }

    static PackedByteArray to_byte_array(const Self& self) {
        if constexpr (std::is_same_v<T, String>) {
            std::string bytes;
            for (const String& text : self) (bytes += text.utf8()) += '\0';
            return elements_of(bytes_of(bytes));
        } else {
            const int64_t size = self.size() * static_cast<int64_t>(sizeof(T));
            if (check_size(size) != Error::ok) return {};
            return PackedByteArray(reinterpret_cast<const uint8_t*>(self.data()), size);
        }
    }

    static bool equal(const Self& left, const Self& right) {
        if (left.size() != right.size()) return false;
        if constexpr (std::is_floating_point_v<T>) {
            if (changes::packed_floats_compare_by_bits.applies()) {
                return left.empty() || std::memcmp(left.data(), right.data(), left.size() * sizeof(T)) == 0;
            }
        }
        return std::equal(left.begin(), left.end(), right.begin());
    }
};

#define FAKE_GODOT_PACKED_METHOD(name) method<&Methods<T>::name>(#name)
template <class T>
constexpr NativeFunction methods[] = {
    FAKE_GODOT_PACKED_METHOD(get),           FAKE_GODOT_PACKED_METHOD(set),
    FAKE_GODOT_PACKED_METHOD(size),          FAKE_GODOT_PACKED_METHOD(is_empty),
    FAKE_GODOT_PACKED_METHOD(push_back),     method<&Methods<T>::push_back>("append"),
    FAKE_GODOT_PACKED_METHOD(append_array),  FAKE_GODOT_PACKED_METHOD(remove_at),
    FAKE_GODOT_PACKED_METHOD(insert),        FAKE_GODOT_PACKED_METHOD(fill),
    FAKE_GODOT_PACKED_METHOD(resize),        FAKE_GODOT_PACKED_METHOD(clear),
    FAKE_GODOT_PACKED_METHOD(has),           FAKE_GODOT_PACKED_METHOD(reverse),
    FAKE_GODOT_PACKED_METHOD(slice),         FAKE_GODOT_PACKED_METHOD(sort),
    FAKE_GODOT_PACKED_METHOD(bsearch),       FAKE_GODOT_PACKED_METHOD(duplicate),
    FAKE_GODOT_PACKED_METHOD(find),          FAKE_GODOT_PACKED_METHOD(rfind),
    FAKE_GODOT_PACKED_METHOD(count),         FAKE_GODOT_PACKED_METHOD(erase),
    FAKE_GODOT_PACKED_METHOD(to_byte_array),
};
#undef FAKE_GODOT_PACKED_METHOD

template <class Self, class T = typename Self::value_type>
constexpr TypeDefinition definition() {
    const IndexingDefinition indexing{Slot<T>::type,
                                      [](const void* self) { return static_cast<const Self*>(self)->size(); },
                                      [](const void* self, int64_t index, void* value) {
                                          Slot<T>::write(value, (*static_cast<const Self*>(self))[index]);
                                      },
                                      [](void* self, int64_t index, const void* value) {
                                          T item = Slot<T>::read(value);
                                          static_cast<Self*>(self)->mutable_data()[index] = std::move(item);
                                      }};
    // The last method is to_byte_array, which PackedByteArray lacks.
    return {variant_type_of<Self>,
            std::span(methods<T>).first(std::size(methods<T>) - std::is_same_v<T, uint8_t>),
            {},
            indexing};
}

template <class Self>
constexpr OperatorDefinition comparison(Operator op) {
    using Of = Methods<typename Self::value_type>;
    if (op == Operator::equal)
        return operation(op, [](const Self& left, const Self& right) { return Of::equal(left, right); });
    return operation(op, [](const Self& left, const Self& right) { return !Of::equal(left, right); });
}

template <class Self>
constexpr OperatorDefinition concatenation() {
    return operation(Operator::add, [](Self left, const Self& right) {
        Methods<typename Self::value_type>::append_array(left, right);
        return left;
    });
}

template <class Left, class T>
constexpr OperatorDefinition membership() {
    return operation(Operator::in, [](const Left& item, const PackedArray<T>& items) {
        if constexpr (std::is_same_v<Left, StringName>) {
            return Methods<T>::has(items, item.text());
        } else if constexpr (std::is_floating_point_v<Left> && std::is_integral_v<T>) {
            return Methods<T>::has(items, static_cast<T>(math::cast<int64_t>(item)));
        } else {
            return Methods<T>::has(items, static_cast<T>(item));
        }
    });
}

#define FAKE_GODOT_PACKED_DEFINITION(Name) definition<Name>(),
constexpr TypeDefinition types[] = {
    FAKE_GODOT_PACKED_TYPES(FAKE_GODOT_PACKED_DEFINITION){VariantType::PackedByteArray, byte_array_methods}};
#undef FAKE_GODOT_PACKED_DEFINITION

#define FAKE_GODOT_PACKED_CONSTRUCTOR(Name) constructor([](const Array& items) { return Variant(items).as<Name>(); }),
constexpr ConstructorDefinition constructors[] = {FAKE_GODOT_PACKED_TYPES(FAKE_GODOT_PACKED_CONSTRUCTOR)};
#undef FAKE_GODOT_PACKED_CONSTRUCTOR

#define FAKE_GODOT_PACKED_OPERATORS(Name) \
    comparison<Name>(Operator::equal), comparison<Name>(Operator::not_equal), concatenation<Name>(),
constexpr OperatorDefinition operators[] = {membership<int64_t, uint8_t>(),
                                            membership<double, uint8_t>(),
                                            membership<int64_t, int32_t>(),
                                            membership<double, int32_t>(),
                                            membership<int64_t, int64_t>(),
                                            membership<double, int64_t>(),
                                            membership<int64_t, float>(),
                                            membership<double, float>(),
                                            membership<int64_t, double>(),
                                            membership<double, double>(),
                                            membership<String, String>(),
                                            membership<StringName, String>(),
                                            membership<Vector2, Vector2>(),
                                            membership<Vector3, Vector3>(),
                                            membership<Vector4, Vector4>(),
                                            membership<Color, Color>(),
                                            FAKE_GODOT_PACKED_TYPES(FAKE_GODOT_PACKED_OPERATORS)};
#undef FAKE_GODOT_PACKED_OPERATORS

}  // namespace
}  // namespace packed

constinit const BuiltinFamily packed_family{packed::types, packed::constructors, packed::operators};

}  // namespace fake_godot::host
