#include "core/render/compose_kernel.h"

#include "core/model/dice.h"

#include <algorithm>
#include <array>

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
    static constexpr std::array<float, 4> towardBefore{0.375F, 0.125F, 0, 0};
    static constexpr std::array<float, 4> towardAfter{0, 0, 0.125F, 0.375F};
    const auto before = hn::LoadU(single, towardBefore.data());
    const auto after = hn::LoadU(single, towardAfter.data());
    const auto own = hn::Set(single, 1) - before - after;
    const float* source = glow.row(std::clamp(row, 0, glow.height() - 1));
    const std::ptrdiff_t last = glow.rowFloats() - 4;
    for (std::ptrdiff_t x = 0; x < tile::width; x += tile::reduction) {
        const float* here = source + left + x;
        const float* previous = source + std::max<std::ptrdiff_t>(left + x - 4, 0);
        const float* next = source + std::min(left + x + 4, last);
        HWY_UNROLL(3)
        for (int channel = 0; channel < 3; ++channel) {
            hn::Store(hn::MulAdd(hn::Set(single, previous[channel]), before,
                                 hn::MulAdd(hn::Set(single, next[channel]), after,
                                            hn::Set(single, here[channel]) * own)),
                      single, line[channel].data() + x);
        }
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

/// From linear light to 0…255. Channels saturate one by one, as on film, so that a bright star
/// turns white in its core; the `brightest` holds the others back a little, which keeps the hue of
/// a dense sky.
HWY_INLINE Codes toneMapped(Channel light, Channel brightest, Channel dither)
{
    const Channel limit = hn::MulAdd(brightest - light, hn::Set(wide, 0.03F), light);
    const Channel shoulder = hn::MulAdd(limit, hn::Set(wide, 0.5F), hn::Set(wide, 1));
    // The mapped light plus the toe's square is over / under, and one root serves for both.
    const Channel under = hn::MulAdd(limit, shoulder, hn::Set(wide, 1));
    const Channel over = hn::MulAdd(under, hn::Set(wide, displayToe * displayToe), light * shoulder);
    constexpr float gain = 255 / displayWhite;
    const Channel shown = hn::MulAdd(over * hn::Set(wide, gain), reciprocalRoot(over * under),
                                     dither - hn::Set(wide, displayToe * gain));
    // Adding this rounds a float, and leaves the whole number in its lowest bits.
    const Channel rounded = hn::Min(shown, hn::Set(wide, 255)) + hn::Set(wide, 0x1.8p23F);
    return hn::And(hn::BitCast(codes, rounded), hn::Set(codes, 255));
}

} // namespace

void composeTileInLanes(const Composition& composition, QPoint corner, const tile::Packed* light)
{
    alignas(64) static constexpr tile::Packed::Row dark{};
    const hn::Rebind<std::uint16_t, decltype(wide)> halves;
    const Codes leastAlpha = hn::Set(codes, composition.transparent ? 0 : 255);
    const Channel mostLight = hn::Set(wide, 1e6F); // Its fourth power is still a float.
    const int width = std::min(tile::width, composition.size.width() - corner.x());
    const int height = std::min(tile::height, composition.size.height() - corner.y());

    alignas(64) std::array<Line, 2> glow{};
    alignas(64) std::array<QRgb, tile::width> overhang{};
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
        QRgb* target =
            composition.pixels + static_cast<std::ptrdiff_t>(y) * composition.size.width() + corner.x();
        QRgb* out = width == tile::width ? target : overhang.data();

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
            hn::StoreU(
                hn::Or(hn::Or(hn::ShiftLeft<24>(a), hn::ShiftLeft<16>(r)), hn::Or(hn::ShiftLeft<8>(g), b)),
                codes, out + x);
        }
        if (width < tile::width)
            std::copy_n(overhang.data(), width, target);
    }
}

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kamuro {

HWY_EXPORT(composeTileInLanes);

void composeTile(const Composition& composition, QPoint corner, const tile::Packed* light)
{
    HWY_DYNAMIC_DISPATCH(composeTileInLanes)(composition, corner, light);
}

} // namespace kamuro
#endif
