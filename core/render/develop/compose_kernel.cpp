#include "core/render/develop/compose_kernel.h"

#include "core/base/rng.h"
#include "core/render/image/float_image.h"
#include <algorithm>
#include <array>
#include <bit>
#include <hwy/cache_control.h>
#include <memory>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/develop/compose_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/render/develop/tile_rows-inl.h"
#include "core/render/look/sensor-inl.h"
#include "core/render/look/smoke_light-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {
namespace {

constexpr hn::RebindToUnsigned<decltype(wide)> codes;

using Codes = hn::Vec<decltype(codes)>;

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

/// Which parts of a picture a tile has.
struct Parts {
    bool light = false;
    bool smoke = false;
    bool veil = false;
};

HWY_INLINE void enlargeRows(const Underlay& underlay, int row, int left, Parts parts, UnderlayRow& out)
{
    for (std::size_t channel = 0; channel < 3; ++channel) {
        enlargeRow(underlay.glow[channel], row, left, out.glow[channel]);
        if (parts.smoke || parts.veil)
            enlargeRow(underlay.falling[channel], row, left, out.falling[channel]);
    }
    if (parts.light || parts.smoke)
        enlargeRow(underlay.gain, row, left, out.gain);
    if (parts.smoke)
        enlargeRow(underlay.smoke, row, left, out.smoke);
}

HWY_INLINE bool hasPuffs(const Plane& smoke, QPoint corner)
{
    const QRect box = QRect(corner / tile::reduction, QSize(tile::width, tile::height) / tile::reduction)
                          .adjusted(-1, -1, 1, 1);
    Floats most = all(0);
    for (int y = std::max(box.top(), 0); y <= std::min(box.bottom(), smoke.height() - 1); ++y) {
        for (int x = box.left(); x <= box.right(); x += wideFloats)
            most =
                hn::Max(most, hn::LoadU(wide, smoke.row(y) + std::min<int>(x, box.right() + 1 - wideFloats)));
    }
    return !hn::AllTrue(wide, most == all(0));
}

/// What a row of a tile is composed from.
struct RowOfTile {
    alignas(64) std::array<UnderlayRow, 2> underlay{};
    alignas(64) std::array<Line, 4> light{};
    alignas(64) std::array<Line, 3> exposed{};

    int upper = 0; ///< Which of the rows of the underlay lies above.
    float lowerFraction = 0;
    QPoint start;
    const SceneTile::Row* scene = nullptr;
    bool hasVeil = false;

