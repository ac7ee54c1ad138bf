#include "host/objects/property_info.hpp"

namespace fake_godot::host {

Dictionary PropertyInfo::to_dictionary() const {
    return Dictionary::of({{"name", name.text()},
                           {"class_name", class_name},
                           {"type", type},
                           {"hint", hint},
                           {"hint_string", hint_string},
                           {"usage", usage}});
}

PropertyInfo PropertyInfo::from_dictionary(const Dictionary& dictionary) {
    const auto type = static_cast<uint32_t>(dictionary.get("type", 0).as<int64_t>());
    return {type < variant_type_count ? static_cast<VariantType>(type) : VariantType::Nil,
            dictionary.get("name", "").as<StringName>(),
            dictionary.get("class_name", "").as<StringName>(),
            static_cast<uint32_t>(dictionary.get("hint", 0).as<int64_t>()),
            dictionary.get("hint_string", "").as<String>(),
            static_cast<uint32_t>(dictionary.get("usage", property_usage::standard).as<int64_t>())};
}

}  // namespace fake_godot::host
