#include "core/render/post/compose_kernel.h"

#include "core/base/rng.h"
#include "core/render/image/float_image.h"
#include <algorithm>
#include <array>
#include <bit>
#include <hwy/cache_control.h>
#include <memory>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/post/compose_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/render/look/sensor-inl.h"
#include "core/render/look/smoke_light-inl.h"
#include "core/render/post/tile_rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {
namespace {

constexpr hn::RebindToUnsigned<decltype(wide)> codes;

using Codes = hn::Vec<decltype(codes)>;

/// A row of the underlay under a tile, at full width.
struct UnderlayRow {
    std::array<Line, 3> glow;
    std::array<Line, 3> falling;
};

/// The same for the smoke.
struct SmokeRow {
    std::array<Line, 3> light;
    Line opacity;
};

/// Two rows of a reduced image, between which a row of a tile lies.
template <class Row>
struct RowPair {
    alignas(64) std::array<Row, 2> rows{};
    int upper = 0;
    float lowerFraction = 0;

    const Row& above() const { return rows[upper]; }
    const Row& below() const { return rows[1 - upper]; }

    /// Advances to row `y` of the picture, which must be the tile's first row or the next one. `enlarge`
    /// fills a row from a row of the reduced image.
    template <class Enlarge>
    HWY_INLINE void moveTo(int y, int reduction, const Enlarge& enlarge)
    {
        const int next = (y + reduction / 2) / reduction;
        const int phase = (y + reduction / 2) % reduction;
        upper = next % 2;
        lowerFraction = (static_cast<float>(phase) + 0.5F) / static_cast<float>(reduction);
        if (y % tile::height == 0)
            enlarge(next - 1, rows[upper]);
        if (y % tile::height == 0 || phase == 0)
            enlarge(next, rows[1 - upper]);
    }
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

HWY_INLINE bool hasSmoke(const SmokeImage& smoke, QPoint corner)
{
    constexpr double thinnest = 1e-4;
    const QRect box(corner / smoke.reduction, QSize(tile::width, tile::height) / smoke.reduction);
    Floats most = all(0);
    for (int y = box.top(); y <= box.bottom(); ++y) {
        for (int x = box.left(); x <= box.right(); x += wideFloats)
            most = hn::Max(most, hn::LoadU(wide, smoke.opacity.row(y) + x));
    }
    return !hn::AllTrue(wide, most < all(thinnest));
}

/// What a row of a tile is composed from.
struct RowOfTile {
    RowPair<UnderlayRow> underlay;
    RowPair<SmokeRow> smoke;
    alignas(64) std::array<Line, 3> light{};
    alignas(64) std::array<Line, 3> exposed{};

    QPoint start;
    const SceneTile::Row* scene = nullptr;
    bool hasOcclusion = false;

