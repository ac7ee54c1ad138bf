#include <algorithm>

#include "host/api/changes.hpp"
#include "host/values/builtins/define.hpp"
#include "host/values/comparison.hpp"
#include "host/values/containers/array_storage.hpp"
#include "host/values/containers/families.hpp"
#include "host/values/duplication.hpp"
#include "host/values/operations.hpp"
#include "host/values/random.hpp"

namespace fake_godot::host {
namespace array_methods {
namespace {

// Counts a negative position from the end, and prints the engine's error unless it is then below `limit`.
bool resolve_position(const Array& self, int64_t& position, int64_t limit, bool from_the_end) {
    if (position < 0 && from_the_end) position += self.size();
    if (position >= 0 && position < limit) return true;
    engine_error("The calculated index ", position, " is out of bounds (the array has ", self.size(),
                 " elements). Leaving the array untouched.");
    return false;
}

Error insert_for(const char* operation, Array& self, int64_t position, const Variant& item) {
    Array::Storage& contents = self.storage();
    if (!contents.writable()) return Error::locked;
    const Admitted admitted = contents.admit(item, operation);
    if (!admitted || !resolve_position(self, position, self.size() + 1, changes::arrays_edit_from_the_end.applies())) {
        return Error::invalid_parameter;
    }
    contents.items.insert(position, *admitted);
    return Error::ok;
}

void append_array(Array& self, const Array& other) {
    Array::Storage& contents = self.storage();
    if (!contents.writable()) return;
    ArrayItems added = other.storage().items;
    const int64_t to_check = covers(contents.type, other.element_type()) ? 0 : added.size();
    for (int64_t index = 0; index < to_check; ++index) {
        Variant& item = added.mutable_data()[index];
        const Admitted admitted = contents.admit(item, "append_array");
        if (!admitted) return;
        item = *admitted;
    }
    contents.items.append(added.data(), added.size());
}

void remove_at(Array& self, int index) {
    int64_t position = index;
    if (!self.storage().writable()) return;
    if (resolve_position(self, position, self.size(), changes::arrays_edit_from_the_end.applies())) {
        self.storage().items.take_at(position);
    }
}

Variant pop_at(Array& self, int index) {
    int64_t position = index;
    if (!self.storage().writable() || self.empty() || !resolve_position(self, position, self.size(), true)) return {};
    return self.storage().items.take_at(position);
}

void fill(Array& self, const Variant& item) {
    if (!self.storage().writable()) return;
    if (const Admitted admitted = self.storage().admit(item, "fill")) {
        std::fill_n(self.mutable_data(), self.size(), Variant(*admitted));
    }
}

// Unlike the searches, this tells a String from a StringName.
void erase(Array& self, const Variant& item) {
    if (!self.storage().writable()) return;
    const Admitted unwanted = self.storage().admit(item, "erase");
    const Variant* found = unwanted ? std::find(self.begin(), self.end(), *unwanted) : self.end();
    if (found != self.end()) self.storage().items.take_at(found - self.begin());
}

bool has_something_to_take(const Array& self) {
    if (self.empty()) engine_error("Can't take value from empty array.");
    return !self.empty();
}

Variant pick_random(const Array& self) {
    return has_something_to_take(self) ? self[global_random().next() % self.size()] : Variant();
}

int64_t rfind(const Array& self, const Variant& item, int from) {
    if (self.empty()) return -1;
    const Admitted wanted = self.storage().admit(item, "rfind");
    int64_t index = wanted ? backward_search_start(self, from) : -1;
    while (index >= 0 && !is_alike(self[index], *wanted)) --index;
    return index;
}

int64_t count(const Array& self, const Variant& item) {
    const Admitted wanted = self.storage().admit(item, "count");
    if (!wanted) return 0;
    return std::ranges::count_if(self, [&](const Variant& held) { return is_alike(held, *wanted); });
}

bool has(const Array& self, const Variant& item) {
    const Admitted wanted = self.storage().admit(item, "use 'has' with");
    return wanted && self.find(*wanted) >= 0;
}

void shuffle(Array& self) {
    if (!self.storage().writable()) return;
    Variant* items = self.mutable_data();
    for (int64_t left = self.size(); left > 1; --left) std::swap(items[left - 1], items[global_random().next() % left]);
}

void reverse(Array& self) {
    if (!self.storage().writable()) return;
    Variant* items = self.mutable_data();
    std::reverse(items, items + self.size());
}

Array slice(const Array& self, int begin, int end, int step, bool deep) {
    Array part = empty_like(self);
    const int64_t size = self.size();
    if (step == 0) engine_error("Slice step cannot be zero.");
    if (step == 0 || size == 0 || (step < 0 ? begin < -size : begin >= size)) return part;
    const auto from_start = [size](int64_t index) { return index < 0 ? index + size : index; };
    const int64_t first = from_start(std::clamp<int64_t>(begin, -size, size - 1));
    const int64_t stop = from_start(std::clamp<int64_t>(end, -size - 1, size));
    if (step > 0 ? first > stop : first < stop) {
        engine_error(step > 0 ? "Slice step is positive, but bounds are decreasing."
                              : "Slice step is negative, but bounds are increasing.");
    }
    const ArrayItems items = self.storage().items;
    for (int64_t index = first; step > 0 ? index < stop : index > stop; index += step) {
        part.storage().items.push_back(deep ? duplicate(items[index], true) : items[index]);
    }
    return part;
}

// Nil where two elements cannot be compared.
Variant extreme(const Array& self, Operator beats) {
    const Variant* best = self.begin();
    Variant answer;
    for (int64_t index = 1; index < self.size(); ++index) {
        if (!evaluate(beats, self[index], *best, answer)) return {};
        if (booleanize(answer)) best = &self[index];
    }
    return self.empty() ? Variant() : *best;
}

Array concatenate(const Array& left, const Array& right) {
    Array sum = same_element_type(left.element_type(), right.element_type()) ? empty_like(left) : Array();
    ArrayItems& items = sum.storage().items;
    items.reserve(left.size() + right.size());
    items.append(left.begin(), left.size());
    items.append(right.begin(), right.size());
    return sum;
}

constexpr NativeFunction methods[] = {
    method<&Array::size>("size"),
    method<&Array::empty>("is_empty"),
    method<&Array::clear>("clear"),
    method("hash", [](const Array& self) { return Variant(self).hash(); }),
    method<&Array::assign>("assign"),
    method("get", [](const Array& self,
                     int64_t index) { return check_index("p_index", index, self.size()) ? self[index] : Variant(); }),
    method<&Array::set>("set"),
    method<&Array::push_back>("push_back"),
    method<&Array::push_back>("append"),
    method("push_front", [](Array& self, const Variant& item) { insert_for("push_front", self, 0, item); }),
    method<&append_array>("append_array"),
    method("resize", [](Array& self, int size) { return self.storage().resize(size); }),
    method("insert",
           [](Array& self, int position, const Variant& item) { return insert_for("insert", self, position, item); }),
    method<&remove_at>("remove_at"),
    method<&fill>("fill"),
    method<&erase>("erase"),
    method("front", [](const Array& self) { return has_something_to_take(self) ? self[0] : Variant(); }),
    method("back", [](const Array& self) { return has_something_to_take(self) ? self[self.size() - 1] : Variant(); }),
    method<&pick_random>("pick_random"),
    method("find", [](const Array& self, const Variant& item, int from) { return self.find(item, from); }),
    method<&rfind>("rfind"),
    method<&count>("count"),
    method<&has>("has"),
    method("pop_back", [](Array& self) { return pop_at(self, -1); }),
    method("pop_front", [](Array& self) { return pop_at(self, 0); }),
    method<&pop_at>("pop_at"),
    method<&shuffle>("shuffle"),
    method<&reverse>("reverse"),
    method<&Array::duplicate>("duplicate"),
    method("duplicate_deep",
           [](const Array& self, ResourceCopies resources) { return duplicate_deep(self, resources); }),
    method<&slice>("slice"),
    method("max", [](const Array& self) { return extreme(self, Operator::greater); }),
    method("min", [](const Array& self) { return extreme(self, Operator::less); }),
    method("is_typed", [](const Array& self) { return self.element_type().type != VariantType::Nil; }),
    method("is_same_typed",
           [](const Array& self, const Array& other) {
               return same_element_type(self.element_type(), other.element_type());
           }),
    method("get_typed_builtin", [](const Array& self) { return self.element_type().type; }),
    method("get_typed_class_name", [](const Array& self) { return self.element_type().class_name; }),
    method("get_typed_script", [](const Array& self) { return script_of(self.element_type()); }),
    method<&Array::make_read_only>("make_read_only"),
    method<&Array::is_read_only>("is_read_only"),
};

constexpr IndexingDefinition indexing{
    Slot<Variant>::type,
    [](const void* self) { return Slot<Array>::read(self).size(); },
    [](const void* self, int64_t index, void* value) { Slot<Variant>::write(value, Slot<Array>::read(self)[index]); },
    [](void* self, int64_t index, const void* value) {
        static_cast<Array*>(self)->set(index, Slot<Variant>::read(value));
    },
};

constexpr TypeDefinition types[] = {{.type = VariantType::Array, .methods = methods, .indexing = indexing}};

#define FAKE_GODOT_UNPACKING_CONSTRUCTOR(Name) \
    constructor([](const Name& packed) { return Variant(packed).as<Array>(); }),
constexpr ConstructorDefinition constructors[] = {
    constructor([](const Array& base, VariantType type, const StringName& class_name, const Variant& script) {
        Array array;
        array.set_typed({type, class_name, script});
        array.assign(base);
        return array;
    }),
    FAKE_GODOT_PACKED_TYPES(FAKE_GODOT_UNPACKING_CONSTRUCTOR)};
#undef FAKE_GODOT_UNPACKING_CONSTRUCTOR

constexpr OperatorDefinition operators[] = {
    operation(Operator::equal, [](const Array& left, const Array& right) { return arrays_equal(left, right); }),
    operation(Operator::not_equal, [](const Array& left, const Array& right) { return !arrays_equal(left, right); }),
    operation(Operator::less, [](const Array& left, const Array& right) { return compare_arrays(left, right) < 0; }),
    operation(Operator::less_equal,
              [](const Array& left, const Array& right) { return compare_arrays(left, right) <= 0; }),
    operation(Operator::greater, [](const Array& left, const Array& right) { return compare_arrays(left, right) > 0; }),
    operation(Operator::greater_equal,
              [](const Array& left, const Array& right) { return compare_arrays(left, right) >= 0; }),
    operation(Operator::add, [](const Array& left, const Array& right) { return concatenate(left, right); }),
};

}  // namespace
}  // namespace array_methods

constinit const BuiltinFamily array_family{array_methods::types, array_methods::constructors, array_methods::operators};

}  // namespace fake_godot::host
