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

/// Adding this rounds a float, and leaves the whole number in its lowest bits.
constexpr float rounder = 0x1.8p23F;
constexpr auto rounderBits = std::bit_cast<std::uint32_t>(rounder);

/// What to add to a row's pixels before rounding. It stays within ±½, so that black stays black.
const float* ditherRow(int y)
{
    constexpr int starts = 2039;
    static const auto noise = [] {
        std::array<float, starts + tile::width> values{};
        for (std::size_t index = 0; index < values.size(); ++index)
            values[index] = static_cast<float>(0.48 * Dice(index).signedUnit());
        return values;
    }();
    return noise.data() + Dice(y).bits() % starts;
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

    // A copy with a neighbour on each side; at the picture's edges a pixel is its own neighbour.
    std::array<float, tile::width + 8> pixels{};
    const float* source = glow.row(std::clamp(row, 0, glow.height() - 1));
    std::copy_n(source + std::max(left - 4, 0), 4, pixels.begin());
    std::copy_n(source + left, tile::width, pixels.begin() + 4);
    std::copy_n(source + std::min<std::ptrdiff_t>(left + tile::width, glow.rowFloats() - 4), 4,
                pixels.end() - 4);

    for (std::ptrdiff_t x = 0; x < tile::width; x += wideFloats) {
        const Channel previous = hn::LoadU(wide, pixels.data() + x);
        const Channel here = hn::LoadU(wide, pixels.data() + x + 4);
        const Channel next = hn::LoadU(wide, pixels.data() + x + 8);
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

/// From linear light to 0…255, above `rounderBits`. Channels saturate one by one, as on film, so that a
/// bright star turns white in its core; the `brightest` holds the others back a little, which keeps the hue
/// of a dense sky.
HWY_INLINE Codes toneMapped(Channel light, Channel brightest, Channel dither)
{
    const Channel limit = hn::MulAdd(brightest - light, hn::Set(wide, 0.03F), light);
    const Channel shoulder = hn::MulAdd(limit, hn::Set(wide, 0.5F), hn::Set(wide, 1));
    // The mapped light plus the toe's square is over / under, and one root serves for both.
    const Channel under = hn::MulAdd(limit, shoulder, hn::Set(wide, 1));
    const Channel over = hn::MulAdd(under, hn::Set(wide, displayToe * displayToe), light * shoulder);
    // A little short of 255, so that neither the dither nor the rough root can carry white over.
    constexpr float gain = 254.85F / displayWhite;
    const Channel shown = hn::MulAdd(over * hn::Set(wide, gain), reciprocalRoot(over * under),
                                     dither - hn::Set(wide, displayToe * gain));
    return hn::BitCast(codes, shown + hn::Set(wide, rounder));
}

} // namespace

void composeTileInLanes(const Composition& composition, QPoint corner, const tile::Packed* light)
{
    alignas(64) static constexpr tile::Packed::Row dark{};
    const hn::Rebind<std::uint16_t, decltype(wide)> halves;
    const Codes leastAlpha = hn::Set(codes, rounderBits + (composition.transparent ? 0 : 255));
    const Channel mostLight = hn::Set(wide, 1e6F); // Its fourth power is still a float.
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
        const float lowerShare = (static_cast<float>(phase) + 0.5F) / tile::reduction;
        const Channel upperWeight = hn::Set(wide, behind.glow * (1 - lowerShare));
        const Channel lowerWeight = hn::Set(wide, behind.glow * lowerShare);
        const tile::Packed::Row& lit = light != nullptr ? light->rows[row] : dark;
        const float* dither = ditherRow(y + corner.x() * 37);
        QRgb* out = composition.pixels + y * composition.rowPixels + corner.x();

        for (std::ptrdiff_t x = 0; x < tile::width; x += wideFloats) {
            const auto underlaid = [&](int channel, float backdrop) {
                const Channel direct = hn::BitCast(
                    wide, hn::ShiftLeft<16>(hn::PromoteTo(codes, hn::Load(halves, lit[channel].data() + x))));
                return hn::Min(hn::MulAdd(hn::Load(wide, upper[channel].data() + x), upperWeight,
                                          hn::MulAdd(hn::Load(wide, lower[channel].data() + x), lowerWeight,
                                                     hn::Set(wide, backdrop))) +
                                   direct,
                               mostLight);
            };
            const Channel red = underlaid(0, behind.light.red);
            const Channel green = underlaid(1, behind.light.green);
            const Channel blue = underlaid(2, behind.light.blue);
            const Channel brightest = hn::Max(hn::Max(red, green), blue);
            const Channel noise = hn::LoadU(wide, dither + x);
            const Codes r = toneMapped(red, brightest, noise);
            const Codes g = toneMapped(green, brightest, noise);
            const Codes b = toneMapped(blue, brightest, noise);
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
