#include "core/sim/stage.h"

#include "core/sim/burst.h"

namespace kamuro {

Vec3 Stage::leaned(Vec3 way, const Firing& firing) const
{
    return layer.depth == 0 && !lanceworkHeight ? way.rotated(firing.lean).tilted(-firing.pitch) : way;
}

std::vector<Stage> stagesOf(const Layer& layer, const Firing& firing, double time)
{
    Stage stage{layer, layer.depth == 0 && layer.isHeldFigure() ? firing.lanceworkHeight : std::nullopt};
    if (layer.heldSeconds() > 0 && (layer.spin != 0 || layer.isAnimated())) {
        // An animation on the beats starts on the one that is nearest to the bloom time.
        const double beat =
            firing.beatPhase + (time + layer.emission.delay + *layer.bloom) / firing.beatSeconds;
        stage.postures =
            std::make_shared<Postures>(layer, Postures::Beats{beat - std::round(beat), firing.beatSeconds},
                                       [&](double) { return stage.leaned(layer.offset, firing); });
    }
    return {stage};
}

} // namespace kamuro
