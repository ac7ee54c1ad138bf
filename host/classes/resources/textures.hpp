#pragma once

#include "host/classes/resources/image.hpp"

namespace fake_godot::host {

// An extension's texture answers through its virtuals. The engine's kinds that have no model are unsupported.
class Texture2D : public Resource {
public:
    static const ClassModel model;

    virtual int width();
    virtual int height();
    virtual int format();
    virtual bool has_alpha();
    virtual bool has_mipmaps();
    virtual int mipmap_count();
    virtual Ref<Image> image();

private:
    template <class Result>
    Result ask(const StringName& virtual_method, Result fallback);
};

// A texture that keeps its pixels.
class StoredTexture : public Texture2D {
public:
    static const ClassModel imported_model;

    // As the editor's importer would make it, without loss.
    static Ref<Resource> imported(const Bitmap& content);

    int width() override { return known().size_.x; }
    int height() override { return known().size_.y; }
    int format() override { return known().bitmap_.format->id; }
    bool has_alpha() override { return format() == PixelFormat::la8 || format() == PixelFormat::rgba8; }
    bool has_mipmaps() override { return known().bitmap_.has_mipmaps; }
    int mipmap_count() override { return known().bitmap_.mipmap_count(); }
    Ref<Image> image() override { return known().bitmap_.empty() ? Ref<Image>() : Image::holding(bitmap_); }

    void set_image(const Image* image);
    void update(const Image* image);
    void override_size(const Vector2i& size);

protected:
    void copy_hidden_state_to(Resource& copy) override;
    // The stored property "image".
    bool get_dynamic(const StringName& property, Variant& value) override;
    bool set_dynamic(const StringName& property, const Variant& value) override;
    void list_dynamic(std::vector<PropertyInfo>& properties) override;

private:
    // Reports a picture in a format that the host does not decode.
    const StoredTexture& known() const;

    Bitmap bitmap_;
    Vector2i size_{};
};

extern const ClassModel image_texture_model;
extern const ClassModel placeholder_texture_model;

}  // namespace fake_godot::host
