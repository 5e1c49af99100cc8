#include "core/render/scenery/scenery_kernels.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/scenery/scenery_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/render/scenery/decals-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {
HWY_FLATTEN bool shadeGroundInLanes(const Ground& ground, Rows rows, GroundBand& band)
{
    bool reflectance = false;
    const int width = band.front().width();
    for (int y = rows.first; y < rows.end; ++y) {
        const GroundRow row(ground, y);
        for (int column = 0; column < width; column += wideFloats)
            reflectance = row.shade(column, band) || reflectance;
        for (Plane& plane : band)
            plane.repeatEdges(y % tile::height);
    }
    return reflectance;
}

HWY_FLATTEN void clearTileInLanes(SceneTile& scene)
{
    scene.hasOcclusion = false;
    for (SceneTile::Row& row : scene.rows) {
        for (Line& line : row.light)
            fillLine(line, 0);
        fillLine(row.bare, 1);
    }
}

HWY_FLATTEN void paintBareGroundInLanes(SceneTile& scene, QPoint corner, const GroundBand& band)
{
    scene.hasOcclusion = false;
    for (int y = 0; y < tile::height; ++y) {
        for (std::size_t channel = 0; channel < 3; ++channel)
            enlargeRow(band[channel], y, corner.x(), scene.rows[y].light[channel]);
    }
}

HWY_FLATTEN void paintSkyAndGroundInLanes(SceneTile& scene, QPoint corner, std::span<const Light> sky,
                                          int horizon, const GroundBand& band, bool bandCatches)
{
    if (bandCatches)
        giveVeil(scene);
    alignas(64) std::array<Line, 4> ground{};
    for (int y = 0; y < tile::height && corner.y() + y < std::ssize(sky); ++y) {
        SceneTile::Row& row = scene.rows[y];
        const bool isGround = corner.y() + y >= horizon;
        for (std::size_t channel = 0; isGround && channel < (bandCatches ? 4 : 3); ++channel)
            enlargeRow(band[channel], y, corner.x(), ground[channel]);
        const Triples skyLight = inAllLanes(sky[corner.y() + y]);
        for (std::ptrdiff_t x = 0; x < tile::width; x += wideFloats) {
            const Pixels pixels{row, x, all(0), 0};
            const auto at = [&](std::size_t channel) { return hn::Load(wide, ground[channel].data() + x); };
            pixels.add((isGround ? Triples{at(0), at(1), at(2)} : skyLight) * pixels.bare());
            if (isGround && bandCatches)
                pixels.addTo(row.reflectance, at(3) * pixels.bare());
        }
    }
}

HWY_FLATTEN void paintPhotoInLanes(SceneTile& scene, QPoint corner, const QImage& laid, double groundRow)
{
    // The land of a photo may be anywhere near that row, so the light on it sets in gradually.
    constexpr double softness = 0.14;
    constexpr double levels = 255 / displayWhite;
    giveVeil(scene);
    for (int y = 0; y < tile::height && corner.y() + y < laid.height(); ++y) {
        SceneTile::Row& row = scene.rows[y];
        const double land = smoothed((corner.y() + y - groundRow) / (softness * laid.height()) + 0.5);
        const QRgb* pixels = reinterpret_cast<const QRgb*>(laid.constScanLine(corner.y() + y)) + corner.x();
        for (std::ptrdiff_t x = 0; x < tile::width; x += wideFloats) {
            const Bits bits = hn::Load(bitsTag, pixels + x);
            const auto levelOf = [](Bits low) {
                return hn::ConvertTo(wide, hn::BitCast(intTag, hn::And(low, hn::Set(bitsTag, 255)))) / levels;
            };
            const std::array shown{levelOf(hn::ShiftRight<16>(bits)), levelOf(hn::ShiftRight<8>(bits)),
                                   levelOf(bits)};
            const Pixels own{row, x, all(0), 0};
            const auto linear = [&](std::size_t channel) {
                return shown[channel] * (shown[channel] + 2 * displayToe);
            };
            // The sky reflects the fireworks' light evenly, and the land according to its brightness.
            const Floats inAir = atMost(0.62 + 6 * shown[1], 1);
            const Floats through = levelOf(hn::ShiftRight<24>(bits)) / displayWhite;
            // The foreground stands before a structure too.
            for (std::size_t channel = 0; channel < 3; ++channel) {
                float* light = row.light[channel].data() + x;
                hn::Store(hn::Load(wide, light) * through +
                              linear(channel) * (1 - through * (1 - own.bare())),
                          wide, light);
            }
            const auto scale = [&](Line& line, Floats factor) {
                hn::Store(hn::Load(wide, line.data() + x) * factor, wide, line.data() + x);
            };
            scale(row.smokeVisibility, (inAir + (0.37 + 3.3 * shown[1] - inAir) * land) * through);
            scale(row.starVisibility, through);
            scale(row.reflectance, through);
        }
    }
}

