// A Value's life, and its conversions.
#include <ostream>

#include "host/api/profile.hpp"
#include "host/values/containers/dictionary.hpp"
#include "host/values/lifecycle.hpp"
#include "host/values/object_core.hpp"
#include "host/values/operations.hpp"
#include "host/values/serialization/text_reader.hpp"
#include "host/values/text/escaping.hpp"
#include "mocks/harness.hpp"

namespace fake_godot {
namespace {

using host::Variant;
using host::VariantType;

// Every Value is on one list, so that a test's can be released before leaks are judged.
host::Lock value_list_lock;
Value* newest_value = nullptr;
uint32_t running_test_number = 0;

bool holds_behaviour(const Variant& value, int depth = 0) {
    if (value.type() == VariantType::Object || value.type() == VariantType::Callable || depth > host::max_recursion) {
        return true;
    }
    if (value.is<host::Dictionary>()) {
        for (const auto& [key, item] : value.get<host::Dictionary>()) {
            if (holds_behaviour(key, depth + 1) || holds_behaviour(item, depth + 1)) return true;
        }
    } else if (value.is<host::Array>()) {
        for (const Variant& item : value.get<host::Array>()) {
            if (holds_behaviour(item, depth + 1)) return true;
        }
    }
    return false;
}

bool is_text_type(VariantType type) {
    return type == VariantType::String || type == VariantType::StringName || type == VariantType::NodePath;
}

// Values can be made before any test, as its parameters are.
void require_profile() {
    if (!host::profile().api) host::simulate(host::default_profile());
}

}  // namespace

Variant& ValueAccess::storage(const Value& value) {
    static_assert(sizeof value.storage_ == sizeof(Variant));
    return *reinterpret_cast<Variant*>(const_cast<Value&>(value).storage_);
}

void ValueAccess::enlist(Value& value) {
    const host::Locked locked(value_list_lock);
    value.test_number_ = running_test_number;
    value.older_ = std::exchange(newest_value, &value);
    if (value.older_) value.older_->newer_ = &value;
}

void ValueAccess::delist(Value& value) {
    const host::Locked locked(value_list_lock);
    if (value.older_) value.older_->newer_ = value.newer_;
    (value.newer_ ? value.newer_->older_ : newest_value) = value.older_;
}

void ValueAccess::begin_test() { ++running_test_number; }

void ValueAccess::release_test_values(bool all) {
    // They die outside the lock, because an object's end may run test code.
    std::vector<Variant> released;
    const host::Locked locked(value_list_lock);
    for (Value* value = newest_value; value; value = value->older_) {
        Variant& held = storage(*value);
        if (value->test_number_ != running_test_number || !Variant::owns_payload(held.type())) continue;
        const bool is_weak = held.type() == VariantType::Object && !host::is_refcounted(held.object_handle().id);
        if (is_weak || !(all || holds_behaviour(held))) continue;
        released.push_back(std::move(held));
        value->is_released_ = true;
    }
}

const Variant& ValueAccess::variant(const Value& value) {
    if (value.is_released_) abort_test({nullptr, 0}, "This value was released when its test ended.");
    require_profile();
    return storage(value);
}

Value ValueAccess::value(Variant variant) {
    Value value;
    storage(value) = std::move(variant);
    return value;
}

Value ValueAccess::abridged(const std::string& text) {
    Value value(text);
    value.is_abridged_ = true;
    return value;
}

Args values_of(host::Arguments arguments) {
    Args values;
    values.reserve(arguments.size());
    for (const Variant* argument : arguments) values.push_back(value_of(*argument));
    return values;
}

Value::Value() { ValueAccess::enlist(*this); }

Value::Value(const char* text) : Value() {
    if (text) *this = std::string_view(text);
}

Value::Value(std::string_view text) : Value() { ValueAccess::storage(*this) = host::String(text); }

Value::Value(const Value& other) : Value() { *this = other; }

Value& Value::operator=(const Value& other) {
    if (this == &other) return *this;
    ValueAccess::storage(*this) = ValueAccess::storage(other);
    // A copy of what was there before the test holds nothing of the test's.
    test_number_ = other.test_number_;
    is_released_ = other.is_released_;
    is_abridged_ = other.is_abridged_;
    return *this;
}

Value::~Value() {
    ValueAccess::delist(*this);
    ValueAccess::storage(*this).~Variant();
}

void Value::become_bool(bool value) { ValueAccess::storage(*this) = value; }

void Value::become_int(int64_t value) { ValueAccess::storage(*this) = value; }

void Value::become_float(double value) { ValueAccess::storage(*this) = value; }

Value Value::array(const Args& items) {
    host::Array array;
    for (const Value& item : items) array.push_back(variant_of(item));
    return value_of(array);
}

Value Value::dictionary(const std::vector<std::pair<Value, Value>>& entries) {
    host::Dictionary dictionary;
    for (const auto& [key, value] : entries) dictionary.set(variant_of(key), variant_of(value));
    return value_of(dictionary);
}

Value Value::parse(const Name& text) {
    require_profile();
    std::optional<Variant> parsed = host::parse_variant(host::String(text.text));
    if (!parsed) abort_test(text.where, concat("Godot cannot read this as a value: ", text.text));
    return value_of(std::move(*parsed));
}

Value Value::construct(const Name& type, const Args& arguments) {
    require_profile();
    const std::optional<VariantType> wanted = host::type_named(type.text);
    if (!wanted) abort_test(type.where, concat("There is no builtin type ", type.text, '.'));
    host::CallError error;
    Variant made = host::construct(*wanted, BorrowedArguments(arguments), error);
    if (error.failed()) abort_test(type.where, concat("No constructor fits ", type.text, shown(arguments), '.'));
    return value_of(std::move(made));
}

Value Value::from_variant_pointer(const void* variant) { return value_of(*static_cast<const Variant*>(variant)); }

Value Value::from_object_pointer(const void* object) { return value_of(static_cast<const host::ObjectCore*>(object)); }

Value Value::from_typed_pointer(int type, const void* value) {
    if (type < 0 || type >= static_cast<int>(host::variant_type_count)) {
        abort_test({nullptr, 0}, concat("There is no Variant type ", type, '.'));
    }
    return value_of(host::lifecycle_of(static_cast<VariantType>(type)).to_variant(value));
}

void* Value::object_pointer() const { return ValueAccess::storage(*this).object(); }

std::string Value::type_name() const {
    const Variant& value = variant_of(*this);
    return value.object() ? value.object()->class_name().utf8() : std::string(host::type_name(value.type()));
}

bool Value::is_nil() const {
    const Variant& value = variant_of(*this);
    return value.is_nil() || (value.type() == VariantType::Object && value.object_handle().id == host::ObjectId::none);
}

std::string Value::text() const { return variant_of(*this).utf8(); }

void Value::refuse_conversion(std::string_view wanted, Where where) const {
    abort_test(where, concat("The ", type_name(), ' ', shown(*this), " cannot be read as ", wanted, '.'));
}

bool Value::to_bool(Where where) const {
    if (!variant_of(*this).is<bool>()) refuse_conversion("a bool", where);
    return variant_of(*this).get<bool>();
}

int64_t Value::to_int(Where where) const {
    if (!variant_of(*this).is<int64_t>()) refuse_conversion("an integer", where);
    return variant_of(*this).get<int64_t>();
}

double Value::to_float(Where where) const {
    if (!variant_of(*this).is<double>() && !variant_of(*this).is<int64_t>()) refuse_conversion("a number", where);
    return variant_of(*this).as<double>();
}

std::string Value::to_string(Where where) const {
    if (!is_text_type(variant_of(*this).type())) refuse_conversion("text", where);
    return text();
}

std::string shown(const Value& value) {
    if (ValueAccess::is_released(value)) return "<released>";
    const Variant& variant = variant_of(value);
    if (!is_text_type(variant.type())) return variant.utf8();
    const char* mark = variant.is<host::StringName>() ? "&\"" : variant.is<host::String>() ? "\"" : "^\"";
    return concat(mark, host::c_escape(variant.text()), '"');
}

std::string shown(const Args& arguments) {
    std::string text;
    for (const Value& argument : arguments) text += (text.empty() ? "" : ", ") + shown(argument);
    return concat('(', text, ')');
}

std::ostream& operator<<(std::ostream& stream, const Value& value) { return stream << shown(value); }

}  // namespace fake_godot
