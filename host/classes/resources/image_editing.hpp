// Image's methods that change or examine its pixels. They print the engine's errors.
#pragma once

#include "host/classes/resources/image.hpp"

namespace fake_godot::host::image_editing {

void convert(Image& self, int format);
void resize(Image& self, int width, int height, Bitmap::Filter filter);
void resize_to_power_of_two(Image& self, bool square, Bitmap::Filter filter);
void shrink_by_half(Image& self);
void crop(Image& self, int width, int height);
void flip(Image& self, bool horizontally, bool vertically);
void rotate_half(Image& self);
void rotate_quarter(Image& self, int direction);
Error generate_mipmaps(Image& self, bool renormalize);

void fill(Image& self, const Color& color);
void fill_rectangle(Image& self, const Rect2i& rectangle, const Color& color);
void premultiply_alpha(Image& self);

enum class Mixing { replace, blend };
void paste(Image& self, const Image* source, const Rect2i& area, const Vector2i& at, Mixing mixing);
// Leaves out the pixels where the mask is transparent.
void paste_masked(Image& self, const Image* source, const Image* mask, const Rect2i& area, const Vector2i& at,
                  Mixing mixing);
Ref<Image> region(const Image& self, const Rect2i& area);

Rect2i used_rectangle(const Image& self);
// An Image.AlphaMode.
int detect_alpha(const Image& self);

}  // namespace fake_godot::host::image_editing
