#include "core/render/develop/compose_kernel.h"

#include "core/base/rng.h"
#include "core/render/image/float_image.h"
#include <algorithm>
#include <array>
#include <bit>
#include <hwy/cache_control.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/develop/compose_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/render/look/sensor-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {
namespace {

constexpr hn::RebindToUnsigned<decltype(wide)> codes;
constexpr hn::RebindToSigned<decltype(wide)> signedCodes;
using Codes = hn::Vec<decltype(codes)>;
using Line = std::array<float, tile::width>;
/// A row of the underlay under a tile, at full width.
struct UnderlayRow {
    std::array<Line, 3> glow;
    std::array<Line, 3> falling;
    Line smoke;
    Line gain;
};

constexpr float levels = 255 / displayWhite;
/// Adding this rounds a float, and leaves the whole number in its lowest bits.
constexpr float rounder = 0x1.8p23F;
constexpr auto rounderBits = std::bit_cast<std::uint32_t>(rounder);

/// Noise within ±½, so that as a dither it leaves black black.
const float* noiseRow(int y)
{
    constexpr int starts = 8191;
    static const auto noise = [] {
        std::array<float, starts + tile::width> values{};
        for (std::size_t index = 0; index < values.size(); ++index)
            values[index] = static_cast<float>(0.48 * Rng(index).signedUnit());
        return values;
    }();
    return noise.data() + Rng(y).bits() % starts;
}

/// Enlarges the part of a row of a reduced plane that lies under a tile.
HWY_INLINE void enlargeRow(const Plane& plane, int row, int left, Line& line)
{
    // Each source pixel makes four. They are counted from the one before the first.
    static constexpr std::array<std::int32_t, 16> sources{0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4};
    static constexpr std::array<float, 4> towardNext{0.625F, 0.875F, 0.125F, 0.375F};
    const auto source = hn::SetTableIndices(wide, sources.data());
    const Floats fraction = hn::LoadDup128(wide, towardNext.data());
    const float* from = plane.row(std::clamp(row, 0, plane.height() - 1)) + left / tile::reduction - 1;
    // The next tile's part of this row may have been written by another core, and is slow to come.
    hwy::Prefetch(from + 3 * tile::width / tile::reduction / 2);
    hwy::Prefetch(from + 2 * tile::width / tile::reduction);
    for (std::ptrdiff_t x = 0; x < tile::width; x += wideFloats) {
        const Floats before = hn::TableLookupLanes(hn::LoadU(wide, from + x / 4), source);
        const Floats after = hn::TableLookupLanes(hn::LoadU(wide, from + x / 4 + 1), source);
        hn::Store(before + (after - before) * fraction, wide, line.data() + x);
    }
}

HWY_INLINE void enlargeRow(const Underlay& underlay, int row, int left, bool smoky, UnderlayRow& out)
{
    enlargeRow(underlay.gain, row, left, out.gain);
    for (std::size_t channel = 0; channel < 3; ++channel) {
        enlargeRow(underlay.glow[channel], row, left, out.glow[channel]);
        if (smoky)
            enlargeRow(underlay.falling[channel], row, left, out.falling[channel]);
    }
    if (smoky)
        enlargeRow(underlay.smoke, row, left, out.smoke);
}

/// One channel of a row of the middle tile, as the lens blurs it. `Reach` is 0 for any number of weights.
template <int Reach>
HWY_INLINE void blurRow(const tile::Neighbourhood& light, std::span<const float> blur, int y, int channel,
                        Line& out)
{
    constexpr int apron = 16;
    const hn::Rebind<std::uint16_t, decltype(wide)> halves;
    alignas(64) static constexpr tile::Packed::Row dark{};
    const int reach = Reach > 0 ? Reach : static_cast<int>(blur.size()) - 1;
    const Floats own = all(blur[0]);
    const Floats next = all(blur[1]);
    const auto weighted = [&](const auto& at) {
        Floats sum = at(0) * own + (at(-1) + at(1)) * next;
        for (int away = 2; away <= reach; ++away)
            sum += (at(-away) + at(away)) * blur[away];
        return sum;
    };
    alignas(64) std::array<float, apron + tile::width + apron> columns; // NOLINT(*-member-init)
    const auto blurColumns = [&](int side, std::ptrdiff_t from, std::ptrdiff_t to) {
        std::array<const std::uint16_t*, 2 * apron + 1> rows; // NOLINT(*-member-init)
        for (int away = -reach; away <= reach; ++away) {
            const int row = y + away + tile::height;
            const tile::Packed* packed = light[row / tile::height][side];
            rows[apron + away] =
                (packed != nullptr ? packed->rows[row % tile::height] : dark)[channel].data();
        }
        for (std::ptrdiff_t x = from; x < to; x += wideFloats) {
            const auto at = [&](int away) {
                return hn::BitCast(
                    wide, hn::ShiftLeft<16>(hn::PromoteTo(codes, hn::Load(halves, rows[apron + away] + x))));
            };
            hn::Store(weighted(at), wide, columns.data() + apron + (side - 1L) * tile::width + x);
        }
    };
    const std::ptrdiff_t beyond = (reach + wideFloats - 1) / wideFloats * wideFloats;
    blurColumns(0, tile::width - beyond, tile::width);
    blurColumns(2, 0, beyond);
    blurColumns(1, 0, tile::width);
    for (std::ptrdiff_t x = 0; x < tile::width; x += wideFloats)
        hn::Store(weighted([&](int away) { return hn::LoadU(wide, columns.data() + apron + x + away); }),
                  wide, out.data() + x);
}

/// The texture under a row of a tile.
HWY_INLINE void sampleWisps(const Wisps& wisps, QPoint pixel, Line& out)
{
    constexpr int spare = 2 * wideFloats;
    const int last = wisps.texture->width() - 1;
    const double v = wisps.first.y() + pixel.y() * wisps.step.y();
    const double u = wisps.first.x() + pixel.x() * wisps.step.x();
    const float* upper = wisps.texture->row(static_cast<int>(v) & last);
    const float* lower = wisps.texture->row((static_cast<int>(v) + 1) & last);
    const Floats down = all(v - std::floor(v));
    const auto step = static_cast<float>(wisps.step.x());
    alignas(64) std::array<float, tile::width + 2 * spare> texels; // NOLINT(*-member-init)
    for (int x = 0; x < static_cast<int>(step * tile::width) + spare; x += wideFloats) {
        const int from = (static_cast<int>(u) + x) & last;
        const Floats above = hn::LoadU(wide, upper + from);
        hn::Store(above + (hn::LoadU(wide, lower + from) - above) * down, wide, texels.data() + x);
    }
    const Floats steps = hn::Iota(wide, 0) * step;
    const auto start = static_cast<float>(u - std::floor(u));
    for (int x = 0; x < tile::width; x += wideFloats) {
        const float own = start + step * static_cast<float>(x);
        const auto whole = static_cast<int>(own);
        const Floats at = steps + all(own - static_cast<float>(whole));
        const auto texel = hn::Min(hn::ConvertTo(signedCodes, at), hn::Set(signedCodes, wideFloats - 1));
        const auto source = hn::IndicesFromVec(wide, texel);
        const Floats before = hn::TableLookupLanes(hn::LoadU(wide, texels.data() + whole), source);
        const Floats after = hn::TableLookupLanes(hn::LoadU(wide, texels.data() + whole + 1), source);
        hn::Store(before + (after - before) * (at - hn::ConvertTo(wide, texel)), wide, out.data() + x);
    }
}

HWY_INLINE Floats roughRoot(Floats value)
{
#if HWY_ARCH_X86 && HWY_TARGET != HWY_EMU128
    return value * hn::ApproximateReciprocalSqrt(value); // 12 bits; other targets give too few.
#else
    return hn::Sqrt(value);
#endif
}

/// From light to 0…255, above `rounderBits`.
HWY_INLINE Codes levelOf(Floats light, Floats noise)
{
    const Floats level =
        roughRoot(clipped(light) + displayToe * displayToe) * levels + (noise - displayToe * levels);
    return hn::BitCast(codes, atMost(atLeast(level, 0), 255) + rounder);
}

/// The byte of each pixel that starts at this bit.
template <int Bit>
HWY_INLINE Floats byteOf(Codes pixels)
{
    return hn::ConvertTo(wide,
                         hn::BitCast(signedCodes, hn::And(hn::ShiftRight<Bit>(pixels), hn::Set(codes, 255))));
}

/// What a row of a tile is composed from.
struct RowOfTile {
    alignas(64) std::array<UnderlayRow, 2> underlay;
    alignas(64) std::array<Line, 4> light;
    alignas(64) Line wisps;
    int upper = 0; ///< Which of the rows of the underlay lies above.
    float lowerFraction = 0;
    QPoint start;
    float cosine = 0; ///< Of the ripples' phase, for each step of a byte.
    float sine = 0;
};

template <bool Painted, bool Smoky>
HWY_INLINE void composeRow(const Composition& composition, const RowOfTile& row)
{
    const Codes leastAlpha = hn::Set(codes, rounderBits + (composition.transparent ? 0 : 255));
    const Light sky = composition.sky[row.start.y()];
    const Light ambient = composition.ambient;
    const UnderlayRow& upper = row.underlay[row.upper];
    const UnderlayRow& lower = row.underlay[1 - row.upper];
    const Floats lowerFraction = all(row.lowerFraction);
    const Floats noiseLevels = all(1 + 2 * composition.grain);
    const float* noises = noiseRow(row.start.y() + row.start.x() * 37);
    const std::ptrdiff_t first = row.start.y() * composition.rowPixels + row.start.x();
    QRgb* out = composition.pixels + first;
    const QRgb* paints = composition.paint + (Painted ? first : 0);
    const QRgb* surfaces = composition.surface + (Painted ? first : 0);

    for (std::ptrdiff_t x = 0; x < tile::width; x += wideFloats) {
        const auto at = [x](const Line& line) { return hn::Load(wide, line.data() + x); };
        const auto between = [&](const Line& above, const Line& below) {
            return at(above) + (at(below) - at(above)) * lowerFraction;
        };
        const auto colorBetween = [&](const std::array<Line, 3>& above, const std::array<Line, 3>& below) {
            return Triple<Floats>{between(above[0], below[0]), between(above[1], below[1]),
                                  between(above[2], below[2])};
        };
        const Floats gain = between(upper.gain, lower.gain);
        Triple<Floats> glow = colorBetween(upper.glow, lower.glow) * gain;
        Triple<Floats> light = Triple<Floats>{at(row.light[0]), at(row.light[1]), at(row.light[2])} * gain;
        if constexpr (Smoky) {
            const Floats opacity =
                opacityOf(between(upper.smoke, lower.smoke), at(row.light[tile::smokeChannel]), at(row.wisps),
                          composition.wisps.crispness);
            light = light + (colorBetween(upper.falling, lower.falling) * gain +
                             Triple<Floats>{all(ambient.red), all(ambient.green), all(ambient.blue)}) *
                                opacity;
        }
        Triple<Floats> behind{all(sky.red), all(sky.green), all(sky.blue)};
        if constexpr (Painted) {
            hwy::Prefetch(paints + x + tile::width);
            hwy::Prefetch(surfaces + x + tile::width);
            const Codes paint = hn::Load(codes, paints + x);
            const Codes surface = hn::Load(codes, surfaces + x);
            const Floats tilt = byteOf<8>(surface) * row.cosine + byteOf<0>(surface) * row.sine +
                                (1 - 128 * (row.cosine + row.sine));
            const Floats ripple = tilt * atLeast(tilt, 0);
            const auto lightOfLevel = [](Floats level) {
                return level * (level + 2 * displayToe * levels) / (levels * levels);
            };
            const Triple<Floats> own{lightOfLevel(byteOf<16>(paint)), lightOfLevel(byteOf<8>(paint)),
                                     lightOfLevel(byteOf<0>(paint))};
            behind = (behind * (1 - byteOf<24>(paint) / 255) + own) * (0.5 + 0.5 * ripple);
            glow = glow * (ripple * byteOf<16>(surface) * catchStep);
            light = light * (byteOf<24>(surface) / 255);
        }
        light = light + glow;
        const Floats brightest = hn::Max(hn::Max(light.x, light.y), light.z);
        const Floats spill = spillOf(brightest);
        light = (light + Triple<Floats>{spill, spill, spill}) * toeOf(brightest) + behind;
        const Floats noise = hn::LoadU(wide, noises + x) * noiseLevels;
        const Codes r = levelOf(light.x, noise);
        const Codes g = levelOf(light.y, noise);
        const Codes b = levelOf(light.z, noise);
        const Codes a = hn::Max(hn::Max(r, g), hn::Max(b, leastAlpha));
        // Past the cache, which the picture would only push the light out of.
        hn::Stream(hn::ShiftLeft<24>(a) + hn::ShiftLeft<16>(r) + hn::ShiftLeft<8>(g) +
                       (b - hn::Set(codes, rounderBits + (rounderBits << 8U))),
                   codes, out + x);
    }
}

/// Whether any light can reach this row of the middle tile.
HWY_INLINE bool isLit(const tile::Neighbourhood& light, int y, int reach)
{
    const auto any = [&](int row) { return std::ranges::count(light[row], nullptr) < 3; };
    return any(1) || (y < reach && any(0)) || (y + reach >= tile::height && any(2));
}

} // namespace