HWY_FLATTEN void paintRidgeInLanes(SceneTile& scene, QPoint corner, const RidgeView& view)
{
    const Shading shading = view.shading;
    const Light snow = view.snow;
    const float snowLine = std::min(view.ridge->snowLine, 1e6F);
    const Plane* relief = view.ridge->relief > 0 ? &mountainRelief() : nullptr;
    const Triples rock = inAllLanes(view.shading.light);
    giveVeil(scene);
    for (std::ptrdiff_t column = 0; column < tile::width; column += wideFloats) {
        const auto own = [&](const std::vector<float>& list) {
            return hn::LoadU(wide, list.data() + corner.x() + column);
        };
        const Floats crest = own(view.crests);
        const Floats foot = own(view.feet);
        const auto rowOf = [&](Floats row) {
            return static_cast<int>(
                std::clamp<float>(hn::GetLane(row) - static_cast<float>(corner.y()), 0, tile::height));
        };
        const int end = rowOf(hn::MaxOfLanes(wide, foot) + 1);
        // Slopes that are finer than a pixel would shimmer.
        const Floats contrast =
            view.ridge->relief * saturated(1.6 - own(view.metresInPixel) / (2 * reliefTexelMetres));
        ReliefColumns slopes(relief, own(view.texels));
        // A run of columns reads one row of the relief. Runs are as wide as the widest vector, so that all
        // targets agree.
        constexpr std::ptrdiff_t runColumns = 16;
        const std::ptrdiff_t runStart = corner.x() + column / runColumns * runColumns;
        const Floats perHeight = 1 / atLeast(foot - crest, 1);
        for (int y = rowOf(hn::MinOfLanes(wide, crest)); y < end; ++y) {
            const Pixels pixels{scene.rows[y], column, all(0), 0};
            if (hn::AllTrue(wide, pixels.bare() == all(0)))
                continue;
            const Floats top = all(corner.y() + y);
            const Floats metres = (foot - top) * own(view.metresInPixel);
            // Mist lies in the valleys.
            const Floats low = squared(saturated((top - crest) * perHeight));
            Triples light = rock * (0.85 + 0.45 * low);
            if (relief != nullptr) {
                const float runMetres =
                    (view.feet[runStart] - hn::GetLane(top)) * view.metresInPixel[runStart];
                const Floats slope = (slopes.at(runMetres) - 0.5) * contrast;
                const Floats snowy = saturated((metres - snowLine) / 260 + 1.6 * slope);
                light = light.towards(snow, snowy) * (1 + slope * (0.45 - 0.4 * low + 0.6 * snowy));
            }
            pixels.cover(saturated(top + 1 - crest) * saturated(foot - top) * saturated(foot - crest), light,
                         shading);
        }
    }
}

