#include "core/schedule/extent.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/preset/figure_defaults.h"
#include "core/shapes/spots.h"
#include "core/sim/flight.h"

#include "core/model/preset/morphs.h"
#include "core/sim/charge.h"
#include "core/sim/figure_fire.h"
#include <algorithm>
#include <map>

namespace kamuro {
namespace {

/// The fixed memory cost of a star, in path points.
constexpr double pointsForStar = 10;
constexpr double usualCarriersForStar = 10;
/// The fire of a figure costs as much to draw as this many metres of spark trails.
constexpr double fireTrailMetres = 4000;
/// The path points of the rising shell and the flashes.
constexpr double pointsForCharges = 180 * packetStars;

/// The cost of a layer with all its descendants, set off once.
struct LayerCost {
    double stars = 0;
    double starsAlive = 0;
    double denseKnots = 0;
    double pathPoints = 0;
    double padding = 0; ///< The points in the unused lanes of packets.
    double burn = 0;
    double seconds = 0;
    double trailMetres = 0;

    void join(const LayerCost& sibling)
    {
        stars += sibling.stars;
        starsAlive += sibling.starsAlive;
        denseKnots += sibling.denseKnots;
        pathPoints += sibling.pathPoints;
        padding += sibling.padding;
        trailMetres += sibling.trailMetres;
        burn = std::max(burn, sibling.burn);
        seconds = std::max(seconds, sibling.seconds);
    }
};

/// `young` is the cost of the children of each star.
LayerCost costOf(const Stage& stage, const LayerCost& young)
{
    const Layer& layer = stage.layer;
    const double stars = *layer.stars;
    const double ownBurn = layer.longestLife();
    const double together = std::min(1.0, (ownBurn + young.burn) / std::max(layer.emission.duration, 1e-9));
    const KnotClock clock = moverFor(stage)->clock();
    const double knots = clock.knotBefore(ownBurn);
    const double denseKnots = clock.growth > 0 ? 0 : knots;
    // Its fire stars and its dust have paths too.
    const double carriers = layer.hasFire() ? std::min(usualCarriersForStar * stars, 2.0 * mostFireStars) : 0;
    const double trailFraction = std::min(1.0, layer.sparks.life / *layer.burn);
    const double trailMetres = std::max(layer.sparks.shown() ? layer.sparks.amount : 0,
                                        layer.laterSparks.shown() ? layer.laterSparks.amount : 0) *
                               trailFraction * (0.3 * *layer.diameter + 5 * *layer.burn);
    return {.stars = stars * (1 + young.stars),
            .starsAlive = stars * together * std::max(1.0, young.starsAlive),
            .denseKnots = (stars + (layer.isAnimated() || stage.isInMorph() ? carriers : 0)) * denseKnots +
                          stars * young.denseKnots,
            .pathPoints = (stars + carriers) * (knots + pointsForStar) + stars * young.pathPoints,
            .padding = packetStars * (knots + pointsForStar) + young.padding,
            .burn = layer.longestBurn() + young.burn,
            .seconds = layer.longestBurn() + std::max({young.seconds, layer.afterglow(), layer.ribbon}),
            .trailMetres = stars * together * (trailMetres + young.trailMetres) +
                           (layer.hasFire() ? fireTrailMetres : 0)};
}

LayerCost costOf(const Layer& layer)
{
    LayerCost cost;
    if (layer.hidden)
        return cost;
    LayerCost young;
    for (const Layer& child : layer.children)
        young.join(costOf(child));
    // No more than two figures of a layer burn at a time.
    LayerCost before;
    LayerCost most;
    for (const Stage& stage : figuresOf(layer)) {
        const LayerCost own = costOf(stage, stage.departs() ? LayerCost() : young);
        cost.join(own);
        most.starsAlive = std::max(most.starsAlive, before.starsAlive + own.starsAlive);
        most.trailMetres = std::max(most.trailMetres, before.trailMetres + own.trailMetres);
        before = own;
    }
    cost.starsAlive = most.starsAlive;
    cost.trailMetres = most.trailMetres;
    return cost;
}

/// The cost of one tube, keyed by effect number.
std::map<int, LayerCost> shotsOf(const ResolvedPreset& preset, const Tubes& tubes)
{
    std::map<int, LayerCost> shots;
    for (const Tube& tube : tubes)
        shots.try_emplace(tube.effect);
    for (auto& [effect, shot] : shots) {
        for (const Layer& layer : preset.layers) {
            if (preset.fires(layer, effect))
                shot.join(costOf(layer));
        }
    }
    return shots;
}

/// The peak of the running sum of `changes`, which are pairs of a time and an amount.
double peakOf(std::vector<std::pair<double, double>> changes)
{
    std::ranges::sort(changes);
    double sum = 0;
    double peak = 0;
    for (const auto& [time, change] : changes) {
        sum += change;
        peak = std::max(peak, sum);
    }
    return peak;
}

Result<> checkLayer(Layer& layer)
{
    if (Result<> result = checkFields(layerFields(), layer); !result)
        return result;
    if (Result<> result = prepare(layer.shape); !result)
        return result;
    layer.shape.detail = needsDetail(layer) ? detailOf(layer.shape) : Detail();
    if (!layer.morphs.empty() && !layer.canMorph())
        return Error{whatMorphsNeed()};
    if (std::ssize(layer.morphs) > limits::morphsInLayer)
        return Error{Tr::tr("there are more morphs than the limit of %1").arg(limits::morphsInLayer)};
    for (int number = 1; Layer & morph : layer.morphs) {
        if (const Result<> result = checkLayer(morph); !result)
            return Error{Tr::tr("morph %1: %2").arg(number).arg(result.error().message)};
        ++number;
    }
    return {};
}

Result<> checkLayers(Preset& preset, const Progress& progress)
{
    double all = 0;
    forEachLayer(preset.layers, [&](const Layer&) { ++all; });
    Result<> result;
    int count = 0;
    forEachLayer(preset.layers, [&](Layer& layer) {
        if (result && !progress.report(count / all))
            result = cancelled();
        if (result && ++count > limits::layersInPreset)
            result = Error{Tr::tr("there are more layers than the limit of %1").arg(limits::layersInPreset)};
        if (result && layer.depth > limits::childDepth)
            result = Error{Tr::tr("child layers go deeper than the limit of %1").arg(limits::childDepth)};
        if (const Result<> own = result ? checkLayer(layer) : success(); !own)
            result = Error{Tr::tr("layer %1: %2").arg(count).arg(own.error().message)};
    });
    return count == 0 ? Error{Tr::tr("there are no layers")} : result;
}

Result<> checkSize(const ResolvedPreset& preset)
{
    const Extent extent = extentOf(preset);
    if (extent.tubes.isEmpty())
        return Error{Tr::tr("the cake has no shots")};
    if (extent.stars > limits::starsInPreset)
        return Error{Tr::tr("there are %1 stars, past the limit of %2 in one preset")
                         .arg(extent.stars, 0, 'f', 0)
                         .arg(limits::starsInPreset)};
    const std::map<int, LayerCost> shots = shotsOf(preset, extent.tubes);
    double knots = 0;
    for (const Tube& tube : extent.tubes)
        knots += shots.at(tube.effect).denseKnots;
    if (knots > limits::denseKnots) {
        return Error{Tr::tr("the stars that wriggle, spin, morph, are animated or hang on springs need %1 "
                            "points of path, past "
                            "the limit of %2; "
                            "use fewer, or burn them shorter")
                         .arg(knots, 0, 'f', 0)
                         .arg(limits::denseKnots)};
    }
    return {};
}

} // namespace

Extent extentOf(const ResolvedPreset& preset)
{
    Extent extent{.tubes = preset.tubes(), .shotSeconds = chargeSeconds};
    for (const Layer& layer : preset.layers) {
        double& seconds = leavesWithShell(layer, preset) ? extent.mineSeconds : extent.shotSeconds;
        seconds = std::max(seconds, costOf(layer).seconds);
    }
    const std::map<int, LayerCost> shots = shotsOf(preset, extent.tubes);
    std::vector<std::pair<double, double>> stars;
    std::vector<std::pair<double, double>> paths;
    for (const Tube& tube : std::as_const(extent.tubes)) {
        const LayerCost& shot = shots.at(tube.effect);
        extent.stars += shot.stars;
        extent.burn = std::max(extent.burn, tube.time + shot.burn);
        extent.seconds = std::max(
            extent.seconds, tube.time + std::max({shot.seconds, chargeSeconds, preset.tail.afterglow()}));
        stars.insert(stars.end(), {{tube.time, shot.starsAlive}, {tube.time + shot.burn, -shot.starsAlive}});
        const double points = shot.pathPoints + shot.padding + pointsForCharges;
        const double dark = tube.time + shot.seconds + trailHalfLives * trailLengths.max;
        paths.insert(paths.end(), {{tube.time - *preset.lift.time, points}, {dark, -points}});
        extent.shotPathPoints = std::max(extent.shotPathPoints, points);
        extent.shotTrailMetres = std::max(extent.shotTrailMetres, shot.trailMetres);
    }
    extent.starsAlive = peakOf(stars);
    extent.pathPoints = peakOf(paths);
    return extent;
}

Result<PresetRef> checkedPreset(Preset preset, const Progress& progress)
{
    if (preset.name.trimmed().isEmpty())
        return Error{Tr::tr("a preset needs a name")};
    Result<> result = checkFields(presetFields(), preset);
    if (result) {
        preset = *resolveDefaults(std::move(preset));
        result = checkLayers(preset, progress);
    }
    const PresetRef resolved = result ? resolveDefaults(preset) : nullptr;
    if (result)
        result = checkSize(*resolved);
    if (!result)
        return Error{Tr::tr("“%1”: %2").arg(preset.name, result.error().message)};
    return resolved;
}

} // namespace kamuro
