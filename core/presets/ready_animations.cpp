#include "core/presets/ready_animations.h"

#include <algorithm>

namespace kamuro {

QList<ReadyAnimation> readyAnimationsFor(const Layer& layer)
{
    const double radius = std::round(0.3 * *layer.diameter);
    const double climb = std::round(0.4 * *layer.diameter);
    // In a loop, the figure would sink again after the last key.
    constexpr double leastRiseSeconds = 4;
    const double riseSeconds = std::max(leastRiseSeconds, std::ceil(layer.heldSeconds()));
    return {
        {"beat",
         QT_TRANSLATE_NOOP("Field", "Heartbeat"),
         QT_TRANSLATE_NOOP("Field", "The figure beats as a heart does"),
         {.scale = {{0, 1}, {0.14, 1.16}, {0.3, 1.02}, {0.44, 1.11}, {0.7, 1}, {1, 1}}}},
        {"flap",
         QT_TRANSLATE_NOOP("Field", "Flap"),
         QT_TRANSLATE_NOOP("Field", "Its two halves flap as wings do"),
         {.fold = {{0, 0}, {0.5, 65}, {1, 0}}}},
        {"wave",
         QT_TRANSLATE_NOOP("Field", "Wave"),
         QT_TRANSLATE_NOOP("Field", "It waves as a flag does"),
         {.wave = {{0, 0.07}}}},
        {"sway",
         QT_TRANSLATE_NOOP("Field", "Sway"),
         QT_TRANSLATE_NOOP("Field", "It sways from side to side"),
         {.rotation = {{0, 0}, {0.75, 14}, {2.25, -14}, {3, 0}}}},
        {"orbit",
         QT_TRANSLATE_NOOP("Field", "Orbit"),
         QT_TRANSLATE_NOOP("Field", "It circles round its place"),
         {.x = {{0, 0}, {1, radius}, {3, -radius}, {4, 0}}, .z = {{0, 0}, {2, -2 * radius}, {4, 0}}}},
        {"rise",
         QT_TRANSLATE_NOOP("Field", "Rise"),
         QT_TRANSLATE_NOOP("Field", "It floats upward"),
         {.y = {{0, 0}, {riseSeconds, climb}}}},
    };
}

bool hasAnimation(const Layer& layer, const Animation& ready)
{
    return std::ranges::all_of(animationCurves, [&](auto curve) {
        return (ready.*curve).isEmpty() || !(layer.animation.*curve).isEmpty();
    });
}

void setAnimation(Layer& layer, const Animation& ready, bool isWanted)
{
    if (layer.animation.isEmpty())
        layer.animation = {.loops = true, .isSmooth = true};
    for (const auto curve : animationCurves) {
        if (!(ready.*curve).isEmpty())
            layer.animation.*curve = isWanted ? ready.*curve : Keyframes();
    }
    if (layer.animation.isEmpty())
        layer.animation = {};
    else if (layer.heldSeconds() == 0)
        layer.hold.automatic = true;
}

void addCurve(Layer& layer, Keyframes Animation::* curve)
{
    constexpr double seconds = 2;
    Animation level;
    level.*curve = {{0, kindOfCurve(curve).rest}, {seconds, kindOfCurve(curve).rest}};
    if (!hasAnimation(layer, level))
        setAnimation(layer, level, true);
}

void stretch(Animation& animation, double factor)
{
    for (const auto curve : animationCurves) {
        for (CurvePoint& key : animation.*curve)
            key.at = toMilliseconds(key.at * factor);
    }
}

} // namespace kamuro
