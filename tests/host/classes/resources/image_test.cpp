#include "tests/support/project_test.hpp"

namespace fake_godot::host {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Images : public ProjectTest {
protected:
    static Variant image(int width, int height, int format, const PackedByteArray& bytes) {
        return call_static("Image", "create_from_data", width, height, false, format, bytes);
    }
    static Variant grey() { return image(3, 2, 0, {0, 100, 200, 50, 150, 255}); }
    static std::vector<int> bytes_of(const Variant& picture) {
        const auto bytes = call(picture, "get_data").as<PackedByteArray>();
        return {bytes.begin(), bytes.end()};
    }
};

// The answers are the engine's.
TEST_F(Images, EditsGiveTheEnginesPixels) {
    struct Edit {
        const char* method;
        Array arguments;
        std::vector<int> bytes;
    };
    const Edit edits[] = {
        {"flip_x", Array::of({}), {200, 100, 0, 255, 150, 50}},
        {"flip_y", Array::of({}), {50, 150, 255, 0, 100, 200}},
        {"rotate_90", Array::of({0}), {50, 0, 150, 100, 255, 200}},
        {"rotate_90", Array::of({1}), {200, 255, 100, 150, 0, 50}},
        {"crop", Array::of({4, 1}), {0, 100, 200, 0}},
        {"resize", Array::of({4, 2, 0}), {0, 100, 100, 200, 50, 150, 150, 255}},
        {"resize", Array::of({4, 2, 1}), {0, 62, 137, 200, 50, 112, 189, 255}},
        {"resize", Array::of({4, 2, 2}), {0, 58, 142, 205, 46, 108, 194, 255}},
        {"resize", Array::of({4, 2, 4}), {0, 45, 155, 205, 45, 94, 208, 255}},
        {"resize", Array::of({2, 1, 1}), {50, 201}},
        {"generate_mipmaps", Array::of({}), {0, 100, 200, 50, 150, 255, 75}},
        {"convert", Array::of({7}), {0, 0, 12, 99, 56, 198, 134, 49, 178, 148, 255, 255}},
        {"convert", Array::of({12}), {0, 0, 70, 54, 70, 58, 70, 50, 180, 56, 0, 60}},
    };
    for (const Edit& edit : edits) {
        const Variant picture = grey();
        call(picture, "callv", edit.method, edit.arguments);
        EXPECT_EQ(bytes_of(picture), edit.bytes) << edit.method << Variant(edit.arguments).utf8();
    }
}

TEST_F(Images, GreyIsLuminanceWhenConvertedAndTheBrightestChannelWhenSet) {
    const Variant picture = image(1, 1, 4, {255, 0, 0});
    call(picture, "convert", 0);
    EXPECT_THAT(bytes_of(picture), ElementsAre(54));
    call(picture, "set_pixel", 0, 0, Color{1, 0, 0, 1});
    EXPECT_THAT(bytes_of(picture), ElementsAre(255));
}

TEST_F(Images, BlitsAreClippedToBothImages) {
    const Variant picture = image(2, 2, 0, {1, 2, 3, 4});
    call(picture, "blit_rect", grey(), Rect2i{{0, 0}, {INT32_MAX, INT32_MAX}}, Vector2i{-2, 1});
    EXPECT_THAT(bytes_of(picture), ElementsAre(1, 2, 200, 4));
}

TEST_F(Images, BadInputIsRefusedWithItsCause) {
    EXPECT_EQ(call(image(2, 2, 5, {1}), "is_empty"), true);
    call_static("Image", "create", 1 << 20, 1 << 20, false, 5);
    call(grey(), "get_pixel", 3, 0);
    call(grey(), "load_png_from_buffer", PackedByteArray{1, 2, 3});
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("= 16 bytes, got 1 bytes"), HasSubstr("Too many pixels"),
                                           HasSubstr("p_x = 3"), HasSubstr("PNG")));
    call_static("Image", "create", 4, 4, false, 17);
    EXPECT_THAT(take_rules(), ElementsAre("host/unsupported"));
}

TEST_F(Images, APictureInTheProjectLoadsAsATexture) {
    ASSERT_EQ(call(grey(), "save_png", "res://grey.png"), 0);
    const Variant texture = ask("ResourceLoader", "load", "res://grey.png");
    EXPECT_EQ(call(texture, "get_class"), "CompressedTexture2D");
    EXPECT_EQ(bytes_of(call(texture, "get_image")), bytes_of(grey()));
}

TEST_F(Images, WritingThroughThePointerLeavesCopiesAlone) {
    const Variant picture = grey();
    const Variant texture = call_static("ImageTexture", "create_from_image", picture);
    impl::image_ptrw(picture.object())[0] = 9;
    EXPECT_EQ(impl::image_ptr(picture.object())[0], 9);
    EXPECT_EQ(bytes_of(call(texture, "get_image"))[0], 0);
    call(texture, "update", picture);
    EXPECT_EQ(bytes_of(call(texture, "get_image"))[0], 9);
    call(texture, "update", image(1, 1, 0, {1}));
    EXPECT_THAT(take_errors(), ElementsAre(HasSubstr("dimensions must match")));
}

TEST_F(Images, ATextureKindWithoutAModelSaysSo) {
    call(make("AtlasTexture"), "get_width");
    EXPECT_THAT(only_finding(), HasSubstr("AtlasTexture"));
}

}  // namespace
}  // namespace fake_godot::host