HWY_FLATTEN void composeTileInLanes(const Composition& composition, QPoint corner,
                                    const tile::Neighbourhood& light, bool painted)
{
    thread_local RowOfTile scratch;
    RowOfTile& row = scratch;
    const bool smoky = composition.wisps.texture != nullptr;
    const int height = std::min(tile::height, static_cast<int>(composition.sky.size()) - corner.y());
    const int reach = static_cast<int>(composition.lensBlur.size()) - 1;
    row.cosine = std::cos(composition.ripplePhase) / 128;
    row.sine = std::sin(composition.ripplePhase) / 128;

    const int firstRow = corner.y() / tile::reduction - 1;
    enlargeRow(*composition.underlay, firstRow, corner.x(), smoky, row.underlay[0]);
    bool isDark = false;
    for (int y = 0; y < height; ++y) {
        // A row of the underlay stands between the second and the third of the rows that it covers.
        const int above = (y + 2) / tile::reduction;
        const int phase = (y + 2) % tile::reduction;
        row.upper = above % 2;
        row.lowerFraction = (static_cast<float>(phase) + 0.5F) / tile::reduction;
        row.start = corner + QPoint(0, y);
        if (y == 0 || phase == 0)
            enlargeRow(*composition.underlay, firstRow + above + 1, corner.x(), smoky,
                       row.underlay[1 - row.upper]);
        const bool wasDark = std::exchange(isDark, !isLit(light, y, reach));
        if (isDark && !wasDark)
            row.light = {};
        for (int channel = 0; !isDark && channel < (smoky ? 4 : 3); ++channel) {
            reach == 1 ? blurRow<1>(light, composition.lensBlur, y, channel, row.light[channel])
                       : blurRow<0>(light, composition.lensBlur, y, channel, row.light[channel]);
        }
        if (smoky) {
            sampleWisps(composition.wisps, row.start, row.wisps);
            painted ? composeRow<true, true>(composition, row) : composeRow<false, true>(composition, row);
        } else {
            painted ? composeRow<true, false>(composition, row) : composeRow<false, false>(composition, row);
        }
    }
    hwy::FlushStream();
}

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kamuro {

HWY_EXPORT(composeTileInLanes);

QImage paddedPicture(QSize size, QImage::Format format)
{
    const qsizetype rowBytes = qsizetype{sizeof(QRgb)} * tile::Grid::covering(size).columns * tile::width;
    return alignedImage(size, rowBytes, format);
}

void composeTile(const Composition& composition, QPoint corner, const tile::Neighbourhood& light,
                 bool painted)
{
    HWY_DYNAMIC_DISPATCH(composeTileInLanes)(composition, corner, light, painted);
}

} // namespace kamuro
#endif
