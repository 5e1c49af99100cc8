#include "core/render/scenery/ridge_view.h"

#include "core/render/image/noise.h"
#include "core/render/image/tile.h"

namespace kamuro {
namespace {

constexpr QSize reliefSize{768, 192};
constexpr float ridgeAlbedo = 0.12F;
constexpr float snowAlbedo = 1.5F;
/// The geometry is worked out at columns this far apart.
constexpr int columnStep = 16;

/// Where a column of the picture meets a ridge.
struct Meeting {
    double turns = 0; ///< Round the ring.
    double foot = 0;
    double rowsInMetre = 0;
};

Meeting meetingAt(double x, const Ridge& ridge, const Camera& camera)
{
    const Vec3 from{camera.eye.x, 0, camera.eye.z};
    const Vec3 way =
        (camera.ahead() + camera.right * ((x - camera.centre.x()) / camera.focal * camera.up.y)).unit();
    const double along = from.dot(way);
    const double square = along * along - from.dot(from) + ridge.radius * ridge.radius;
    const Vec3 place = from + way * (std::sqrt(std::max(square, 0.0)) - along);
    // From outside the ring, the ridge shrinks away.
    const double shown = std::clamp(5 * (1 - from.length() / ridge.radius), 0.0, 1.0);
    constexpr double probe = 300;
    const double foot = camera.project(place).y();
    const bool isSeen = camera.faces(place) && camera.faces(place + Vec3{0, probe, 0});
    return {std::atan2(place.x, place.z) / tau, foot,
            isSeen ? shown * (foot - camera.project(place + Vec3{0, probe, 0}).y()) / probe : 0};
}

/// The mean height of a stretch of the ring, in steps.
double meanHeight(const Ridge& ridge, double from, double to)
{
    const auto steps = static_cast<int>(ridge.summedHeights.size()) - 1;
    const auto summed = [&](double step) {
        const int whole = static_cast<int>(step);
        const int laps = whole / steps;
        const double* sums = ridge.summedHeights.data() + whole % steps;
        return laps * ridge.summedHeights.back() + sums[0] + (sums[1] - sums[0]) * (step - whole);
    };
    return (summed(to) - summed(from)) / (to - from);
}

} // namespace

RidgeView::RidgeView(const Ridge& ofRidge, const Camera& camera, const Night& night)
    : ridge(&ofRidge), shading{(night.ambient * ridgeAlbedo).towards(night.mist, ofRidge.mist), 0.02F},
      snow((night.ambient * snowAlbedo).towards(night.mist, ofRidge.mist))
{
    const int columns = tile::Grid::covering(camera.size).columns * tile::width;
    for (std::vector<float>* list : {&crests, &feet, &metresInPixel, &texels})
        list->resize(columns);
    const auto steps = static_cast<double>(ofRidge.summedHeights.size() - 1);
    // The relief texture repeats round the ring, mirrored, a whole number of times.
    const double sweeps = std::round(tau * ofRidge.radius / reliefTexelMetres / (2 * reliefSize.width()));
    Meeting right = meetingAt(0, ofRidge, camera);
    for (int first = 0; first < columns; first += columnStep) {
        const Meeting left = std::exchange(right, meetingAt(first + columnStep, ofRidge, camera));
        const double turnsInPixel = std::remainder(right.turns - left.turns, 1) / columnStep;
        const double halfWidth = std::max(1.0, std::abs(turnsInPixel) * steps) / 2;
        for (int x = 0; x < columnStep; ++x) {
            const double fraction = (x + 0.5) / columnStep;
            const double turns = 2 + left.turns + turnsInPixel * (x + 0.5);
            const double rowsInMetre = left.rowsInMetre + (right.rowsInMetre - left.rowsInMetre) * fraction;
            const double foot = left.foot + (right.foot - left.foot) * fraction;
            const double sweep = turns * sweeps - static_cast<int>(turns * sweeps);
            feet[first + x] = static_cast<float>(foot);
            crests[first + x] =
                static_cast<float>(foot - rowsInMetre * meanHeight(ofRidge, turns * steps - halfWidth,
                                                                   turns * steps + halfWidth));
            metresInPixel[first + x] = static_cast<float>(1 / std::max(rowsInMetre, 1e-4));
            texels[first + x] = static_cast<float>(std::abs(2 * sweep - 1) * (reliefSize.width() - 2));
        }
    }
    highestCrest = std::ranges::min(crests);
}

const Plane& mountainRelief()
{
    static const Plane relief = [] {
        // Spurs run down from the crest and wander.
        Plane heights(reliefSize + QSize(2, 1));
        for (int y = 0; y < heights.height(); ++y) {
            for (int x = 0; x < heights.width(); ++x)
                heights.row(y)[x] = static_cast<float>(
                    ridgeNoise(x / 46.0 + 0.3 * cloudNoise(x / 30.0, y / 20.0, 3, 22), y / 58.0, 5, 23));
        }
        Plane plane(reliefSize);
        for (int y = 0; y < plane.height(); ++y) {
            for (int x = 0; x < plane.width(); ++x)
                plane.row(y)[x] = std::clamp(0.5F + 3.4F * (heights.row(y + 1)[x + 2] - heights.row(y)[x]) -
                                                 0.25F * heights.row(y)[x],
                                             0.0F, 1.0F);
        }
        return plane;
    }();
    return relief;
}

} // namespace kamuro
