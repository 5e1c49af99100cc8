#include "core/model/preset/recaliber.h"

#include "core/model/preset/caliber.h"

#include <algorithm>

namespace kamuro {

void recaliber(Preset& preset, double caliber)
{
    const TypicalShell before = typicalShell(std::exchange(preset.caliber, caliber));
    const TypicalShell after = typicalShell(caliber);
    const auto scale = [](double& value, double factor, Range range) {
        value = std::clamp(value * factor, range.min, range.max);
    };
    const double wider = after.diameter / before.diameter;
    const double longer = after.burn / before.burn;
    scale(preset.lift.height.value, after.height / before.height, burstHeights);
    scale(preset.lift.time.value, after.liftTime / before.liftTime, liftTimes);
    preset.bestMoment = std::min(preset.bestMoment * longer, bestMoments.max);
    forEachFigure(preset.layers, [&](Layer& layer) {
        scale(layer.diameter.value, wider, diameters);
        for (double* part : {&layer.offset.x, &layer.offset.y, &layer.offset.z})
            scale(*part, wider, offsets);
        for (const auto curve : {&Animation::x, &Animation::y, &Animation::z}) {
            for (CurvePoint& key : layer.animation.*curve)
                scale(key.value, wider, kindOfCurve(curve).value.range);
        }
        scale(layer.drag.value, 1 / wider, drags);
        scale(layer.motion.radius, wider, swerveRadii);
        scale(layer.wheel.radius, wider, armLengths);
        scale(layer.wheel.height, wider, hubHeights);
        scale(layer.size.value, after.starSize / before.starSize, starSizes);
        scale(layer.burn.value, longer, burnTimes);
        scale(layer.bloom.value, longer, bloomTimes);
    });
}

} // namespace kamuro
