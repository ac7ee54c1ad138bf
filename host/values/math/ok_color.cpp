// Björn Ottosson's Oklab and OKHSL colour spaces, with the coefficients of their definitions.
#include "host/values/math/basis.hpp"
#include "host/values/math/color.hpp"

namespace fake_godot::host::math {
namespace {

// "Cones" are the eye's three responses, and Oklab is a mix of their cube roots.
constexpr Basis cones_from_rgb{{{0.4122214708F, 0.5363325363F, 0.0514459929F},
                                {0.2119034982F, 0.6806995451F, 0.1073969566F},
                                {0.0883024619F, 0.2817188376F, 0.6299787005F}}};
constexpr Basis rgb_from_cones{{{4.0767416621F, -3.3077115913F, 0.2309699292F},
                                {-1.2684380046F, 2.6097574011F, -0.3413193965F},
                                {-0.0041960863F, -0.7034186147F, 1.7076147010F}}};
constexpr Basis oklab_from_roots{{{0.2104542553F, 0.7936177850F, -0.0040720468F},
                                  {1.9779984951F, -2.4285922050F, 0.4505937099F},
                                  {0.0259040371F, 0.7827717662F, -0.8086757660F}}};
constexpr Basis roots_from_oklab{
    {{1, 0.3963377774F, 0.2158037573F}, {1, -0.1055613458F, -0.0638541728F}, {1, -0.0894841775F, -1.2914855480F}}};

// The "toe" curve, which brings Oklab's lightness close to CIELAB's.
constexpr float toe_offset = 0.206F;
constexpr float toe_knee = 0.03F;
constexpr float toe_gain = (1 + toe_offset) / (1 + toe_knee);

float with_toe(float lightness) {
    const float shifted = toe_gain * lightness - toe_offset;
    return (shifted + std::sqrt(shifted * shifted + 4 * toe_knee * toe_gain * lightness)) / 2;
}

float without_toe(float lightness) {
    return (lightness * lightness + toe_offset * lightness) / (toe_gain * (lightness + toe_knee));
}

// Linear RGB at one lightness and hue, and its first two derivatives by chroma.
struct ChromaCurve {
    Vector3 rgb;
    Vector3 slope;
    Vector3 bend;

    ChromaCurve(float lightness, const Vector2& hue, float chroma) {
        const Vector3 rate = roots_from_oklab * Vector3{0, hue.x, hue.y};
        const Vector3 roots = rate * chroma + lightness;
        rgb = rgb_from_cones * (roots * roots * roots);
        slope = rgb_from_cones * (rate * 3 * roots * roots);
        bend = rgb_from_cones * (rate * 6 * rate * roots);
    }

    // For Halley's method: the denominator of one step towards each channel being `target`.
    Vector3 damping(float target) const { return slope * slope - (rgb - target) / 2 * bend; }
};

// The chroma per lightness at which a channel reaches zero: a fitted polynomial, refined by one step.
float greatest_saturation(const Vector2& hue) {
    static constexpr float fits[3][5] = {{1.19086277F, 1.76576728F, 0.59662641F, 0.75515197F, 0.56771245F},
                                         {0.73956515F, -0.45954404F, 0.08285427F, 0.12541070F, 0.14503204F},
                                         {1.35733652F, -0.00915799F, -1.15130210F, -0.50559606F, 0.00692167F}};
    int channel = 2;
    if (dot(hue, Vector2{1.81444104F, -1.19445276F}) > 1) channel = 1;
    if (dot(hue, Vector2{-1.88170328F, -0.80936493F}) > 1) channel = 0;
    const float* fit = fits[channel];
    const float guess = fit[0] + fit[1] * hue.x + fit[2] * hue.y + fit[3] * hue.x * hue.x + fit[4] * hue.x * hue.y;
    const ChromaCurve curve(1, hue, guess);
    return guess - (curve.rgb * curve.slope / curve.damping(0))[channel];
}

// The most colourful point that sRGB has of a hue.
struct GamutCusp {
    float lightness;
    float chroma;

