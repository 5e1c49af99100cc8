#include "core/sim/layer_look.h"

#include "core/sim/spark_look.h"

namespace kamuro {
namespace {

/// Factors on the light of a star's head, which is brighter than its trail.
constexpr float figureFlame = 2.2F;
constexpr float starFlame = 2.3F;
constexpr float starTrail = 1.7F;
/// A star that is only burning metal has this fraction of the light of a coloured one.
constexpr float bareMetalLight = 0.1F;
/// A figure has few stars, and must be recognisable from far away.
constexpr double figureLight = 1.7;
/// A flame that emits sparks is stretched so that it joins their trail.
constexpr float tipStreak = 1.7F;
constexpr double usualImpurity = 0.07;
/// The sparks of a star that stands still would be lost in its light, if they did not fall away from it.
constexpr float stillSparkFall = 8;
constexpr float stillSparkGain = 2.5;

/// Makes a stationary figure sparkle, and keeps streaks of light and smoke from crossing it.
void steady(StarLook& look, const Layer& layer)
{
    constexpr float sparkle = 0.26F;
    constexpr float faintTrail = 0.25F;
    constexpr double catchingSeconds = 0.08;
    // The hold must not lengthen the ignition or the fade.
    const auto unheld = static_cast<float>(layer.burnTime() / layer.life());
    look.onset = layer.isWritten() ? static_cast<float>(catchingSeconds / layer.life()) : look.onset * unheld;
    look.fade *= unheld;
    if (layer.isMorph())
        look.onset = 0;
    if (!layer.shape.isFigure())
        return;
    look.flicker = sparkle;
    look.trail = faintTrail;
}

/// The fraction of their light that a figure's stars keep when the figure also has fire.
double shareInFire(const Layer& layer)
{
    constexpr double inArea = 0.5;
    constexpr double standing = 0.1;
    constexpr double flying = 0.2;
    if (layer.shape.isFilled())
        return inArea;
    return layer.standsStill() ? standing : flying;
}

StarLook starLookOf(const Layer& layer, const Firing& firing)
{
    const bool isDrawing = layer.shape.isFigure() || layer.ribbon > 0;
    const auto filterOf = [&](Rgb color) {
        if (isDrawing)
            return Light{1, 1, 1};
        const bool isDim = layer.strobe == 0 && layer.palette.isEmpty() && isBareMetal(color, layer.sparks);
        return firing.variation.filter * (isDim ? bareMetalLight : 1);
    };
    StarLook look{.radius = static_cast<float>(*layer.size / 2),
                  .brightness = static_cast<float>(
                      layer.brightness * (layer.shape.isFigure() && layer.ribbon == 0 ? figureLight : 1)),
                  .onset = layer.shape.is<form::Sphere>() ? 0.2F : 0.12F,
                  .blend = static_cast<float>(layer.blend),
                  .fade = static_cast<float>(*layer.fade),
                  .flicker = static_cast<float>(isDrawing ? 0.12 : 0.15 + 0.4 * firing.roughness),
                  .streak = isDrawing ? 0.4F : (layer.sparks.shown() ? tipStreak : 1),
                  .impurity = static_cast<float>(isDrawing ? 0 : usualImpurity * spreadOf(firing.roughness)),
                  .strobe = static_cast<float>(layer.strobe),
                  .ribbon = static_cast<float>(layer.ribbon),
                  .filter = filterOf(layer.color),
                  .smoke = leavesSmoke(layer) ? static_cast<float>(*layer.size / 2) : 0};
    if (layer.ribbon == 0)
        look.flame = layer.shape.isFigure() ? figureFlame : starFlame;
    look.trail = isDrawing ? 1 : starTrail;
    look.flaring = isDrawing ? 0 : static_cast<float>(std::min(0.9, 0.6 * spreadOf(firing.roughness)));
    look.lightCurve = layer.curves.brightness;
    look.sizeCurve = layer.curves.size;
    if (layer.standsStill())
        steady(look, layer);
    if (layer.hasFire()) {
        look.brightness *= static_cast<float>(layer.fire.heads * shareInFire(layer));
        look.trail *= static_cast<float>(std::min(1.0, layer.fire.flames));
        look.opening = layer.isWritten() || layer.isMorph() ? 0 : static_cast<float>(*layer.bloom);
    }
    if (layer.metalColor())
        return look;
    for (const ColorChange& change : layer.changes)
        look.changes.push_back({static_cast<float>(change.at),
                                lightOf(hueTurned(change.color, firing.hueTurn)) * filterOf(change.color)});
    return look;
}

} // namespace

bool leavesSmoke(const Layer& layer)
{
    const bool isLightAlone = layer.motion.onSpring() || (layer.ribbon > 0 && layer.gravity == 0);
    return !isLightAlone && !layer.isStillFigure() && layer.shines();
}

void setLook(Cluster& cluster, const Layer& layer, const Firing& firing)
{
    const auto lookOf = [&](const Sparks& sparks, const LifeCurve& share) {
        SparkLook look = sparkLookOf(sparks, firing.variation, firing.roughness);
        look.curve = productOf(layer.curves.sparks, share);
        if (layer.isStillFigure()) {
            look.fall = stillSparkFall;
            look.amount *= stillSparkGain;
            look.spread *= stillSparkGain;
            look.brightness *= stillSparkGain;
        }
        return layer.shape.is<form::Cone>() && *layer.stars < packetStars ? ofLoneStar(look) : look;
    };
    cluster.look = starLookOf(layer, firing);
    if (!layer.laterSparks.shown()) {
        cluster.sparks = lookOf(layer.sparks, {});
        return;
    }
    constexpr double overlap = 0.03;
    const double at = layer.laterSparks.at;
    cluster.sparks = lookOf(layer.sparks, {{at - overlap, 1}, {at + overlap, 0}});
    cluster.laterSparks =
        lookOf(layer.laterSparks.after(layer.sparks), {{at - overlap, 0}, {at + overlap, 1}});
}

} // namespace kamuro
