// Every method of String and of the containers, on a receiver of so many items. The API supplies the list.
#include <algorithm>
#include <vector>

#include "host/api/extension_api.hpp"
#include "host/api/profile.hpp"
#include "host/platform/concat.hpp"
#include "host/values/all_types.hpp"
#include "host/values/argument_buffer.hpp"
#include "host/values/operations.hpp"
#include "tests/benchmarks/running_host.hpp"

namespace fake_godot::host {
namespace {

// No sample suits these: they want their receiver in some format, or a particular callable.
constexpr std::string_view methods_with_demands[] = {
    "all",
    "any",
    "bin_to_int",
    "bsearch_custom",
    "decode_var",
    "decode_var_size",
    "decompress",
    "decompress_dynamic",
    "filter",
    "find_custom",
    "format",
    "get_string_from_multibyte_char",
    "get_string_from_utf16",
    "get_string_from_utf32",
    "get_string_from_wchar",
    "has_encoded_var",
    "hex_decode",
    "hex_to_int",
    "map",
    "reduce",
    "rfind_custom",
    "sort_custom",
    "to_int",
};

bool has_demands(const api::Function& method) {
    return std::count(std::begin(methods_with_demands), std::end(methods_with_demands), method.name.view()) != 0;
}

// As bytes, a whole number of every kind of vector.
constexpr int64_t usual_item_count = 960;

// Scrambled, and ASCII when taken as bytes.
int64_t sample_number(int64_t index) { return index * 7919 % 10007 * 256 + 32 + index * 7 % 95; }

Variant sample_receiver(VariantType type, int64_t count) {
    std::string text;
    Array items;
    Dictionary entries;
    for (int64_t index = 0; index < count; ++index) {
        const int64_t number = sample_number(index);
        switch (type) {
        case VariantType::String: text += concat("Level_", number, index % 2 == 0 ? "/forêt " : ","); break;
        case VariantType::Dictionary: entries[String(concat("key_", number))] = number; break;
        case VariantType::PackedStringArray: items.push_back(String(concat(number))); break;
        default: items.push_back(number);
        }
    }
    if (type == VariantType::String) return String(text);
    return type == VariantType::Dictionary ? Variant(entries) : coerce(items, type);
}

Variant sample_argument(VariantType type, const Variant& receiver) {
    if (type == VariantType::String) return "forêt";
    if (type == receiver.type()) return duplicate(receiver, false);
    return type == VariantType::Nil || type == VariantType::Int ? Variant(2) : Variant::default_of(type);
}

void builtin_method_on_items(benchmark::State& state, VariantType type, const api::Function* method) {
    const RunningHost host(state);
    const Variant receiver = sample_receiver(type, state.range(0));
    std::vector<Variant> arguments;
    for (const api::Argument& argument : method->arguments) {
        if (!argument.has_default) arguments.push_back(sample_argument(argument.type->variant_type, receiver));
    }
    const StringName name(method->name.view());
    for ([[maybe_unused]] auto round : state) {
        Variant self = method->is_const ? receiver : duplicate(receiver, false);
        CallError error;
        call_method(self, name, ArgumentBuffer().add_all(arguments), error);
        if (error.failed()) return state.SkipWithError("The call failed.");
    }
}

bool register_builtin_method_benchmarks() {
    for (const VariantType type :
         {VariantType::String, VariantType::Array, VariantType::Dictionary, VariantType::PackedByteArray,
          VariantType::PackedFloat32Array, VariantType::PackedStringArray}) {
        for (const api::Function& method : default_profile().api->builtin(type)->methods) {
            if (method.is_static || has_demands(method)) continue;
            const std::string name = concat("method/", type_name(type), '.', method.name);
            at_usual_and_tenfold_size(
                benchmark::RegisterBenchmark(name.c_str(), builtin_method_on_items, type, &method), usual_item_count)
                ->MinTime(0.01);
        }
    }
    return true;
}
[[maybe_unused]] const bool builtin_method_benchmarks_are_registered = register_builtin_method_benchmarks();

}  // namespace
}  // namespace fake_godot::host
