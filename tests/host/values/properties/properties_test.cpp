// Laws that hold for any value, tried on seeded random ones.
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <sstream>

#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/values/all_types.hpp"
#include "host/values/argument_buffer.hpp"
#include "host/values/builtins/builtins.hpp"
#include "host/values/comparison.hpp"
#include "host/values/lifecycle.hpp"
#include "host/values/operations.hpp"
#include "host/values/random.hpp"
#include "host/values/serialization/binary.hpp"
#include "host/values/serialization/json.hpp"
#include "host/values/serialization/text_reader.hpp"
#include "host/values/serialization/text_writer.hpp"
#include "host/values/text/encodings.hpp"
#include "tests/support/value_test.hpp"

namespace fake_godot::host {
namespace {

int pick_below(int limit) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, limit)); }

// Few choices, so that equal values turn up.
double pick_real() { return *rc::gen::element(0.0, -0.0, 1.0, -2.5, 0.25, 3.0); }

VariantType pick_type() { return static_cast<VariantType>(pick_below(variant_type_count)); }

Variant pick_math_value(VariantType type) {
    Variant value = Variant::default_of(type);
    for (size_t index = 0; index < lifecycle_of(type).size / sizeof(float); ++index) {
        if (has_integer_components(type)) {
            static_cast<int32_t*>(value.slot())[index] = pick_below(5) - 2;
        } else {
            static_cast<float*>(value.slot())[index] = static_cast<float>(pick_real());
        }
    }
    return value;
}

// Nil stands for any type.
Variant pick_value(VariantType type = VariantType::Nil, int depth = 0) {
    if (type == VariantType::Nil) type = pick_type();
    if (is_math_type(type)) return pick_math_value(type);
    if (type == VariantType::Float) return pick_real();
    if (type == VariantType::Bool || type == VariantType::Int) return coerce(pick_below(8) - 2, type);
    if (type == VariantType::RID) return RID{static_cast<uint64_t>(pick_below(3))};
    const int size = depth < 3 ? pick_below(4) : 0;
    if (type == VariantType::Dictionary) {
        Dictionary dictionary;
        for (int index = 0; index < size; ++index)
            dictionary[pick_value(VariantType::String)] = pick_value({}, depth + 1);
        return dictionary;
    }
    if (type < VariantType::Array) return coerce(*rc::gen::element("", "a", "A b/é.c", "12", "%s"), type);
    const VariantType element = find_indexing(type)->element.type;
    Array array;
    for (int index = 0; index < size; ++index) array.push_back(pick_value(element, depth + 1));
    return coerce(array, type);
}

// Controls, quotes and each length of UTF-8 and UTF-16. It starts with no byte order mark, which decoders drop.
String pick_text() {
    String text = "x";
    for (int left = pick_below(12); left > 0; --left) {
        const auto character = static_cast<char32_t>(1 + pick_below(*rc::gen::element(0x7F, 0x7FF, 0xFFFF, 0x10FFFF)));
        if (character < 0xD800 || character > 0xDFFF) text += character;
    }
    return text;
}

Variant pick_value_to_store() {
    const Variant any = pick_value();
    // As in the engine, a null object comes back as nil.
    RC_PRE(!any.utf8().contains("null>"));
    Array values;
    for (const Variant& value : {any, Variant(pick_text()), Variant(*rc::gen::arbitrary<int64_t>()),
                                 Variant(std::ldexp(pick_below(1 << 30) / 7.0, pick_below(60) - 40))}) {
        values.push_back(value);
    }
    return values;
}

class Laws : public ValueTest {
protected:
    template <class Property>
    static void holds(int tries, Property property) {
        rc::detail::TestParams parameters;
        parameters.seed = 4;
        parameters.maxSuccess = tries;
        rc::detail::TestListenerAdapter quiet;
        const rc::detail::TestResult result =
            rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters, quiet);
        std::ostringstream description;
        rc::detail::printResultMessage(result, description);
        EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << description.str();
    }

    // What a call answered, left in its receiver and complained about.
    std::string outcome(const Variant& result, const Variant& self) {
        return concat(type_name(result.type()), " ", result, "; self ", self, "; errors ", take_errors().size(),
                      "; warnings ", take_warnings().size(), "; findings ", take_rules().size());
    }

    std::string outcome_by_pointer(const BuiltinFunction& function, Variant self, std::span<const Variant> values) {
        std::deque<SlotValue> slots;
        std::vector<const void*> addresses;
        for (size_t index = 0; index < values.size(); ++index) {
            const SlotType type = slot_type_of(*function.declared->arguments[index].type);
            addresses.push_back(slots.emplace_back(type, values[index]).address());
        }
        SlotValue result(slot_type_of(*function.declared->result));
        global_random().set_seed(1);
        function.native->ptrcall(self.slot(), addresses.data(), result.address(), static_cast<int32_t>(values.size()));
        return outcome(result.value(), self);
    }

    std::string outcome_by_variant(const api::Function& method, Variant self, std::span<const Variant> values) {
        CallError error;
        global_random().set_seed(1);
        const Variant result =
            call_method(self, StringName(method.name.view()), ArgumentBuffer().add_all(values), error);
        return error.failed() ? "call error" : outcome(result, self);
    }
};

