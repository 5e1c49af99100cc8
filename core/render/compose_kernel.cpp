#include "core/render/compose_kernel.h"

#include "core/model/dice.h"
#include "core/render/tile.h"

#include <algorithm>
#include <array>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/compose_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/render/pixels-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {
namespace {

constexpr std::ptrdiff_t lineFloats = 4L * tile::width;
using Line = std::array<float, lineFloats>;
using Pixels = hn::Vec<decltype(wide)>;

/// Thresholds in (0, 1) to add before rounding down, so that black stays black. Each row of a
/// picture reads them from a start of its own.
const float* ditherRow(int y)
{
    constexpr int starts = 509;
    static const auto noise = [] {
        std::array<float, 4L * starts + lineFloats> values{};
        for (std::size_t index = 0; index < values.size(); ++index)
            values[index] = static_cast<float>(0.02 + 0.96 * Dice(index / 4).unit());
        return values;
    }();
    return noise.data() + 4L * (Dice(y).bits() % starts);
}

/// Enlarges the part of a row of the glow that lies under a tile.
void enlargeRow(const FloatImage& glow, int row, int left, Line& line)
{
    static constexpr std::array<float, 16> towardBefore{.375, .375, .375, .375, .125, .125, .125, .125};
    static constexpr std::array<float, 16> towardAfter{0,    0,    0,    0,    0,    0,    0,    0,
                                                       .125, .125, .125, .125, .375, .375, .375, .375};
    const float* source = glow.row(std::clamp(row, 0, glow.height() - 1));
    const std::ptrdiff_t last = glow.rowFloats() - 4;
    for (std::ptrdiff_t x = 0; x < tile::width; x += tile::reduction) {
        const std::ptrdiff_t at = left + x;
        const auto here = hn::LoadDup128(wide, source + at);
        const auto before = hn::LoadDup128(wide, source + std::max<std::ptrdiff_t>(at - 4, 0)) - here;
        const auto after = hn::LoadDup128(wide, source + std::min(at + 4, last)) - here;
        for (std::ptrdiff_t part = 0; part < 16; part += wideFloats) {
            hn::Store(hn::MulAdd(before, hn::LoadU(wide, towardBefore.data() + part),
                                 hn::MulAdd(after, hn::LoadU(wide, towardAfter.data() + part), here)),
                      wide, line.data() + 4 * x + part);
        }
    }
}

HWY_INLINE Pixels largestChannel(Pixels pixels)
{
    const Pixels pairs = hn::Max(pixels, hn::Shuffle2301(pixels));
    return hn::Max(pairs, hn::Shuffle1032(pairs));
}

/// From linear light to 0…255. Channels saturate one by one, as on film, so that a bright star
/// turns white in its core; scaling them together for a part keeps the hue of a dense sky.
HWY_INLINE Pixels toneMapped(Pixels light)
{
    const Pixels limit = hn::MulAdd(largestChannel(light) - light, hn::Set(wide, 0.03F), light);
    const Pixels shoulder = hn::MulAdd(limit, hn::Set(wide, 0.5F), hn::Set(wide, 1));
    const Pixels mapped = light * shoulder / hn::MulAdd(limit, shoulder, hn::Set(wide, 1));
    constexpr float gain = 255 / displayWhite;
    return hn::MulSub(hn::Sqrt(mapped + hn::Set(wide, displayToe * displayToe)), hn::Set(wide, gain),
                      hn::Set(wide, displayToe * gain));
}

} // namespace

void composeTileInLanes(const Composition& composition, QPoint corner, const float* light)
{
    static constexpr Line dark{};
    static constexpr std::array<float, 4> alphaOnly{0, 0, 0, 1};
    const hn::RebindToSigned<decltype(wide)> ints;
    const hn::Rebind<std::uint8_t, decltype(wide)> bytes;
    const auto isAlpha = hn::LoadDup128(wide, alphaOnly.data()) > hn::Zero(wide);
    const bool transparent = composition.transparent;
    const int width = std::min(tile::width, composition.size.width() - corner.x());
    const int height = std::min(tile::height, composition.size.height() - corner.y());

    alignas(64) std::array<Line, 2> glow; // NOLINT(cppcoreguidelines-pro-type-member-init)
    alignas(64) std::array<std::uint8_t, lineFloats>
        overhang; // NOLINT(cppcoreguidelines-pro-type-member-init)
    const int firstGlowRow = corner.y() / tile::reduction - 1;
    enlargeRow(*composition.glow, firstGlowRow, corner.x(), glow[0]);
    for (int row = 0; row < height; ++row) {
        // A row of the glow stands between the second and the third of the rows that it covers.
        const int above = (row + 2) / tile::reduction;
        const int phase = (row + 2) % tile::reduction;
        if (row == 0 || phase == 0)
            enlargeRow(*composition.glow, firstGlowRow + above + 1, corner.x(), glow[(above + 1) % 2]);
        const float* upper = glow[above % 2].data();
        const float* lower = glow[(above + 1) % 2].data();

        const int y = corner.y() + row;
        const BackdropRow& behind = composition.backdrop[y];
        const float lowerShare = (static_cast<float>(phase) + 0.5F) / tile::reduction;
        const auto upperWeight = hn::Set(wide, behind.glow * (1 - lowerShare));
        const auto lowerWeight = hn::Set(wide, behind.glow * lowerShare);
        const auto backdrop = hn::IfThenZeroElse(isAlpha, hn::LoadDup128(wide, &behind.light.red));
        const float* direct = light != nullptr ? light + row * tile::rowFloats : dark.data();
        const float* dither = ditherRow(y + corner.x() * 37);
        QRgb* target =
            composition.pixels + static_cast<std::ptrdiff_t>(y) * composition.size.width() + corner.x();
        std::uint8_t* out = width == tile::width ? reinterpret_cast<std::uint8_t*>(target) : overhang.data();

        for (std::ptrdiff_t at = 0; at < lineFloats; at += wideFloats) {
            const Pixels sum = hn::MulAdd(hn::Load(wide, upper + at), upperWeight,
                                          hn::MulAdd(hn::Load(wide, lower + at), lowerWeight, backdrop)) +
                               hn::LoadU(wide, direct + at);
            Pixels shown = toneMapped(sum) + hn::LoadU(wide, dither + at);
            shown = hn::IfThenElse(isAlpha, transparent ? largestChannel(shown) : hn::Set(wide, 255), shown);
            // A QRgb lies in memory as blue, green, red, alpha.
            hn::StoreU(hn::DemoteTo(bytes, hn::ConvertTo(ints, hn::Shuffle0321(hn::Shuffle0123(shown)))),
                       bytes, out + at);
        }
        if (width < tile::width)
            std::memcpy(target, overhang.data(), sizeof(QRgb) * width);
    }
}

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kamuro {

static_assert(std::endian::native == std::endian::little);
HWY_EXPORT(composeTileInLanes);

void composeTile(const Composition& composition, QPoint corner, const float* light)
{
    HWY_DYNAMIC_DISPATCH(composeTileInLanes)(composition, corner, light);
}

} // namespace kamuro
#endif