    const SceneTile::Row* veil() const { return hasOcclusion ? scene : nullptr; }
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

/// The row's light with the glow, the smoke and the scenery.
template <bool Painted, bool Smoky>
HWY_INLINE void exposeRow(const Composition& composition, const RowOfTile& row, std::array<Line, 3>& out)
{
    const Light skyLight = composition.sky[row.start.y()];
    const Triples sky{all(skyLight.red), all(skyLight.green), all(skyLight.blue)};
    const UnderlayRow& upper = row.underlay.above();
    const UnderlayRow& lower = row.underlay.below();
    const SmokeRow& upperSmoke = row.smoke.above();
    const SmokeRow& lowerSmoke = row.smoke.below();
    const SceneTile::Row* scene = row.scene;
    const SceneTile::Row* veil = row.veil();
    const Floats down = all(row.underlay.lowerFraction);
    const Floats smokeDown = all(row.smoke.lowerFraction);
    const Floats gain = all(composition.gain);
    for (std::ptrdiff_t x = 0; x < tile::width; x += wideFloats) {
        Triples soft = between(upper.glow, lower.glow, down, x);
        Triples sharp = Triples{at(row.light[0], x), at(row.light[1], x), at(row.light[2], x)} * gain;
        Triples behind = sky;
        Floats smokeVisibility = all(1);
        if constexpr (Painted) {
            behind = {at(scene->light[0], x), at(scene->light[1], x), at(scene->light[2], x)};
            if (veil != nullptr) {
                behind = behind + between(upper.falling, lower.falling, down, x) * at(veil->reflectance, x);
                sharp = sharp * at(veil->starVisibility, x);
                smokeVisibility = at(veil->smokeVisibility, x);
            }
        }
        if constexpr (Smoky) {
            const Floats opacity = between(upperSmoke.opacity, lowerSmoke.opacity, smokeDown, x);
            sharp = sharp * (1 - starHiding * opacity);
            soft =
                soft * (1 + smokeGlow * opacity) + between(upperSmoke.light, lowerSmoke.light, smokeDown, x);
            behind = behind * (1 - sceneryHiding * opacity * smokeVisibility);
        }
        const Triples light = sharp + soft * smokeVisibility + behind;
        hn::Store(light.x, wide, out[0].data() + x);
        hn::Store(light.y, wide, out[1].data() + x);
        hn::Store(light.z, wide, out[2].data() + x);
    }
}

template <bool Smoky>
HWY_INLINE void exposeRow(const Composition& composition, RowOfTile& row)
{
    if (row.scene != nullptr)
        exposeRow<true, Smoky>(composition, row, row.exposed);
    else
        exposeRow<false, Smoky>(composition, row, row.exposed);
}

/// Burns out the light of a row, where it is bright.
HWY_INLINE void burnOutRow(std::array<Line, 3>& light)
{
    // Several vectors are decided at once, as the processor cannot foresee the decisions.
    constexpr std::ptrdiff_t run = 32;
    for (std::ptrdiff_t first = 0; first < tile::width; first += run) {
        Floats brightest = all(0);
        HWY_UNROLL(4)
        for (std::ptrdiff_t x = first; x < first + run; x += wideFloats)
            brightest =
                hn::Max(brightest, hn::Max(hn::Max(at(light[0], x), at(light[1], x)), at(light[2], x)));
        if (hn::AllTrue(wide, brightest < all(unclippedLight)))
            continue;
        HWY_UNROLL(4)
        for (std::ptrdiff_t x = first; x < first + run; x += wideFloats) {
            const Triples burnt = burntOut(Triples{at(light[0], x), at(light[1], x), at(light[2], x)});
            hn::Store(burnt.x, wide, light[0].data() + x);
            hn::Store(burnt.y, wide, light[1].data() + x);
            hn::Store(burnt.z, wide, light[2].data() + x);
        }
    }
}

/// Clips the light of a row, and writes its pixels.
template <bool Transparent>
HWY_INLINE void writeRow(const Composition& composition, QPoint start, const std::array<Line, 3>& light)
{
    const Floats noiseLevels = all(1 + 2 * composition.grain);
    const float* noises = noiseRow(start.y() + start.x() * 37);
    QRgb* out = composition.pixels + start.y() * composition.rowPixels + start.x();
    HWY_UNROLL(2)
    for (std::ptrdiff_t x = 0; x < tile::width; x += wideFloats) {
        const Floats noise = hn::LoadU(wide, noises + x) * noiseLevels - displayToe * levels;
        // From 0 to 255, above `rounderBits`.
        const auto levelOf = [&](const Line& channel) {
            const Floats square = clipped(at(channel, x)) * (levels * levels) + squared(displayToe * levels);
            return hn::BitCast(codes,
                               atMost(atLeast(square * roughInverseRoot(square) + noise, 0), 255) + rounder);
        };
        const Codes r = levelOf(light[0]);
        const Codes g = levelOf(light[1]);
        const Codes b = levelOf(light[2]);
        const Codes a = Transparent ? hn::Max(hn::Max(r, g), b) : hn::Set(codes, 255);
        // A non-temporal store, so that the output does not evict the light from the cache.
        hn::Stream(hn::ShiftLeft<16>(r) + hn::ShiftLeft<8>(g) +
                       (b + (hn::ShiftLeft<24>(a) - hn::Set(codes, rounderBits + (rounderBits << 8U)))),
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
    // On the heap, because the compiler would repeat the thread-local address lookup inside the loops.
    thread_local const auto scratch = std::make_unique<RowOfTile>();
    RowOfTile& row = *scratch;

    const Underlay& underlay = *composition.underlay;
    const SmokeImage* smoke =
        composition.smoke != nullptr && hasSmoke(*composition.smoke, corner) ? composition.smoke : nullptr;
    LensRows lights(light, composition.lensBlur);
    const int height = std::min(tile::height, static_cast<int>(composition.sky.size()) - corner.y());
    row.hasOcclusion = scene != nullptr && scene->hasOcclusion;
    row.light = {};
    for (int y = 0; y < height; ++y) {
        row.start = corner + QPoint(0, y);
        row.scene = scene != nullptr ? &scene->rows[y] : nullptr;
        row.underlay.moveTo(row.start.y(), tile::reduction, [&](int own, UnderlayRow& out) {
            for (std::size_t channel = 0; channel < 3; ++channel) {
                enlargeRow(underlay.glow[channel], own, corner.x(), out.glow[channel]);
                if (row.hasOcclusion)
                    enlargeRow(underlay.falling[channel], own, corner.x(), out.falling[channel]);
            }
        });
        if (lights.reached() != 0)
            lights.blur(y, row.light);
        if (smoke != nullptr) {
            row.smoke.moveTo(row.start.y(), smoke->reduction, [&](int own, SmokeRow& out) {
                const auto enlarge = smoke->reduction == 2 ? enlargeRow<2> : enlargeRow<4>;
                for (std::size_t channel = 0; channel < 3; ++channel)
                    enlarge(smoke->light[channel], own, corner.x(), out.light[channel]);
                enlarge(smoke->opacity, own, corner.x(), out.opacity);
            });
            exposeRow<true>(composition, row);
        } else {
            exposeRow<false>(composition, row);
        }
        if (composition.exposed != nullptr) {
            keepRow(composition, row.start, row.exposed);
            continue;
        }
        burnOutRow(row.exposed);
        if (composition.transparent)
            writeRow<true>(composition, row.start, row.exposed);
        else
            writeRow<false>(composition, row.start, row.exposed);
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
