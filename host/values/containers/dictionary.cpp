#include "host/values/containers/dictionary.hpp"

#include "host/values/containers/array_storage.hpp"
#include "host/values/containers/dictionary_storage.hpp"
#include "host/values/duplication.hpp"
#include "host/values/nesting.hpp"

namespace fake_godot::host {
namespace {

Array dictionary_column(const Dictionary& dictionary, Variant Dictionary::Entry::* part, const ElementType& type) {
    Array column;
    Array::Storage& contents = column.storage();
    contents.type = type;
    contents.items.reserve(dictionary.size());
    for (const Dictionary::Entry& entry : dictionary) contents.items.push_back(entry.*part);
    return column;
}

std::string dictionary_type_text(const Dictionary& dictionary) {
    return concat("\"Dictionary[", type_name(dictionary.key_type().type), ", ", type_name(dictionary.value_type().type),
                  "]\"");
}

bool convert_entry_part(const ElementType& type, Variant& part, const char* what, const char* place) {
    if (convert_for_assignment(type, part, place)) return true;
    engine_error("Unable to convert ", what, " from \"", type_name(part.type()), "\" to \"", type_name(type.type),
                 "\".");
    return false;
}

}  // namespace

Dictionary::Iterator& Dictionary::Iterator::operator++() {
    entry_ = static_cast<const EntryTable::Node*>(entry_)->next;
    return *this;
}

Dictionary::Dictionary() : shared_(new Storage) {}

Dictionary::Dictionary(const Dictionary& other) : shared_(other.shared_) {
    if (shared_) shared_->references.increment();
}

Dictionary::~Dictionary() {
    if (shared_ && shared_->references.decrement() == 0) delete_nested(shared_);
}

Dictionary Dictionary::of(std::initializer_list<Entry> entries) {
    Dictionary dictionary;
    for (const auto& [key, value] : entries) dictionary[key] = value;
    return dictionary;
}

Dictionary::Storage& Dictionary::storage() const {
    if (!shared_) [[unlikely]] {
        shared_ = new Storage;
    }
    return *shared_;
}

int64_t Dictionary::size() const { return shared_ ? shared_->entries.size() : 0; }

Dictionary::Iterator Dictionary::begin() const { return Iterator(shared_ ? shared_->entries.first() : nullptr); }

const Variant* Dictionary::find(const Variant& key) const {
    const Entry* entry = shared_ ? shared_->find(key, "look up") : nullptr;
    return entry ? &entry->value : nullptr;
}

Variant Dictionary::get(const Variant& key, const Variant& fallback) const {
    const Variant* value = find(key);
    return value ? *value : fallback;
}

Array Dictionary::keys() const { return dictionary_column(*this, &Entry::key, key_type()); }

Array Dictionary::values() const { return dictionary_column(*this, &Entry::value, value_type()); }

Variant& Dictionary::operator[](const Variant& key) {
    Storage& contents = storage();
    const Admitted wanted = contents.admit_key(key, "use `operator[]`");
    if (!wanted || contents.read_only) [[unlikely]] {
        const Entry* entry = wanted ? contents.entries.find(*wanted) : nullptr;
        return contents.decoy = entry ? entry->value : initial_element(contents.value_type);
    }
    const int64_t old_size = contents.entries.size();
    Variant& value = contents.entries.find_or_add(*wanted).value;
    if (contents.value_type.type != VariantType::Nil && contents.entries.size() != old_size) {
        value = initial_element(contents.value_type);
    }
    return value;
}

bool Dictionary::set(const Variant& key, Variant value) {
    Storage& contents = storage();
    if (!contents.writable()) return false;
    const Admitted new_key = contents.admit_key(key, "set");
    if (!new_key) return false;
    const Admitted new_value = contents.admit_value(value, "set");
    if (!new_value) return false;
    contents.entries.find_or_add(*new_key).value = *new_value;
    return true;
}

bool Dictionary::erase(const Variant& key) {
    Storage& contents = storage();
    const Admitted wanted = contents.admit_key(key, "erase");
    return wanted && contents.writable() && contents.entries.erase(*wanted);
}

void Dictionary::clear() {
    if (storage().writable()) EntryTable().swap(shared_->entries);
}

// The engine lets this through on a read-only dictionary.
void Dictionary::assign(const Dictionary& source) {
    if (!may_assign(key_type(), source.key_type()) || !may_assign(value_type(), source.value_type())) {
        engine_error("Cannot assign contents of ", dictionary_type_text(source), " to ", dictionary_type_text(*this),
                     ".");
        return;
    }
    const bool keys_fit = covers(key_type(), source.key_type());
    const bool values_fit = covers(value_type(), source.value_type());
    EntryTable entries;
    for (Entry entry : source) {
        if (!keys_fit && !convert_entry_part(key_type(), entry.key, "key", Storage::key_place)) return;
        if (!values_fit && !convert_entry_part(value_type(), entry.value, "value", Storage::value_place)) return;
        entries.find_or_add(entry.key).value = std::move(entry.value);
    }
    entries.swap(storage().entries);
}

void Dictionary::merge(const Dictionary& source, bool overwrite) {
    if (!storage().writable()) return;
    for (const auto& [key, value] : source) {
        const Admitted new_key = shared_->admit_key(key, "merge");
        if (!new_key) return;
        const Admitted new_value = shared_->admit_value(value, "merge");
        if (!new_value) return;
        const int64_t old_size = size();
        Entry& entry = shared_->entries.find_or_add(*new_key);
        if (overwrite || size() != old_size) entry.value = *new_value;
    }
}

Dictionary Dictionary::duplicate(bool deep) const {
    if (deep) return duplicate_deep(*this, ResourceCopies::none);
    Dictionary copy = empty_like(*this);
    copy.assign(*this);
    return copy;
}

const ElementType& Dictionary::key_type() const { return shared_ ? shared_->key_type : any_element_type(); }

const ElementType& Dictionary::value_type() const { return shared_ ? shared_->value_type : any_element_type(); }

void Dictionary::set_typed(ElementType key, ElementType value) {
    Storage& contents = storage();
    if (!contents.may_take_type("Dictionary", empty(), contents.is_typed())) return;
    if (!settle_element_type(key) || !settle_element_type(value)) return;
    contents.key_type = std::move(key);
    contents.value_type = std::move(value);
}

bool Dictionary::is_read_only() const { return shared_ && shared_->read_only; }

void Dictionary::make_read_only() { storage().read_only = true; }

}  // namespace fake_godot::host
