#include "host/classes/models.hpp"

#include "host/classes/resources/resource_loader.hpp"
#include "host/classes/resources/resource_saver.hpp"
#include "host/classes/resources/resource_uid.hpp"
#include "host/classes/resources/textures.hpp"

namespace fake_godot::host {

std::span<const ClassModel* const> resource_models() {
    static constexpr const ClassModel* models[] = {
        &resource_loader_model, &resource_saver_model,          &resource_uid_model,  &Image::model,
        &Texture2D::model,      &StoredTexture::imported_model, &image_texture_model, &placeholder_texture_model};
    return models;
}

}  // namespace fake_godot::host