    const UnderlayRow& above() const { return underlay[upper]; }
    const UnderlayRow& below() const { return underlay[1 - upper]; }
    const SceneTile::Row* veil() const { return hasVeil ? scene : nullptr; }
};

HWY_INLINE Floats at(const Line& line, std::ptrdiff_t x)
{
    return hn::Load(wide, line.data() + x);
}

HWY_INLINE Floats between(const Line& above, const Line& below, Floats fraction, std::ptrdiff_t x)
{
    return at(above, x) + (at(below, x) - at(above, x)) * fraction;
}

HWY_INLINE Triples between(const std::array<Line, 3>& above, const std::array<Line, 3>& below,
                           Floats fraction, std::ptrdiff_t x)
{
    return {between(above[0], below[0], fraction, x), between(above[1], below[1], fraction, x),
            between(above[2], below[2], fraction, x)};
}

/// Applies the gain to the light of the row, and adds what the smoke sends on.
HWY_INLINE void addSmoke(RowOfTile& row, WispRows& wisps, float crispness)
{
    const UnderlayRow& upper = row.above();
    const UnderlayRow& lower = row.below();

    const Floats down = all(row.lowerFraction);
    const Floats wispsDown = all(wisps.moveTo(row.start.y()));
    const Line& upperWisps = wisps.upper();
    const Line& lowerWisps = wisps.lower();
    const SceneTile::Row* veil = row.veil();

    for (std::ptrdiff_t x = 0; x < tile::width; x += wideFloats) {
        Floats opacity =
            opacityOf(between(upper.smoke, lower.smoke, down, x), at(row.light[tile::smokeChannel], x),
                      between(upperWisps, lowerWisps, wispsDown, x), crispness);
        Floats gain = between(upper.gain, lower.gain, down, x) * clearnessOf(opacity);
        if (veil != nullptr) {
            gain *= at(veil->through, x);
            opacity *= at(veil->open, x);
        }
        HWY_UNROLL(3)
        for (std::size_t channel = 0; channel < 3; ++channel)
            hn::Store(at(row.light[channel], x) * gain +
                          opacity * between(upper.falling[channel], lower.falling[channel], down, x),
                      wide, row.light[channel].data() + x);
    }
}

HWY_INLINE void applyGain(RowOfTile& row)
{
    const UnderlayRow& upper = row.above();
    const UnderlayRow& lower = row.below();
    const SceneTile::Row* veil = row.veil();
    const Floats down = all(row.lowerFraction);
    for (std::ptrdiff_t x = 0; x < tile::width; x += wideFloats) {
        Floats gain = between(upper.gain, lower.gain, down, x);
        if (veil != nullptr)
            gain *= at(veil->through, x);
        HWY_UNROLL(3)
        for (std::size_t channel = 0; channel < 3; ++channel)
            hn::Store(at(row.light[channel], x) * gain, wide, row.light[channel].data() + x);
    }
}

/// The row's light with the glow and the scenery, as the sensor takes it in.
template <bool Painted>
HWY_INLINE void exposeRow(const Composition& composition, const RowOfTile& row, std::array<Line, 3>& out)
{
    const Light skyLight = composition.sky[row.start.y()];
    const Triple<Floats> sky{all(skyLight.red), all(skyLight.green), all(skyLight.blue)};
    const UnderlayRow& upper = row.above();
    const UnderlayRow& lower = row.below();
    const SceneTile::Row* scene = row.scene;
    const SceneTile::Row* veil = row.veil();
    const Floats down = all(row.lowerFraction);
    for (std::ptrdiff_t x = 0; x < tile::width; x += wideFloats) {
        Triple<Floats> glow = between(upper.glow, lower.glow, down, x);
        Triple<Floats> light{at(row.light[0], x), at(row.light[1], x), at(row.light[2], x)};
        Triple<Floats> behind = sky;
        if constexpr (Painted) {
            behind = {at(scene->light[0], x), at(scene->light[1], x), at(scene->light[2], x)};
            if (veil != nullptr) {
                behind = behind + between(upper.falling, lower.falling, down, x) * at(veil->catches, x);
                glow = glow * at(veil->open, x);
            }
        }
        light = light + glow;
        const Floats brightest = hn::Max(hn::Max(light.x, light.y), light.z);
        const Floats spill = spillOf(brightest);
        light = (light + Triple<Floats>{spill, spill, spill}) * toeOf(brightest) + behind;
        hn::Store(light.x, wide, out[0].data() + x);
        hn::Store(light.y, wide, out[1].data() + x);
        hn::Store(light.z, wide, out[2].data() + x);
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

/// Clips the light of a row, and writes its pixels.
HWY_INLINE void writeRow(const Composition& composition, QPoint start, const std::array<Line, 3>& light)
{
    const Codes leastAlpha = hn::Set(codes, rounderBits + (composition.transparent ? 0 : 255));
    const Floats noiseLevels = all(1 + 2 * composition.grain);
    const float* noises = noiseRow(start.y() + start.x() * 37);
    QRgb* out = composition.pixels + start.y() * composition.rowPixels + start.x();
    for (std::ptrdiff_t x = 0; x < tile::width; x += wideFloats) {
        const Floats noise = hn::LoadU(wide, noises + x) * noiseLevels - displayToe * levels;
        // From 0 to 255, above `rounderBits`.
        const auto levelOf = [&](const Line& line) {
            const Floats level = roughRoot(clipped(at(line, x)) + displayToe * displayToe) * levels + noise;
            return hn::BitCast(codes, atMost(atLeast(level, 0), 255) + rounder);
        };
        const Codes r = levelOf(light[0]);
        const Codes g = levelOf(light[1]);
        const Codes b = levelOf(light[2]);
        const Codes a = hn::Max(hn::Max(r, g), hn::Max(b, leastAlpha));
        // Past the cache, which the picture would only push the light out of.
        hn::Stream(hn::ShiftLeft<24>(a) + hn::ShiftLeft<16>(r) + hn::ShiftLeft<8>(g) +
                       (b - hn::Set(codes, rounderBits + (rounderBits << 8U))),
                   codes, out + x);
    }
}

HWY_NOINLINE void keepRow(const Composition& composition, QPoint start, const std::array<Line, 3>& light)
{
    Light* out = composition.exposed + start.y() * composition.rowPixels + start.x();
    for (std::size_t x = 0; x < tile::width; ++x)
        out[x] = {light[0][x], light[1][x], light[2][x]};
}

} // namespace

HWY_FLATTEN void composeTileInLanes(const Composition& composition, QPoint corner,
                                    const tile::Neighbourhood& light, const SceneTile* scene)
{
    // On the heap, because the compiler looks a thread's own object up again inside the loops.
    thread_local const auto scratch = std::make_unique<RowOfTile>();
    RowOfTile& row = *scratch;

    const Underlay& underlay = *composition.underlay;
    LensRows lights(light, &tile::Packed::light, composition.lensBlur);
    LensRows threads(light, &tile::Packed::smoke, composition.lensBlur);
    const Parts parts{lights.reached() != 0,
                      composition.wisps.texture != nullptr &&
                          (threads.reached() != 0 || hasPuffs(underlay.smoke, corner)),
                      scene != nullptr && scene->hasVeil};
    const int height = std::min(tile::height, static_cast<int>(composition.sky.size()) - corner.y());
    WispRows wisps(composition.wisps, corner.x());
    row.hasVeil = parts.veil;
    row.light = {};
    const int firstRow = corner.y() / tile::reduction - 1;
    enlargeRows(underlay, firstRow, corner.x(), parts, row.underlay[0]);
    for (int y = 0; y < height; ++y) {
        // A row of the underlay stands between the second and the third of the rows that it covers.
        const int above = (y + 2) / tile::reduction;
        const int phase = (y + 2) % tile::reduction;
        row.upper = above % 2;
        row.lowerFraction = (static_cast<float>(phase) + 0.5F) / tile::reduction;
        row.start = corner + QPoint(0, y);
        row.scene = scene != nullptr ? &scene->rows[y] : nullptr;
        if (y == 0 || phase == 0)
            enlargeRows(underlay, firstRow + above + 1, corner.x(), parts, row.underlay[1 - row.upper]);
        if (parts.light || parts.smoke)
            lights.blur(y, 0, std::span(row.light).first(3));
        if (parts.smoke) {
            threads.blur(y, tile::smokeChannel, std::span(row.light).last(1));
            addSmoke(row, wisps, composition.wisps.crispness);
        } else if ((lights.reached() >> y & 1U) != 0) {
            applyGain(row);
        }

        scene != nullptr ? exposeRow<true>(composition, row, row.exposed)
                         : exposeRow<false>(composition, row, row.exposed);
        if (composition.exposed != nullptr)
            keepRow(composition, row.start, row.exposed);
        else
            writeRow(composition, row.start, row.exposed);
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
                 const SceneTile* scene)
{
    HWY_DYNAMIC_DISPATCH(composeTileInLanes)(composition, corner, light, scene);
}

} // namespace kamuro
#endif