HWY_FLATTEN void paintDecalInLanes(SceneTile& scene, QPoint corner, const Decal& decal)
{
    const Patch patch{scene, corner, decal.box & QRect(corner, QSize(tile::width, tile::height))};
    if (const auto* spot = std::get_if<decal::Lamp>(&decal.form))
        paintForm(patch, *spot);
    else if (const auto* face = std::get_if<decal::Face>(&decal.form))
        paintForm(patch, *face);
    else if (const auto* crown = std::get_if<decal::Crown>(&decal.form))
        paintForm(patch, *crown);
    else
        paintForm(patch, std::get<decal::Moon>(decal.form));
}

HWY_FLATTEN void paintHazeRowInLanes(std::span<float> row, double even, double cloudy, QPointF first,
                                     QPointF step)
{
    for (std::ptrdiff_t column = 0; column < std::ssize(row); column += wideFloats) {
        Floats haze = all(even);
        if (cloudy > 0) {
            const Floats number = hn::Iota(wide, 0) + static_cast<double>(column);
            const Floats x = number * step.x() + first.x();
            const Floats y = number * step.y() + first.y();
            haze =
                haze + cloudy * squared(atLeast(
                                    0.2 + 0.55 * noiseAt(x, y) + 0.3 * noiseAt(2.3 * x + y, 2.3 * y - x), 0));
        }
        hn::StoreU(haze, wide, row.data() + column);
    }
}

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kamuro {

HWY_EXPORT(shadeGroundInLanes);
HWY_EXPORT(clearTileInLanes);
HWY_EXPORT(paintBareGroundInLanes);
HWY_EXPORT(paintSkyAndGroundInLanes);
HWY_EXPORT(paintPhotoInLanes);
HWY_EXPORT(paintRidgeInLanes);
HWY_EXPORT(paintDecalInLanes);
HWY_EXPORT(paintHazeRowInLanes);

double shoreDistanceAt(Vec3 place)
{
    return HWY_NAMESPACE::shoreDistanceOf(place.x, place.z);
}

std::optional<Vec3> shorePlaceAt(double turn, double inland)
{
    constexpr int steps = 5;
    const Vec3 way = Vec3{0, 0, 1}.turned(turn);
    Vec3 place = Vec3{0, 0, HWY_NAMESPACE::bayMiddle} + way * HWY_NAMESPACE::bayRadius;
    for (int step = 0; step < steps; ++step)
        place += way * (shoreDistanceAt(place) + inland);
    return std::abs(shoreDistanceAt(place) + inland) < 2 ? std::optional(place) : std::nullopt;
}

bool shadeGround(const Ground& ground, Rows rows, GroundBand& band)
{
    return HWY_DYNAMIC_DISPATCH(shadeGroundInLanes)(ground, rows, band);
}

void paintBareGround(SceneTile& scene, QPoint corner, const GroundBand& band)
{
    HWY_DYNAMIC_DISPATCH(paintBareGroundInLanes)(scene, corner, band);
}

void clearTile(SceneTile& scene)
{
    HWY_DYNAMIC_DISPATCH(clearTileInLanes)(scene);
}

void paintSkyAndGround(SceneTile& scene, QPoint corner, std::span<const Light> sky, int horizon,
                       const GroundBand& band, bool bandCatches)
{
    HWY_DYNAMIC_DISPATCH(paintSkyAndGroundInLanes)(scene, corner, sky, horizon, band, bandCatches);
}

void paintPhoto(SceneTile& scene, QPoint corner, const QImage& laid, double groundRow)
{
    HWY_DYNAMIC_DISPATCH(paintPhotoInLanes)(scene, corner, laid, groundRow);
}

void paintRidge(SceneTile& scene, QPoint corner, const RidgeView& view)
{
    HWY_DYNAMIC_DISPATCH(paintRidgeInLanes)(scene, corner, view);
}

void paintDecal(SceneTile& scene, QPoint corner, const Decal& decal)
{
    HWY_DYNAMIC_DISPATCH(paintDecalInLanes)(scene, corner, decal);
}

void paintHazeRow(std::span<float> row, double even, double cloudy, QPointF first, QPointF step)
{
    HWY_DYNAMIC_DISPATCH(paintHazeRowInLanes)(row, even, cloudy, first, step);
}

} // namespace kamuro
#endif
