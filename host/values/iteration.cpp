// What `for` does. Numbers and vectors are ranges, whose cursor is the number itself; a sequence's cursor is an index,
// and a dictionary's a key.
#include "host/values/all_types.hpp"
#include "host/values/builtins/builtins.hpp"
#include "host/values/containers/dictionary_storage.hpp"
#include "host/values/math/scalar.hpp"
#include "host/values/object_calls.hpp"
#include "host/values/operations.hpp"

namespace fake_godot::host {
namespace {

enum class CursorMove { first, next };

template <class Number>
struct NumberRange {
    Number from;
    Number to;
    Number step = 1;

    bool move(Variant& cursor, CursorMove how) const {
        if (how == CursorMove::first) {
            cursor = from;
            return (from < to && step > 0) || (from > to && step < 0);
        }
        const Number next = math::add(cursor.as<Number>(), step);
        if ((step > 0 && next >= to) || (step < 0 && next <= to)) return false;
        cursor = next;
        return true;
    }
};

template <class Number, class T, int Size>
NumberRange<Number> range_along(const Vector<T, Size>& bounds) {
    return {bounds[0], bounds[1], Size == 3 ? bounds[2] : 1};
}

bool is_number_range(VariantType type) {
    return type == VariantType::Int || type == VariantType::Float || type == VariantType::Vector2 ||
           type == VariantType::Vector2i || type == VariantType::Vector3 || type == VariantType::Vector3i;
}

// Negative for a value that is no sequence.
int64_t sequence_size(const Variant& self) {
    if (!self.is<String>() && !self.is<Array>() && !Variant::is_packed(self.type())) return -1;
    const IndexingDefinition* indexing = find_indexing(self.type());
    return indexing ? indexing->size(self.slot()) : -1;
}

std::optional<bool> move_in_sequence(const Variant& self, Variant& cursor, CursorMove how) {
    const int64_t size = sequence_size(self);
    if (size < 0) return std::nullopt;
    const int64_t index = how == CursorMove::first ? 0 : math::add(cursor.as<int64_t>(), int64_t{1});
    if (index < size) cursor = index;
    return index < size;
}

bool move_in_dictionary(const Dictionary& dictionary, Variant& cursor, CursorMove how) {
    const Dictionary::Storage& contents = dictionary.storage();
    const EntryTable::Node* node = how == CursorMove::first ? contents.entries.first() : contents.find(cursor, "next");
    if (node && how == CursorMove::next) node = node->next;
    if (node) cursor = node->key;
    return node != nullptr;
}

std::optional<Variant> call_iterator_method(const Variant& self, const StringName& method, const Variant& argument) {
    if (holds_freed_object(self)) report_freed_variant(self, method.utf8(), "iterated");
    if (!self.object()) return std::nullopt;
    CallError error;
    Variant answer = self.object()->call(method, ArgumentList(argument), error);
    if (error.failed()) return std::nullopt;
    return answer;
}

// The object changes its cursor inside an array of one.
std::optional<bool> move_in_object(const Variant& self, Variant& cursor, CursorMove how) {
    const Array holder = Array::of({cursor});
    const StringName& method = how == CursorMove::first ? "_iter_init"_name : "_iter_next"_name;
    const std::optional<Variant> more = call_iterator_method(self, method, holder);
    if (!more || holder.size() != 1) return std::nullopt;
    cursor = holder[0];
    return booleanize(*more);
}

std::optional<bool> move_cursor(const Variant& self, Variant& cursor, CursorMove how) {
    switch (self.type()) {
    case VariantType::Int: return NumberRange<int64_t>{0, self.get<int64_t>()}.move(cursor, how);
    case VariantType::Float: return NumberRange<double>{0, self.get<double>()}.move(cursor, how);
    case VariantType::Vector2: return range_along<double>(self.get<Vector2>()).move(cursor, how);
    case VariantType::Vector2i: return range_along<int64_t>(self.get<Vector2i>()).move(cursor, how);
    case VariantType::Vector3: return range_along<double>(self.get<Vector3>()).move(cursor, how);
    case VariantType::Vector3i: return range_along<int64_t>(self.get<Vector3i>()).move(cursor, how);
    case VariantType::Object: return move_in_object(self, cursor, how);
    case VariantType::Dictionary: return move_in_dictionary(self.get<Dictionary>(), cursor, how);
    default: return move_in_sequence(self, cursor, how);
    }
}

}  // namespace

std::optional<bool> iterate_first(const Variant& self, Variant& cursor) {
    return move_cursor(self, cursor, CursorMove::first);
}

std::optional<bool> iterate_next(const Variant& self, Variant& cursor) {
    return move_cursor(self, cursor, CursorMove::next);
}

std::optional<Variant> iterate_get(const Variant& self, const Variant& cursor) {
    if (is_number_range(self.type()) || self.is<Dictionary>()) return cursor;
    if (self.type() == VariantType::Object) return call_iterator_method(self, "_iter_get"_name, cursor);
    const int64_t size = sequence_size(self);
    if (size < 0) return std::nullopt;
    const auto index = cursor.as<int64_t>();
    Variant item;
    if (index >= 0 && get_indexed(self, index, item) == Access::done) return item;
    if (self.is<String>()) return String();
    engine_error("iter_get: Index ", index, " is out of bounds for ", type_name(self.type()), " of size ", size, ".");
    return std::nullopt;
}

}  // namespace fake_godot::host
