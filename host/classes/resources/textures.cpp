#include "host/classes/resources/textures.hpp"

#include "host/diagnostics/finding.hpp"
#include "host/diagnostics/output.hpp"
#include "host/objects/class_record.hpp"
#include "host/objects/define_class.hpp"
#include "host/objects/remembered.hpp"
#include "host/objects/virtuals.hpp"
#include "host/values/math/scalar.hpp"

namespace fake_godot::host {
namespace {

class PlaceholderTexture : public Texture2D {
public:
    int width() override { return math::cast<int>(size.x); }
    int height() override { return math::cast<int>(size.y); }
    bool has_alpha() override { return false; }
    Ref<Image> image() override { return {}; }

    Vector2 size{1, 1};
};

Vector2 texture_size(Texture2D& self) {
    return {static_cast<real_t>(self.width()), static_cast<real_t>(self.height())};
}

Ref<Resource> placeholder_for(Texture2D& self) {
    const Ref<PlaceholderTexture> placeholder =
        static_cast<PlaceholderTexture*>(make_native_object(placeholder_texture_model, placeholder_texture_model.name));
    placeholder->size = texture_size(self);
    return placeholder;
}

Ref<Texture2D> texture_from_image(const Image* image) {
    if (!image || image->bitmap.empty()) {
        engine_error(image ? "Invalid image: image is empty" : "Invalid image: null");
        return {};
    }
    const Ref<StoredTexture> texture =
        static_cast<StoredTexture*>(make_native_object(image_texture_model, image_texture_model.name));
    texture->set_image(image);
    return texture;
}

constexpr NativeFunction texture_methods[] = {
    method<&Texture2D::width>("get_width"),
    method<&Texture2D::height>("get_height"),
    method<&texture_size>("get_size"),
    method<&Texture2D::format>("get_format"),
    method<&Texture2D::has_alpha>("has_alpha"),
    method<&Texture2D::has_mipmaps>("has_mipmaps"),
    method<&Texture2D::mipmap_count>("get_mipmap_count"),
    method<&Texture2D::image>("get_image"),
    method<&placeholder_for>("create_placeholder"),
    method("draw", [](Texture2D& self, const RID& item, const Vector2& at, const Color& tint,
                      bool transpose) { call_virtual(self, "_draw"_name, item, at, tint, transpose); }),
    method("draw_rect",
           [](Texture2D& self, const RID& item, const Rect2& area, bool tile, const Color& tint, bool transpose) {
               call_virtual(self, "_draw_rect"_name, item, area, tile, tint, transpose);
           }),
    method("draw_rect_region",
           [](Texture2D& self, const RID& item, const Rect2& area, const Rect2& part, const Color& tint, bool transpose,
              bool clip) { call_virtual(self, "_draw_rect_region"_name, item, area, part, tint, transpose, clip); }),
};

constexpr NativeFunction image_texture_methods[] = {
    static_method<&texture_from_image>("create_from_image"),
    method<&StoredTexture::set_image>("set_image"),
    method<&StoredTexture::update>("update"),
    method<&StoredTexture::override_size>("set_size_override"),
};

constexpr NativeFunction placeholder_texture_methods[] = {
    method("set_size",
           [](PlaceholderTexture& self, const Vector2& size) {
               self.size = size;
               self.emit_changed();
           }),
};

}  // namespace

template <class Result>
Result Texture2D::ask(const StringName& virtual_method, Result fallback) {
    if (std::optional<Result> answer = call_virtual<Result>(*this, virtual_method)) return std::move(*answer);
    const StringName& kind = type().native().name();
    if (kind != "Texture2D"_name && &native_model() == &model) {
        report_unsupported(concat("Texture2D.", virtual_method.utf8().substr(1)), concat("the content of a ", kind));
    } else if (virtual_method == "_get_width"_name || virtual_method == "_get_height"_name) {
        engine_error("Required virtual method ", class_name(), "::", virtual_method,
                     " must be overridden before calling.");
    }
    return fallback;
}

int Texture2D::width() { return ask("_get_width"_name, 0); }

int Texture2D::height() { return ask("_get_height"_name, 0); }

int Texture2D::format() { return ask("_get_format"_name, static_cast<int>(Image::format_count())); }

bool Texture2D::has_alpha() { return ask("_has_alpha"_name, true); }

bool Texture2D::has_mipmaps() { return ask("_has_mipmaps"_name, false); }

int Texture2D::mipmap_count() { return ask("_get_mipmap_count"_name, 0); }

Ref<Image> Texture2D::image() { return ask("_get_image"_name, Ref<Image>()); }

const StoredTexture& StoredTexture::known() const {
    if (has_unread_content(*this)) report_unsupported("Texture2D.get_image", concat("the size and pixels of ", path()));
    return *this;
}

Ref<Resource> StoredTexture::imported(const Bitmap& content) {
    const Ref<StoredTexture> texture =
        static_cast<StoredTexture*>(make_native_object(imported_model, imported_model.name));
    texture->set_image(Image::holding(content).get());
    return texture;
}

void StoredTexture::set_image(const Image* image) {
    if (!image || image->bitmap.empty()) {
        if (!bitmap_.empty()) engine_error("Invalid image");
        return;
    }
    bitmap_ = image->bitmap;
    size_ = {bitmap_.width, bitmap_.height};
    notify_property_list_changed();
    emit_changed();
}

void StoredTexture::update(const Image* image) {
    if (!image) return engine_error("Invalid image");
    if (bitmap_.empty()) return engine_error("Texture is not initialized.");
    const Bitmap& next = image->bitmap;
    if (next.width != size_.x || next.height != size_.y)
        return engine_error("The new image dimensions must match the texture size.");
    if (next.format != bitmap_.format)
        return engine_error("The new image format must match the texture's image format.");
    if (next.has_mipmaps != bitmap_.has_mipmaps) {
        return engine_error("The new image mipmaps configuration must match the texture's image mipmaps configuration");
    }
    set_image(image);
}

void StoredTexture::override_size(const Vector2i& size) {
    size_ = {size.x != 0 ? size.x : size_.x, size.y != 0 ? size.y : size_.y};
}

void StoredTexture::copy_hidden_state_to(Resource& copy) {
    static_cast<StoredTexture&>(copy).bitmap_ = bitmap_;
    static_cast<StoredTexture&>(copy).size_ = size_;
}

bool StoredTexture::get_dynamic(const StringName& property, Variant& value) {
    if (property == "image"_name) value = image();
    return property == "image"_name;
}

bool StoredTexture::set_dynamic(const StringName& property, const Variant& value) {
    if (property == "image"_name) set_image(object_cast<Image>(value));
    return property == "image"_name;
}

void StoredTexture::list_dynamic(std::vector<PropertyInfo>& properties) {
    if (&native_model() != &image_texture_model || type().find_property("image"_name)) return;
    properties.push_back({.type = VariantType::Object, .name = "image"_name, .usage = property_usage::storage});
}

constinit const ClassModel Texture2D::model = model_of<Texture2D, Resource, texture_methods>("Texture2D");
constinit const ClassModel StoredTexture::imported_model = model_of<StoredTexture, Texture2D>("CompressedTexture2D");
constinit const ClassModel image_texture_model =
    model_of<StoredTexture, Texture2D, image_texture_methods>("ImageTexture");
constinit const ClassModel placeholder_texture_model =
    model_of<PlaceholderTexture, Texture2D, placeholder_texture_methods>("PlaceholderTexture2D");

}  // namespace fake_godot::host