TEST_F(Laws, ADuplicateIsEqualAndHashesAlike) {
    holds(500, [] {
        const Variant value = pick_value();
        const Variant copy = duplicate(value, pick_below(2) == 1);
        RC_ASSERT(bool{copy == value});
        RC_ASSERT(copy.hash() == value.hash());
        RC_ASSERT(is_identical(copy, value) == (value.type() < VariantType::Dictionary));
    });
}

TEST_F(Laws, ValuesThatAreAlikeHashAlike) {
    holds(3000, [] {
        const Variant left = pick_value();
        const Variant right = pick_value(left.is<String>() ? VariantType::StringName : left.type());
        RC_ASSERT(is_alike(left, right) == is_alike(right, left));
        // As in the engine, the order of a dictionary's entries changes its hash but not its equality.
        const bool holds_dictionary = left.utf8().contains("{ \"");
        if (is_alike(left, right) && !holds_dictionary) RC_ASSERT(left.hash() == right.hash());
    });
}

TEST_F(Laws, BytesGiveTheValueBack) {
    holds(300, [] {
        const Variant value = pick_value_to_store();
        const PackedByteArray bytes = encode_variant(value, false).value();
        const DecodedVariant decoded = decode_variant(ByteSpan(bytes.begin(), bytes.end()), false);
        RC_ASSERT(decoded.size == bytes.size());
        RC_ASSERT(bool{decoded.value == value});
    });
}

// The engine's reader of numbers may miss the last bit, so there is no law for any float.
TEST_F(Laws, TextGivesTheValueBack) {
    holds(300, [] {
        Array values = pick_value_to_store().as<Array>();
        values.resize(3);
        const String text = write_variant(values);
        RC_LOG() << text.utf8();
        RC_ASSERT(bool{parse_variant(text).value() == Variant(values)});
    });
}

TEST_F(Laws, JsonGivesTheValueBack) {
    holds(300, [] {
        Array values = pick_value_to_store().as<Array>();
        values.resize(3);
        const String json = write_json(to_json_value(values, false), {.indent = pick_below(2) ? "\t" : ""});
        RC_LOG() << json.utf8();
        // As in the engine, JSON does not keep a RID's number, and writes a vertical tab that it cannot read.
        RC_PRE(!json.utf8().contains("RID") && !json.utf8().contains("\\v"));
        RC_ASSERT(bool{from_json_value(parse_json(json).value, false) == Variant(values)});
    });
}

TEST_F(Laws, EachEncodingGivesTheTextBack) {
    holds(500, [] {
        const String text = pick_text();
        RC_ASSERT(bool{String(to_utf8(text)) == text});
        RC_ASSERT(bool{from_utf16(to_utf16(text)) == text});
        RC_ASSERT(bool{from_utf32(text) == text});
    });
    holds(100, [](const std::string& bytes) { RC_ASSERT(to_latin1(from_latin1(bytes)) == bytes); });
}

TEST_F(Laws, APtrcallAgreesWithAVariantCall) {
    for (const api::Builtin& builtin : profile().api->builtins) {
        for (const api::Function& method : builtin.methods) {
            if (method.is_vararg) continue;
            SCOPED_TRACE(concat(builtin.name.view(), ".", method.name.view()));
            const BuiltinFunction& function = *find_builtin_method(builtin.type, StringName(method.name.view()));
            holds(5, [&] {
                const Variant self = pick_value(builtin.type);
                std::vector<Variant> values;
                for (const api::Argument& argument : method.arguments)
                    values.push_back(pick_value(argument.type->variant_type));
                const std::string by_pointer = outcome_by_pointer(function, duplicate(self, true), values);
                RC_ASSERT(by_pointer == outcome_by_variant(method, duplicate(self, true), values));
            });
        }
    }
}

TEST_F(Laws, ADictionaryIsAMapThatRemembersOrder) {
    holds(100, [](const std::vector<std::pair<bool, uint8_t>>& steps) {
        Dictionary dictionary;
        std::vector<int64_t> expected;
        for (const auto& [erases, number] : steps) {
            const int64_t key = number % 48;
            const bool was_there = std::ranges::contains(expected, key);
            RC_ASSERT(dictionary.has(key) == was_there);
            if (erases) {
                RC_ASSERT(dictionary.erase(key) == (std::erase(expected, key) == 1));
            } else {
                dictionary[key] = key;
                if (!was_there) expected.push_back(key);
            }
        }
        const auto keys = Variant(dictionary.keys()).as<PackedInt64Array>();
        RC_ASSERT(std::vector<int64_t>(keys.begin(), keys.end()) == expected);
    });
}

}  // namespace
}  // namespace fake_godot::host