    explicit GamutCusp(const Vector2& hue) {
        const float saturation = greatest_saturation(hue);
        const Vector3 rgb = from_oklab({1, saturation * hue.x, saturation * hue.y});
        lightness = std::cbrt(1 / std::fmax(std::fmax(rgb.x, rgb.y), rgb.z));
        chroma = lightness * saturation;
    }
};

// The gamut's edge is straight from black to the cusp, and slightly curved from there to white.
float greatest_chroma(float lightness, const Vector2& hue, const GamutCusp& cusp) {
    if (lightness <= cusp.lightness) return cusp.chroma * lightness / cusp.lightness;
    const float guess = cusp.chroma * (lightness - 1) / (cusp.lightness - 1);
    // The lightness again, with the rounding that it has in the engine.
    const ChromaCurve curve(lightness * (1 - guess) + guess * lightness, hue, guess);
    const Vector3 steps = each_axis(
        [](float value, float rate) { return rate >= 0 ? (1 - value) * rate : std::numeric_limits<float>::max(); },
        curve.rgb, curve.slope / curve.damping(1));
    return guess + std::fmin(steps.x, std::fmin(steps.y, steps.z));
}

// A smooth stand-in for the slopes of the gamut's lower and upper edges.
Vector2 smoothed_slopes(const Vector2& hue) {
    static constexpr Vector2 constant[] = {{7.44778970F, 1.61320320F},
                                           {-2.19557347F, 0.40370612F},
                                           {-2.13704948F, -0.27087943F},
                                           {-4.24894561F, 0.00299215F}};
    static constexpr Vector2 by_b[] = {{4.15901240F, -0.68124379F},
                                       {1.75198401F, 0.90148123F},
                                       {-10.02301043F, 0.61223990F},
                                       {5.38770819F, -0.45399568F}};
    Vector2 sum{4.69891013F, -0.14661872F};
    for (int power = 3; power >= 0; --power) sum = constant[power] + by_b[power] * hue.y + sum * hue.x;
    return Vector2{0.11516993F, 0.11239642F} + inverse(sum);
}

// Saturation maps to chroma by two rational curves, which meet at this saturation.
constexpr float saturation_joint = 0.8F;

struct ChromaPiece {
    float start;
    float slope;
    float bend;

    float chroma_at(float progress) const { return start + progress * slope / (1 - bend * progress); }
    float progress_at(float chroma) const { return (chroma - start) / (slope + bend * (chroma - start)); }
};

struct ChromaScale {
    ChromaPiece dull{};
    ChromaPiece vivid{};

    ChromaScale(float lightness, const Vector2& hue) {
        const GamutCusp cusp(hue);
        const float greatest = greatest_chroma(lightness, hue, cusp);
        const Vector2 room{lightness, 1 - lightness};
        const Vector2 triangle = room * (filled<2>(cusp.chroma) / Vector2{cusp.lightness, 1 - cusp.lightness});
        // Both of these are soft minimums of a lower and an upper bound.
        const auto soften = [](const Vector2& powers) { return std::sqrt(1 / (1 / powers.x + 1 / powers.y)); };
        const Vector2 smooth = room * smoothed_slopes(hue);
        const Vector2 neutral = room * Vector2{0.4F, 0.8F};
        const float at_joint = 0.9F * (greatest / std::fmin(triangle.x, triangle.y)) *
                               std::sqrt(soften(smooth * smooth * smooth * smooth));
        const float first_slope = soften(neutral * neutral);

        const float dull_slope = saturation_joint * first_slope;
        const float vivid_slope = (1 - saturation_joint) * at_joint * at_joint * 1.25F * 1.25F / first_slope;
        dull = {0, dull_slope, 1 - dull_slope / at_joint};
        vivid = {at_joint, vivid_slope, 1 - vivid_slope / (greatest - at_joint)};
    }

    float chroma_of(float saturation) const {
        return saturation < saturation_joint ? dull.chroma_at(saturation * 1.25F)
                                             : vivid.chroma_at(inverse_lerp(saturation_joint, 1, saturation));
    }
    float saturation_of(float chroma) const {
        return chroma < vivid.start ? dull.progress_at(chroma) * saturation_joint
                                    : lerp(saturation_joint, 1, vivid.progress_at(chroma));
    }
};

// OKHSL has sRGB's transfer curve in single precision. The hue of a grey depends on that last bit.
float ok_decode(float value) { return value > 0.04045F ? std::pow((value + 0.055F) / 1.055F, 2.4F) : value / 12.92F; }
float ok_encode(float value) {
    return value <= 0.0031308F ? value * 12.92F : 1.055F * std::pow(value, 0.41666667F) - 0.055F;
}

}  // namespace

Vector3 to_oklab(const Vector3& rgb) {
    return oklab_from_roots * each_axis([](float cone) { return std::cbrt(cone); }, cones_from_rgb * rgb);
}

Vector3 from_oklab(const Vector3& lab) {
    const Vector3 roots = roots_from_oklab * lab;
    return rgb_from_cones * (roots * roots * roots);
}

Vector3 to_ok_hsl(const Color& color) {
    if (rgb_of(color) == Vector3{}) return {};
    const Vector3 lab = to_oklab(each_axis(ok_decode, rgb_of(color)));
    const Vector2 tint{lab.y, lab.z};
    const float chroma = length(tint);
    const Vector3 hsl{0.5F + angle(-tint) / 2 / static_cast<float>(pi),
                      ChromaScale(lab.x, tint / chroma).saturation_of(chroma), with_toe(lab.x)};
    return each_axis([](float value) { return std::isnan(value) ? 0 : clamp(value, 0, 1); }, hsl);
}

Color from_ok_hsl(const Vector3& hsl, float alpha) {
    if (hsl.z == 0 || hsl.z == 1) return clamp(as_color(filled<3>(abs(hsl.z)), alpha));
    const Vector2 hue = from_angle(static_cast<float>(tau) * hsl.x);
    const float lightness = without_toe(hsl.z);
    const Vector2 tint = hue * ChromaScale(lightness, hue).chroma_of(hsl.y);
    return clamp(as_color(each_axis(ok_encode, from_oklab({lightness, tint.x, tint.y})), alpha));
}

}  // namespace fake_godot::host::math
