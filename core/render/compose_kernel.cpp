#include "core/render/compose_kernel.h"

#include "core/model/dice.h"

#include <algorithm>
#include <array>
#include <bit>

#include <hwy/cache_control.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/compose_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/render/pixels-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {
namespace {

constexpr hn::RebindToUnsigned<decltype(wide)> codes;
/// One channel of as many pixels as a vector has lanes.
using Channel = hn::Vec<decltype(wide)>;
using Codes = hn::Vec<decltype(codes)>;
/// A row of a tile, channel by channel.
using Line = std::array<std::array<float, tile::width>, 3>;

/// A little short of 255, so that neither the dither nor the rough root can carry white over.
constexpr float gain = 254.85F / displayWhite;
/// Light is scaled by this on its way in, so that the root comes out in levels.
constexpr float gainSquared = gain * gain;
/// The share by which the brightest channel holds the others back, which keeps the hue of a dense sky.
constexpr float hueHold = 0.03F;
/// Adding this rounds a float, and leaves the whole number in its lowest bits.
constexpr float rounder = 0x1.8p23F;
constexpr auto rounderBits = std::bit_cast<std::uint32_t>(rounder);

/// What to add to a row's pixels before rounding: the toe's offset, and noise within ±½, so that
/// black stays black.
const float* ditherRow(int y)
{
    constexpr int starts = 2039;
    static const auto noise = [] {
        std::array<float, starts + tile::width> values{};
        for (std::size_t index = 0; index < values.size(); ++index)
            values[index] = static_cast<float>(0.48 * Dice(index).signedUnit()) - displayToe * gain;
        return values;
    }();
    return noise.data() + Dice(y).bits() % starts;
}

/// A vector of pixels with its first and last repeated, read from `offset` floats into that.
Channel withEdge(const float* pixels, std::ptrdiff_t offset)
{
    std::array<float, wideFloats + 8> padded{};
    std::copy_n(pixels, 4, padded.begin());
    std::copy_n(pixels, wideFloats, padded.begin() + 4);
    std::copy_n(pixels + wideFloats - 4, 4, padded.end() - 4);
    return hn::LoadU(wide, padded.data() + offset);
}

/// Enlarges the part of a row of the glow that lies under a tile.
void enlargeRow(const FloatImage& glow, int row, int left, Line& line)
{
    // Each source pixel makes four, and each block of four lanes holds those of one.
    static constexpr std::array<float, 4> towardBefore{0.375F, 0.125F, 0, 0};
    static constexpr std::array<float, 4> towardAfter{0, 0, 0.125F, 0.375F};
    const Channel before = hn::LoadDup128(wide, towardBefore.data());
    const Channel after = hn::LoadDup128(wide, towardAfter.data());
    const Channel own = hn::Set(wide, 1) - before - after;

    const float* source = glow.row(std::clamp(row, 0, glow.height() - 1));
    for (std::ptrdiff_t x = 0; x < tile::width; x += wideFloats) {
        const float* at = source + left + x;
        // The next tile's part of this row was written by another core, and is slow to come.
        hwy::Prefetch(std::min(at + tile::width, source + glow.rowFloats()));
        const Channel here = hn::LoadU(wide, at);
        // At the picture's edges a pixel is its own neighbour.
        const Channel previous = left + x > 0 ? hn::LoadU(wide, at - 4) : withEdge(at, 0);
        const Channel next =
            left + x + wideFloats < glow.rowFloats() ? hn::LoadU(wide, at + 4) : withEdge(at, 8);
        const auto enlarge = [&]<int Index>() {
            hn::Store(
                hn::MulAdd(hn::Broadcast<Index>(previous), before,
                           hn::MulAdd(hn::Broadcast<Index>(next), after, hn::Broadcast<Index>(here) * own)),
                wide, line[Index].data() + x);
        };
        enlarge.operator()<0>();
        enlarge.operator()<1>();
        enlarge.operator()<2>();
    }
}

HWY_INLINE Channel reciprocalRoot(Channel value)
{
#if HWY_ARCH_X86 && HWY_TARGET != HWY_EMU128
    return hn::ApproximateReciprocalSqrt(value); // 12 bits; other targets give too few.
#else
    return hn::Set(wide, 1) / hn::Sqrt(value);
#endif
}

/// From scaled light to 0…255, above `rounderBits`. Channels saturate one by one, as on film, so
/// that a bright star turns white in its core.
HWY_INLINE Codes toneMapped(Channel light, Channel held, Channel offset)
{
    const Channel limit = hn::MulAdd(light, hn::Set(wide, (1 - hueHold) / gainSquared), held);
    const Channel shoulder = hn::MulAdd(limit, hn::Set(wide, 0.5F), hn::Set(wide, 1));
    // The mapped light plus the toe's square is over / under, and one root serves for both.
    const Channel under = hn::MulAdd(limit, shoulder, hn::Set(wide, 1));
    const Channel over =
        hn::MulAdd(under, hn::Set(wide, displayToe * displayToe * gainSquared), light * shoulder);
    return hn::BitCast(codes,
                       hn::MulAdd(over, reciprocalRoot(over * under), offset) + hn::Set(wide, rounder));
}

} // namespace

