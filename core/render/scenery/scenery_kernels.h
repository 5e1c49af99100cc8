#pragma once

#include "core/render/post/scene_tile.h"
#include "core/render/scenery/ridge_view.h"
#include <QImage>
#include <optional>

namespace kamuro {

/// How far a place is out from the shore of the city's bay or the lake, in metres; on land it is negative.
double shoreDistanceAt(Vec3 place);
/// The place `inland` metres from the shore, in a direction from the middle of the water; nullopt at the
/// bay's mouth.
std::optional<Vec3> shorePlaceAt(double turn, double inland);

/// The land and the water of one frame.
struct Ground {
    const Camera* camera = nullptr;
    Night night;
    bool hasWater = false;
    bool hasStreets = false;
    double pictureSize = 1;
    std::span<const Light> mirroredSky; ///< For each row.
    const Planes* mirrored = nullptr;   ///< The lights in the water, at the reduced size.
    std::span<const float> glitter;     ///< Smooth noise, longer than two rows of that size.
    Light siteLight;
    double time = 0;
    double crispness = 1; ///< An open shutter smooths the water.
};

/// The ground's red, green, blue and reflectance, for one row of tiles. It is reduced horizontally only.
using GroundBand = std::array<Plane, 4>;

/// Shades these rows of the picture, which must be below the horizon. Returns true if any land in them
/// reflects the fireworks' light.
bool shadeGround(const Ground& ground, Rows rows, GroundBand& band);

void clearTile(SceneTile& scene);
/// Fills a tile that shows only ground and reflects none of the fireworks' light. It needs no clearing.
void paintBareGround(SceneTile& scene, QPoint corner, const GroundBand& band);
/// Fills the uncovered pixels with the sky, and from row `horizon` of the picture on with the band.
void paintSkyAndGround(SceneTile& scene, QPoint corner, std::span<const Light> sky, int horizon,
                       const GroundBand& band, bool bandCatches);
/// Fills the uncovered pixels with a photo from laidOut(). `groundRow` is where its land starts.
void paintPhoto(SceneTile& scene, QPoint corner, const QImage& laid, double groundRow);
void paintRidge(SceneTile& scene, QPoint corner, const RidgeView& view);
void paintDecal(SceneTile& scene, QPoint corner, const Decal& decal);

/// One row of the reduced plane of haze: `even` and `cloudy` times thin cloud, on a line through the sky that
/// starts at `first`.
void paintHazeRow(std::span<float> row, double even, double cloudy, QPointF first, QPointF step);

} // namespace kamuro
