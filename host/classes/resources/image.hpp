#pragma once

#include "host/classes/resources/bitmap.hpp"
#include "host/classes/resources/resource.hpp"

namespace fake_godot::host {

// Uncompressed formats only.
class Image : public Resource {
public:
    static const ClassModel model;

    // The simulated version's FORMAT_MAX.
    static int64_t format_count();
    static Ref<Image> holding(Bitmap content);
    // Null, with the engine's error or a finding, where an image cannot be like this.
    static const PixelFormat* checked_layout(int width, int height, int format, bool has_mipmaps);

    Error load_file(const String& path);
    Error load_png(std::string_view file);

    Bitmap bitmap;

protected:
    void copy_hidden_state_to(Resource& copy) override { static_cast<Image&>(copy).bitmap = bitmap; }
    // The stored property "data".
    bool get_dynamic(const StringName& property, Variant& value) override;
    bool set_dynamic(const StringName& property, const Variant& value) override;
};

}  // namespace fake_godot::host
