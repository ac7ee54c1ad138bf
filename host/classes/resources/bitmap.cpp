#include "host/classes/resources/bitmap.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <numbers>
#include <vector>

#include "host/values/math/color.hpp"

namespace fake_godot::host {
namespace {

// A source row or column, and its share in a target's.
struct Tap {
    int index;
    double weight;
};
using Taps = std::vector<Tap>;

// The engine places a bilinear sample to a 256th of a pixel.
Taps linear_taps(double center, int size) {
    const double position = std::floor(center * 256) / 256 - 0.5;
    const auto before = static_cast<int>(std::floor(position));
    return {{std::max(before, 0), 1 - (position - before)}, {std::min(before + 1, size - 1), position - before}};
}

Taps catmull_rom_taps(double center, int size) {
    Taps taps;
    const auto nearest = static_cast<int>(center - 0.5);
    for (int index = nearest - 1; index <= nearest + 2; ++index) {
        const double x = std::abs(center - 0.5 - index);
        const double weight = x <= 1 ? (1.5 * x - 2.5) * x * x + 1 : x < 2 ? ((2.5 - 0.5 * x) * x - 4) * x + 2 : 0;
        taps.push_back({std::clamp(index, 0, size - 1), weight});
    }
    return taps;
}

Taps lanczos_taps(double center, int size, double stretch) {
    constexpr int lobes = 3;
    const auto sinc = [](double x) { return x == 0 ? 1 : std::sin(x * std::numbers::pi) / (x * std::numbers::pi); };
    const auto reach = static_cast<int>(lobes * stretch);
    const auto middle = static_cast<int>(center);
    Taps taps;
    double total = 0;
    for (int index = std::max(middle - reach + 1, 0); index <= std::min(middle + reach, size - 1); ++index) {
        const double x = (index + 0.5 - center) / stretch;
        taps.push_back({index, std::abs(x) < lobes ? sinc(x) * sinc(x / lobes) : 0});
        total += taps.back().weight;
    }
    for (Tap& tap : taps) tap.weight /= total;
    return taps;
}

std::vector<Taps> scaling_taps(int size, int new_size, Bitmap::Filter filter) {
    std::vector<Taps> all(new_size);
    for (int i = 0; i < new_size; ++i) {
        const double center = (i + 0.5) * size / new_size;
        switch (filter) {
        case Bitmap::Filter::nearest: all[i] = {{static_cast<int>(center), 1}}; break;
        case Bitmap::Filter::cubic: all[i] = catmull_rom_taps(center, size); break;
        case Bitmap::Filter::lanczos: all[i] = lanczos_taps(center, size, std::max(1.0, 1.0 * size / new_size)); break;
        default: all[i] = linear_taps(center, size);
        }
    }
    return all;
}

std::vector<Taps> halving_taps(int size) {
    std::vector<Taps> all(std::max(size / 2, 1));
    for (int i = 0; i < std::ssize(all); ++i) all[i] = {{2 * i, 0.5}, {std::min(2 * i + 1, size - 1), 0.5}};
    return all;
}

void mix_pixel(const Bitmap& source, const Taps& columns, const Taps& rows, double (*round)(double), uint8_t* target) {
    const PixelFormat& format = *source.format;
    const auto weighted_sum = [&](auto zero, const auto& read) {
        for (const Tap& row : rows) {
            for (const Tap& column : columns)
                zero = zero + read(source.pixel(column.index, row.index), row.weight * column.weight);
        }
        return zero;
    };
    if (format.storage == PixelFormat::packed) {
        const auto share = [&](const uint8_t* pixel, double weight) {
            return format.read(pixel) * static_cast<float>(weight);
        };
        return format.write(target, weighted_sum(Color{0, 0, 0, 0}, share));
    }
    for (int channel = 0; channel < format.channels; ++channel) {
        const auto share = [&](const uint8_t* pixel, double weight) {
            return format.read_channel(pixel, channel) * weight;
        };
        const double sum = weighted_sum(0.0, share);
        format.write_channel(target, channel, format.holds_integers() ? round(sum) : sum);
    }
}

Bitmap resample(const Bitmap& source, const std::vector<Taps>& columns, const std::vector<Taps>& rows,
                double (*round)(double)) {
    Bitmap result = Bitmap::blank(static_cast<int>(columns.size()), static_cast<int>(rows.size()), *source.format);
    for (int y = 0; y < result.height; ++y) {
        for (int x = 0; x < result.width; ++x)
            mix_pixel(source, columns[x], rows[y], round, result.mutable_pixel(x, y));
    }
    return result;
}

}  // namespace

Bitmap Bitmap::blank(int width, int height, const PixelFormat& format, bool has_mipmaps) {
    Bitmap bitmap{width, height, &format, has_mipmaps};
    bitmap.bytes.resize(bitmap.byte_count());
    return bitmap;
}

int Bitmap::mipmap_count() const {
    return has_mipmaps ? static_cast<int>(std::bit_width(static_cast<unsigned>(std::max({width, height, 1})))) - 1 : 0;
}

int64_t Bitmap::level_offset(int level) const {
    int64_t pixels = 0;
    for (int i = 0; i < level; ++i) pixels += int64_t{std::max(width >> i, 1)} * std::max(height >> i, 1);
    return pixels * format->size;
}

Bitmap Bitmap::converted(const PixelFormat& target) const {
    if (&target == format) return *this;
    Bitmap result = blank(width, height, target, has_mipmaps);
    uint8_t* written = result.bytes.mutable_data();
    for (const uint8_t* read = bytes.begin(); read != bytes.end(); read += format->size, written += target.size) {
        convert_pixel(*format, read, target, written);
    }
    return result;
}

Bitmap Bitmap::scaled(int new_width, int new_height, Filter filter) const {
    if (format->storage == PixelFormat::packed) {
        const int wide = format->id == PixelFormat::rgbe9995 ? PixelFormat::rgbah : PixelFormat::rgba8;
        return converted(*PixelFormat::find(wide)).scaled(new_width, new_height, filter).converted(*format);
    }
    double (*round)(double) = [](double value) { return value; };
    if (filter == Filter::cubic || filter == Filter::lanczos)
        round = [](double value) { return std::nearbyint(value); };
    return resample(*this, scaling_taps(width, new_width, filter), scaling_taps(height, new_height, filter), round);
}

Bitmap Bitmap::halved() const {
    return resample(*this, halving_taps(width), halving_taps(height), [](double value) { return value + 0.5; });
}

void Bitmap::generate_mipmaps() {
    clear_mipmaps();
    for (Bitmap level = *this; level.width > 1 || level.height > 1;) {
        level = level.halved();
        bytes.append(level.bytes.data(), level.bytes.size());
    }
    has_mipmaps = true;
}

void Bitmap::clear_mipmaps() {
    if (std::exchange(has_mipmaps, false)) bytes.resize(byte_count());
}

}  // namespace fake_godot::host
