#include "host/classes/resources/image.hpp"
#include "host/interface/typed_object.hpp"
#include "interface_functions.hpp"

namespace fake_godot::host::impl {

uint8_t* image_ptrw(GDExtensionObjectPtr instance) {
    auto* image = checked_object_of<Image>(instance, __func__);
    return image ? image->bitmap.bytes.mutable_data() : nullptr;
}

const uint8_t* image_ptr(GDExtensionObjectPtr instance) {
    const auto* image = checked_object_of<Image>(instance, __func__);
    return image ? image->bitmap.bytes.data() : nullptr;
}

}  // namespace fake_godot::host::impl
