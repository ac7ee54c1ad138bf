#pragma once

#include <vector>

#include "host/objects/property_info.hpp"
#include "host/values/native_function.hpp"

namespace fake_godot::host {

// MethodFlags.
namespace method_flags {
inline constexpr uint32_t normal = 1;
inline constexpr uint32_t editor = 2;
inline constexpr uint32_t is_const = 4;
inline constexpr uint32_t is_virtual = 8;
inline constexpr uint32_t is_vararg = 16;
inline constexpr uint32_t is_static = 32;
inline constexpr uint32_t is_required = 128;
}  // namespace method_flags

// A method, a virtual or a signal.
struct MethodInfo {
    StringName name = {};
    std::vector<PropertyInfo> arguments = {};
    std::vector<Variant> default_arguments = {};  // Of the last arguments.
    PropertyInfo result = {};
    bool has_result = false;
    uint32_t flags = method_flags::normal;
    int id = 0;

    Dictionary to_dictionary() const;
    static MethodInfo from_dictionary(const Dictionary& dictionary);
};

// As the engine's reflection shows what the API declares.
PropertyInfo property_info_of(const api::Type& type, const StringName& name);
MethodInfo method_info_of(const api::Function& function);
uint32_t method_flags_of(const api::Function& function);

// An Array[Dictionary] of PropertyInfos or MethodInfos.
template <class Info>
Array to_dictionaries(const std::vector<Info>& infos) {
    Array dictionaries = Array::typed(VariantType::Dictionary);
    for (const Info& info : infos) dictionaries.push_back(info.to_dictionary());
    return dictionaries;
}

template <class Info>
std::vector<Info> from_dictionaries(const Array& dictionaries) {
    std::vector<Info> infos;
    for (const Variant& dictionary : dictionaries) infos.push_back(Info::from_dictionary(dictionary.as<Dictionary>()));
    return infos;
}

}  // namespace fake_godot::host
