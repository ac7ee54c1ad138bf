#include "host/values/containers/array.hpp"

#include "host/values/comparison.hpp"
#include "host/values/containers/array_storage.hpp"
#include "host/values/duplication.hpp"
#include "host/values/nesting.hpp"

namespace fake_godot::host {

Error Array::Storage::resize(int64_t size) {
    if (!writable()) return Error::locked;
    if (size < 0) {
        engine_error("Condition \"p_size < 0\" is true. Returning: ERR_INVALID_PARAMETER");
        return Error::invalid_parameter;
    }
    if (size > max_array_size) {
        engine_error("Out of memory for an Array of ", size, " elements; the limit is ", max_array_size, ".");
        return Error::out_of_memory;
    }
    const int64_t old_size = items.size();
    items.resize(size);
    if (type.type != VariantType::Nil && type.type != VariantType::Object) {
        for (int64_t index = old_size; index < size; ++index) items.mutable_data()[index] = initial_element(type);
    }
    return Error::ok;
}

Array::Array() : shared_(new Storage) {}

Array::Array(const Array& other) : shared_(other.shared_) {
    if (shared_) shared_->references.increment();
}

Array::~Array() {
    if (shared_ && shared_->references.decrement() == 0) delete_nested(shared_);
}

Array Array::of(std::initializer_list<Variant> items) {
    Array array;
    array.shared_->items.append(items.begin(), static_cast<int64_t>(items.size()));
    return array;
}

Array Array::typed(VariantType type, const StringName& class_name) {
    Array array;
    array.set_typed({type, class_name});
    return array;
}

Array::Storage& Array::storage() const {
    if (!shared_) [[unlikely]] {
        shared_ = new Storage;
    }
    return *shared_;
}

int64_t Array::size() const { return shared_ ? shared_->items.size() : 0; }

const Variant* Array::begin() const { return shared_ ? shared_->items.begin() : nullptr; }

const Variant* Array::end() const { return shared_ ? shared_->items.end() : nullptr; }

Variant* Array::mutable_data() { return shared_ ? shared_->items.mutable_data() : nullptr; }

Variant& Array::element_for_writing(int64_t index) {
    if (shared_->read_only) return shared_->decoy = shared_->items[index];
    return shared_->items.mutable_data()[index];
}

void Array::push_back(Variant item) {
    Storage& contents = storage();
    if (!contents.writable()) return;
    if (const Admitted admitted = contents.admit(item, "push_back")) {
        contents.items.push_back(&*admitted == &item ? std::move(item) : Variant(*admitted));
    }
}

void Array::set(int64_t index, Variant item) {
    Storage& contents = storage();
    if (!check_index("p_index", index, size()) || !contents.writable()) return;
    if (const Admitted admitted = contents.admit(item, "set")) contents.items.mutable_data()[index] = *admitted;
}

bool Array::resize(int64_t size) { return storage().resize(size) == Error::ok; }

void Array::clear() {
    if (storage().writable()) shared_->items.clear();
}

// The engine lets this through on a read-only array.
void Array::assign(const Array& source) {
    const ElementType& wanted = element_type();
    const ElementType& offered = source.element_type();
    if (!may_assign(wanted, offered)) {
        engine_error("Cannot assign contents of \"Array[", type_name(offered.type), "]\" to \"Array[",
                     type_name(wanted.type), "]\".");
        return;
    }
    ArrayItems items = source.storage().items;
    const int64_t to_convert = covers(wanted, offered) ? 0 : items.size();
    for (int64_t index = 0; index < to_convert; ++index) {
        if (convert_for_assignment(wanted, items.mutable_data()[index], "TypedArray")) continue;
        engine_error("Unable to convert array index ", index, " from '", type_name(items[index].type()), "' to '",
                     type_name(wanted.type), "'.");
        return;
    }
    storage().items = std::move(items);
}

int64_t Array::find(const Variant& item, int64_t from) const {
    if (empty()) return -1;
    const Admitted wanted = shared_->admit(item, "find");
    if (!wanted || from < 0) return -1;
    for (int64_t index = from; index < size(); ++index) {
        if (is_alike(shared_->items[index], *wanted)) return index;
    }
    return -1;
}

Array Array::duplicate(bool deep) const {
    if (deep) return duplicate_deep(*this, ResourceCopies::none);
    Array copy = empty_like(*this);
    copy.shared_->items = storage().items;
    return copy;
}

const ElementType& Array::element_type() const { return shared_ ? shared_->type : any_element_type(); }

void Array::set_typed(ElementType type) {
    Storage& contents = storage();
    if (!contents.may_take_type("Array", empty(), contents.type.type != VariantType::Nil)) return;
    if (settle_element_type(type)) contents.type = std::move(type);
}

bool Array::is_read_only() const { return shared_ && shared_->read_only; }

void Array::make_read_only() { storage().read_only = true; }

}  // namespace fake_godot::host