void composeTileInLanes(const Composition& composition, QPoint corner, const tile::Packed* light)
{
    alignas(64) static constexpr tile::Packed::Row dark{};
    const hn::Rebind<std::uint16_t, decltype(wide)> halves;
    const Codes leastAlpha = hn::Set(codes, rounderBits + (composition.transparent ? 0 : 255));
    const int height = std::min(tile::height, static_cast<int>(composition.backdrop.size()) - corner.y());

    alignas(64) std::array<Line, 2> glow{};
    const int firstGlowRow = corner.y() / tile::reduction - 1;
    enlargeRow(*composition.glow, firstGlowRow, corner.x(), glow[0]);
    for (int row = 0; row < height; ++row) {
        // A row of the glow stands between the second and the third of the rows that it covers.
        const int above = (row + 2) / tile::reduction;
        const int phase = (row + 2) % tile::reduction;
        if (row == 0 || phase == 0)
            enlargeRow(*composition.glow, firstGlowRow + above + 1, corner.x(), glow[(above + 1) % 2]);
        const Line& upper = glow[above % 2];
        const Line& lower = glow[(above + 1) % 2];

        const int y = corner.y() + row;
        const BackdropRow behind = composition.backdrop[y];
        const Light sky = behind.light * gainSquared;
        const float lowerShare = (static_cast<float>(phase) + 0.5F) / tile::reduction;
        const Channel upperWeight = hn::Set(wide, gainSquared * behind.glow * (1 - lowerShare));
        const Channel lowerWeight = hn::Set(wide, gainSquared * behind.glow * lowerShare);
        const tile::Packed::Row& lit = light != nullptr ? light->rows[row] : dark;
        const float* dither = ditherRow(y + corner.x() * 37);
        QRgb* out = composition.pixels + y * composition.rowPixels + corner.x();

        for (std::ptrdiff_t x = 0; x < tile::width; x += wideFloats) {
            const auto underlaid = [&](int channel, float backdrop) {
                const Codes direct =
                    hn::ShiftLeft<16>(hn::PromoteTo(codes, hn::Load(halves, lit[channel].data() + x)));
                const Channel under = hn::MulAdd(hn::Load(wide, upper[channel].data() + x), upperWeight,
                                                 hn::MulAdd(hn::Load(wide, lower[channel].data() + x),
                                                            lowerWeight, hn::Set(wide, backdrop)));
                return hn::MulAdd(hn::BitCast(wide, direct), hn::Set(wide, gainSquared), under);
            };
            const Channel red = underlaid(0, sky.red);
            const Channel green = underlaid(1, sky.green);
            const Channel blue = underlaid(2, sky.blue);
            const Channel held = hn::Max(hn::Max(red, green), blue) * hn::Set(wide, hueHold / gainSquared);
            const Channel offset = hn::LoadU(wide, dither + x);
            const Codes r = toneMapped(red, held, offset);
            const Codes g = toneMapped(green, held, offset);
            const Codes b = toneMapped(blue, held, offset);
            const Codes a = hn::Max(hn::Max(r, g), hn::Max(b, leastAlpha));
            // Past the cache, which the picture would only push the light out of.
            hn::Stream(hn::ShiftLeft<24>(a) + hn::ShiftLeft<16>(r) + hn::ShiftLeft<8>(g) +
                           (b - hn::Set(codes, rounderBits + (rounderBits << 8U))),
                       codes, out + x);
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

void composeTile(const Composition& composition, QPoint corner, const tile::Packed* light)
{
    HWY_DYNAMIC_DISPATCH(composeTileInLanes)(composition, corner, light);
}

} // namespace kamuro
#endif
